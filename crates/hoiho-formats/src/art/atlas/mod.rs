//! Atlases: a text file that says where frames lie in one or more pictures.

mod exports;
mod json;
mod libgdx;
mod starling;

use std::collections::{BTreeMap, BTreeSet};

use hoiho_core::Error;
use hoiho_core::assets::{Area, Frame, Pixels, SheetData, SliceKey, Tag, Turn};
use hoiho_core::base::{SharedSort, did_you_mean, error_at};
use hoiho_core::math::{Vec2, ivec2, vec2};
use hoiho_draw::PixelRect;
pub use json::is_json_atlas;
pub use libgdx::is_libgdx_atlas;
pub use starling::is_starling_atlas;

use self::exports::Timeline;
use self::json::{Borders, Bounds, Entry, FrameTag, Key, Picture, Root, Slice, numbered, without_extension};
use super::Opacity;
use crate::Loader;
use crate::files::{extension, split};
use crate::text::exact_text;
use crate::wording::from_json;

/// Aseprite's default, for sheets that give no durations.
const USUAL_MILLISECONDS: u32 = 100;
const MOST_PAGES: usize = 1024;

/// A line, and what is wrong on it.
type Fault = (usize, String);

impl Loader {
    pub(super) fn atlas(&mut self, path: &str, bytes: &[u8]) -> Result<SheetData, Error> {
        let mut root = self.description(path, bytes)?;
        let mut pages = self.pages(path, &root)?;
        let (mut read, mut parts) = (vec![path.to_owned()], BTreeMap::<String, Vec<String>>::new());
        for reference in std::mem::take(&mut root.meta.related) {
            let other = self.resolve_beside(path, &reference);
            let other = other.map_err(|cause| self.error(path, format_args!("the sheet refers to {cause}")))?;
            if !read.contains(&other) {
                let bytes = self.read(&other)?;
                let mut related = self.description(&other, &bytes)?;
                pages.extend(self.pages(&other, &related)?);
                root.textures.append(&mut related.textures);
                for (name, part) in related.animations {
                    parts.entry(name).or_default().extend(part);
                }
                read.push(other);
            }
        }
        parts.into_iter().for_each(|(name, part)| join(root.animations.entry(name).or_default(), part));
        let (sheet, doubt) = build(&root, pages).map_err(|cause| self.error(path, cause))?;
        doubt.into_iter().for_each(|doubt| self.warn_of(path, doubt));
        Ok(sheet)
    }

    /// What a file says, with all its pictures in `textures`.
    fn description(&self, path: &str, bytes: &[u8]) -> Result<Root, Error> {
        let shown = self.show(path);
        let text = exact_text(&shown, bytes)?;
        let mut root: Root = match extension(path).as_str() {
            "json" => from_json(&shown, &text),
            "xml" => starling::read(&text).map_err(|(line, cause)| error_at(&shown, line, cause)),
            _ => libgdx::read(&text).map_err(|(line, cause)| error_at(&shown, line, cause)),
        }?;
        root.textures.extend(root.frames.take().map(|frames| Picture {
            image: root.meta.image.clone(),
            frames,
            opacity: Opacity::Plain,
        }));
        if root.textures.len() + root.meta.related.len() > MOST_PAGES {
            return Err(self.error(path, format_args!("there are more pages than the limit of {MOST_PAGES}")));
        }
        Ok(root)
    }

    fn pages(&mut self, path: &str, root: &Root) -> Result<Vec<Pixels>, Error> {
        let namesake = format!("{}.png", hoiho_core::assets::without_extension(split(path).1));
        let pages = root.textures.iter().map(|picture| {
            let found = self.resolve_beside(path, picture.image.as_deref().unwrap_or(&namesake));
            // Phaser and Starling are given the picture by the game, so nobody notices that its name here is stale.
            let found = found.or_else(|cause| match self.resolve(path, &namesake) {
                Ok(found) if root.textures.len() == 1 => {
                    let reference = cause.split("; ").next().unwrap_or_default();
                    self.warn_of(path, format_args!("the sheet refers to {reference}; \"{namesake}\" is used"));
                    Ok(found)
                }
                _ => Err(self.error(path, format_args!("the sheet refers to {cause}"))),
            });
            self.picture(&found?, picture.opacity)
        });
        pages.collect()
    }
}

