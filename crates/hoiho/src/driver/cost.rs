//! Finds out what a detail costs, with no help from the game and without anyone seeing it.
//!
//! A copy of the game is ticked and drawn with the detail off and with it on. Nothing of that is presented.

use std::time::Duration;

use hoiho_core::game::Simulation;
use hoiho_core::input::InputEvent;
use hoiho_loop::{Clock, Cost};

use crate::render::{Painter, Screen};

/// The quickest of these is taken. The first pays for cold caches and for the switch itself.
const TRIES: usize = 2;

pub fn of_detail(
    index: usize,
    simulation: &Simulation,
    painter: &mut Painter,
    screen: &mut dyn Screen,
    clock: &dyn Clock,
) -> Cost {
    let [off, on] = [false, true].map(|on| {
        let (mut copy, mut tick, mut draw) = (simulation.clone(), Duration::MAX, Duration::MAX);
        screen.finish();
        for _ in 0..TRIES {
            let started = clock.now();
            // A mistake here is the real game's to report, if it makes it too.
            let _ = copy.step(&[InputEvent::Detail { index: index as u8, on }], &mut Vec::new());
            let ticked = clock.now();
            painter.draw(screen, &copy.snapshot, 1.0, &|_| {});
            screen.finish();
            (tick, draw) = (tick.min(ticked - started), draw.min(clock.now() - ticked));
        }
        (tick, draw)
    });
    Cost::new(on.0.saturating_sub(off.0), on.1.saturating_sub(off.1))
}
