//! Draws a schedule: its first draws and ticks one by one, and below them the step of every frame.

use std::time::Duration;

use super::Scheduled;
use super::svg::{Point, Svg};

const SIZE: Point = (880.0, 520.0);
const MARGIN: f64 = 28.0;
/// The left and right ends of both time axes.
const LEFT: f64 = 92.0;
const RIGHT: f64 = SIZE.0 - 44.0;
/// The side of the square around a D or a G.
const CHIP: f64 = 22.0;
/// As many squares as fit into a row with room between them.
const MOST_CHIPS: usize = 19;
/// Longer runs are thinned to this many columns, each keeping its extremes, so that the file stays small.
const COLUMNS: usize = 372;

const STYLE: &str = "
text { font-family: 'Segoe UI', 'Helvetica Neue', 'DejaVu Sans', Arial, sans-serif; font-size: 12px; fill: #5d6b7a }
.title { font-size: 19px; font-weight: 600; fill: #16232f }
.heading { font-size: 13px; font-weight: 600; fill: #16232f }
.letter { font-weight: 700; fill: #fff; text-anchor: middle }
.middle { text-anchor: middle } .end { text-anchor: end } .small { font-size: 10.5px }
.card { fill: #fbfcfd; stroke: #d9e0e7 } .draw { fill: #2270b8 } .tick { fill: #d9730d }
polyline, path { fill: none; stroke-linejoin: round; stroke-linecap: round }
.rule { stroke: #e3e8ed } .link { stroke: #eab47f; stroke-width: 1.5 }
.clock { stroke: #a9c9e8; stroke-width: 1.5 } .game { stroke: #d9730d; stroke-width: 2 } .wide { stroke-width: 7 }
";

/// `frames` must not be empty. `source` says where they came from.
pub fn draw(frames: &[Scheduled], tick_rate: u32, source: &str, lost: Duration) -> String {
    let title = format!("{tick_rate} Hz logic on {source}");
    let mut svg = Svg::new(SIZE, &title, STYLE);
    svg.rounded_box("card", (0.5, 0.5), (SIZE.0 - 1.0, SIZE.1 - 1.0), 10.0);
    svg.text("title", (MARGIN, 40.0), &title);

    let times = milliseconds_from_first(frames);
    let ticks: u64 = frames[1..].iter().map(|frame| u64::from(frame.ticks)).sum();
    let (count, seconds, lost) = (frames.len() - 1, times[times.len() - 1] / 1e3, lost.as_secs_f64());
    svg.text("", (MARGIN, 61.0), &format!("{count} frames and {ticks} ticks in {seconds:.2} s; {lost:.2} s lost"));

    let tick_ms = 1e3 / f64::from(tick_rate);
    draw_first_frames(&mut svg, frames, &times, tick_ms);
    draw_steps(&mut svg, frames, &times, tick_ms);
    svg.finish()
}

/// A stamp that goes back counts as the one before, as it does for the scheduler.
fn milliseconds_from_first(frames: &[Scheduled]) -> Vec<f64> {
    let mut latest = frames[0].stamp;
    let since_first = |frame: &Scheduled| {
        latest = latest.max(frame.stamp);
        (latest - frames[0].stamp).as_secs_f64() * 1e3
    };
    frames.iter().map(since_first).collect()
}

/// A row of ticks above a row of draws, each tick joined to the first draw that shows it.
fn draw_first_frames(svg: &mut Svg, frames: &[Scheduled], times: &[f64], tick_ms: f64) {
    let (tick_row, draw_row) = (130.0, 192.0);
    svg.text("heading", (MARGIN, 98.0), "The first frames");
    for (y, label) in [(tick_row, "tick"), (draw_row, "draw"), (draw_row + 24.0, "alpha")] {
        svg.text("", (MARGIN, y + 4.0), label);
    }

    let in_view = times.iter().take(MOST_CHIPS).take_while(|&&time| time <= tick_ms * MOST_CHIPS as f64);
    let shown = in_view.count().max(2).min(frames.len());
    let across = Axis::new(times[shown - 1], LEFT, RIGHT);
    draw_time_axis(svg, across, tick_row - CHIP, draw_row + 36.0);

    let mut due = 0.0;
    for (index, (frame, &time)) in frames.iter().zip(times).take(shown).enumerate() {
        let x = across.place(time);
        for _ in 0..if index == 0 { 0 } else { frame.ticks } {
            due = (due + tick_ms).clamp(times[index - 1], time);
            svg.curve("link", (across.place(due), tick_row + CHIP / 2.0), (x, draw_row - CHIP / 2.0));
            draw_chip(svg, "tick", (across.place(due), tick_row), "G");
        }
        draw_chip(svg, "draw", (x, draw_row), "D");
        svg.text("middle small", (x, draw_row + 28.0), &format!("{:.2}", frame.alpha));
    }
}

fn draw_chip(svg: &mut Svg, class: &str, (x, y): Point, letter: &str) {
    svg.rounded_box(class, (x - CHIP / 2.0, y - CHIP / 2.0), (CHIP, CHIP), 6.0);
    svg.text("letter", (x, y + 4.3), letter);
}

/// How far the clock and the shown game time moved in each frame. The flatter the second, the smoother the game.
fn draw_steps(svg: &mut Svg, frames: &[Scheduled], times: &[f64], tick_ms: f64) {
    let (heading, top, bottom) = (290.0, 310.0, SIZE.1 - 46.0);
    svg.text("heading", (MARGIN, heading), "The step from frame to frame");
    for (x, class, label) in [(RIGHT - 270.0, "clock", "timestamps"), (RIGHT - 140.0, "game", "game time shown")] {
        svg.line(class, [(x, heading - 4.0), (x + 22.0, heading - 4.0)]);
        svg.text("", (x + 30.0, heading), label);
    }

    let clock_step = |i: usize| times[i] - times[i - 1];
    let game_step =
        |i: usize| (f64::from(frames[i].ticks) + f64::from(frames[i].alpha - frames[i - 1].alpha)) * tick_ms;
    // Scaled to the game's steps, so that a long pause in the stamps does not flatten the rest.
    let highest = 1.25 * (1..frames.len()).map(game_step).fold(1.0, f64::max);
    let up = Axis::new(highest, bottom, top);
    let across = Axis::new(times[times.len() - 1], LEFT, RIGHT);
    for value in up.marks(4.0) {
        svg.line("rule", [(LEFT, up.place(value)), (RIGHT, up.place(value))]);
        svg.text("end small", (LEFT - 10.0, up.place(value) + 4.0), &format_time(value, highest));
    }
    draw_time_axis(svg, across, top, bottom + 4.0);

    // Even stamps lie exactly under the game's line, and show only if they are wider.
    let clock_class = if frames.len() < COLUMNS / 4 { "clock wide" } else { "clock" };
    for (class, step) in [(clock_class, &clock_step as &dyn Fn(usize) -> f64), ("game", &game_step)] {
        let points: Vec<_> = (1..frames.len()).map(|i| (across.place(times[i]), up.place(step(i)))).collect();
        svg.line(class, thin(&points));
    }
}

fn draw_time_axis(svg: &mut Svg, across: Axis, top: f64, bottom: f64) {
    for value in across.marks(8.0) {
        let x = across.place(value);
        svg.line("rule", [(x, top), (x, bottom)]);
        svg.text("middle small", (x, bottom + 16.0), &format_time(value, across.high));
    }
}

/// All marks of an axis share the unit that suits its `highest` value.
fn format_time(ms: f64, highest: f64) -> String {
    let (value, unit) = if highest < 2000.0 { (ms, "ms") } else { (ms / 1e3, "s") };
    format!("{} {unit}", (value * 100.0).round() / 100.0)
}

/// Keeps the highest and the lowest point of each column, in their order.
fn thin(points: &[Point]) -> Vec<Point> {
    let mut kept = Vec::new();
    for column in points.chunks(points.len().div_ceil(COLUMNS).max(1)) {
        let extreme = |beats: fn(&f64, &f64) -> bool| {
            column.iter().fold(column[0], |best, &point| if beats(&point.1, &best.1) { point } else { best })
        };
        let (a, b) = (extreme(f64::lt), extreme(f64::gt));
        kept.extend(if a.0 <= b.0 { [a, b] } else { [b, a] });
    }
    kept.dedup();
    kept
}

/// Maps milliseconds from zero to `high` on to the picture.
#[derive(Clone, Copy)]
struct Axis {
    high: f64,
    from: f64,
    to: f64,
}

impl Axis {
    fn new(high: f64, from: f64, to: f64) -> Self {
        Self { high: high.max(1.0), from, to }
    }

    fn place(self, value: f64) -> f64 {
        self.from + (self.to - self.from) * (value / self.high).clamp(0.0, 1.0)
    }

    /// Round values from zero up, with at most `most_gaps` gaps between them.
    fn marks(self, most_gaps: f64) -> impl Iterator<Item = f64> {
        let least = self.high / (most_gaps + 1.0);
        let decade = 10f64.powf(least.log10().floor());
        let gap = decade * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * decade > least).unwrap_or(10.0);
        (0..=(self.high / gap) as u32).map(move |index| f64::from(index) * gap)
    }
}