/// Each page of a multipack lists all of an animation, or only the frames that lie on it.
fn join(frames: &mut Vec<String>, others: Vec<String>) {
    let own: BTreeSet<&String> = frames.iter().collect();
    let is_whole = others.iter().all(|frame| own.contains(frame));
    if !is_whole {
        frames.extend(others);
        frames.order_by_key(|frame| numbered(frame).map(|(_, number)| number));
        frames.dedup();
    }
}

/// The sheet, and what was unclear about it.
fn build(root: &Root, pages: Vec<Pixels>) -> Result<(SheetData, Option<String>), String> {
    let Root { textures, animations, meta, .. } = root;
    let entries = (0..).zip(textures).flat_map(|(page, picture)| picture.frames.0.iter().map(move |it| (it, page)));
    let entries: Vec<(&Entry, u32)> = entries.collect();
    let tags =
        meta.frame_tags.iter().map(|tag| Ok((tag.name.as_str(), tag.tag()?))).collect::<Result<Vec<_>, String>>()?;
    let timeline = Timeline::of(&Vec::from_iter(entries.iter().map(|(entry, _)| entry.filename.as_str())), &tags)?;

    let (mut sheet, mut by_name) = (SheetData::default(), BTreeMap::new());
    let mut nearest = 0;
    for (number, shown) in (0..).zip(&timeline.frames) {
        nearest = shown.unwrap_or(nearest);
        let (entry, page) = entries[nearest];
        let frame = entry.frame(page, pages[page as usize].rect);
        let frame = frame.map_err(|cause| format!("frame {nearest} (\"{}\"): {cause}", entry.filename))?;
        let frame = if shown.is_some() { frame } else { Frame { source: PixelRect::default(), ..frame } };
        sheet.add_frame(frame, entry.duration.map_or(USUAL_MILLISECONDS, |duration| duration as u32));
        shown.inspect(|_| _ = by_name.entry(entry.filename.as_str()).or_insert(number));
    }
    sheet.pages = pages;
    timeline.tags.iter().try_for_each(|(name, tag)| sheet.add_tag(name, *tag))?;
    for (name, frames) in animations {
        let find = |frame: &String| {
            let hint = || did_you_mean(frame, by_name.keys());
            let missing =
                || format!("the animation \"{name}\" has the frame \"{frame}\", which is not there{}", hint());
            by_name.get(frame.as_str()).copied().ok_or_else(missing)
        };
        sheet.add_sequence(name, &frames.iter().map(find).collect::<Result<Vec<_>, _>>()?);
    }
    for Slice { name, keys } in &meta.slices {
        sheet.add_slice(name, timeline.keys(keys.iter().map(Key::key).collect()));
    }
    for (name, index) in &by_name {
        sheet.name_frame(name, *index);
        sheet.name_frame(without_extension(name), *index);
    }
    if tags.is_empty() && animations.is_empty() {
        add_numbered_sequences(&mut sheet, &by_name);
    }
    Ok((sheet, timeline.doubt))
}

/// Makes `walk_1.png`, `walk_2.png` and so on the tag `walk`, and the first of them the slice `walk`.
fn add_numbered_sequences(sheet: &mut SheetData, by_name: &BTreeMap<&str, u32>) {
    let mut sequences: BTreeMap<&str, BTreeMap<u64, u32>> = BTreeMap::new();
    for (name, index) in by_name {
        if let Some((stem, number)) = numbered(name) {
            sequences.entry(stem).or_default().insert(number, *index);
        }
    }
    // Adobe Animate writes four digits straight after a name, which may end in one: `attack20000` begins `attack2`.
    for (name, index) in by_name {
        let Some((stem, number)) = numbered(name).filter(|(_, number)| *number >= 10_000) else { continue };
        let symbol = &name[..without_extension(name).len() - 4];
        // Its first frame ends in 0000 or 0001, unless that only continues a count past 9999.
        if number % 10_000 < 2 && !sequences[stem].contains_key(&(number - 2)) || sequences.contains_key(symbol) {
            sequences.entry(symbol).or_default().insert(number, *index);
            sequences.entry(stem).or_default().remove(&number);
        }
    }
    for (name, frames) in sequences.into_iter().filter(|(_, frames)| !frames.is_empty()) {
        let frames: Vec<u32> = frames.into_values().collect();
        // Aseprite's "Split Tags" writes `hero #walk 0`.
        for name in [name].into_iter().chain(name.rsplit_once(" #").map(|(_, tag)| tag)) {
            sheet.add_sequence(name, &frames);
            sheet.name_frame(name, frames[0]);
        }
    }
}

