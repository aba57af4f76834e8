//! Plays Comet Run to both of its ends.

use super::*;

fn in_flight() -> Headless<CometRun> {
    let mut run = Headless::start(hoiho::app!(config(), CometRun::start), &[]);
    run.run(2).tap(Key::Enter);
    run
}

fn flight(run: &Headless<CometRun>) -> &Flight {
    run.game().flight.as_ref().expect("a flight has begun")
}

/// How bad it would be to fly up (-1), level (0) or down (1) for the next half second.
fn risk(flight: &Flight, climb: f32) -> f32 {
    let shots = flight.plasma.iter().map(|shot| (shot.place.get(), shot.velocity, 9.0));
    let enemies = flight.enemies.iter().map(|enemy| (enemy.place.get(), vec2(-1.4, 0.0), 18.0));
    let ship_after = |ticks: f32| {
        let ship = flight.ship.get();
        vec2(ship.x, (ship.y + climb * 2.0 * ticks.min(10.0)).clamp(10.0, 170.0))
    };
    let danger = shots.chain(enemies).flat_map(|(place, velocity, reach)| {
        (1..30).map(move |ticks| (reach - ship_after(ticks as f32).distance(place + velocity * ticks as f32)).max(0.0))
    });
    let targets = flight.gifts.iter().map(|gift| gift.place).chain(flight.enemies.iter().map(|enemy| enemy.place));
    let target = targets.map(|place| place.get()).find(|place| place.x > 60.0).map_or(90.0, |place| place.y);
    100.0 * danger.sum::<f32>() + (ship_after(2.0).y - target).abs()
}

#[test]
fn a_pilot_who_dodges_and_fires_wins() {
    let mut run = in_flight();
    run.press(Key::Space);
    while !flight(&run).is_over() && run.ticks() < 10_000 {
        let choices = [(None, 0.0), (Some(Key::ArrowUp), -1.0), (Some(Key::ArrowDown), 1.0)];
        let risks = choices.map(|(key, climb)| (key, risk(flight(&run), climb)));
        match risks.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((Some(key), _)) => run.hold(key, 1),
            _ => run.run(1),
        };
    }
    assert!(flight(&run).has_won, "lost in tick {}", run.ticks());
    assert_eq!(run.game().best, flight(&run).score);
}

#[test]
fn a_pilot_who_only_fires_is_shot_down_and_can_fly_again() {
    let mut run = in_flight();
    run.press(Key::Space).run_until(6000, |game| game.flight.as_ref().is_some_and(Flight::is_over));
    assert_eq!(flight(&run).lives, 0);
    run.run(100).tap(Key::Enter);
    assert_eq!(flight(&run).lives, 3);
}

#[test]
fn two_thumbs_fly_and_fire() {
    let mut run = in_flight();
    run.run(2).touch(0, vec2(35.0, 145.0)).touch(1, vec2(294.0, 151.0)).run(1).drag(0, vec2(35.0, 120.0)).run(10);
    assert!(flight(&run).ship.get().y < 80.0 && !flight(&run).lasers.is_empty());
}

#[test]
fn a_monkey_stays_on_the_screen() {
    let is_on_screen = |game: &CometRun| {
        assert!(game.flight.iter().all(|flight| Rect::new(0.0, 0.0, 320.0, 180.0).contains(flight.ship.get())));
    };
    in_flight().monkey(10_000, Monkey::new(1).check(is_on_screen));
}
