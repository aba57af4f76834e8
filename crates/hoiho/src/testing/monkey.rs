//! Plays at random, and turns a failure into a short replay.

use std::time::Duration;

use hoiho_core::base::panics::{Caught, catch};
use hoiho_core::draw::Recorder;
use hoiho_core::game::{Simulation, Snapshot};
use hoiho_core::history::{Ending, ReplayWriter, Timeline};
use hoiho_core::input::{DeviceEvent, InputEvent, InputQueue};
use hoiho_core::{Error, Game, Key};
use hoiho_draw::Surface;

use super::shrink::{Move, length, shrink};
use super::{Headless, expect};
use crate::session::{RuleCheck, Whim};
use crate::system::files;

/// How many ticks may be spent on making a failure short, beyond ten times what it took to find.
const SHRINKING_BUDGET: u64 = 200_000;
/// `draw` can panic too, so it is called in one tick of this many.
const DRAW_EVERY: u64 = 16;

/// A player who mashes keys, for [`Headless::monkey`].
///
/// It mostly holds the keys that the game's actions are bound to, for a moment or for seconds. Now and then it
/// uses the mouse, a finger, a pad, or any other key.
#[must_use]
pub struct Monkey<G> {
    seed: u64,
    keys: Option<Vec<Key>>,
    check: Box<dyn Fn(&G)>,
}

impl<G> Monkey<G> {
    /// The seed decides all that it does.
    pub fn new(seed: u64) -> Self {
        Self { seed, keys: None, check: Box::new(|_| {}) }
    }

    /// Keeps it to these keys, and off all other devices. A key that is listed twice is pressed twice as often.
    pub fn keys(self, keys: impl IntoIterator<Item = Key>) -> Self {
        Self { keys: Some(keys.into_iter().collect()), ..self }
    }

    /// Looks at the game after every tick. A panic here is a failure like one in the game.
    pub fn check(self, check: impl Fn(&G) + 'static) -> Self {
        Self { check: Box::new(check), ..self }
    }
}

/// A copy of the game that moves are played on. It is never heard, and a wish to quit is ignored.
struct Copycat<'a> {
    timeline: Timeline,
    queue: InputQueue,
    input: Vec<InputEvent>,
    replay: ReplayWriter,
    recorder: Recorder,
    check: &'a dyn Fn(&Snapshot),
    steps: u64,
    /// Whether every tick is drawn, as it must be while ticks are being taken out.
    always_draws: bool,
    rule: RuleCheck,
    breach: Option<Error>,
}

struct Failure {
    /// Tells one fault from another, whatever values the message has.
    place: String,
    message: String,
    in_draw: bool,
}

impl<'a> Copycat<'a> {
    fn new(game: &Simulation, replay: &ReplayWriter, check: &'a dyn Fn(&Snapshot), always_draws: bool) -> Self {
        let (mut queue, recorder) = (InputQueue::default(), Recorder::new(game.stage.clone()));
        queue.resync(game.snapshot.known_input());
        queue.observe(game.snapshot.known_input());
        let (timeline, replay) = (expect(Timeline::new(game.clone())), replay.clone());
        Self {
            timeline,
            queue,
            input: Vec::new(),
            replay,
            recorder,
            check,
            steps: 0,
            always_draws,
            rule: RuleCheck::Off,
            breach: None,
        }
    }

    fn play(&mut self, moves: &[Move<DeviceEvent>]) -> Result<(), Failure> {
        let mut in_draw = false;
        let outcome = catch(|| {
            moves.iter().try_for_each(|Move { deed, wait }| {
                deed.iter().for_each(|deed| self.queue.push(Duration::ZERO, *deed));
                (0..*wait).try_for_each(|_| self.tick(&mut in_draw))
            })
        });
        outcome.map_err(|Caught { place, message }| Failure { place, message, in_draw })
    }

