//! The two ways to run ticks: between frames, or on a thread of their own.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use hoiho_core::Game;
use hoiho_core::engine::Simulation;
use hoiho_loop::{Clock, Scheduler, TickThread};

use super::Runner;

/// What the ticks have done since the last frame, and where between two of them this frame lies.
#[derive(Clone, Copy)]
pub struct Progress {
    pub ticks: u32,
    pub tick_time: Duration,
    pub alpha: f32,
}

pub struct Ticker<G> {
    /// With a thread, it serves only to take the noise out of the frames' times.
    pub scheduler: Scheduler,
    place: Place<G>,
}

enum Place<G> {
    Here(Box<Runner<G>>),
    Thread { thread: TickThread<Runner<G>>, newest: Arc<Mutex<Published<G>>>, shown: Arc<Simulation<G>> },
}

struct Published<G> {
    simulation: Arc<Simulation<G>>,
    due: Duration,
    /// The time that ticks have taken since a frame last looked.
    tick_time: Duration,
}

impl<G: Game> Ticker<G> {
    pub fn start(runner: Runner<G>, clock: &(impl Clock + Clone + Send + 'static), threaded: bool) -> Self {
        let rate = runner.simulation.stage.settings.tick_rate;
        let scheduler = Scheduler::new(rate);
        if !threaded {
            return Self { scheduler, place: Place::Here(Box::new(runner)) };
        }
        let shown = Arc::new(runner.simulation.clone());
        let first = Published { simulation: shown.clone(), due: Duration::ZERO, tick_time: Duration::ZERO };
        let newest = Arc::new(Mutex::new(first));
        let (published, stopwatch) = (newest.clone(), clock.clone());
        let thread = TickThread::spawn(rate, clock.clone(), runner, move |runner, due| {
            let started = stopwatch.now();
            let flow = runner.tick(due);
            let simulation = Arc::new(runner.simulation.clone());
            let mut published = published.lock().unwrap_or_else(PoisonError::into_inner);
            *published = Published { simulation, due, tick_time: published.tick_time + (stopwatch.now() - started) };
            flow
        });
        Self { scheduler, place: Place::Thread { thread, newest, shown } }
    }

    /// Brings the shown state up to a frame that starts now.
    pub fn advance(&mut self, clock: &impl Clock, now: Duration) -> Progress {
        let (frame, before) = (self.scheduler.frame(now), self.shown().snapshot.ticks());
        let (tick_time, alpha) = match &mut self.place {
            Place::Here(runner) => {
                let _ = (0..frame.ticks).try_for_each(|index| runner.tick(frame.input_deadline(index)));
                let tick_time = clock.now() - now;
                self.scheduler.ticks_took(frame.ticks, tick_time);
                (tick_time, frame.alpha)
            }
            Place::Thread { thread, newest, shown } => {
                let mut newest = newest.lock().unwrap_or_else(PoisonError::into_inner);
                shown.clone_from(&newest.simulation);
                (std::mem::take(&mut newest.tick_time), thread.alpha(newest.due, frame.time))
            }
        };
        Progress { ticks: (self.shown().snapshot.ticks() - before) as u32, tick_time, alpha }
    }

    pub fn shown(&self) -> &Simulation<G> {
        match &self.place {
            Place::Here(runner) => &runner.simulation,
            Place::Thread { shown, .. } => shown,
        }
    }

    fn thread(&self) -> Option<&TickThread<Runner<G>>> {
        match &self.place {
            Place::Here(_) => None,
            Place::Thread { thread, .. } => Some(thread),
        }
    }

    pub fn is_threaded(&self) -> bool {
        self.thread().is_some()
    }

    /// Whether the thread has ended, perhaps in a panic.
    pub fn has_stopped(&self) -> bool {
        self.thread().is_some_and(TickThread::is_finished)
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.scheduler.set_paused(paused);
        self.thread().inspect(|thread| thread.set_paused(paused));
    }

    pub fn set_speed(&mut self, speed: f64) {
        self.scheduler.set_speed(speed);
        self.thread().inspect(|thread| thread.set_speed(speed));
    }

    pub fn step_once(&mut self) {
        self.scheduler.step_once();
        self.thread().inspect(|thread| thread.step_once());
    }

    pub fn lost_time(&self) -> Duration {
        self.thread().map_or_else(|| self.scheduler.lost_time(), TickThread::lost_time)
    }

    /// Runs one tick at once, unless ticks have a thread.
    pub fn tick_now(&mut self) {
        if let Place::Here(runner) = &mut self.place {
            let _ = runner.tick(Duration::MAX);
        }
    }

    /// Ends the thread, if there is one, so that the last tick is the one shown. A panic there goes on from here.
    pub fn stop(self) -> Self {
        match self.place {
            Place::Here(_) => self,
            Place::Thread { thread, .. } => {
                Self { scheduler: self.scheduler, place: Place::Here(Box::new(thread.stop())) }
            }
        }
    }
}
