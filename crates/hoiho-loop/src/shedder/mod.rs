//! Drops costly details when frames run late, and brings them back when there is room.
//!
//! It predicts from measured costs instead of trying things out, because every try would be seen.

mod load;

use std::time::Duration;

pub use load::{Cost, Load};
use load::{Tally, Work};

/// Frames are judged in stretches of this length.
const STRETCH: Duration = Duration::from_millis(500);
/// One late stretch may be a hitch; this many in a row are a slow machine.
const LATE_STRETCHES: u32 = 2;
/// Frames vary, so with a mean strain above this many of them are late.
const LATE: f64 = 0.95;
/// A detail comes back only if the strain stays under this. The gap up to `LATE` is what prevents flapping.
const ROOMY: f64 = 0.75;
/// If frames stay late without the details, they go only if that saves this share of the work.
const WORTHWHILE: f64 = 0.2;
/// A detail that is less than this share of the work is passed over.
const NEGLIGIBLE: f64 = 0.01;
/// How long there must be room before a detail comes back.
const FIRST_WAIT: Duration = Duration::from_secs(2);
/// A detail that has to go again within this time came back too soon, and waits `BACK_OFF` times as long next time.
const PROBATION: Duration = Duration::from_secs(20);
/// Steep, so that a detail whose cost is underestimated is tried only a few times an hour.
const BACK_OFF: u32 = 8;
/// Measuring takes time of its own, so a cost is kept for at least this long...
const SHORTEST_TRUST: Duration = Duration::from_secs(5);
/// ...and for this long, unless the strain changes by the factor `NEW_CONDITIONS`.
const LONGEST_TRUST: Duration = Duration::from_secs(60);
const NEW_CONDITIONS: f64 = 1.3;

/// Who decides whether a detail is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Always shown.
    On,
    /// Never shown.
    Off,
    /// Shown while the machine has time for it.
    #[default]
    Auto,
}

/// What a [`Shedder`] asks of its caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// Measure what this detail costs, whether or not it is on, and answer with [`Shedder::measured`] before the
    /// next frame. With no answer the detail counts as free.
    Measure(usize),
    /// Show (`true`) or hide (`false`) this detail. [`Shedder::is_on`] already says so.
    Switch(usize, bool),
}

/// Decides which of a game's details there is time for. Detail 0 is the first to go and the last to come back.
///
/// A method that takes an `index` panics if there is no such detail.
#[derive(Clone, Debug)]
pub struct Shedder {
    details: Vec<Detail>,
    tally: Option<Tally>,
    late_stretches: u32,
    roomy_since: Option<Duration>,
    /// A stretch whose verdict is waiting for a measurement.
    undecided: Option<Work>,
}

#[derive(Clone, Debug)]
struct Detail {
    mode: Mode,
    on: bool,
    cost: Cost,
    /// When the cost was asked for, and the strain at that time.
    asked: Option<(Duration, f64)>,
    restored_at: Option<Duration>,
    wait: Duration,
}

impl Detail {
    fn new(mode: Mode) -> Self {
        Self { mode, on: mode != Mode::Off, cost: Cost::default(), asked: None, restored_at: None, wait: FIRST_WAIT }
    }

    fn is_auto(&self, on: bool) -> bool {
        self.mode == Mode::Auto && self.on == on
    }

    /// True if the cost is out of date, in which case it counts as asked for.
    fn ask_if_stale(&mut self, now: Duration, strain: f64) -> bool {
        let stale = self.asked.is_none_or(|(then, old)| {
            let changed = strain > old * NEW_CONDITIONS || old > strain * NEW_CONDITIONS;
            now.saturating_sub(then) >= if changed { SHORTEST_TRUST } else { LONGEST_TRUST }
        });
        if stale {
            (self.asked, self.cost) = (Some((now, strain)), Cost::default());
        }
        stale
    }
}

