//! The loop, written once for every platform.
//!
//! A platform passes events in, waits until [`Driver::next_frame`], calls [`Driver::frame`], and repeats that until the
//! driver [is done](Driver::is_done). The clock is a parameter, so all of it is tested without waiting.

mod cost;
mod overlay;
mod runner;
#[cfg(test)]
mod tests;
mod ticker;
mod trace;

use std::sync::Arc;
use std::time::Duration;

use glam::UVec2;
use hoiho_core::engine::{Assets, DeviceEvent, Effect, PadId, Recorder, Stage, Surface, Viewport};
use hoiho_core::{Error, Game, Key};
use hoiho_loop::{Advice, Clock, Load, Mode, Pacer, Shedder, SimulatedDisplay};

use crate::app::Started;
use crate::options::Options;
use crate::report::{self, Figures};
use crate::screen::Screen;
use overlay::{Overlay, Sample, Status};
use runner::Mailbox;
pub use runner::Runner;
use ticker::Ticker;
use trace::Trace;

/// How often a hidden window's loop looks whether it should end.
const HIDDEN_INTERVAL: Duration = Duration::from_millis(50);
/// Under a very low cap, ticks are run this often with nothing drawn. The scheduler would take a longer gap for overload.
const LONGEST_WITHOUT_TICKS: Duration = Duration::from_millis(200);

/// What the game asks of its platform.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    FullScreen(bool),
    /// With a strength from 0 to 1.
    Rumble(PadId, f32, Duration),
    /// Whether to show a keyboard on the screen.
    Typing(bool),
}

pub struct Driver<G, C> {
    name: &'static str,
    options: Options,
    clock: C,
    stage: Arc<Stage>,
    ticker: Ticker<G>,
    mail: Mailbox,
    scripted: bool,
    recorder: Recorder,
    viewport: Viewport,
    pacer: Pacer,
    shedder: Shedder,
    overlay: Overlay,
    trace: Option<Trace>,
    hidden: bool,
    frames: u64,
    undrawn_ticks: u32,
    /// When ticks were last brought up to date.
    last_frame: Duration,
}

