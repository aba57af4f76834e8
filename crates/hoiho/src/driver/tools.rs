//! The keys that belong to the engine: the overlay's, for going through time, and the screenshot's.

use std::path::Path;
use std::time::Duration;

use hoiho_core::input::DeviceEvent;
use hoiho_core::{Error, Key, MouseButton};
use hoiho_loop::Clock;

use super::{Driver, scrubber};
use crate::report;
use crate::screen::Screen;

const OVERLAY: Key = Key::F4;
const SCREENSHOT: Key = Key::F12;
/// Those that work in a script too.
pub const SCRIPTABLE: [Key; 2] = [OVERLAY, SCREENSHOT];

/// How long a step key is held before it runs through time, at the speed of the game.
const HOLD: Duration = Duration::from_millis(300);
const SECONDS_IN_A_PAGE: i64 = 5;

/// A step key that is down.
pub struct Held {
    key: Key,
    since: Duration,
    /// How many ticks it has run through.
    ticks: i64,
}

impl<C: Clock + Clone + Send + 'static> Driver<C> {
    /// Acts on an event that belongs to the engine, and says whether it does. Points are logical.
    pub(super) fn tool_event(&mut self, event: DeviceEvent) -> bool {
        match event {
            DeviceEvent::Key(key, true) => return self.tool_key(key),
            DeviceEvent::Key(key, false) => drop(self.held.take_if(|held| held.key == key)),
            DeviceEvent::FocusLost => (self.held, self.dragging) = (None, false),
            DeviceEvent::Pointer(point) => self.pointer = point,
            DeviceEvent::MouseButton(MouseButton::Left, down) => {
                self.dragging = down
                    && self.may_scrub
                    && self.overlay.open
                    && scrubber::area(&self.stage.config).contains(self.pointer);
                self.follow_pointer();
                return self.dragging;
            }
            _ => {}
        }
        false
    }

    pub(super) fn tool_key(&mut self, key: Key) -> bool {
        let (overlay, page) = (&mut self.overlay, SECONDS_IN_A_PAGE * i64::from(self.stage.config.tick_rate));
        match key {
            // A browser has its own use for it.
            SCREENSHOT if !cfg!(target_family = "wasm") => self.wants_screenshot = true,
            // Closing it gives the game back.
            OVERLAY => {
                (overlay.open, overlay.paused, overlay.slowness) = (!overlay.open, false, 1);
                self.return_to_the_present();
            }
            _ if !overlay.open => return false,
            Key::F8 | Key::PageUp | Key::PageDown if !self.may_scrub => return false,
            Key::F5 => overlay.paused = !overlay.paused,
            Key::F6 | Key::F8 => {
                self.held = Some(Held { key, since: self.clock.now(), ticks: 0 });
                self.move_by(if key == Key::F6 { 1 } else { -1 });
            }
            Key::F7 => overlay.slowness = if overlay.slowness < 16 { overlay.slowness * 4 } else { 1 },
            Key::PageUp => self.move_by(-page),
            Key::PageDown => self.move_by(page),
            Key::Enter if overlay.paused && self.mail.lock().hands_off => {
                overlay.paused = false;
                self.ticker.with_runner(|runner| runner.take_over());
            }
            _ => return false,
        }
        self.present = self.present.filter(|_| self.overlay.paused);
        self.ticker.set_speed(1.0 / f64::from(self.overlay.slowness));
        self.apply_pause();
        true
    }

    /// Goes on with a drag or a held key. Called once a frame, as a seek for each event of a mouse would be too many.
    pub(super) fn scrub(&mut self) {
        self.follow_pointer();
        let (now, rate) = (self.clock.now(), f64::from(self.stage.config.tick_rate));
        let Some(held) = self.held.as_mut().filter(|_| self.overlay.open && self.overlay.paused) else { return };
        let due = (now.saturating_sub(held.since + HOLD).as_secs_f64() * rate) as i64;
        let ticks = due - std::mem::replace(&mut held.ticks, due);
        let direction = if held.key == Key::F6 { 1 } else { -1 };
        if ticks > 0 {
            self.move_by(direction * ticks);
        }
    }

    fn follow_pointer(&mut self) {
        if self.dragging && self.overlay.open {
            let (first, last) = self.mail.lock().reach;
            let target = scrubber::tick_at(&self.stage.config, &(first..=last), self.pointer);
            self.seek(|_| target);
        }
    }

    /// Moves through the past. One step beyond its end is a new tick.
    fn move_by(&mut self, ticks: i64) {
        if !self.seek(|now| now.saturating_add_signed(ticks)) && ticks > 0 {
            self.present = None;
            self.ticker.step_once();
        }
    }

    /// Pauses, and returns whether the game came to another tick.
    fn seek(&mut self, target: impl FnOnce(u64) -> u64) -> bool {
        self.overlay.paused = true;
        self.apply_pause();
        self.ticker.with_runner(|runner| {
            let now = runner.timeline.now();
            let target = target(now).clamp(*runner.timeline.reach().start(), runner.furthest());
            self.present = self.present.max(Some(now.max(target)));
            if target != now {
                runner.seek(target);
            }
            target != now
        })
    }

    /// Ends a look at the past, so that only F5 and Enter can replace what was played.
    pub(super) fn return_to_the_present(&mut self) {
        if let Some(present) = self.present.take() {
            self.ticker.with_runner(|runner| runner.seek(present));
        }
    }

    pub(super) fn save_screenshot_if_wanted(&mut self, screen: &mut dyn Screen) {
        if !std::mem::take(&mut self.wants_screenshot) {
            return;
        }
        let save = |png: Vec<u8>| {
            // A game that was started from a menu may stand in a folder where it cannot write.
            let here = std::env::current_dir().unwrap_or_default();
            let save_in = |folder: &Path| report::save_as_new(folder, self.name, "png", &png);
            save_in(&here).or_else(|error| save_in(&std::env::home_dir().ok_or(error)?))
        };
        let picture = self.recorder.frame(&self.ticker.shown().snapshot, 1.0, self.logical_surface(), |_| {});
        screen.draw(picture);
        let saved = report::encode_png(&screen.read()).and_then(save);
        self.tell(saved.map_or_else(|error| error, |file| Error::new(format_args!("saved {}", file.display()))));
    }
}
