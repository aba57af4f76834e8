use super::support::*;
use crate::base::math::{Rect, Vec2, vec2};
use crate::kit::{Body, Platform};

const LEDGES: [&str; 7] = ["      ", "      ", " ===# ", "      ", " ==== ", "      ", "######"];

#[test]
fn a_one_way_tile_stops_only_what_comes_from_above() {
    let level = Level::drawn(&LEDGES);
    assert_eq!(level.standing(32.0, 0.0).feet().y, 32.0);
    assert_eq!(level.standing(32.0, 33.0).feet().y, 64.0);

    let mut body = Body::new(vec2(0.0, 72.0), SIZE);
    level.slide(&mut body, vec2(32.0, 1.0));
    level.slide(&mut body, vec2(0.0, -60.0));
    assert_eq!(body.feet(), vec2(32.0, 13.0));
}

#[test]
fn a_layer_can_be_one_way_by_name_or_by_property() {
    let (mut named, mut with_property) = (drawn(&["~~"]), drawn(&["##"]));
    named.layers[0].name = "One_Way".into();
    with_property.layers[0].properties = marked("one_way");
    for level in [named, with_property].map(Level::new) {
        let mut body = Body::new(vec2(16.0, 50.0), SIZE);
        level.slide(&mut body, vec2(0.0, -60.0));
        level.slide(&mut body, vec2(0.0, 60.0));
        assert_eq!(body.feet(), vec2(16.0, 0.0));
    }
}

#[test]
fn a_one_way_class_stops_nothing_once_the_game_makes_it_passable() {
    let mut map = drawn(&["~~", "  ", "##"]);
    change_tile(&mut map, '~', |tile| tile.class = "one_way".into());
    let mut level = Level::new(map);
    assert_eq!(level.standing(16.0, -5.0).feet().y, 0.0);
    level.map.set_class_solid("one_way", false);
    assert_eq!(level.standing(16.0, -5.0).feet().y, 32.0);
}

#[test]
fn a_body_drops_through_one_ledge_at_a_time_and_never_through_solid_ground() {
    let level = Level::drawn(&LEDGES);
    let mut body = level.standing(32.0, 0.0);
    for (drops, floor) in [(true, 64.0), (true, 96.0), (false, 96.0)] {
        assert_eq!(body.drop_through(), drops);
        (0..40).for_each(|_| level.walk(&mut body, 0.0));
        assert_eq!(body.feet().y, floor);
    }
    assert!(!level.standing(62.0, 0.0).drop_through(), "one foot is on the solid tile");
}

#[test]
fn a_one_way_slope_is_climbed_from_the_front_and_passed_from_behind() {
    let level = Level::drawn(&["        ", "    %== ", "   %    ", "  %     ", "########"]);
    let mut body = level.standing(90.0, 50.0);
    (0..40).for_each(|_| level.walk(&mut body, -2.0));
    assert_eq!(body.feet(), vec2(10.0, 64.0));
    (0..40).for_each(|_| level.walk(&mut body, 2.0));
    assert_near(body.feet(), vec2(90.0, 16.0));

    for x in 45..75 {
        let mut body = level.standing(x as f32, 0.0);
        assert!(body.drop_through());
        (0..40).for_each(|_| level.walk(&mut body, 0.0));
        assert_eq!(body.feet(), vec2(x as f32, 64.0));
    }
}

const HALL: [&str; 8] =
    ["##########", "#        #", "#        #", "#        #", "#        #", "#        #", "#        #", "##########"];

/// One tick in which every platform makes this move, and the body walks.
fn ride(level: &Level, body: &mut Body, platforms: &mut [Platform], change: Vec2, speed: f32) {
    level.tick(|tick, map| {
        platforms.iter_mut().for_each(|platform| platform.move_by(tick, change));
        body.velocity = vec2(speed, body.velocity.y + GRAVITY);
        body.slide_among(tick, map, &*platforms);
    });
}

fn on_lift(level: &Level, one_way: bool) -> (Body, [Platform; 1]) {
    let lift = Platform::new(Rect::new(60.0, 70.0, 40.0, 6.0));
    let (mut body, mut lifts) = (Body::new(vec2(80.0, 70.0), SIZE), [if one_way { lift.one_way() } else { lift }]);
    ride(level, &mut body, &mut lifts, Vec2::ZERO, 0.0);
    (body, lifts)
}

#[test]
fn a_platform_carries_its_rider_in_every_direction() {
    let level = Level::drawn(&HALL);
    for one_way in [false, true] {
        let (mut body, mut lifts) = on_lift(&level, one_way);
        for change in [vec2(0.37, 0.0), vec2(0.0, 9.1), vec2(-7.3, -8.7), vec2(0.01, -0.003)] {
            for change in [change, change, change, -change, -change, -change].repeat(50) {
                ride(&level, &mut body, &mut lifts, change, 0.0);
                assert_near(body.feet(), lifts[0].center() - vec2(0.0, 3.0));
                assert!(body.platform() == Some(0) && !body.is_crushed());
            }
        }
    }
}

#[test]
fn a_rider_walks_and_jumps_as_on_still_ground() {
    let level = Level::drawn(&HALL);
    let (mut body, mut lifts) = on_lift(&level, false);
    ride(&level, &mut body, &mut lifts, vec2(3.0, -2.0), -1.0);
    assert_eq!(body.feet(), vec2(82.0, 68.0));
    body.velocity.y = -4.0 - GRAVITY;
    ride(&level, &mut body, &mut lifts, vec2(0.0, -2.0), 0.0);
    assert!(body.feet() == vec2(82.0, 62.0) && !body.on_ground());
}

