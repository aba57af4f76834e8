//! The loop, written once for every platform.
//!
//! A platform passes events in, waits until [`Driver::next_frame`], calls [`Driver::frame`], and repeats that until the
//! driver [is done](Driver::is_done). The clock is a parameter, so all of it is tested without waiting.

mod cost;
mod feed;
mod journal;
mod mail;
mod outlets;
mod overlay;
mod rule;
mod runner;
mod scrubber;
#[cfg(test)]
mod tests;
mod ticker;
mod tools;
mod trace;
mod whim;

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

pub use feed::Feed;
use glam::UVec2;
use hoiho_core::assets::Assets;
use hoiho_core::draw::Recorder;
use hoiho_core::input::{DeviceEvent, PadId};
use hoiho_core::math::{Rect, Vec2};
use hoiho_core::sim::Stage;
use hoiho_core::{Error, Key};
use hoiho_draw::{Surface, Texture, Viewport};
use hoiho_loop::{Advice, Clock, Load, Mode, Pacer, Shedder, SimulatedDisplay, SystemClock};
use hoiho_sound::Speaker;
pub use journal::Journal;
use mail::Mailbox;
use overlay::{Overlay, Sample, Status};
pub use rule::RuleCheck;
pub use runner::Runner;
use ticker::Ticker;
use trace::Trace;
pub use whim::Whim;

use crate::app::Started;
use crate::options::Options;
use crate::replay_file::snapshot_bytes;
use crate::report::{self, Figures};
use crate::screen::Screen;

/// How often a hidden window's loop looks whether it should end.
const HIDDEN_INTERVAL: Duration = Duration::from_millis(50);
/// Under a very low cap, ticks are run this often with nothing drawn. The scheduler would take a longer gap for overload.
const LONGEST_WITHOUT_TICKS: Duration = Duration::from_millis(200);

/// A notice stays for as long as it takes to read, and for a few seconds at least.
const NOTICE_STAYS: Duration = Duration::from_secs(4);
const TIME_FOR_A_LETTER: Duration = Duration::from_millis(60);

const UNOPTIMISED: &str = "the renderer was built without optimisation, and draws some thirty times slower than it \
                           should. Copy the [profile] sections from the Cargo.toml of a game that `hoiho new` makes";

/// What the game asks of its platform.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    FullScreen(bool),
    /// With a strength from 0 to 1.
    Rumble(PadId, f32, Duration),
    /// Whether to show a keyboard on the screen.
    Typing(bool),
}

pub struct Driver<C> {
    name: &'static str,
    options: Options,
    clock: C,
    stage: Arc<Stage>,
    ticker: Ticker,
    mail: Mailbox,
    speaker: Speaker,
    /// What the game wanted when it was last looked at.
    fps_cap: Option<u32>,
    full_screen: bool,
    typing: bool,
    recorder: Recorder,
    viewport: Viewport,
    pacer: Pacer,
    shedder: Shedder,
    overlay: Overlay,
    trace: Option<Trace>,
    held: Option<tools::Held>,
    /// While the overlay looks at the past: the furthest tick that it has seen.
    present: Option<u64>,
    pointer: Vec2,
    dragging: bool,
    may_scrub: bool,
    /// From the start, and from when the window loses the focus, until the player presses something.
    is_away: bool,
    wants_screenshot: bool,
    hidden: bool,
    frames: u64,
    undrawn_ticks: u32,
    /// When ticks were last brought up to date.
    last_frame: Duration,
}

