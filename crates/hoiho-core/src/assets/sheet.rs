//! A sprite with frames of its own, as an Aseprite file, a GIF or an atlas gives it.

use std::collections::BTreeMap;

use hoiho_draw::PixelRect;
use xxhash_rust::xxh3::xxh3_64;

use super::Pixels;
use crate::base::SharedSort;
use crate::base::math::{IVec2, Vec2, ivec2};

/// A rectangle of whole pixels that may reach outside its picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Area {
    pub corner: IVec2,
    pub size: [u16; 2],
}

impl From<PixelRect> for Area {
    fn from(rect: PixelRect) -> Self {
        Self { corner: ivec2(rect.x.into(), rect.y.into()), size: [rect.width, rect.height] }
    }
}

/// How a packer has turned a frame by a quarter, to make it fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// Where it lies on the page.
    pub lying: PixelRect,
    /// Which way it was turned.
    pub clockwise: bool,
}

/// A picture of which only a part may be stored. The rest is transparent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// An index into [`SheetData::pages`].
    pub page: u32,
    /// Where the stored part is on the page or, if it was turned, in what was turned.
    pub source: PixelRect,
    /// How it was turned.
    pub turn: Option<Turn>,
    /// Where the stored part is in the picture.
    pub offset: [u16; 2],
    /// Of the whole picture.
    pub size: [u16; 2],
    /// The point by which it is placed, in its own pixels.
    pub pivot: Option<Vec2>,
    /// The middle one of nine slices.
    pub center: Option<Area>,
}

impl Frame {
    /// A picture that is stored whole.
    pub fn whole(page: u32, source: PixelRect) -> Self {
        Self { page, source, size: [source.width, source.height], ..Self::default() }
    }

    /// An area of this picture, as a picture with no pivot or centre.
    pub fn cut(&self, area: Area) -> Self {
        let along = |axis: usize, source: u16, length: u16| {
            let start = i64::from(self.offset[axis]) - i64::from(area.corner[axis]);
            let [from, to] = [start, start + i64::from(length)].map(|edge| edge.clamp(0, area.size[axis].into()));
            (source + (from - start).clamp(0, length.into()) as u16, (to - from) as u16, from as u16)
        };
        let (x, width, left) = along(0, self.source.x, self.source.width);
        let (y, height, top) = along(1, self.source.y, self.source.height);
        let part = Self::whole(self.page, PixelRect { x, y, width, height });
        Self { offset: [left, top], size: area.size, turn: self.turn, ..part }
    }

    /// The same picture, with a copy of what it has on its page lying somewhere else.
    pub(crate) fn moved_to(&self, lying: PixelRect) -> Self {
        match self.turn {
            None => Self { source: lying, ..*self },
            Some(turn) => {
                Self { source: PixelRect { x: 0, y: 0, ..self.source }, turn: Some(Turn { lying, ..turn }), ..*self }
            }
        }
    }

    /// Given where the stored part's corners land: where it is on the page, and where the corners of that land.
    pub(crate) fn on_page(&self, [a, b, c, d]: [Vec2; 4]) -> (PixelRect, [Vec2; 4]) {
        let PixelRect { x, y, width, height } = self.source;
        let Some(Turn { lying, clockwise }) = self.turn else { return (self.source, [a, b, c, d]) };
        let (x, y, corners) = match clockwise {
            true => (lying.width - y - height, x, [d, a, b, c]),
            false => (y, lying.height - x - width, [b, c, d, a]),
        };
        (PixelRect { x: lying.x + x, y: lying.y + y, width: height, height: width }, corners)
    }
}

/// A named run of frames.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Tag {
    pub first: u32,
    pub last: u32,
    /// Whether it starts at `last`.
    pub reversed: bool,
    /// Whether it turns round at each end.
    pub ping_pong: bool,
    /// How often it goes from one end to the other; 0 is for ever.
    pub passes: u16,
}

/// Where a slice is, from one frame on.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct SliceKey {
    pub first_frame: u32,
    /// Empty while the slice is hidden.
    pub bounds: Area,
    /// From the corner of the bounds, as is the pivot.
    pub center: Option<Area>,
    pub pivot: Option<Vec2>,
}

pub(crate) enum Slice {
    /// Sorted by first frame.
    Keys(Vec<SliceKey>),
    /// One whole frame of an atlas.
    Frame(u32),
}

/// Things with their names, by the hash of the name. Of two with one name the first is kept.
pub(crate) type Named<T> = BTreeMap<u64, (String, T)>;

/// A frame's turn in an animation.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub frame: u32,
    /// In milliseconds since the first step of all began.
    pub ends: u64,
}

/// Frames, tags and slices. Add all frames before the rest.
#[derive(Default)]
pub struct SheetData {
    /// The pictures that the frames lie on.
    pub pages: Vec<Pixels>,
    pub(crate) frames: Vec<Frame>,
    /// What tags are runs of: each frame in order, and after those the sequences.
    pub(crate) steps: Vec<Step>,
    pub(crate) tags: Named<Tag>,
    pub(crate) slices: Named<Slice>,
}

impl SheetData {
    /// Adds a frame that is shown for this long, and for at least a millisecond.
    pub fn add_frame(&mut self, frame: Frame, milliseconds: u32) {
        self.add_step(self.frames.len() as u32, milliseconds.max(1).into());
        self.frames.push(frame);
    }

    /// Adds a tag, or says why it cannot be played. One that runs past the last frame ends there, as in the editor.
    pub fn add_tag(&mut self, name: &str, tag: Tag) -> Result<(), String> {
        let (Tag { first, last, .. }, count) = (tag, self.frames.len() as u32);
        if first > last || first >= count {
            return Err(format!("the tag \"{name}\" runs from frame {first} to {last}, of {count} counted from 0"));
        }
        insert(&mut self.tags, name, Tag { last: last.min(count - 1), ..tag });
        Ok(())
    }

    /// Adds a tag that goes through any of the frames, in any order.
    pub fn add_sequence(&mut self, name: &str, frames: &[u32]) {
        let first = self.steps.len() as u32;
        for &frame in frames {
            self.add_step(frame, self.steps[frame as usize].ends - self.start_of(frame));
        }
        if !frames.is_empty() {
            insert(&mut self.tags, name, Tag { first, last: self.steps.len() as u32 - 1, ..Tag::default() });
        }
    }

    /// Adds a named area, which may differ from frame to frame.
    pub fn add_slice(&mut self, name: &str, mut keys: Vec<SliceKey>) {
        keys.order_by_key(|key| key.first_frame);
        insert(&mut self.slices, name, Slice::Keys(keys));
    }

    /// Lets a whole frame be asked for as a slice.
    pub fn name_frame(&mut self, name: &str, frame: u32) {
        insert(&mut self.slices, name, Slice::Frame(frame));
    }

    pub(crate) fn start_of(&self, step: u32) -> u64 {
        step.checked_sub(1).map_or(0, |before| self.steps[before as usize].ends)
    }

    fn add_step(&mut self, frame: u32, milliseconds: u64) {
        self.steps.push(Step { frame, ends: self.start_of(self.steps.len() as u32) + milliseconds });
    }
}

fn insert<T>(named: &mut Named<T>, name: &str, value: T) {
    named.entry(xxh3_64(name.as_bytes())).or_insert_with(|| (name.to_owned(), value));
}