impl<G: Game, C: Clock + Clone + Send + 'static> Driver<G, C> {
    /// Starts the loop. The clock should stand at zero.
    pub fn start(started: Started<G>, clock: C) -> Result<Self, Error> {
        let Started { name, simulation, effects, options, script, .. } = started;
        let trace = options.trace_out.as_deref().map(Trace::create).transpose()?;
        let (stage, scripted) = (simulation.stage.clone(), script.is_some());
        let runner = Runner::new(simulation, effects, script, options.ticks);
        let mut pacer = Pacer::new();
        pacer.set_vsync(!options.no_vsync);
        pacer.set_cap(options.fps.or(stage.settings.fps_cap.map(f64::from)));
        let mut driver = Self {
            name,
            mail: runner.mail.clone(),
            ticker: Ticker::start(runner, &clock, options.threaded),
            scripted,
            recorder: Recorder::new(stage.clone()),
            viewport: Viewport::fit(&stage.settings, UVec2::new(stage.settings.width, stage.settings.height)),
            pacer,
            shedder: Shedder::new(stage.settings.details.len()),
            overlay: Overlay::new(),
            trace,
            hidden: false,
            frames: 0,
            undrawn_ticks: 0,
            last_frame: Duration::ZERO,
            options,
            clock,
            stage,
        };
        driver.set_refresh(None);
        Ok(driver)
    }

    /// What the game has asked for since the last call.
    pub fn requests(&mut self) -> Vec<Request> {
        Vec::new()
    }

    /// Finishes writing saves, and returns a snapshot from which another process can go on.
    pub fn suspend(&mut self) -> Result<Vec<u8>, Error> {
        Ok(Vec::new())
    }

    pub fn clock(&self) -> &C {
        &self.clock
    }

    /// Takes the refresh rate that the system reports for the window's monitor.
    pub fn set_refresh(&mut self, hz: Option<f64>) {
        let hz = self.options.simulate_refresh.or(hz);
        self.ticker.scheduler.set_refresh(hz);
        self.pacer.set_refresh(hz);
    }

    /// Takes the window's size in physical pixels.
    pub fn resize(&mut self, window: UVec2) {
        self.viewport = Viewport::fit(&self.stage.settings, window);
    }

    /// A hidden game draws nothing and is paused, unless it runs a script or a set number of ticks.
    pub fn set_hidden(&mut self, hidden: bool) {
        if std::mem::replace(&mut self.hidden, hidden) != hidden {
            self.apply_pause();
            if !self.is_unattended() {
                self.ticker.scheduler.resume_at(self.clock.now());
            }
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    fn is_unattended(&self) -> bool {
        self.scripted || self.options.ticks.is_some()
    }

    fn apply_pause(&mut self) {
        self.ticker.set_paused(self.overlay.paused || (self.hidden && !self.is_unattended()));
    }

    /// Takes an event from a device. A pointer, a finger and a safe area are in the window's physical pixels.
    pub fn event(&mut self, event: DeviceEvent) {
        let event = match event {
            DeviceEvent::Key(key, true) if self.overlay_key(key) => return,
            // Under a script the devices would change the outcome, so they can only end the run.
            DeviceEvent::Key(Key::Escape, down) => {
                // A paused game could not hear it.
                self.overlay.paused &= !down;
                self.apply_pause();
                event
            }
            _ if self.scripted => return,
            DeviceEvent::Pointer(physical) => DeviceEvent::Pointer(self.viewport.to_logical(physical)),
            _ => event,
        };
        self.mail.lock().input.push(self.clock.now(), event);
    }

    /// Acts on a key that belongs to the overlay, and says whether it does.
    fn overlay_key(&mut self, key: Key) -> bool {
        let overlay = &mut self.overlay;
        match key {
            // Closing it gives the game back as it was.
            overlay::KEY => (overlay.open, overlay.paused, overlay.slowness) = (!overlay.open, false, 1),
            Key::F5 if overlay.open => overlay.paused = !overlay.paused,
            Key::F6 if overlay.open => {
                overlay.paused = true;
                self.ticker.step_once();
            }
            Key::F7 if overlay.open => overlay.slowness = if overlay.slowness < 16 { overlay.slowness * 4 } else { 1 },
            _ => return false,
        }
        self.ticker.set_speed(1.0 / f64::from(self.overlay.slowness));
        self.apply_pause();
        true
    }

    /// Takes assets that were loaded again. After a failure the game goes on with those that it has.
    pub fn reload(&mut self, assets: Result<Assets, Error>) {
        match assets {
            Ok(mut assets) => {
                assets.keep_missing_maps(&self.stage.assets);
                self.stage = Arc::new(Stage { settings: self.stage.settings.clone(), assets });
                self.mail.lock().stage = Some(self.stage.clone());
                (self.recorder, self.overlay.error) = (Recorder::new(self.stage.clone()), None);
            }
            Err(error) if self.overlay.error.as_ref() == Some(&error) => {}
            Err(error) => report::warn(self.name, self.overlay.error.insert(error)),
        }
    }

    /// When to call [`frame`](Self::frame) next.
    pub fn next_frame(&self) -> Duration {
        let due = if self.hidden { self.last_frame + HIDDEN_INTERVAL } else { self.pacer.next_frame() };
        let due = due.min(self.last_frame + LONGEST_WITHOUT_TICKS);
        self.options.seconds.map_or(due, |end| due.min(end))
    }

    pub fn is_done(&self) -> bool {
        let timed_out = self.options.seconds.is_some_and(|end| self.last_frame >= end);
        timed_out || self.mail.lock().end.is_some() || self.ticker.has_stopped()
    }

    /// Runs the ticks that are due, draws, and presents.
    pub fn frame(&mut self, screen: &mut dyn Screen) -> Result<(), Error> {
        let started = self.clock.now();
        let ticks_only = started < self.pacer.next_frame() && self.pacer.budget() > LONGEST_WITHOUT_TICKS;
        self.last_frame = started;
        let progress = self.ticker.advance(&self.clock, started);
        self.read_mail();
        self.undrawn_ticks = self.undrawn_ticks.saturating_add(progress.ticks);
        if self.hidden || ticks_only || self.is_done() {
            return Ok(());
        }

        let ticked = self.clock.now();
        self.draw(screen, progress.alpha, self.viewport.surface);
        if let Some(extra) = self.options.simulate_draw {
            self.clock.sleep_until(self.clock.now() + extra);
        }
        let drawn = self.clock.now();
        screen.present(&self.viewport)?;
        let (budget, presenting) = (self.pacer.budget(), self.clock.now() - drawn);
        // A wait for the display ends within a refresh. One that goes on is a graphics card that is behind.
        let waited = screen.waits_for_display() && presenting < budget.mul_f32(1.2);
        let draw_time = drawn - ticked + if waited { Duration::ZERO } else { presenting };
        if let Some(hz) = self.options.simulate_refresh.filter(|_| !self.options.no_vsync) {
            self.clock.sleep_until(SimulatedDisplay::new(hz).next_refresh(self.clock.now()));
        }
        self.pacer.presented(drawn, self.clock.now());

        self.frames += 1;
        self.overlay.record(Sample {
            started,
            ticks: std::mem::take(&mut self.undrawn_ticks),
            work: ticked - started + draw_time,
        });
        if let Some(trace) = &mut self.trace {
            trace.frame(started);
        }
        if !self.scripted {
            let load = Load::new(budget, progress.ticks, progress.tick_time, draw_time);
            self.shed(screen, load.threaded(self.ticker.is_threaded()));
        }
        Ok(())
    }

    /// Runs one tick at once, whatever the time. Only for a loop with no thread.
    pub fn tick_now(&mut self) {
        self.ticker.tick_now();
        self.read_mail();
    }

    fn read_mail(&mut self) {
        let mut mail = self.mail.lock();
        for effect in mail.effects.drain(..) {
            match effect {
                Effect::ChooseDetail { index, on } => {
                    self.shedder.set_mode(index, on.map_or(Mode::Auto, |on| if on { Mode::On } else { Mode::Off }));
                }
                Effect::CapFps(cap) => {
                    self.pacer.set_cap(cap.and_then(|cap| hoiho_loop::check_frame_rate(cap.into()).ok()))
                }
                _ => {}
            }
        }
        self.overlay.open ^= std::mem::take(&mut mail.toggle_overlay);
    }

    fn draw(&mut self, screen: &mut dyn Screen, alpha: f32, surface: Surface) {
        let status = Status {
            renderer: screen.name(),
            threaded: self.options.threaded,
            budget: self.pacer.budget(),
            lost: self.ticker.lost_time(),
            details: &self.stage.settings.details,
            shedder: &self.shedder,
        };
        let snapshot = &self.ticker.shown().snapshot;
        screen.draw(self.recorder.frame(snapshot, alpha, surface, |canvas| self.overlay.draw(canvas, &status)));
        self.recorder.warnings().for_each(|warning| report::warn(self.name, warning));
    }

    fn shed(&mut self, screen: &mut dyn Screen, load: Load) {
        match self.shedder.frame(self.clock.now(), load) {
            Some(Advice::Measure(index)) => {
                let (game, surface) = (self.ticker.shown(), self.viewport.surface);
                self.shedder
                    .measured(index, cost::of_detail(index, game, surface, &mut self.recorder, screen, &self.clock));
            }
            Some(Advice::Switch(index, on)) => self.mail.lock().input.push_detail(self.clock.now(), index, on),
            _ => {}
        }
    }

    /// Ends the run: stops the ticks, and writes what the flags ask for. `elapsed` is the real time that it took.
    pub fn finish(mut self, screen: &mut dyn Screen, elapsed: Duration) -> Result<(), Error> {
        let lost = self.ticker.lost_time();
        self.ticker = self.ticker.stop();
        self.read_mail();
        self.mail.lock().end.take().transpose()?;
        // The overlay's timings differ from run to run, so it is in the picture only if a script asks for it.
        self.overlay.open &= self.scripted;
        let traced = self.trace.take().map_or(Ok(()), Trace::finish);
        let saved = self.options.screenshot.clone().map_or(Ok(()), |file| {
            self.draw(screen, 1.0, Surface::logical(self.stage.settings.width, self.stage.settings.height));
            report::save_png(&screen.read(), &file)
        });
        if self.options.stats {
            let Options { seed, threaded, .. } = self.options;
            let (frames, renderer, seed) = (self.frames, screen.name(), seed.unwrap_or_default());
            report::print(report::stats(
                self.ticker.shown(),
                &Figures { frames, elapsed, lost, renderer, seed, threaded },
            )?);
        }
        traced.and(saved)
    }
}
