//! An hour of monkey play through all the levels.

use std::cell::Cell;
use std::rc::Rc;

use super::*;
use crate::play::Phase;

const A_MINUTE: u64 = 60 * 50;
/// How long the monkey has at each place before it is moved on.
const A_VISIT: u64 = 500;

/// PinPin, with the monkey taken round the levels and their checkpoints, as it would never get there by itself.
#[state]
struct Tour(PinPin);

impl Game for Tour {
    fn update(&mut self, tick: &Tick) {
        if tick.number().is_multiple_of(A_VISIT) {
            let visit = (tick.number() / A_VISIT) as usize;
            let round = visit / CHAPTERS.len();
            let mut play = Play::level(tick, visit % CHAPTERS.len(), 1 + round % 3 / 2);
            let World { level, penguins, .. } = &mut play.world;
            let places: Vec<Vec2> = level.flags.iter().map(|flag| flag.foot).chain([level.checkpoint]).collect();
            penguins.iter_mut().for_each(|penguin| penguin.body.teleport(places[round % places.len()]));
            self.0.scenes = Scenes::new(Scene::Play(play));
            tick.pause_world(false);
            tick.set_detail(FISH, true);
        }
        self.0.update(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

/// A game that does nothing, to weigh the notes that the monkey itself keeps.
#[state]
struct Idle;

impl Game for Idle {
    fn update(&mut self, _: &Tick) {}
    fn draw(&self, _: &mut Canvas) {}
}

/// The most bytes that were alive at once during so many minutes.
fn peak<G: Game>(mut run: Headless<G>, minutes: u64, monkey: Monkey<G>) -> i64 {
    allocation_counter::measure(|| _ = run.monkey(minutes * A_MINUTE, monkey)).bytes_max as i64
}

#[test]
fn an_hour_with_five_minutes_in_every_level_ends_without_a_panic_or_growth_in_memory() {
    let tour = || Headless::start(hoiho::app!(config(), |start: &Start| Tour(PinPin::start(start))), &[]);
    let idle = |minutes| peak(Headless::start(hoiho::app!(config(), |_: &Start| Idle), &[]), minutes, Monkey::new(7));
    let played = Rc::new([const { Cell::new(0) }; CHAPTERS.len()]);
    let counts = played.clone();
    let count = move |tour: &Tour| {
        if let Scene::Play(Play { phase: Phase::Playing, level: Some(level), world, .. }) = tour.0.scenes.current() {
            counts[*level].set(counts[*level].get() + 1);
            assert!(world.penguins.iter().all(|penguin| penguin.body.feet().is_finite()));
        }
    };
    // The engine's timeline holds ten minutes, and within thirty it has held the heaviest stretch of the tour.
    let early = std::thread::spawn(move || peak(tour(), 30, Monkey::new(7)) - idle(30));
    let whole = peak(tour(), 60, Monkey::new(7).check(count)) - idle(60);
    let (early, minutes) = (early.join().unwrap(), played.each_ref().map(|ticks| ticks.get() as f32 / A_MINUTE as f32));
    println!("{early} bytes at most in 30 minutes, and {whole} in 60; minutes in each level: {minutes:.1?}");
    assert!(minutes.iter().all(|&minutes| minutes >= 5.0), "{minutes:?}");
    assert!(whole - early < early / 50, "{early} bytes grew to {whole}");
}

#[test]
fn no_state_is_so_large_that_the_timeline_copies_it_less_often() {
    let title = Headless::start(hoiho::app!(config(), PinPin::start), &[]);
    let levels = (1..=CHAPTERS.len()).map(|number| start_level(number, &["--players", "2"]));
    for mut run in levels.chain([title]) {
        let mut copy = None;
        let game = run.run(50).game();
        let bytes =
            allocation_counter::measure(|| copy = Some(game.clone())).bytes_current as usize + size_of_val(game);
        println!("{bytes} bytes");
        assert!(bytes < 40_000);
    }
}
