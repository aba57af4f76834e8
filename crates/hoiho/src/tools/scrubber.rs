//! The timeline along the bottom of the overlay.

use std::ops::RangeInclusive;

use hoiho_core::math::{Rect, Vec2, vec2};
use hoiho_core::sim::ConfigValues;
use hoiho_core::{Anchor, Canvas, Color};

const HEIGHT: f32 = 28.0;
const MARGIN: f32 = 6.0;

/// Where the game is in its past.
pub struct Place {
    pub now: u64,
    pub reach: RangeInclusive<u64>,
    pub paused: bool,
    pub hands_off: bool,
    /// How many times slower than real time the game runs.
    pub slowness: u32,
    pub may_scrub: bool,
}

impl Place {
    pub fn ticks_behind(&self) -> u64 {
        // With a thread, the reach may be a tick ahead of the state that is shown.
        if self.paused { self.reach.end().saturating_sub(self.now) } else { 0 }
    }
}

/// The part of the logical screen in which a click is the timeline's.
pub fn area(config: &ConfigValues) -> Rect {
    Rect::new(0.0, config.height as f32 - HEIGHT, config.width as f32, HEIGHT)
}

fn track(config: &ConfigValues) -> Rect {
    let area = area(config);
    Rect::new(MARGIN, area.max.y - 9.0, (area.max.x - 2.0 * MARGIN).max(1.0), 3.0)
}

pub fn tick_at(config: &ConfigValues, reach: &RangeInclusive<u64>, pointer: Vec2) -> u64 {
    let track = track(config);
    let share = ((pointer.x - track.min.x) / track.size().x).clamp(0.0, 1.0);
    reach.start() + (f64::from(share) * (reach.end() - reach.start()) as f64).round() as u64
}

pub fn draw(canvas: &mut Canvas, config: &ConfigValues, place: &Place) {
    let (Place { now, reach, paused, hands_off, .. }, behind) = (place, place.ticks_behind());
    let (area, track) = (area(config), track(config));
    canvas.rect(area, Color::BLACK.opacity(0.6));
    let share = 1.0 - (behind as f32 / (reach.end() - reach.start()).max(1) as f32).min(1.0);
    let knob = track.min.x + track.size().x * share;
    canvas.rect(track, Color::GRAY);
    canvas.rect(Rect { max: vec2(knob, track.max.y), ..track }, Color::GOLD);
    canvas.rect(Rect::around(vec2(knob, track.center().y), vec2(3.0, 9.0)), Color::WHITE);

    let (left, right) = (vec2(track.min.x, area.min.y + 3.0), vec2(track.max.x, area.min.y + 3.0));
    let seconds = behind as f64 / f64::from(config.tick_rate);
    match behind {
        0 => canvas.text(format_args!("tick {now}"), left).color(Color::GOLD),
        _ => canvas.text(format_args!("tick {now}, {seconds:.2} s back"), left).color(Color::ORANGE),
    };
    let hint = match (paused, hands_off) {
        (true, true) => "F5 play on   Enter take over",
        (true, false) => "F5 play from here",
        (false, _) => "F8 back   PgUp PgDn 5 s",
    };
    canvas.text(hint, right).anchor(Anchor::TOP_RIGHT);
}