impl<C: Clock + Clone + Send + 'static> Driver<C> {
    /// Starts the loop. The clock should stand at zero.
    pub fn start(started: Started, clock: C) -> Result<Self, Error> {
        let (name, stage, speaker) = (started.package.name, started.simulation.stage.clone(), started.speaker.clone());
        let (fps_cap, headless) = (started.simulation.snapshot.fps_cap(), started.options.headless);
        let may_scrub = started.package.is_debug || stage.config.scrubbing || !matches!(started.feed, Feed::Devices);
        let real_clock = if headless { Box::new(SystemClock::new()) as Box<_> } else { Box::new(clock.clone()) as _ };
        let (runner, options) = Runner::new(started, real_clock)?;
        let trace = options.trace_out.as_deref().map(Trace::create).transpose()?;
        let mut pacer = Pacer::new();
        pacer.set_vsync(!options.no_vsync);
        pacer.set_cap(options.fps.or(frame_rate(fps_cap)));
        let mut driver = Self {
            name,
            mail: runner.mail.clone(),
            ticker: Ticker::start(runner, &clock, options.threaded),
            speaker,
            fps_cap,
            full_screen: false,
            typing: false,
            recorder: Recorder::new(stage.clone()),
            viewport: Viewport::fit(stage.config.framing(), UVec2::new(stage.config.width, stage.config.height)),
            pacer,
            shedder: Shedder::new(stage.config.details.len()),
            overlay: Overlay::new(),
            trace,
            held: None,
            present: None,
            pointer: Vec2::ZERO,
            dragging: false,
            may_scrub,
            is_away: true,
            wants_screenshot: false,
            hidden: false,
            frames: 0,
            undrawn_ticks: 0,
            last_frame: Duration::ZERO,
            options,
            clock,
            stage,
        };
        driver.set_refresh(None);
        driver.read_mail();
        Ok(driver)
    }

    /// What the game has asked for since the last call.
    pub fn requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.mail.lock().requests)
    }

    /// Finishes writing saves, and returns a snapshot from which another process can go on.
    #[cfg_attr(not(any(test, target_os = "android")), allow(dead_code))]
    pub fn suspend(&mut self) -> Result<Vec<u8>, Error> {
        self.ticker.with_runner(|runner| {
            runner.outlets.storage.flush();
            snapshot_bytes(runner.simulation(), &runner.outlets.header)
        })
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
        self.viewport = Viewport::fit(self.stage.config.framing(), window);
    }

    /// A hidden game draws nothing and is paused, unless it runs a script, a replay or a set number of ticks.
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
        self.is_hands_off() || self.options.ticks.is_some()
    }

    fn is_hands_off(&self) -> bool {
        self.mail.lock().hands_off
    }

    fn apply_pause(&mut self) {
        let paused = self.overlay.paused || (self.hidden && !self.is_unattended());
        self.ticker.set_paused(paused);
        self.speaker.set_paused(paused || self.hidden);
    }

    /// Takes an event from a device. A pointer, a finger and a safe area are in the window's physical pixels.
    pub fn event(&mut self, event: DeviceEvent) {
        let logical = |physical| self.viewport.to_logical(physical);
        let event = match event {
            DeviceEvent::Pointer(point) => DeviceEvent::Pointer(logical(point)),
            DeviceEvent::Touch(id, phase, point) => DeviceEvent::Touch(id, phase, logical(point)),
            DeviceEvent::SafeArea(area) => {
                DeviceEvent::SafeArea(Rect { min: logical(area.min), max: logical(area.max) })
            }
            _ => event,
        };
        if self.tool_event(event) {
            return;
        }
        if event == DeviceEvent::Key(Key::Escape, true) {
            // A paused game could not hear it.
            self.return_to_the_present();
            self.overlay.paused = false;
            self.apply_pause();
        }
        let mut mail = self.mail.lock();
        // The devices have no say in a script or a replay, but they can end it.
        if mail.hands_off && event == DeviceEvent::Key(Key::Escape, true) {
            mail.end.get_or_insert(Ok(()));
        }
        let is_a_press = matches!(
            event,
            DeviceEvent::Key(_, true)
                | DeviceEvent::MouseButton(_, true)
                | DeviceEvent::PadButton(.., true)
                | DeviceEvent::Touch(..)
        );
        mail.has_returned |= self.is_away && is_a_press;
        self.is_away = event == DeviceEvent::FocusLost || self.is_away && !is_a_press;
        mail.input.push(self.clock.now(), event);
    }

    /// Says something to the player, on the screen and on standard error.
    fn tell(&mut self, notice: Error) {
        report::warn(self.name, &notice);
        let stays = NOTICE_STAYS.max(TIME_FOR_A_LETTER * notice.to_string().len() as u32);
        self.overlay.notice = Some((notice, self.clock.now() + stays));
    }

    /// Takes assets that were loaded again. After a failure the game goes on with those that it has.
    #[cfg_attr(not(any(test, desktop)), allow(dead_code))]
    pub fn reload(&mut self, assets: Result<Assets, Error>) {
        match assets {
            Ok(mut assets) => {
                assets.keep_missing_maps(&self.stage.assets);
                self.stage = Arc::new(Stage { config: self.stage.config.clone(), assets });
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
        let replaced = self.options.dev.as_ref().is_some_and(|dev| dev.is_replaced);
        let interrupted = self.options.interruption.signal.load(Ordering::SeqCst) != 0;
        timed_out || replaced || interrupted || self.mail.lock().end.is_some() || self.ticker.has_stopped()
    }

    /// Runs the ticks that are due, draws, and presents.
    pub fn frame(&mut self, screen: &mut dyn Screen) -> Result<(), Error> {
        let started = self.clock.now();
        let ticks_only = started < self.pacer.next_frame() && self.pacer.budget() > LONGEST_WITHOUT_TICKS;
        self.last_frame = started;
        self.scrub();
        let progress = self.ticker.advance(&self.clock, started);
        self.read_mail();
        self.undrawn_ticks = self.undrawn_ticks.saturating_add(progress.ticks);
        if self.hidden || ticks_only || self.is_done() {
            return Ok(());
        }

        let ticked = self.clock.now();
        if self.frames == 0 && screen.is_unoptimised() {
            self.tell(Error::new(UNOPTIMISED));
        }
        self.save_screenshot_if_wanted(screen);
        self.overlay.notice.take_if(|(_, until)| *until <= ticked);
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
        if !self.is_hands_off() && !self.overlay.paused {
            let load = Load::new(budget, progress.ticks, progress.tick_time, draw_time);
            self.shed(screen, load.threaded(self.ticker.is_threaded()));
        }
        Ok(())
    }

    /// Runs one tick at once, whatever the time. Only for a loop with no thread.
    pub fn tick_now(&mut self, screen: &mut dyn Screen) {
        self.ticker.tick_now();
        self.read_mail();
        self.save_screenshot_if_wanted(screen);
    }

    /// Hears what the ticks have to say, and follows what the state wants.
    fn read_mail(&mut self) {
        if let Some(dev) = &mut self.options.dev {
            dev.listen();
        }
        let snapshot = &self.ticker.shown().snapshot;
        for index in 0..self.stage.config.details.len() {
            let mode = snapshot.chosen_detail(index).map_or(Mode::Auto, |on| if on { Mode::On } else { Mode::Off });
            if self.shedder.mode(index) != mode {
                self.shedder.set_mode(index, mode);
            }
        }
        if let Some(cap) = change(&mut self.fps_cap, snapshot.fps_cap()) {
            self.pacer.set_cap(frame_rate(cap));
        }
        let mut mail = self.mail.lock();
        if !mail.hands_off {
            let full_screen = change(&mut self.full_screen, mail.full_screen);
            mail.requests.extend(full_screen.map(Request::FullScreen));
            mail.requests.extend(change(&mut self.typing, snapshot.wants_text()).map(Request::Typing));
        }
        let (notices, keys) = (std::mem::take(&mut mail.notices), std::mem::take(&mut mail.scripted_keys));
        drop(mail);
        notices.into_iter().for_each(|notice| self.tell(notice));
        keys.into_iter().for_each(|key| _ = self.tool_key(key));
        self.speaker.warnings().into_iter().for_each(|warning| report::warn(self.name, warning));
    }

    fn logical_surface(&self) -> Surface {
        Surface::logical(self.stage.config.width, self.stage.config.height)
    }

    /// The game at its logical size, `alpha` of the way through its last tick.
    pub fn picture(&mut self, screen: &mut dyn Screen, alpha: f32) -> Texture {
        // The overlay's timings differ from run to run, so it is in the picture only if a script asks for it.
        self.overlay.open &= self.is_hands_off();
        self.overlay.notice = None;
        self.draw(screen, alpha, self.logical_surface());
        screen.read()
    }

    fn draw(&mut self, screen: &mut dyn Screen, alpha: f32, surface: Surface) {
        let (snapshot, mail) = (&self.ticker.shown().snapshot, self.mail.lock());
        let (reach, hands_off) = (mail.reach.0..=mail.reach.1, mail.hands_off);
        drop(mail);
        let status = Status {
            renderer: screen.name(),
            threaded: self.ticker.is_threaded(),
            budget: self.pacer.budget(),
            lost: self.ticker.lost_time(),
            config: &self.stage.config,
            place: scrubber::Place { now: snapshot.ticks(), reach, paused: self.overlay.paused, hands_off },
            may_scrub: self.may_scrub,
            shedder: &self.shedder,
            build_error: self.options.dev.as_ref().and_then(|dev| dev.build_error.as_ref()),
        };
        screen.draw(self.recorder.frame(snapshot, alpha, surface, |canvas| self.overlay.draw(canvas, &status)));
        for warning in self.recorder.warnings() {
            report::warn(self.name, &warning);
            // Someone who is making a game looks at its window, and not at the terminal.
            if cfg!(debug_assertions) {
                self.overlay.notice = Some((warning, self.clock.now() + NOTICE_STAYS));
            }
        }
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
        let (lost, threaded) = (self.ticker.lost_time(), self.ticker.is_threaded());
        self.ticker = self.ticker.stop();
        self.options.interruption.is_noticed.store(true, Ordering::SeqCst);
        self.return_to_the_present();
        let ended = self.mail.lock().end.take().unwrap_or(Ok(()));
        let (closed, failure) = self.ticker.with_runner(|Runner { outlets, timeline, mail, .. }| {
            let closed = outlets.finish(timeline, ended.is_ok());
            mail.lock().notices.append(&mut outlets.notices);
            (closed, outlets.failure.take())
        });
        self.read_mail();
        ended?;
        if self.frames == 0 && self.options.screenshot.is_some() && screen.is_unoptimised() {
            report::warn(self.name, UNOPTIMISED);
        }
        let traced = self.trace.take().map_or(Ok(()), Trace::finish);
        let screenshot = self.options.screenshot.take();
        let saved = screenshot.map_or(Ok(()), |file| report::save_png(&self.picture(screen, 1.0), &file));
        if self.options.stats {
            let (frames, renderer, seed) = (self.frames, screen.name(), self.options.seed.unwrap_or_default());
            let figures = Figures { frames, elapsed, lost, renderer, seed, threaded };
            report::print(report::stats(self.ticker.shown(), &figures)?);
        }
        closed.and(traced).and(saved).and(failure.map_or(Ok(()), Err))
    }
}

/// The new value, if it is another.
fn change<T: Copy + PartialEq>(known: &mut T, now: T) -> Option<T> {
    (std::mem::replace(known, now) != now).then_some(now)
}

fn frame_rate(cap: Option<u32>) -> Option<f64> {
    cap.and_then(|cap| hoiho_loop::check_frame_rate(cap.into()).ok())
}
