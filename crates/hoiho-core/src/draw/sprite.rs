//! The handle of a picture in the asset folder.

use serde::{Deserialize, Serialize};

use crate::assets::{Area, AssetId, Assets, Frame, Kind, Pixels, Preload, Slice, Wanted};
use crate::base::Error;
use crate::base::math::{Rect, Vec2, ivec2, vec2};
use crate::draw::Animation;
use crate::sim::Tick;

/// A picture in the game's `assets` folder. It is only a name, so it can be a constant, or part of the state.
///
/// A sprite that is not there is drawn as a magenta checker, and reported once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprite {
    pub(crate) id: AssetId,
    /// Zero where the picture is not cut into frames.
    pub(crate) frame_size: [u16; 2],
    pub(crate) slice: Option<AssetId>,
}

impl Sprite {
    /// The picture, Aseprite file or atlas of this name in `assets`. The extension may be left out.
    ///
    /// The name may include folders, written with `/`. Letter case matters everywhere.
    pub const fn named(name: &'static str) -> Self {
        Self { id: AssetId::named(name), frame_size: [0, 0], slice: None }
    }

    /// The same picture cut into frames of this size, numbered from 0, left to right and then down.
    pub const fn grid(self, frame_width: u16, frame_height: u16) -> Self {
        Self { frame_size: [frame_width, frame_height], ..self }
    }

    /// One slice of an Aseprite sprite, or one named frame of an atlas, as a sprite of its own.
    ///
    /// It is placed by its pivot, if it has one. If it has a centre, [`size`](crate::SpriteOptions::size) stretches
    /// only that, and keeps the borders.
    pub const fn slice(self, name: &'static str) -> Self {
        Self { slice: Some(AssetId::named(name)), ..self }
    }

    /// The animation that a tag in this sprite's file describes, with its durations, direction and repeats.
    pub const fn tag(self, name: &'static str) -> Animation {
        Animation::of_sheet(self.id, Some(AssetId::named(name)))
    }

    /// The animation of every frame in this sprite's file, with their durations.
    pub const fn all_frames(self) -> Animation {
        Animation::of_sheet(self.id, None)
    }

    /// Where a slice lies in a frame, from the frame's top left: a hit box, say. For a whole sprite, its size.
    ///
    /// There is none while the slice is hidden. A sprite or slice that is not there ends the run with a message.
    pub fn bounds(self, tick: &Tick, frame: u32) -> Option<Rect> {
        let Shown { corner, frame, .. } = self.shown_to(tick, frame)?;
        let size = vec2(frame.size[0].into(), frame.size[1].into());
        (size.min_element() > 0.0).then(|| Rect { min: corner, max: corner + size })
    }

    /// Where the pivot lies in a frame, from the frame's top left, if there is one: the hand that holds a sword, say.
    pub fn pivot(self, tick: &Tick, frame: u32) -> Option<Vec2> {
        let Shown { corner, frame, .. } = self.shown_to(tick, frame)?;
        Some(corner + frame.pivot?)
    }

    fn shown_to(self, tick: &Tick, frame: u32) -> Option<Shown<'_>> {
        tick.or_fail(self.shown(tick.assets(), frame).ok_or_else(|| self.missing(tick.assets())))
    }

    /// What one of its frames shows, if the sprite and its slice are there. Past the last frame, it starts over.
    pub(crate) fn shown(self, assets: &Assets, number: u32) -> Option<Shown<'_>> {
        let picture = assets.images.get(self.id).ok()?;
        let Some(sheet) = &picture.sheet else {
            let whole = Frame::whole(0, picture.pixels.rect);
            let frame = self.cell(whole, number);
            return self.slice.is_none().then_some(Shown { pixels: &picture.pixels, frame, corner: Vec2::ZERO });
        };
        let slice = if let Some(id) = self.slice { Some(&sheet.slices.get(&id.hash)?.1) } else { None };
        let at = |index: u32| {
            let (index, mut corner) = (index % sheet.frames.len() as u32, Vec2::ZERO);
            let frame = match slice {
                None => sheet.frames[index as usize],
                Some(Slice::Frame(named)) => sheet.frames[*named as usize],
                Some(Slice::Keys(keys)) => {
                    let begun = &keys[..keys.partition_point(|key| key.first_frame <= index)];
                    begun.last().map_or_else(Frame::default, |key| {
                        corner = key.bounds.corner.as_vec2();
                        Frame { pivot: key.pivot, center: key.center, ..sheet.frames[index as usize].cut(key.bounds) }
                    })
                }
            };
            (frame, corner)
        };
        // A grid counts through the cells of the first frame, then those of the next.
        let cells = if self.frame_size == [0, 0] { 1 } else { self.cells(&at(0).0).iter().product() };
        let (frame, corner) = at(number / cells);
        Some(Shown { pixels: sheet.pages.get(frame.page as usize)?, frame: self.cell(frame, number % cells), corner })
    }

    /// How many frames it has, if the sprite and its slice are there.
    pub(crate) fn frame_count(self, assets: &Assets) -> Option<u32> {
        let [columns, rows] = self.cells(&self.grid(0, 0).shown(assets, 0)?.frame);
        let of_file = assets.images.get(self.id).ok()?.sheet.as_ref().map_or(1, |sheet| sheet.frames.len() as u32);
        Some(of_file.saturating_mul(columns * rows))
    }

    /// How many whole cells of the grid fit, across and down.
    fn cells(self, frame: &Frame) -> [u32; 2] {
        [0, 1].map(|axis| frame.size[axis].checked_div(self.frame_size[axis]).unwrap_or(1).max(1).into())
    }

    fn cell(self, frame: Frame, number: u32) -> Frame {
        if self.frame_size.contains(&0) {
            return frame;
        }
        let ([columns, rows], size) = (self.cells(&frame), [0, 1].map(|at| self.frame_size[at].min(frame.size[at])));
        let cell = ivec2((number % columns) as i32, (number / columns % rows) as i32);
        frame.cut(Area { corner: cell * ivec2(size[0].into(), size[1].into()), size })
    }

    /// Why [`shown`](Self::shown) found nothing.
    pub(crate) fn missing(self, assets: &Assets) -> Error {
        assets.missing_part(self.id, "slice", self.slice, |sheet| &sheet.slices)
    }
}

impl Preload for Sprite {
    fn wanted(self) -> impl Iterator<Item = Wanted> {
        [Wanted::Asset(Kind::Image, self.id)].into_iter()
    }
}

impl Assets {
    /// Whether a sprite and its slice are there.
    pub(crate) fn has(&self, sprite: Sprite) -> bool {
        let Ok(picture) = self.images.get(sprite.id) else { return false };
        sprite
            .slice
            .is_none_or(|slice| picture.sheet.as_ref().is_some_and(|sheet| sheet.slices.contains_key(&slice.hash)))
    }
}

/// One frame of a sprite.
pub(crate) struct Shown<'a> {
    pub pixels: &'a Pixels,
    pub frame: Frame,
    /// Where a slice lies in the whole frame.
    pub corner: Vec2,
}
