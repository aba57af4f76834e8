//! Waiting for a number of ticks.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use crate::base::codec::Mark;
use crate::draw::Canvas;
use crate::sim::{Tick, WorldTick};

/// Runs for a number of ticks of the world clock, so it stands still while the world is paused. It needs no updating.
///
/// The default is a timer that is long done, such as a weapon that is ready to fire. In a save, a timer stands still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub struct Timer {
    /// With `through_pauses`, it counts all ticks.
    start: WorldTick,
    ticks: u32,
    repeats: bool,
    through_pauses: bool,
}

impl Timer {
    /// Starts now, and rings this many ticks later.
    pub fn new(tick: &Tick, ticks: u32) -> Self {
        Self { start: WorldTick::now(tick), ticks, repeats: false, through_pauses: false }
    }

    /// Starts now, and starts over each time that it rings. It is never done.
    pub fn every(tick: &Tick, ticks: u32) -> Self {
        Self { repeats: true, ..Self::new(tick, ticks.max(1)) }
    }

    /// The same timer started again now, to run on while the world is paused: for something in a pause menu.
    #[must_use]
    pub fn through_pauses(self, tick: &Tick) -> Self {
        Self { start: WorldTick(tick.begun() as i64), through_pauses: true, ..self }
    }

    /// True for the one tick in which its time is up. A timer of no ticks never rings.
    pub fn rings(self, tick: &Tick) -> bool {
        let (passed, ticks) = (self.passed(tick), u64::from(self.ticks));
        let is_due = if self.repeats { passed.is_multiple_of(ticks) } else { passed == ticks };
        is_due && passed > 0 && (self.through_pauses || tick.clocks().world_moved)
    }

    /// Whether its time is up.
    pub fn is_done(self, tick: &Tick) -> bool {
        self.ticks_left(tick) == 0
    }

    /// How many ticks it is until it rings.
    pub fn ticks_left(self, tick: &Tick) -> u32 {
        let (passed, ticks) = (self.passed(tick), u64::from(self.ticks));
        ticks.saturating_sub(if self.repeats { passed % ticks.max(1) } else { passed }) as u32
    }

    /// How far it has run, from 0 to 1.
    pub fn progress(self, tick: &Tick) -> f32 {
        self.share_of(self.passed(tick) as f64)
    }

    /// Its [`progress`](Self::progress) as this frame shows it, which grows evenly between ticks.
    pub fn shown(self, canvas: &Canvas) -> f32 {
        let behind = 1.0 - canvas.blend_for(canvas.clocks().ticks).unwrap_or(1.0);
        let now =
            if self.through_pauses { canvas.clocks().ticks as f64 - f64::from(behind) } else { canvas.world_ticks() };
        self.share_of(self.start.age_shown(now))
    }

    fn passed(self, tick: &Tick) -> u64 {
        self.start.age(if self.through_pauses { tick.begun() } else { tick.world_ticks() })
    }

    fn share_of(self, passed: f64) -> f32 {
        let laps = if self.ticks == 0 { 1.0 } else { passed / f64::from(self.ticks) };
        (if self.repeats { laps.fract() } else { laps.min(1.0) }) as f32
    }
}

// By hand, because the clock that the start is on depends on the other fields.
impl Serialize for Timer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Timer", 4)?;
        fields.serialize_field("start", &StartOf(self))?;
        fields.serialize_field("ticks", &self.ticks)?;
        fields.serialize_field("repeats", &self.repeats)?;
        fields.serialize_field("through_pauses", &self.through_pauses)?;
        fields.end()
    }
}

struct StartOf<'a>(&'a Timer);

impl Serialize for StartOf<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            // It is done on any clock.
            Timer { ticks: 0, start, .. } => serializer.serialize_i64(start.0),
            Timer { through_pauses: true, start, .. } => Mark::Tick.put(&start.0, serializer),
            Timer { start, .. } => start.serialize(serializer),
        }
    }
}