impl Shedder {
    /// A shedder for `count` details, all automatic and on.
    pub fn new(count: usize) -> Self {
        let details = vec![Detail::new(Mode::Auto); count];
        Self { details, tally: None, late_stretches: 0, roomy_since: None, undecided: None }
    }

    /// Changes a detail's mode at once, with no [`Advice::Switch`]. A detail that becomes automatic starts on.
    pub fn set_mode(&mut self, index: usize, mode: Mode) {
        if self.details[index].mode != mode {
            self.details[index] = Detail::new(mode);
            self.start_over();
        }
    }

    /// A detail's mode.
    pub fn mode(&self, index: usize) -> Mode {
        self.details[index].mode
    }

    /// Whether a detail should be shown now.
    pub fn is_on(&self, index: usize) -> bool {
        self.details[index].on
    }

    /// Answers an [`Advice::Measure`].
    pub fn measured(&mut self, index: usize, cost: Cost) {
        self.details[index].cost = cost;
    }

    /// Reports the frame that ended at `now`. While all details are on and frames are on time, it asks for nothing.
    pub fn frame(&mut self, now: Duration, load: Load) -> Option<Advice> {
        let work = self.undecided.take().or_else(|| self.finish_stretch(now, load))?;
        let advice = if self.late_stretches >= LATE_STRETCHES { self.shed(now, work) } else { self.restore(now, work) };
        match advice {
            Some(Advice::Measure(_)) => (self.undecided, self.tally) = (Some(work), None),
            Some(Advice::Switch(..)) => self.start_over(),
            None => {}
        }
        advice
    }

    fn start_over(&mut self) {
        (self.tally, self.late_stretches, self.roomy_since, self.undecided) = (None, 0, None, None);
    }

    fn finish_stretch(&mut self, now: Duration, load: Load) -> Option<Work> {
        let Some(tally) = &mut self.tally else {
            self.tally = Some(Tally::new(now));
            return None;
        };
        tally.add(load);
        if now.saturating_sub(tally.since) < STRETCH {
            return None;
        }
        let work = std::mem::replace(tally, Tally::new(now)).average(now, load);
        self.late_stretches = if work.strain() > LATE { self.late_stretches.saturating_add(1) } else { 0 };
        Some(work)
    }

    fn shed(&mut self, now: Duration, work: Work) -> Option<Advice> {
        self.roomy_since = None;
        let strain = work.strain();
        if let Some(index) = self.details.iter_mut().position(|it| it.is_auto(true) && it.ask_if_stale(now, strain)) {
            return Some(Advice::Measure(index));
        }
        let bare = self.details.iter().filter(|it| it.is_auto(true)).fold(work, |work, it| work.without(it.cost));
        if bare.strain() > LATE && bare.strain() > strain * (1.0 - WORTHWHILE) {
            return None;
        }
        let index = self.details.iter().position(|it| it.is_auto(true) && work.share_of(it.cost) > NEGLIGIBLE)?;

        let detail = &mut self.details[index];
        let too_soon = detail.restored_at.is_some_and(|then| now.saturating_sub(then) < PROBATION);
        detail.wait = if too_soon { detail.wait.saturating_mul(BACK_OFF) } else { FIRST_WAIT };
        detail.on = false;
        Some(Advice::Switch(index, false))
    }

    fn restore(&mut self, now: Duration, work: Work) -> Option<Advice> {
        let index = self.details.iter().rposition(|it| it.is_auto(false))?;
        let detail = &mut self.details[index];
        if work.strain() < ROOMY && detail.ask_if_stale(now, work.strain()) {
            return Some(Advice::Measure(index));
        }
        if work.with(detail.cost).strain() >= ROOMY {
            self.roomy_since = None;
            return None;
        }
        if now.saturating_sub(*self.roomy_since.get_or_insert(now)) < detail.wait {
            return None;
        }
        (detail.on, detail.restored_at) = (true, Some(now));
        Some(Advice::Switch(index, true))
    }
}
