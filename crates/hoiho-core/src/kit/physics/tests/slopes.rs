use super::support::*;
use crate::base::math::{Angle, Vec2, vec2};
use crate::kit::Body;

const HILLS: [&str; 6] = [
    "                          ",
    "                          ",
    "      /#\\                 ",
    "     /###\\    /\\     ab#\\ ",
    "##########################",
    "##########################",
];

#[test]
fn a_walker_keeps_its_pace_and_its_footing_over_hills() {
    let level = Level::drawn(&HILLS);
    for speed in [0.25, 1.0, 2.7, 7.0, 45.0, -0.25, -2.7, -45.0] {
        for size in [SIZE, Vec2::ONE, vec2(16.0, 16.0), vec2(35.0, 20.0)] {
            let mut body = Body::new(vec2(if speed > 0.0 { 20.0 } else { 396.0 }, 0.0), size);
            level.slide(&mut body, vec2(0.0, 100.0));
            for _ in 0..(370.0 / f32::abs(speed)) as u32 {
                let x = body.feet().x;
                level.walk(&mut body, speed);
                assert!(body.on_ground() && body.velocity == vec2(speed, 0.0), "{speed}: {body:?}");
                assert!((body.feet().x - x - speed).abs() < 0.01, "{speed}: {body:?}");
            }
        }
    }
}

#[test]
fn a_body_rests_on_a_slope_by_its_corner_and_does_not_creep() {
    let level = Level::drawn(&HILLS);
    let mut body = level.standing(85.0, 0.0);
    (0..500).for_each(|_| level.walk(&mut body, 0.0));
    assert_eq!(body.feet(), vec2(85.0, 54.0));
    assert!((body.slope().to_degrees() + 45.0).abs() < 0.01);
}

#[test]
fn a_jump_leaves_a_slope_and_is_not_cut_short_by_it() {
    let level = Level::drawn(&HILLS);
    let mut body = level.standing(85.0, 0.0);
    level.slide(&mut body, vec2(1.0, -4.0));
    assert!(!body.on_ground() && body.feet() == vec2(86.0, 50.0));
    level.slide(&mut body, vec2(8.0, -1.0));
    assert_eq!((body.feet(), body.velocity), (vec2(94.0, 45.0), vec2(8.0, -1.0)));
}

#[test]
fn running_off_a_ledge_is_a_fall_at_any_speed() {
    let level = Level::drawn(&["                ", "                ", "##              ", "################"]);
    for speed in [10.0, 150.0] {
        let mut body = level.standing(30.0, 20.0);
        level.walk(&mut body, speed);
        assert!(!body.on_ground() && body.feet() == vec2(30.0 + speed, 32.0), "{body:?}");
    }
}

const STEEP: [&str; 5] = ["     ", "   t#", "   s#", "  t##", "#####"];

#[test]
fn a_steep_slope_is_a_wall_that_cannot_be_climbed() {
    let level = Level::drawn(&STEEP);
    let mut body = level.standing(10.0, 30.0);
    for _ in 0..100 {
        level.walk(&mut body, 3.0);
        assert!(body.on_ground());
    }
    assert_near(body.feet(), vec2(35.0, 64.0));
    assert_eq!(body.wall_side(), 1.0);
}

#[test]
fn a_body_slides_down_a_steep_slope_even_while_pushing_at_it() {
    let level = Level::drawn(&STEEP);
    for speed in [0.0, 3.0] {
        let mut body = Body::new(vec2(55.0, 20.0), SIZE);
        for _ in 0..40 {
            level.walk(&mut body, speed);
            assert!(!body.on_ground() || body.feet().y > 63.9, "{body:?}");
        }
        assert!(body.on_ground());
    }
}

#[test]
fn a_higher_limit_makes_a_steep_slope_walkable() {
    let level = Level::drawn(&STEEP);
    let mut body = level.standing(10.0, 30.0);
    body.steepest_slope = Angle::degrees(65.0);
    (0..30).for_each(|_| level.walk(&mut body, 2.0));
    assert_near(body.feet(), vec2(70.0, 16.0));
}

