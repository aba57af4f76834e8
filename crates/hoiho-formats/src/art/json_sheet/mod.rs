//! Sheets described in JSON, as Aseprite and TexturePacker write them, and as Pixi and Phaser read them.

mod schema;

use std::collections::BTreeMap;
use std::sync::Arc;

use hoiho_core::Error;
use hoiho_core::assets::{Area, Frame, SheetData, SliceKey, Tag};
use hoiho_core::base::{did_you_mean, error_at};
use hoiho_core::math::{Vec2, ivec2, vec2};
use hoiho_draw::{PixelRect, Texture};
use serde_json::error::Category;

use self::schema::{Borders, Bounds, Entry, FrameTag, Key, Meta, Picture, Root, Slice, numbered, without_extension};
use super::pages::{LEAST_ROW, Pages};
use crate::text::exact_text;
use crate::{Loader, decode_text};

/// The most pixels in the rotated frames of a sheet, which are copied upright.
const MAX_ROTATED_PIXELS: u64 = 1 << 27;
/// Aseprite's default, for sheets that give no durations.
const USUAL_MILLISECONDS: u32 = 100;

impl Loader<'_> {
    /// The sheet in a JSON file, or nothing if the file is some other data of the game's.
    pub(super) fn json_sheet(&mut self, path: &str) -> Result<Option<SheetData>, Error> {
        let bytes = self.files.read(path).map_err(|cause| self.error(path, cause))?;
        if !is_sheet(&decode_text(&bytes)) {
            return Ok(None);
        }
        let root = serde_json::from_str::<Root>(&exact_text(self.files.show(path), &bytes)?);
        let root = root.map_err(|error| error_at(self.files.show(path), error.line(), cause_of(&error)))?;
        let mut pictures = root.textures;
        pictures.extend(root.frames.map(|frames| Picture { image: root.meta.image.clone(), frames }));
        let textures = pictures.iter().map(|picture| self.sheet_image(path, picture.image.as_deref()));
        let textures = textures.collect::<Result<_, _>>()?;
        build(&pictures, textures, &root.meta, &root.animations).map(Some).map_err(|cause| self.error(path, cause))
    }

    fn sheet_image(&mut self, path: &str, reference: Option<&str>) -> Result<Arc<Texture>, Error> {
        let name = path.rsplit('/').next().unwrap_or(path);
        let namesake = format!("{}.png", name.rsplit_once('.').map_or(name, |(stem, _)| stem));
        let found = self.resolve_beside(path, reference.unwrap_or(&namesake));
        self.image(&found.map_err(|cause| self.error(path, format_args!("the sheet refers to {cause}")))?)
    }
}

fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
    match error.classify() {
        Category::Eof => "the file is cut off".to_owned(),
        Category::Data => {
            message.replace("expected f32", "expected a number").replace("expected f64", "expected a number")
        }
        _ => format!("the JSON is broken: {message}"),
    }
}

/// Whether the text has frames with rectangles. A broken file that seems to have is a sheet too, and gets its error.
fn is_sheet(text: &str) -> bool {
    if !(text.contains("\"frames\"") && text.contains("\"frame\"")) {
        return false;
    }
    let Ok(root) = serde_json::from_str::<serde_json::Value>(text) else { return true };
    [&root["frames"], &root["textures"][0]["frames"]].into_iter().any(|frames| {
        let first = frames.as_object().and_then(|by_name| by_name.values().next()).unwrap_or(&frames[0]);
        first["frame"].is_object()
    })
}