#[test]
fn platforms_that_move_together_carry_once_and_do_not_crush() {
    let level = Level::drawn(&HALL);
    let cage =
        [(60., 70., 20., 6.), (80., 70., 20., 6.), (60., 46., 40., 6.), (69., 52., 6., 18.), (85., 52., 6., 18.)];
    let mut cage = cage.map(|(x, y, width, height)| Platform::new(Rect::new(x, y, width, height)));
    let mut body = Body::new(vec2(80.0, 70.0), SIZE);
    for change in [Vec2::ZERO, vec2(5.0, -5.0), vec2(-8.0, 2.0)] {
        ride(&level, &mut body, &mut cage, change, 0.0);
        assert!(!body.is_crushed());
    }
    assert_eq!(body.feet(), vec2(77.0, 67.0));
}

#[test]
fn a_wall_scrapes_a_rider_off_and_a_floor_takes_it_over() {
    let level = Level::drawn(&HALL);
    let (mut body, mut lifts) = on_lift(&level, false);
    for _ in 0..60 {
        ride(&level, &mut body, &mut lifts, vec2(4.0, 0.0), 0.0);
        assert!(!body.is_crushed());
    }
    assert_eq!(body.feet(), vec2(139.0, 112.0));

    let (mut body, mut lifts) = on_lift(&level, false);
    (0..20).for_each(|_| ride(&level, &mut body, &mut lifts, vec2(0.0, 5.0), 0.0));
    assert_eq!((body.feet(), body.on_ground(), body.platform()), (vec2(80.0, 112.0), true, None));
}

#[test]
fn a_platform_pushes_a_body_at_any_speed_and_crushes_it_at_a_wall() {
    let level = Level::drawn(&HALL);
    for speed in [0.7, 30.0, 5000.0] {
        let (mut body, mut rams) = (level.standing(60.0, 60.0), [Platform::new(Rect::new(20.0, 90.0, 2.0, 22.0))]);
        while rams[0].rect().max.x <= 134.01 {
            assert!(!body.is_crushed());
            assert_near(body.feet(), vec2((rams[0].rect().max.x + 5.0).max(60.0), 112.0));
            ride(&level, &mut body, &mut rams, vec2(speed, 0.0), 0.0);
        }
        assert!(body.is_crushed() && body.feet() == vec2(139.0, 112.0), "{speed}: {body:?}");
    }
}

#[test]
fn a_platform_pushes_a_body_up_a_slope() {
    let level = Level::drawn(&["      ", "      ", "   /##", "######"]);
    let (mut body, mut rams) = (level.standing(30.0, 20.0), [Platform::new(Rect::new(0.0, 0.0, 20.0, 48.0))]);
    (0..20).for_each(|_| ride(&level, &mut body, &mut rams, vec2(2.5, 0.0), 0.0));
    assert!(body.feet() == vec2(75.0, 32.0) && !body.is_crushed(), "{body:?}");
}

#[test]
fn a_solid_lift_crushes_its_rider_at_the_ceiling_and_a_one_way_lift_goes_on_alone() {
    let level = Level::drawn(&HALL);
    for one_way in [false, true] {
        let (mut body, mut lifts) = on_lift(&level, one_way);
        for _ in 0..12 {
            ride(&level, &mut body, &mut lifts, vec2(0.0, -3.0), 0.0);
            assert!(!body.is_crushed());
        }
        ride(&level, &mut body, &mut lifts, vec2(0.0, -3.0), 0.0);
        assert!(body.is_crushed() != one_way && body.rect().min.y >= 16.0, "{body:?}");
    }
}

#[test]
fn two_platforms_crush_a_body_between_them() {
    let level = Level::drawn(&HALL);
    let mut body = level.standing(80.0, 60.0);
    let mut jaws = [50.0, 100.0].map(|x| Platform::new(Rect::new(x, 80.0, 10.0, 32.0)));
    for step in 1..=4 {
        level.tick(|tick, map| {
            jaws[0].move_by(tick, vec2(5.0, 0.0));
            jaws[1].move_by(tick, vec2(-5.0, 0.0));
            body.slide_among(tick, map, &jaws);
        });
        assert_eq!(body.is_crushed(), step == 4);
    }
}

#[test]
fn a_rising_platform_picks_up_a_body_however_fast_it_comes() {
    let level = Level::drawn(&HALL);
    let mut body = Body::new(vec2(80.0, 80.0), SIZE);
    let mut lifts = [Platform::new(Rect::new(60.0, 400.0, 40.0, 2.0)).one_way()];
    ride(&level, &mut body, &mut lifts, vec2(0.0, -350.0), 0.0);
    assert_eq!((body.feet(), body.platform()), (vec2(80.0, 50.0), Some(0)));
}

#[test]
fn a_body_drops_through_a_sinking_platform() {
    let level = Level::drawn(&HALL);
    let (mut body, mut lifts) = on_lift(&level, true);
    assert!(body.drop_through());
    (0..8).for_each(|_| ride(&level, &mut body, &mut lifts, vec2(0.0, 3.0), 0.0));
    assert!(body.feet().y > lifts[0].rect().max.y, "{body:?}");
}

#[test]
fn a_teleported_platform_leaves_its_rider_behind() {
    let level = Level::drawn(&HALL);
    let (mut body, mut lifts) = on_lift(&level, false);
    lifts[0].teleport(vec2(30.0, 30.0));
    ride(&level, &mut body, &mut lifts, Vec2::NAN, 0.0);
    assert_eq!((body.feet(), lifts[0].center()), (vec2(80.0, 70.0 + GRAVITY), vec2(30.0, 30.0)));
}