#[test]
fn a_body_wedged_between_steep_slopes_can_jump_out() {
    let level = Level::drawn(&["  ", "yt", "zs"]);
    let mut body = Body::new(vec2(14.0, 16.0), SIZE);
    (0..60).for_each(|_| level.walk(&mut body, 0.0));
    assert!(body.on_ground() && body.velocity == Vec2::ZERO, "{body:?}");
    assert_near(body.feet(), vec2(16.0, 38.0));
}

#[test]
fn a_slope_leads_into_a_passage_of_exactly_the_bodys_height() {
    let level = Level::drawn(&["    ###", "       ", "   /###", "#######"]);
    let mut body = Body::new(vec2(20.0, 48.0), vec2(10.0, 16.0));
    (0..25).for_each(|_| level.walk(&mut body, 3.3));
    assert_near(body.feet(), vec2(102.5, 32.0));
    (0..25).for_each(|_| level.walk(&mut body, -3.3));
    assert_near(body.feet(), vec2(20.0, 48.0));
}

#[test]
fn a_slanted_ceiling_stops_a_walker_and_ends_a_jump() {
    let level = Level::drawn(&["  7#", "   7", "####"]);
    let mut body = Body::new(vec2(10.0, 32.0), SIZE);
    (0..30).for_each(|_| level.walk(&mut body, 3.0));
    assert_near(body.feet(), vec2(41.0, 32.0));
    level.walk(&mut body, -6.0);
    level.slide(&mut body, vec2(0.0, -10.0));
    assert!(body.on_ceiling() && body.velocity == Vec2::ZERO);
    assert_near(body.feet(), vec2(35.0, 26.0));
}

#[test]
fn shapes_drawn_freehand_do_not_snag() {
    let level = Level::drawn(&["          ", "          ", "     qrr#r", "rrr#r#####"]);
    for speed in [0.3, 2.0, 9.0] {
        let mut body = level.standing(8.0, 20.0);
        for speed in [speed, -speed] {
            for _ in 0..(140.0 / f32::abs(speed)) as u32 {
                level.walk(&mut body, speed);
                assert!(body.on_ground() && !body.on_wall(), "{speed}: {body:?}");
            }
        }
    }
    let level = Level::drawn(&["r r"; 12]);
    for push in [-1.0, 1.0] {
        for fall in [0.5, 3.0, -3.0] {
            let mut body = Body::new(vec2(24.0, 100.0), SIZE);
            for _ in 0..(70.0 / f32::abs(fall)) as u32 {
                level.slide(&mut body, vec2(push, fall));
                assert_eq!(body.velocity.y, fall, "{push}: {body:?}");
            }
        }
    }
}

#[test]
fn seen_from_above_a_body_glances_off_every_slant_alike() {
    let level = Level::drawn(&[
        "##F  7##",
        "#F    7#",
        "F      7",
        "        ",
        "        ",
        "\\      /",
        "#\\    /#",
        "##\\  /##",
    ]);
    for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let (middle, mirror) = (vec2(64.0, 64.0), vec2(x, y));
        let mut body = Body::top_down(middle + vec2(40.0, 0.0) * mirror + vec2(0.0, 4.0), vec2(8.0, 8.0));
        level.slide(&mut body, vec2(0.0, 52.0) * mirror);
        assert_near(body.center(), middle + vec2(30.0, 42.0) * mirror);
        assert_near(body.velocity, vec2(-26.0, 26.0) * mirror);
    }
}

#[test]
fn seen_from_above_a_body_comes_to_rest_in_a_corner() {
    let level = Level::drawn(&["    ", "\\  /", "#\\/#"]);
    let mut body = Body::top_down(vec2(20.0, 10.0), vec2(8.0, 8.0));
    (0..60).for_each(|_| level.slide(&mut body, vec2(0.3, 2.0)));
    assert_near(body.feet(), vec2(32.0, 44.0));
    assert_eq!(body.velocity, Vec2::ZERO);
}