fn build(
    pictures: &[Picture],
    textures: Vec<Arc<Texture>>,
    meta: &Meta,
    animations: &BTreeMap<String, Vec<String>>,
) -> Result<SheetData, String> {
    let entries =
        || (0..).zip(pictures).flat_map(|(page, picture)| picture.frames.0.iter().map(move |entry| (entry, page)));
    let rotated = entries()
        .filter(|(entry, _)| entry.rotated)
        .map(|(entry, _)| f64::from(entry.frame.w * entry.frame.h.abs().max(LEAST_ROW.into())).abs());
    if rotated.sum::<f64>() > MAX_ROTATED_PIXELS as f64 {
        return Err(format!("the rotated frames have more than the limit of {MAX_ROTATED_PIXELS} pixels"));
    }
    let (mut sheet, mut upright, mut by_name) = (SheetData::default(), Pages::default(), BTreeMap::new());
    for (index, (entry, page)) in (0..).zip(entries()) {
        let frame = entry.frame(page, &textures, &mut upright);
        let frame = frame.map_err(|cause| format!("frame {index} (\"{}\"): {cause}", entry.filename))?;
        sheet.add_frame(frame, entry.duration.map_or(USUAL_MILLISECONDS, |duration| duration as u32));
        by_name.entry(entry.filename.as_str()).or_insert(index);
    }
    sheet.pages = [textures, upright.finish()].concat();
    for tag in &meta.frame_tags {
        sheet.add_tag(&tag.name, tag.tag()?)?;
    }
    for (name, frames) in animations {
        let find = |frame: &String| {
            let hint = || did_you_mean(frame, by_name.keys());
            let missing =
                || format!("the animation \"{name}\" has the frame \"{frame}\", which is not there{}", hint());
            by_name.get(frame.as_str()).copied().ok_or_else(missing)
        };
        sheet.add_sequence(name, &frames.iter().map(find).collect::<Result<Vec<_>, _>>()?);
    }
    if meta.frame_tags.is_empty() && animations.is_empty() {
        add_numbered_sequences(&mut sheet, &by_name);
    }
    for Slice { name, keys } in &meta.slices {
        sheet.add_slice(name, keys.iter().map(Key::key).collect());
    }
    for (name, index) in by_name {
        sheet.name_frame(name, index);
        sheet.name_frame(without_extension(name), index);
    }
    Ok(sheet)
}

/// Makes `walk_1.png`, `walk_2.png` and so on the tag `walk`.
fn add_numbered_sequences(sheet: &mut SheetData, by_name: &BTreeMap<&str, u32>) {
    let mut sequences: BTreeMap<&str, BTreeMap<u64, u32>> = BTreeMap::new();
    for (name, index) in by_name {
        if let Some((stem, number)) = numbered(name) {
            sequences.entry(stem).or_default().insert(number, *index);
        }
    }
    for (name, frames) in sequences {
        sheet.add_sequence(name, &frames.into_values().collect::<Vec<_>>());
    }
}

impl Entry {
    fn frame(&self, page: u32, textures: &[Arc<Texture>], upright: &mut Pages) -> Result<Frame, String> {
        let (Bounds { x, y, w, h }, texture) = (self.frame, &textures[page as usize]);
        let (lying, whole) = (if self.rotated { vec2(h, w) } else { vec2(w, h) }, texture.rect());
        if x.min(y).min(w).min(h) < 0.0 || (vec2(x, y) + lying).cmpgt(whole.size()).any() {
            let (width, height) = (whole.width, whole.height);
            return Err(format!("{}x{} at {x},{y} is not inside the {width}x{height} picture", lying.x, lying.y));
        }
        let source = PixelRect { x: x as u16, y: y as u16, width: w as u16, height: h as u16 };
        let kept = if self.rotated {
            let frame = upright.add(&turned_back(texture, source));
            Frame { page: frame.page + textures.len() as u32, ..frame }
        } else {
            Frame::whole(page, source)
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

fn turned_back(texture: &Texture, upright: PixelRect) -> Texture {
    let [left, top, width, height] = [upright.x, upright.y, upright.width, upright.height].map(usize::from);
    let stride = usize::from(texture.rect().width);
    let row = |y: usize| (0..width).map(move |x| texture.pixels()[(top + x) * stride + left + height - 1 - y]);
    Texture::new(upright.width.into(), upright.height.into(), (0..height).flat_map(row))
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
