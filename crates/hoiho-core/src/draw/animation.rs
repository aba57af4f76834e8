//! Which frame of a sprite to show, as a function of world time.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::assets::{AssetId, Assets, SheetData, Tag};
use crate::base::Error;
use crate::sim::{Tick, WorldTick};

/// A run of a sprite's frames. Draw it with [`SpriteOptions::animation`](crate::SpriteOptions::animation).
///
/// It comes from [`Animation::frames`], or from a file through [`Sprite::tag`](crate::Sprite::tag).
///
/// A constant is enough for something that loops for ever. To start from the first frame when something happens, keep
/// one in the state and call [`play`](Self::play). It needs no updating, and stands still while the world is paused.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Animation {
    frames: Frames,
    /// In place of the file's durations.
    fps: Option<f32>,
    once: bool,
    started: WorldTick,
}

/// Two are equal if they show the same frames in the same way, whenever each was started.
impl PartialEq for Animation {
    fn eq(&self, other: &Self) -> bool {
        (self.frames, self.fps, self.once) == (other.frames, other.fps, other.once)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Frames {
    Numbered { first: u32, last: u32 },
    OfSheet { sprite: AssetId, tag: Option<AssetId> },
}

const USUAL_FPS: f32 = 10.0;

impl Animation {
    /// These frames, over and over, at 10 a second.
    pub const fn frames(frames: Range<u32>) -> Self {
        let last = if frames.end > frames.start { frames.end - 1 } else { frames.start };
        Self {
            frames: Frames::Numbered { first: frames.start, last },
            fps: Some(USUAL_FPS),
            once: false,
            started: WorldTick::ZERO,
        }
    }

    /// One frame, standing still.
    pub const fn still(frame: u32) -> Self {
        Self::frames(frame..frame)
    }

    pub(crate) const fn of_sheet(sprite: AssetId, tag: Option<AssetId>) -> Self {
        Self { frames: Frames::OfSheet { sprite, tag }, fps: None, once: false, started: WorldTick::ZERO }
    }

    /// The same, at this many frames a second, whatever durations its file gives.
    pub const fn fps(self, frames_per_second: f32) -> Self {
        Self { fps: Some(frames_per_second), ..self }
    }

    /// The same, but it stops on its last frame. A ping-pong tag goes there and back.
    pub const fn once(self) -> Self {
        Self { once: true, ..self }
    }

    /// Changes to another animation, from its start. If that one is already playing it goes on, so call this every tick.
    pub fn play(&mut self, tick: &Tick, animation: Self) {
        if *self != animation {
            *self = animation;
            self.restart(tick);
        }
    }

    /// Goes back to the first frame.
    pub fn restart(&mut self, tick: &Tick) {
        self.started = WorldTick::now(tick);
    }

    /// Whether it has stopped or, if it goes on for ever, has been round once.
    ///
    /// A tag that is not there ends the run with a message, here and in [`frame`](Self::frame).
    pub fn is_finished(&self, tick: &Tick) -> bool {
        self.moment_of(tick).is_finished
    }

    /// The number of the frame that it has reached: to time a footstep, or for [`Sprite::bounds`](crate::Sprite::bounds).
    pub fn frame(&self, tick: &Tick) -> u32 {
        self.moment_of(tick).frame
    }

    fn moment_of(&self, tick: &Tick) -> Moment {
        let moment = self.moment(tick.assets(), tick.world_ticks() as f64, tick.rate());
        tick.or_fail(moment.ok_or_else(|| self.missing(tick.assets()))).unwrap_or_default()
    }

    /// Where it is at a time, if its sprite and tag are there.
    #[inline]
    pub(crate) fn moment(&self, assets: &Assets, world_ticks: f64, tick_rate: u32) -> Option<Moment> {
        let count = |rate: f32| (self.started.age_shown(world_ticks) * f64::from(rate) / f64::from(tick_rate)) as u64;
        let frames_shown = || count(self.fps.unwrap_or(USUAL_FPS));
        let (sprite, tag) = match self.frames {
            Frames::OfSheet { sprite, tag } => (sprite, tag),
            Frames::Numbered { first, last } => {
                return Some(self.evenly(Tag { first, last: last.max(first), ..Tag::default() }, frames_shown()));
            }
        };
        let Some(sheet) = &assets.images.get(sprite).ok()?.sheet else {
            return tag.is_none().then(|| self.evenly(Tag::default(), frames_shown()));
        };
        let all = Tag { last: sheet.frames.len() as u32 - 1, ..Tag::default() };
        let tag = if let Some(tag) = tag { sheet.tags.get(&tag.hash)?.1 } else { all };
        let step =
            if self.fps.is_some() { self.evenly(tag, frames_shown()) } else { self.timed(sheet, tag, count(1000.0)) };
        Some(Moment { frame: sheet.steps[step.frame as usize].frame, ..step })
    }

    /// The step of a tag whose steps all take the same time.
    #[inline]
    fn evenly(&self, tag: Tag, steps_shown: u64) -> Moment {
        let span = |step: u32| step.into()..u64::from(step) + 1;
        let (step, is_finished) = wind(tag, self.once, span(tag.first), span(tag.last), steps_shown);
        Moment { frame: step as u32, is_finished }
    }

    /// The step of a tag whose steps take as long as its sheet says.
    fn timed(&self, sheet: &SheetData, tag: Tag, milliseconds: u64) -> Moment {
        let span = |step: u32| sheet.start_of(step)..sheet.steps[step as usize].ends;
        let (time, is_finished) = wind(tag, self.once, span(tag.first), span(tag.last), milliseconds);
        Moment { frame: sheet.steps.partition_point(|step| step.ends <= time) as u32, is_finished }
    }

    /// The highest of the numbers that it was given, if it was given any.
    pub(crate) fn last_number(&self) -> Option<u32> {
        if let Frames::Numbered { last, .. } = self.frames { Some(last) } else { None }
    }

    /// Tells apart the things that [`missing`](Self::missing) can report.
    pub(crate) fn key(&self, assets: &Assets) -> u64 {
        match self.frames {
            Frames::OfSheet { sprite, tag } => assets.key_of_part(sprite, tag),
            Frames::Numbered { .. } => 0,
        }
    }

    /// Why [`moment`](Self::moment) found nothing.
    pub(crate) fn missing(&self, assets: &Assets) -> Error {
        match self.frames {
            Frames::OfSheet { sprite, tag } => assets.missing_part(sprite, "tag", tag, |sheet| &sheet.tags),
            Frames::Numbered { .. } => unreachable!("numbered frames refer to no asset"),
        }
    }
}

/// Frame 0, standing still.
impl Default for Animation {
    fn default() -> Self {
        Self::still(0)
    }
}

#[derive(Default)]
pub(crate) struct Moment {
    pub frame: u32,
    pub is_finished: bool,
}

/// The point of the timeline that a tag has reached, and whether it has finished, given the spans of its end frames.
#[inline(always)]
fn wind(tag: Tag, once: bool, first: Range<u64>, last: Range<u64>, elapsed: u64) -> (u64, bool) {
    let (pass, length) = (last.end - first.start, |span: &Range<u64>| span.end - span.start);
    let (opening, turning) =
        if tag.reversed { (length(&last), length(&first)) } else { (length(&first), length(&last)) };
    let turns = tag.ping_pong && first != last;
    // The frame at which a ping-pong turns is shown once, not once for each way.
    let round = if turns { 2 * pass - opening - turning } else { pass };
    let passes = if tag.passes > 0 && !once { tag.passes.into() } else { 1 + u64::from(turns && tag.passes != 1) };
    let end = match turns {
        true => round.saturating_mul(passes / 2).saturating_add(if passes % 2 == 1 { pass } else { opening }),
        false => pass.saturating_mul(passes),
    };
    let in_round = if once || tag.passes > 0 { elapsed.min(end - 1) } else { elapsed } % round;
    let along = if in_round < pass { in_round } else { 2 * pass - turning - 1 - in_round };
    (if tag.reversed { last.end - 1 - along } else { first.start + along }, elapsed >= end)
}
