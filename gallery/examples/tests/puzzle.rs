//! Proves by search that every pond can be crossed, and plays the answers.

use std::collections::{HashSet, VecDeque};

use super::*;

const WAYS: [(Key, IVec2); 4] = [
    (Key::ArrowLeft, IVec2::NEG_X),
    (Key::ArrowRight, IVec2::X),
    (Key::ArrowUp, IVec2::NEG_Y),
    (Key::ArrowDown, IVec2::Y),
];
/// Longer than any slide.
const MOVE_TICKS: u64 = 50;

fn shortest_way(level: usize, is_goal: fn(&Pond) -> bool) -> Vec<(Key, IVec2)> {
    let mut queue = VecDeque::from([(Pond::new(level), Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((pond, moves)) = queue.pop_front() {
        if is_goal(&pond) {
            return moves;
        }
        for (key, way) in WAYS.into_iter().filter(|&(_, way)| pond.can_go(way)) {
            let mut next = pond.clone();
            while next.step(way) {}
            if seen.insert(next.clone()) {
                queue.push_back((next, [&moves[..], &[(key, way)]].concat()));
            }
        }
    }
    panic!("pond {} has no such way", level + 1)
}

fn on_the_first_pond() -> Headless<ThinIce> {
    let mut run = Headless::start(hoiho::app!(config(), ThinIce::start), &[]);
    run.run(2).tap(Key::Enter).run(40);
    run
}

fn play(run: &Headless<ThinIce>) -> &Play {
    let Scene::Play(play) = run.game().scenes.current() else { panic!("the title is showing") };
    play
}

#[test]
fn every_pond_is_crossed_by_keys_and_its_par_is_the_least_possible() {
    let mut run = on_the_first_pond();
    for level in 0..LEVELS.len() {
        for (key, _) in shortest_way(level, Pond::is_crossed) {
            run.tap(key).run(MOVE_TICKS);
        }
        run.run(120);
    }
    assert_eq!(run.game().records, LEVELS.map(|level| level.par));
    assert!(matches!(run.game().scenes.current(), Scene::Title(_)));
}

#[test]
fn swipes_cross_a_pond() {
    let mut run = on_the_first_pond();
    for (_, way) in shortest_way(0, Pond::is_crossed) {
        let from = vec2(160.0, 90.0);
        run.touch(0, from).run(2).lift(0, from + way.as_vec2() * 30.0 + 5.0).run(MOVE_TICKS);
    }
    assert!(play(&run).pond.is_crossed());
}

#[test]
fn a_skater_in_the_water_stays_there_until_a_tap_undoes_the_move() {
    let mut run = on_the_first_pond();
    run.game_mut().scenes = Scenes::new(Scene::Play(Play::new(3)));
    let moves = shortest_way(3, Pond::is_sunk);
    for (key, _) in moves.iter().chain(&WAYS) {
        run.tap(*key).run(MOVE_TICKS);
    }
    assert!(play(&run).pond.is_sunk());
    run.touch(0, UNDO_AREA.center()).run(2).lift(0, UNDO_AREA.center()).run(2);
    assert!(!play(&run).pond.is_sunk());
    assert_eq!(play(&run).past.len(), moves.len() - 1);
}

#[test]
fn a_monkey_never_leaves_the_pond() {
    let is_on_the_pond = |game: &ThinIce| {
        if let Scene::Play(Play { pond, skater, .. }) = game.scenes.current() {
            assert!(pond.at(pond.skater) != '#' && skater.get().distance(pond.on_screen(pond.skater)) < 16.0);
        }
    };
    on_the_first_pond().monkey(10_000, Monkey::new(1).check(is_on_the_pond));
}
