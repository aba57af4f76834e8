//! The rules that each level adds, and the camera.

use super::*;
use crate::hunter::Mood;
use crate::level::Level;
use crate::penguin::{Breath, Penguin};

fn level(run: &Headless<PinPin>) -> &Level {
    &run.game().world().level
}

fn penguin(run: &Headless<PinPin>) -> &Penguin {
    &run.game().world().penguins[0]
}

fn at_cell(number: usize, x: f32, y: f32) -> Headless<PinPin> {
    let mut run = start_level(number, &[]);
    put(&mut run, vec2(x, y) * 16.0);
    run
}

fn is_ever_hurt(run: &mut Headless<PinPin>, ticks: u32) -> bool {
    (0..ticks).any(|_| penguin(run.run(1)).is_hurt())
}

#[test]
fn a_slope_makes_a_slide_much_faster_and_a_ramp_makes_it_fly() {
    let mut run = start_level(2, &[]);
    run.press(Key::ArrowRight).press(Key::ArrowDown);
    run.run_until(150, |game| game.world().penguins[0].body.velocity.x > 5.0);
    run.run_until(150, |game| game.world().penguins[0].body.velocity.y < -2.0);
    assert!(!penguin(run.run(10)).body.on_ground());
}

#[test]
fn air_runs_out_in_ten_seconds_and_comes_back_in_bubbles_and_only_where_a_map_says() {
    let mut run = at_cell(3, 32.0, 17.0);
    assert!(!is_ever_hurt(&mut run, 490) && is_ever_hurt(&mut run, 20));
    let bubbles = level(&run).currents.bubble_columns()[0].center();
    put(run.run(60), bubbles);
    run.game_mut().world_mut().penguins[0].breath = Breath(0.1);
    assert!(penguin(run.run(20)).breath == Breath::FULL);
    assert!(penguin(at_cell(1, 48.0, 28.5).run(100)).breath == Breath::FULL);
}

#[test]
fn a_floe_carries_a_penguin_and_thin_ice_lets_it_down() {
    let ride = |x: f32| {
        let mut run = at_cell(4, x, 14.0);
        let floes = level(run.run(1)).floes.iter().map(|floe| floe.platform.center());
        let nearest = floes.min_by_key(|floe| (floe.x - x * 16.0).abs() as u32).unwrap();
        put(&mut run, nearest - vec2(0.0, 6.0));
        (feet(run.run(80), 0).x - nearest.x, penguin(&run).gait)
    };
    let (carried, gait) = ride(56.0);
    assert!(carried < -20.0 && gait == Gait::Upright, "{carried}");
    assert_eq!(ride(212.0).1, Gait::Swimming);
}

#[test]
fn nobody_swims_or_leaps_against_the_current() {
    for keys in [&[Key::ArrowRight][..], &[Key::ArrowRight, Key::Space]] {
        let mut run = at_cell(4, 118.0, 21.0);
        run.game_mut().world_mut().level.floes.clear();
        keys.iter().for_each(|&key| _ = run.press(key));
        assert!(feet(run.run(300), 0).x < 118.0 * 16.0, "{keys:?}");
    }
}

#[test]
fn the_hunter_catches_a_penguin_that_swims_straight_on_but_not_one_that_swerves_or_is_ashore() {
    let aimed_at = || {
        let mut run = at_cell(5, 88.0, 27.0);
        run.game_mut().world_mut().level.hunters[0].head.teleport(vec2(80.0, 27.0) * 16.0);
        run.press(Key::ArrowRight).run_until(300, |game| matches!(game.world().level.hunters[0].mood, Mood::Aiming(_)));
        run
    };
    assert!(is_ever_hurt(&mut aimed_at(), 70));
    // Half a second is time enough to see it.
    assert!(!is_ever_hurt(aimed_at().run(25).press(Key::ArrowDown), 60));
    assert!(!is_ever_hurt(&mut at_cell(5, 36.0, 18.0), 600));
}

#[test]
fn a_gust_moves_a_penguin_that_stands_but_not_one_that_lies_flat_with_or_without_snow() {
    let blown = |key: Key| 30.0 * 16.0 - feet(at_cell(6, 30.0, 60.0).press(key).run(230), 0).x;
    assert!(blown(Key::KeyZ) > 80.0 && blown(Key::F3) == blown(Key::KeyZ) && blown(Key::ArrowDown) == 0.0);
}

#[test]
fn the_camera_looks_ahead_and_never_jerks_back() {
    let (mut run, mut before) = (start_level(2, &[]), 0.0);
    run.press(Key::ArrowRight).press(Key::ArrowDown);
    for _ in 0..200 {
        let camera = camera_center(run.run(1).game());
        assert!((0.0..9.0).contains(&(camera.x - before)) || run.ticks() == 1);
        before = camera.x;
    }
    assert!(before > feet(&run, 0).x + 60.0);
}

#[test]
fn two_penguins_are_both_in_view_when_one_runs_on_and_the_other_does_nothing() {
    let mut run = start_level(2, &["--players", "2"]);
    run.press(Key::ArrowRight).press(Key::ArrowDown);
    for _ in 0..240 {
        let view = Rect::around(camera_center(run.run(1).game()), vec2(480.0, 270.0));
        assert!(view.contains(feet(&run, 0)) && view.contains(feet(&run, 1)), "tick {}", run.ticks());
    }
    assert!(feet(&run, 1).x > 600.0);
}

fn camera_center(game: &PinPin) -> Vec2 {
    let camera = game.world().view.camera;
    let bounds = camera.bounds.unwrap();
    let center: Smooth<Vec2> = serde_json::from_value(serde_json::to_value(camera).unwrap()["center"].take()).unwrap();
    Rect::around(bounds.center(), bounds.size() - vec2(480.0, 270.0)).clamp(center.get())
}
