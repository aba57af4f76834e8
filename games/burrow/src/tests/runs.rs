//! Whole runs, from the title to an ending.

use super::hands::{Device, Hands};
use super::*;

const WINNING_RUN: &str = "tests/win.txt";
const WINNING_SEED: &str = "2";
const A_MINUTE: u64 = 60 * 60;

fn minutes_played(run: &Run) -> f32 {
    let party = match run.game().scenes.current() {
        Scene::Ending(ending) => &ending.party,
        _ => &run.game().world().party,
    };
    party.ticks_played as f32 / A_MINUTE as f32
}

/// Lets the bot play a run, and prints how it went on each floor.
fn let_the_bot_play(device: Device, seed: &str) -> Hands {
    let (mut hands, mut floors) = (Hands::new(device, &["--seed", seed]), Vec::new());
    let (mut health, mut harm, mut crowd) = (0, 0, 0);
    bot::play(&mut hands, |run| {
        if run.game().screen() == Screen::Playing {
            let World { depth, party, heroes, enemies, ticks_here, .. } = run.game().world();
            if *depth == floors.len() {
                (harm, crowd) = (0, 0);
                floors.push(String::new());
            }
            harm += std::mem::replace(&mut health, heroes[0].health).saturating_sub(heroes[0].health);
            crowd = crowd.max(enemies.len());
            floors[*depth] = format!("{} s, level {}, harm {harm}, crowd {crowd}", ticks_here / 60, party.level);
        }
        run.ticks() > 20 * A_MINUTE
    });
    println!("{device:?}, seed {seed}: {:?} after {:.1} min {floors:?}", hands.screen(), minutes_played(&hands.run));
    hands
}

#[test]
fn a_recorded_run_wins_the_game() {
    if std::env::var_os("BURROW_RECORD").is_some() {
        let heading = format!("# The bot of src/tests/bot.rs wins with --seed {WINNING_SEED}.\n");
        std::fs::write(WINNING_RUN, heading + &let_the_bot_play(Device::Keys, WINNING_SEED).script).unwrap();
    }
    let mut run = start(&["--seed", WINNING_SEED, "--input", WINNING_RUN]);
    run.run_until(20 * A_MINUTE, Burrow::is_over);
    assert_eq!(run.game().screen(), Screen::Won);
    assert!((7.0..13.0).contains(&minutes_played(&run)), "{} minutes", minutes_played(&run));
    // The shipped file must show the same at this tick: see `scripts/test-burrow`.
    run.run(50_000 - run.ticks()).assert_picture("tests/pictures/won.png");
}

#[test]
fn standing_still_loses_on_the_first_floor() {
    let mut run = start_run(&[]);
    while !run.game().is_over() {
        assert!(minutes_played(&run) < 3.0 && run.game().world().depth == 0);
        run.run(40).tap(Key::Enter);
    }
    assert_eq!(run.game().screen(), Screen::Lost);
}

#[test]
#[ignore = "it plays for an hour and a half of game time"]
fn the_bot_wins_whole_runs_with_each_device_alone() {
    for (device, seeds) in
        [(Device::Keys, ["1", "2", "3"]), (Device::Pad, ["4", "5", "6"]), (Device::Touch, ["7", "8", "9"])]
    {
        let endings = seeds.map(|seed| let_the_bot_play(device, seed).screen());
        assert!(endings.contains(&Screen::Won), "{device:?}: {endings:?}");
    }
}
