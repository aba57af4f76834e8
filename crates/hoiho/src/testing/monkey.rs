//! Plays at random, and turns a failure into a short replay.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::time::Duration;

use hoiho_core::engine::{
    DeviceEvent, Ending, InputEvent, InputQueue, PadId, Recorder, ReplayWriter, Simulation, Surface, Timeline,
    TouchPhase,
};
use hoiho_core::math::Rect;
use hoiho_core::{Error, Game, Key, MouseButton, PadAxis, PadButton, Random};

use super::shrink::{Move, length, shrink};
use super::{Headless, expect};
use crate::report;

const PAD: PadId = PadId(u64::MAX);
const PAD_BUTTONS: [PadButton; 8] = {
    use PadButton::*;
    [South, East, West, North, Up, Down, Left, Right]
};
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

/// Escape as often as the others would keep it in the pause menu for half of its time.
fn keys_of_play<G>(game: &Simulation<G>) -> Vec<Key> {
    let times = |key| std::iter::repeat_n(key, if key == Key::Escape { 1 } else { 4 });
    game.snapshot.bound_keys().into_iter().flat_map(times).collect()
}

/// Thinks of the next move.
struct Whim {
    random: Random,
    keys: Vec<Key>,
    uses_all_devices: bool,
    screen: Rect,
    held: Vec<DeviceEvent>,
}

impl Whim {
    fn pick<T: Copy>(random: &mut Random, among: &[T]) -> Option<T> {
        among.get(random.bits().checked_rem(among.len() as u64)? as usize).copied()
    }

    fn next(&mut self) -> Move<DeviceEvent> {
        let longest = Self::pick(&mut self.random, &[2, 6, 6, 20, 20, 60]).unwrap_or(1);
        Move { deed: self.deed(), wait: self.random.bits() % longest }
    }

    fn deed(&mut self) -> Option<DeviceEvent> {
        use DeviceEvent as Event;
        let random = &mut self.random;
        // The more is held, the likelier that something is let go.
        if random.fraction() * 4.0 < self.held.len() as f32 {
            return Some(self.held.swap_remove((random.bits() % self.held.len() as u64) as usize));
        }
        let point = random.range(self.screen.grown(8.0));
        let key = |key| (Event::Key(key, true), Some(Event::Key(key, false)));
        let (deed, undoing) = match if self.uses_all_devices { random.range(0..100) } else { 99 } {
            18..24 => key(Self::pick(random, Key::ALL)?),
            0..5 => (Event::Pointer(point), None),
            5..7 => (Event::MouseButton(MouseButton::Left, true), Some(Event::MouseButton(MouseButton::Left, false))),
            7 => (Event::Wheel(random.range(-3.0..3.0)), None),
            8 => (Event::Text(Self::pick(random, &['a', ' ', '7', 'é', '鳥', '🐧'])?), None),
            9..11 => {
                let finger = random.bits();
                (Event::Touch(finger, TouchPhase::Began, point), Some(Event::Touch(finger, TouchPhase::Ended, point)))
            }
            11 => (Event::Pad(PAD, random.chance(0.8)), None),
            12..15 => {
                let button = Self::pick(random, &PAD_BUTTONS)?;
                (Event::PadButton(PAD, button, true), Some(Event::PadButton(PAD, button, false)))
            }
            15..18 => {
                let axis = Self::pick(random, &[PadAxis::LeftX, PadAxis::LeftY])?;
                (Event::PadAxis(PAD, axis, random.range(-1.0..1.0)), Some(Event::PadAxis(PAD, axis, 0.0)))
            }
            _ => key(Self::pick(random, &self.keys)?),
        };
        self.held.extend(undoing);
        Some(deed)
    }
}

/// A copy of the game that moves are played on. It is never heard, and a wish to quit is ignored.
struct Copycat<'a, G> {
    timeline: Timeline<G>,
    queue: InputQueue,
    input: Vec<InputEvent>,
    replay: ReplayWriter,
    recorder: Recorder,
    check: &'a dyn Fn(&G),
    steps: u64,
    /// Whether every tick is drawn, as it must be while ticks are being taken out.
    always_draws: bool,
}

struct Failure {
    /// Tells one fault from another, whatever values the message has.
    place: String,
    message: String,
    in_draw: bool,
}

impl<'a, G: Game> Copycat<'a, G> {
    fn new(game: &Simulation<G>, replay: &ReplayWriter, check: &'a dyn Fn(&G), always_draws: bool) -> Self {
        let (mut queue, recorder) = (InputQueue::default(), Recorder::new(game.stage.clone()));
        queue.resync(&game.snapshot);
        queue.observe(&game.snapshot);
        let (timeline, replay) = (expect(Timeline::new(game.clone())), replay.clone());
        Self { timeline, queue, input: Vec::new(), replay, recorder, check, steps: 0, always_draws }
    }