    fn tick(&mut self, in_draw: &mut bool) -> Result<(), Error> {
        let Self { timeline, queue, input, replay, rule, .. } = self;
        self.steps += 1;
        queue.take(Duration::ZERO, input);
        replay.tick(timeline.now(), input);
        let mut effects = Vec::new();
        rule.before_tick(&timeline.simulation, input)?;
        timeline.step(input, &mut effects)?.inspect(|checksum| replay.checkpoint(timeline.now(), *checksum));
        self.breach = self.breach.take().or(rule.after_tick(&timeline.simulation, input, &effects).err());
        if timeline.obey(&effects)? {
            queue.resync(timeline.simulation.snapshot.known_input());
        }
        let Simulation { stage, snapshot } = &timeline.simulation;
        queue.observe(snapshot.known_input());
        (self.check)(snapshot);
        if self.always_draws || self.steps.is_multiple_of(DRAW_EVERY) {
            *in_draw = true;
            self.recorder.frame(snapshot, 0.5, Surface::logical(stage.config.width, stage.config.height), |_| {});
            self.recorder.warnings().next().map_or(Ok(()), Err)?;
            *in_draw = false;
        }
        Ok(())
    }
}

impl<G: Game> Headless<G> {
    /// Lets a monkey play this many ticks on a copy of the game as it stands, and returns the state that it ends on.
    ///
    /// If the game panics, the play that led there is cut down to the moves that are needed, and saved as a replay in
    /// the temporary folder. The test then fails with the message, those moves, and the name of the file.
    #[track_caller]
    pub fn monkey(&mut self, ticks: u64, monkey: Monkey<G>) -> G {
        self.begin_past_at_an_edit();
        let (game, replay) = (self.runner.simulation(), self.runner.outlets.journal.so_far());
        let check = |snapshot: &Snapshot| (monkey.check)(snapshot.game());
        let mut whim = Whim::new(monkey.seed, monkey.keys, game);
        let (mut copy, mut moves) = (Copycat::new(game, &replay, &check, false), Vec::new());
        copy.rule = self.runner.outlets.rule.another();
        let first = loop {
            // It would not fail the same way twice, so there is nothing to cut down.
            expect(copy.breach.take().map_or(Ok(()), Err));
            if copy.steps == ticks {
                expect(copy.rule.finish(&copy.timeline.simulation));
                return copy.timeline.simulation.snapshot.game::<G>().clone();
            }
            let (deed, wait) = whim.next();
            moves.push(Move { deed, wait: wait.min(ticks - copy.steps) });
            if let Err(failure) = copy.play(&moves[moves.len() - 1..]) {
                break failure;
            }
        };

        let attempt = |moves: &[Move<DeviceEvent>]| {
            let mut copy = Copycat::new(game, &replay, &check, first.in_draw);
            copy.play(moves).err().filter(|failure| failure.place == first.place).map(|failure| (copy, failure))
        };
        let (found_after, budget) = (copy.steps, SHRINKING_BUDGET + 10 * length(&moves));
        let moves = shrink(moves, budget, |moves| attempt(moves).map(|(copy, _)| copy.steps));
        let (shortest, message) = match attempt(&moves) {
            Some((shortest, failure)) => (shortest, failure.message),
            None => (copy, format!("{}\nIt does not fail the same way twice: try --sync-test", first.message)),
        };
        let (name, steps) = (self.runner.outlets.package.name, shortest.steps);
        let bytes = shortest.replay.finish(Ending::Panicked);
        let file = expect(files::save_as_private(&std::env::temp_dir(), &format!("{name}-monkey"), "replay", &bytes));
        panic!(
            "the monkey found a fault after {found_after} ticks, and cut the way there to {steps}:\n{message}\n{}\
             To watch it: cargo run -- --replay {}",
            describe(&moves, game.snapshot.ticks()),
            files::quoted(&file),
        );
    }
}

/// The first moves, a line each. Those of keys are written as in an `--input` file.
fn describe(moves: &[Move<DeviceEvent>], mut tick: u64) -> String {
    const MOST_LINES: usize = 20;
    let lines = moves.iter().filter_map(|Move { deed, wait }| {
        tick += wait;
        Some(match (*deed)? {
            DeviceEvent::Key(key, down) => {
                format!("  {} {} {}\n", tick - wait, if down { "down" } else { "up" }, key.name())
            }
            other => format!("  {} {other:?}\n", tick - wait),
        })
    });
    let lines: Vec<String> = lines.collect();
    let rest = lines.len().checked_sub(MOST_LINES + 1).map(|more| format!("  and {} more\n", more + 1));
    lines.into_iter().take(MOST_LINES).chain(rest).collect()
}
