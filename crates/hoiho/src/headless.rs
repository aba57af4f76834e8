//! A game under a test's control.

use std::ffi::OsString;
use std::time::Duration;

use hoiho_core::engine::{DeviceEvent, Recorder, Surface, hash_of};
use hoiho_core::math::Vec2;
use hoiho_core::{Error, Game, Image, Key, MouseButton};

use crate::driver::Runner;
use crate::{App, platform};

/// Runs a game with no window and no clock, a tick at a time, for `cargo test`.
///
/// Its methods panic, with the message that a player would see, if the game uses something that does not exist.
///
/// ```
/// use hoiho::prelude::*;
///
/// #[state]
/// struct Counter(u32);
///
/// impl Game for Counter {
///     fn update(&mut self, tick: &Tick) {
///         self.0 += u32::from(tick.held(Key::Space));
///     }
///     fn draw(&self, _: &mut Canvas) {}
/// }
///
/// let mut run = hoiho::Headless::start(hoiho::app!(Counter(0)), &[]);
/// run.press(Key::Space).run(3).release(Key::Space).run(10);
/// assert_eq!(run.game().0, 3);
/// ```
pub struct Headless<G> {
    runner: Runner<G>,
    renderer: crate::Renderer,
}

#[track_caller]
fn expect<T>(result: Result<T, Error>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

impl<G: Game> Headless<G> {
    /// Starts a game with these command-line arguments: its own flags, `--seed`, `--input` and `--renderer`.
    #[track_caller]
    pub fn start(app: App<G>, arguments: &[&str]) -> Self {
        let mut loaded = expect(app.load_with(arguments.iter().map(OsString::from)));
        loaded.options.headless = true;
        let started = expect(loaded.start(|_| Default::default()));
        let (runner, options) = expect(Runner::new(started, || Box::new(hoiho_loop::SystemClock::new())));
        Self { runner, renderer: options.renderer }
    }

    #[doc(hidden)]
    pub fn event(&mut self, event: DeviceEvent) -> &mut Self {
        self.runner.mail.lock().input.push(Duration::ZERO, event);
        self
    }

    /// Puts a key down, from the next tick on.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.event(DeviceEvent::Key(key, true))
    }

    /// Lets a key up, from the next tick on.
    pub fn release(&mut self, key: Key) -> &mut Self {
        self.event(DeviceEvent::Key(key, false))
    }

    /// Moves the pointer to a point of the logical screen.
    pub fn move_mouse(&mut self, to: Vec2) -> &mut Self {
        self.event(DeviceEvent::Pointer(to))
    }

    /// Puts a button of the mouse down.
    pub fn press_mouse(&mut self, button: MouseButton) -> &mut Self {
        self.event(DeviceEvent::MouseButton(button, true))
    }

    /// Lets a button of the mouse up.
    pub fn release_mouse(&mut self, button: MouseButton) -> &mut Self {
        self.event(DeviceEvent::MouseButton(button, false))
    }

    /// Turns the wheel. Away from the player is positive.
    pub fn turn_wheel(&mut self, notches: i16) -> &mut Self {
        self.event(DeviceEvent::Wheel(notches.into()))
    }

    /// Runs this many ticks, or fewer if the game quits.
    #[track_caller]
    pub fn run(&mut self, ticks: u64) -> &mut Self {
        let _ = (0..ticks).try_for_each(|_| self.runner.tick(Duration::ZERO));
        let mail = self.runner.mail.lock();
        expect(mail.end.clone().transpose());
        drop(mail);
        self
    }

    /// Whether the game has quit.
    pub fn has_quit(&self) -> bool {
        self.runner.mail.lock().end.is_some()
    }

    /// The game's state.
    pub fn game(&self) -> &G {
        &self.runner.timeline.simulation.snapshot.game
    }

    /// The game's state, to set up a situation.
    pub fn game_mut(&mut self) -> &mut G {
        &mut self.runner.timeline.simulation.snapshot.game
    }

    /// The hash that `--stats` would print.
    #[track_caller]
    pub fn hash(&self) -> u64 {
        expect(hash_of(&self.runner.timeline.simulation.snapshot))
    }

    /// What the game shows after the last tick, at its logical size.
    #[track_caller]
    pub fn picture(&self) -> Image {
        let simulation = &self.runner.timeline.simulation;
        let surface = Surface::logical(simulation.stage.settings.width, simulation.stage.settings.height);
        let mut recorder = Recorder::new(simulation.stage.clone());
        let mut screen = expect(platform::screen_without_window(self.renderer, Some(1)));
        screen.draw(recorder.frame(&simulation.snapshot, 1.0, surface, |_| {}));
        expect(recorder.warnings().next().map_or(Ok(()), Err));
        screen.read().into()
    }
}