impl Entry {
    fn frame(&self, page: u32, whole: PixelRect) -> Result<Frame, String> {
        let Bounds { x, y, w, h } = self.frame;
        let lying = if self.rotated { vec2(h, w) } else { vec2(w, h) };
        if x.min(y).min(w).min(h) < 0.0 || !(vec2(x, y) + lying).cmple(whole.size()).all() {
            let (width, height) = (whole.width, whole.height);
            return Err(format!("{}x{} at {x},{y} is not inside the {width}x{height} picture", lying.x, lying.y));
        }
        let lying = PixelRect { x: x as u16, y: y as u16, width: lying.x as u16, height: lying.y as u16 };
        let kept = if self.rotated {
            let upright = PixelRect { x: 0, y: 0, width: lying.height, height: lying.width };
            Frame {
                turn: Some(Turn { lying, clockwise: !self.is_turned_the_other_way }),
                ..Frame::whole(page, upright)
            }
        } else {
            Frame::whole(page, lying)
        };
        let trimmed = self.sprite_source_size.map_or(Vec2::ZERO, |place| vec2(place.x, place.y));
        let size = self.source_size.as_ref().map_or(trimmed + vec2(w, h), |size| vec2(size.w, size.h));
        super::check_size(size.x as u32, size.y as u32)?;
        // Packers write the middle for every frame that has no pivot of its own, which must not lift it off its feet.
        let pivot = self.pivot.or(self.anchor).map(|at| vec2(at.x, at.y)).filter(|at| *at != Vec2::splat(0.5));
        let center = self.scale9_borders.or(self.borders.as_ref().map(|&Borders { left, top, right, bottom }| {
            Bounds { x: left, y: top, w: size.x - left - right, h: size.y - top - bottom }
        }));
        let untrimmed = Bounds { x: -trimmed.x, y: -trimmed.y, w: size.x, h: size.y };
        Ok(Frame { pivot: pivot.map(|at| at * size), center: center.map(Bounds::area), ..kept.cut(untrimmed.area()) })
    }
}

impl Bounds {
    fn area(self) -> Area {
        Area { corner: ivec2(self.x as i32, self.y as i32), size: [self.w as u16, self.h as u16] }
    }
}

impl Key {
    fn key(&self) -> SliceKey {
        let (center, pivot) = (self.center.map(Bounds::area), self.pivot.map(|at| vec2(at.x, at.y)));
        SliceKey { first_frame: self.frame as u32, bounds: self.bounds.area(), center, pivot }
    }
}

impl FrameTag {
    fn tag(&self) -> Result<Tag, String> {
        let name = &self.name;
        let (reversed, ping_pong) = match self.direction.as_deref().map(str::to_ascii_lowercase).as_deref() {
            None | Some("forward") => (false, false),
            Some("reverse") => (true, false),
            Some("pingpong") => (false, true),
            Some("pingpong_reverse") => (true, true),
            Some(other) => return Err(format!("the tag \"{name}\" has the unknown direction \"{other}\"")),
        };
        let repeat = self.repeat.as_ref().map_or("0".to_owned(), ToString::to_string);
        let passes = repeat.trim_matches('"').parse();
        let passes = passes.map_err(|_| format!("the tag \"{name}\" repeats {repeat} times, not 0 to 65535"))?;
        Ok(Tag { first: self.from as u32, last: self.to as u32, reversed, ping_pong, passes })
    }
}
