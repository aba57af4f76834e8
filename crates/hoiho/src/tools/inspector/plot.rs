//! One number of the state, along the timeline.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use hoiho_core::base::codec::Branch;
use hoiho_core::game::Snapshot;
use hoiho_core::history::Timeline;
use hoiho_core::math::{Rect, vec2};
use hoiho_core::{Anchor, Canvas, Color};

use super::rows::{Path, number, spelt};

const SECONDS_UP_CLOSE: u64 = 5;
/// Bounds the wait for the past of a large state.
const MOST_BYTES_READ: usize = 64 << 20;
const MOST_COPIES: usize = 300;

pub struct Plot {
    pub path: Path,
    /// Whether it spans all that can be sought, and not only the last seconds.
    pub is_whole: bool,
    /// By tick. It has none while the value was not there.
    values: BTreeMap<u64, f64>,
    rate: u64,
}

impl Plot {
    /// `bytes` is the size of the state.
    pub fn of(path: Path, timeline: &Timeline, bytes: usize) -> Self {
        let (rate, affordable) =
            (u64::from(timeline.simulation.stage.config.tick_rate), (MOST_BYTES_READ / bytes.max(1)).max(2));
        let mut plot = Self { path, is_whole: false, values: BTreeMap::new(), rate };
        let note =
            |snapshot: &Snapshot| plot.note(snapshot.ticks(), &snapshot.encode_game().unwrap_or_default(), false);
        // These ticks have run before. If one fails now, the plot has a gap.
        let _ = timeline.survey((SECONDS_UP_CLOSE * rate).min(affordable as u64), MOST_COPIES.min(affordable), note);
        plot
    }

    /// While the game plays, whatever came after this tick is gone.
    pub fn note(&mut self, tick: u64, state: &[u8], is_playing: bool) {
        if is_playing {
            self.values.split_off(&tick);
        }
        let value = Branch::root(state).at(&self.path).and_then(|branch| number(branch.leaf()));
        self.values.extend(value.filter(|value| value.is_finite()).map(|value| (tick, value)));
    }

    pub fn forget_before(&mut self, tick: u64) {
        while self.values.first_entry().filter(|first| *first.key() < tick).map(|first| first.remove()).is_some() {}
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, now: u64, reach: &RangeInclusive<u64>) {
        canvas.rect(area, Color::BLACK.opacity(0.8));
        let up_close = SECONDS_UP_CLOSE * self.rate;
        let last = if self.is_whole { *reach.end() } else { (now + up_close / 2).min(*reach.end()).max(up_close) };
        let first = if self.is_whole { *reach.start() } else { last - up_close };
        let (seen, inside) = (self.values.range(first..=last.max(first)), area.grown(-6.0));
        let (least, most) =
            seen.clone().fold((f64::MAX, f64::MIN), |(least, most), (_, it)| (least.min(*it), most.max(*it)));
        let x = |tick: u64| {
            inside.min.x + inside.width() * tick.saturating_sub(first) as f32 / last.saturating_sub(first).max(1) as f32
        };
        let y = |value: f64| {
            inside.max.y - inside.height() * if most > least { ((value - least) / (most - least)) as f32 } else { 0.5 }
        };
        canvas.rect(Rect::new(x(now), area.min.y, 1.0, area.height()), Color::GRAY);
        let mut latest = None;
        for point in seen.map(|(tick, value)| vec2(x(*tick), y(*value)).round()) {
            if latest != Some(point) {
                canvas.line(latest.replace(point).unwrap_or(point), point, 1.0, Color::GOLD);
            }
        }
        let span = if self.is_whole { "all".to_owned() } else { format!("{SECONDS_UP_CLOSE} s") };
        let title = format!("{}, {span}", spelt(&self.path));
        canvas
            .text(title, vec2(inside.center().x, area.min.y))
            .anchor(Anchor::TOP)
            .color(Color::SKY)
            .outline(Color::BLACK);
        for (value, y, anchor) in [(most, area.min.y, Anchor::TOP_LEFT), (least, area.max.y, Anchor::BOTTOM_LEFT)] {
            if latest.is_some() {
                canvas.text(value as f32, vec2(inside.min.x, y)).anchor(anchor).outline(Color::BLACK);
            }
        }
    }
}
