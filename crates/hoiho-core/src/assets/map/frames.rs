//! Animated tiles. Which frame shows is a function of the world clock, so it needs no state and rewinds for free.

#![allow(missing_docs)]

use super::TileData;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileFrame {
    /// Counted from the first tile of its tileset.
    pub tile: u32,
    /// In the unit of the tile's [`Timing`]. At a frame of 0 the animation stops for good.
    pub duration: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Timing {
    /// Changes only the picture. As in Tiled, a frame gives way once its time is exceeded.
    #[default]
    Milliseconds,
    /// The tile takes on all of each frame: its pictures, shapes and properties.
    Ticks,
}

/// The world clock in both units.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub ticks: u64,
    pub milliseconds: u64,
}

pub(super) fn frame_at(TileData { frames, timing, .. }: &TileData, moment: Moment) -> u32 {
    let total: u64 = frames.iter().map(|frame| u64::from(frame.duration)).sum();
    let now = match timing {
        Timing::Milliseconds => moment.milliseconds.saturating_sub(1),
        Timing::Ticks => moment.ticks,
    };
    let mut left = if frames.iter().any(|frame| frame.duration == 0) { now } else { now % total };
    let current = frames.iter().find(|frame| {
        let shown = frame.duration == 0 || left < frame.duration.into();
        left = left.saturating_sub(frame.duration.into());
        shown
    });
    current.unwrap_or(&frames[0]).tile
}
