//! Runs one tick: the same code for a window, a thread and a test.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hoiho_core::engine::{Effect, InputEvent, InputQueue, Script, Simulation, Stage};
use hoiho_core::{Error, Game};

use super::overlay;

/// What passes between the ticks and the rest of the program, which may be on different threads.
#[derive(Default)]
pub struct Mail {
    /// To the ticks.
    pub input: InputQueue,
    /// To the ticks: assets that were loaded again.
    pub stage: Option<Arc<Stage>>,
    /// From the ticks.
    pub effects: Vec<Effect>,
    /// From the ticks: whether a script has pressed the overlay's key an odd number of times.
    pub toggle_overlay: bool,
    /// From the ticks: why no more will run.
    pub end: Option<Result<(), Error>>,
}

#[derive(Clone, Default)]
pub struct Mailbox(Arc<Mutex<Mail>>);

impl Mailbox {
    pub fn lock(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Runner<G> {
    pub simulation: Simulation<G>,
    pub mail: Mailbox,
    /// A script has a queue of its own, so that nothing that happens to the window lets its keys up.
    script: Option<(Script, InputQueue)>,
    last_tick: Option<u64>,
    /// A bit for each detail that the game has switched, and that the loop must leave alone.
    chosen_details: u32,
    input: Vec<InputEvent>,
    scripted_input: Vec<InputEvent>,
    effects: Vec<Effect>,
}

impl<G: Game> Runner<G> {
    /// `effects` are those of the game's start.
    pub fn new(
        simulation: Simulation<G>,
        effects: Vec<Effect>,
        script: Option<Script>,
        last_tick: Option<u64>,
    ) -> Self {
        let mut runner = Self {
            simulation,
            mail: Mailbox::default(),
            script: script.map(|script| (script, InputQueue::default())),
            last_tick,
            chosen_details: 0,
            input: Vec::new(),
            scripted_input: Vec::new(),
            effects,
        };
        let _ = runner.post(Ok(()));
        runner
    }

    /// Runs a tick on the input up to `deadline`, unless the run has ended. It breaks once it has.
    pub fn tick(&mut self, deadline: Duration) -> ControlFlow<()> {
        let mut mail = self.mail.lock();
        if mail.end.is_some() {
            return ControlFlow::Break(());
        }
        mail.input.take(deadline, &mut self.input);
        if let Some(stage) = mail.stage.take() {
            self.simulation.stage = stage;
        }
        if let Some((script, queue)) = &mut self.script {
            let tick = self.simulation.snapshot.ticks();
            script.feed(tick, queue);
            queue.take(Duration::ZERO, &mut self.scripted_input);
            self.input.append(&mut self.scripted_input);
            mail.toggle_overlay ^= script.presses(tick, overlay::KEY);
        }
        drop(mail);
        // The loop may have decided just before it heard of the player's choice.
        let chosen = self.chosen_details;
        self.input.retain(|event| !matches!(event, InputEvent::Detail { index, .. } if chosen >> index & 1 == 1));
        let outcome = self.simulation.step(&self.input, &mut self.effects);
        self.post(outcome)
    }

    fn post(&mut self, outcome: Result<(), Error>) -> ControlFlow<()> {
        let mut mail = self.mail.lock();
        let mut over = outcome.is_err() || self.last_tick.is_some_and(|last| self.simulation.snapshot.ticks() >= last);
        for effect in self.effects.drain(..) {
            match effect {
                Effect::Quit => over = true,
                Effect::ChooseDetail { index, on: Some(_) } => self.chosen_details |= 1 << index,
                // A detail that becomes automatic starts on. That happens here, so that it is always in the next tick.
                Effect::ChooseDetail { index, on: None } if self.chosen_details >> index & 1 == 1 => {
                    self.chosen_details &= !(1 << index);
                    mail.input.push_detail(Duration::ZERO, index, true);
                }
                _ => {}
            }
            mail.effects.push(effect);
        }
        if !over {
            return ControlFlow::Continue(());
        }
        mail.end = Some(outcome);
        ControlFlow::Break(())
    }
}