    fn play(&mut self, moves: &[Move<DeviceEvent>]) -> Result<(), Failure> {
        let mut in_draw = false;
        let outcome = catch(|| {
            moves.iter().try_for_each(|Move { deed, wait }| {
                deed.iter().for_each(|deed| self.queue.push(Duration::ZERO, *deed));
                (0..*wait).try_for_each(|_| self.tick(&mut in_draw))
            })
        });
        outcome.map_err(|(place, message)| Failure { place, message, in_draw })
    }

    fn tick(&mut self, in_draw: &mut bool) -> Result<(), Error> {
        let Self { timeline, queue, input, replay, .. } = self;
        self.steps += 1;
        queue.take(Duration::ZERO, input);
        replay.tick(timeline.now(), input);
        let mut effects = Vec::new();
        timeline.step(input, &mut effects)?.inspect(|checksum| replay.checkpoint(timeline.now(), *checksum));
        if timeline.obey(&effects)? {
            queue.resync(&timeline.simulation.snapshot);
        }
        let Simulation { stage, snapshot } = &timeline.simulation;
        queue.observe(snapshot);
        (self.check)(&snapshot.game);
        if self.always_draws || self.steps.is_multiple_of(DRAW_EVERY) {
            *in_draw = true;
            self.recorder.frame(snapshot, 0.5, Surface::logical(stage.settings.width, stage.settings.height), |_| {});
            self.recorder.warnings().next().map_or(Ok(()), Err)?;
            *in_draw = false;
        }
        Ok(())
    }
}

thread_local! {
    /// While a panic is expected on this thread: its place and message, once it has come.
    static CAUGHT: RefCell<Option<(String, String)>> = const { RefCell::new(None) };
}

/// Gives the place and message of an error or a panic, and prints nothing: shrinking makes hundreds.
fn catch(attempt: impl FnOnce() -> Result<(), Error>) -> Result<(), (String, String)> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if CAUGHT.with_borrow(Option::is_none) {
                return usual(panic);
            }
            let place = panic.location().map(ToString::to_string).unwrap_or_default();
            let message = format!("{place}: {}", panic.payload_as_str().unwrap_or("a panic"));
            CAUGHT.set(Some((place, message)));
        }));
    });
    CAUGHT.set(Some(Default::default()));
    let outcome = panic::catch_unwind(AssertUnwindSafe(attempt));
    let caught = CAUGHT.take().unwrap_or_default();
    outcome.map_err(|_| caught)?.map_err(|error| (error.to_string(), error.to_string()))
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
        let (width, height) = (game.stage.settings.width as f32, game.stage.settings.height as f32);
        let mut whim = Whim {
            random: Random::new(monkey.seed),
            uses_all_devices: monkey.keys.is_none(),
            keys: monkey.keys.unwrap_or_else(|| keys_of_play(game)),
            screen: Rect::new(0.0, 0.0, width, height),
            held: Vec::new(),
        };
        let (mut copy, mut moves) = (Copycat::new(game, &replay, &*monkey.check, false), Vec::new());
        let first = loop {
            if copy.steps == ticks {
                return copy.timeline.simulation.snapshot.game;
            }
            let Move { deed, wait } = whim.next();
            moves.push(Move { deed, wait: wait.min(ticks - copy.steps) });
            if let Err(failure) = copy.play(&moves[moves.len() - 1..]) {
                break failure;
            }
        };

        let attempt = |moves: &[Move<DeviceEvent>]| {
            let mut copy = Copycat::new(game, &replay, &*monkey.check, first.in_draw);
            copy.play(moves).err().filter(|failure| failure.place == first.place).map(|failure| (copy, failure))
        };
        let (found_after, budget) = (copy.steps, SHRINKING_BUDGET + 10 * length(&moves));
        let moves = shrink(moves, budget, |moves| attempt(moves).map(|(copy, _)| copy.steps));
        let (shortest, message) = match attempt(&moves) {
            Some((shortest, failure)) => (shortest, failure.message),
            None => (copy, format!("{}\nIt does not fail the same way twice: try --sync-test", first.message)),
        };
        let (name, steps) = (self.runner.outlets.name, shortest.steps);
        let bytes = shortest.replay.finish(Ending::Panicked);
        let file = expect(report::save_as_new(&std::env::temp_dir(), &format!("{name}-monkey"), "replay", &bytes));
        panic!(
            "the monkey found a fault after {found_after} ticks, and cut the way there to {steps}:\n{message}\n{}\
             To watch it: cargo run -- --replay {}",
            describe(&moves, game.snapshot.ticks()),
            report::quoted(&file),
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
