use hoiho_draw::Texture;

use super::support::*;
use crate::assets::Pixels;
use crate::assets::map::{Cell, Picture};
use crate::base::math::{IVec2, Rect, Vec2, vec2};
use crate::base::{Random, hash_of};
use crate::kit::Body;

const ROOM: [&str; 6] = ["########", "#      #", "#      #", "#      #", "#      #", "########"];

#[test]
fn a_body_stops_exactly_at_each_side_of_a_room_at_any_speed() {
    let level = Level::drawn(&ROOM);
    for speed in [100.0, 1e4, 1e30, f32::INFINITY] {
        for (way, feet, touched) in [
            (vec2(speed, 0.0), vec2(107.0, 50.0), (false, false, 1.0)),
            (vec2(-speed, 0.0), vec2(21.0, 50.0), (false, false, -1.0)),
            (vec2(0.0, speed), vec2(60.0, 80.0), (true, false, 0.0)),
            (vec2(0.0, -speed), vec2(60.0, 34.0), (false, true, 0.0)),
            (vec2(speed, speed), vec2(107.0, 80.0), (true, false, 1.0)),
        ] {
            for mut body in [Body::new(vec2(60.0, 50.0), SIZE), Body::top_down(vec2(60.0, 50.0), SIZE)] {
                level.slide(&mut body, way);
                assert_eq!((body.feet(), body.velocity), (feet, Vec2::ZERO), "at {way}");
                assert_eq!((body.on_ground(), body.on_ceiling(), body.wall_side()), touched, "at {way}");
            }
        }
    }
}

#[test]
fn the_slightest_gravity_keeps_a_body_on_the_floor() {
    let level = Level::drawn(&ROOM);
    for mut body in [Body::new(vec2(30.0, 80.0), SIZE), Body::top_down(vec2(30.0, 80.0), SIZE)] {
        for _ in 0..30 {
            level.slide(&mut body, vec2(2.0, 0.0001));
            assert!(body.on_ground() && body.feet().y == 80.0 && body.velocity == vec2(2.0, 0.0), "{body:?}");
        }
    }
}

#[test]
fn a_body_goes_down_a_shaft_of_exactly_its_width() {
    let level = Level::drawn(&["# #", "# #", "# #", "# #", "###"]);
    let mut body = Body::new(vec2(24.0, 16.0), vec2(16.0, 16.0));
    level.slide(&mut body, vec2(3.0, 100.0));
    assert_eq!(body.feet(), vec2(24.0, 64.0));
}

#[test]
fn a_fast_diagonal_is_a_straight_line() {
    let level = Level::drawn(&["     ", "     ", "  #  ", "     ", "     "]);
    let mut clips = Body::top_down(vec2(17.0, 17.0), Vec2::ONE);
    level.slide(&mut clips, vec2(30.0, 15.5));
    assert!(clips.on_ground());
    let mut misses = Body::top_down(vec2(17.0, 17.0), Vec2::ONE);
    level.slide(&mut misses, vec2(64.0, 28.0));
    assert_eq!(misses.feet(), vec2(81.0, 45.0));
}

#[test]
fn a_body_of_no_size_does_not_slip_between_tiles() {
    let level = Level::drawn(&ROOM);
    for size in [Vec2::ZERO, vec2(-4.0, f32::NAN)] {
        let mut body = Body::new(vec2(48.0, 50.0), size);
        level.slide(&mut body, vec2(0.0, 500.0));
        assert_eq!(body.feet(), vec2(48.0, 80.0));
    }
}

#[test]
fn values_that_are_not_numbers_are_harmless() {
    let level = Level::drawn(&ROOM);
    let mut body = Body::new(vec2(60.0, 50.0), SIZE);
    level.slide(&mut body, vec2(f32::NAN, 2.0));
    assert_eq!((body.feet(), body.velocity), (vec2(60.0, 52.0), vec2(0.0, 2.0)));

    let mut nowhere = Body::new(Vec2::NAN, SIZE);
    level.slide(&mut nowhere, Vec2::ONE);
    assert!(nowhere.is_crushed());

    body.size = Vec2::INFINITY;
    level.slide(&mut body, vec2(0.0, 100.0));
    assert_eq!(body.feet(), vec2(60.0, 80.0));
}

#[test]
fn a_body_can_leave_the_map_at_a_huge_speed_and_come_back() {
    let level = Level::drawn(&["    ", "    ", "####"]);
    let mut body = level.standing(30.0, 20.0);
    level.slide(&mut body, vec2(0.0, -1e7));
    assert_eq!(body.feet().y, 32.0 - 1e7);
    level.slide(&mut body, vec2(0.0, f32::MAX));
    assert_eq!(body.feet(), vec2(30.0, 32.0));
}

#[test]
fn keeping_inside_an_area_is_like_meeting_walls() {
    let level = Level::drawn(&[" "]);
    let mut body = Body::new(vec2(50.0, 50.0), SIZE);
    level.slide(&mut body, vec2(-70.0, 70.0));
    level.tick(|tick, _| body.keep_inside(tick, Rect::new(0.0, 0.0, 100.0, 100.0)));
    assert_eq!((body.feet(), body.velocity), (vec2(5.0, 100.0), Vec2::ZERO));
    assert!(body.on_ground() && body.wall_side() == -1.0);
}

#[test]
fn a_layer_collides_where_its_offset_puts_it() {
    let mut map = drawn(&ROOM);
    map.layers[0].offset = vec2(-3.5, 7.25);
    let mut body = Body::new(vec2(60.0, 50.0), SIZE);
    Level::new(map).slide(&mut body, vec2(500.0, 500.0));
    assert_eq!(body.feet(), vec2(103.5, 87.25));
}

#[test]
fn a_layer_with_its_own_size_of_cell_collides_at_that_size() {
    let mut map = drawn(&ROOM);
    map.layers[0].cell_size = Some(vec2(8.0, 8.0));
    let mut body = Body::new(vec2(30.0, 30.0), SIZE);
    Level::new(map).slide(&mut body, vec2(500.0, 500.0));
    assert_eq!(body.feet(), vec2(51.0, 40.0));
}

#[test]
fn a_body_fits_into_the_dent_of_a_shape() {
    let level = Level::drawn(&["   ", " U ", "   "]);
    let mut body = level.standing(24.0, 10.0);
    assert_eq!(body.feet(), vec2(24.0, 30.0));
    level.walk(&mut body, 50.0);
    assert_eq!(body.feet(), vec2(25.0, 30.0));
}

#[test]
fn shapes_are_flipped_with_their_cell() {
    // Unflipped, the gentle slope is a wedge along the bottom that thickens to the right.
    for (flips, inside) in [
        (0, vec2(15.0, 10.0)),
        (Cell::FLIP_X, vec2(1.0, 10.0)),
        (Cell::FLIP_Y, vec2(15.0, 6.0)),
        (Cell::TRANSPOSE, vec2(10.0, 15.0)),
        (Cell::TRANSPOSE | Cell::FLIP_X, vec2(6.0, 15.0)),
        (Cell::TRANSPOSE | Cell::FLIP_Y, vec2(10.0, 1.0)),
    ] {
        let mut map = drawn(&["a"]);
        grid(&mut map).put(IVec2::ZERO, &[cell('a', flips)]);
        Level::new(map).tick(|tick, map| {
            let mirrored = [vec2(16.0 - inside.x, inside.y), vec2(inside.x, 16.0 - inside.y), 16.0 - inside];
            assert!(tick.map(map).is_solid(inside), "{flips:x}");
            assert!(!mirrored.iter().any(|point| tick.map(map).is_solid(*point)), "{flips:x}");
        });
    }
}

#[test]
fn the_shape_of_a_large_tile_collides_outside_its_cell() {
    let mut map = drawn(&["     ", "     ", "     ", "B    "]);
    change_tile(&mut map, 'B', |tile| {
        let pixels = Pixels::from(Texture::new(1, 1, [0]));
        tile.picture = Some(Picture { source: pixels.rect, pixels, size: vec2(64.0, 48.0) });
        tile.offset = vec2(0.0, 2.0);
        tile.shapes = vec![vec![vec2(48.0, 0.0), vec2(64.0, 0.0), vec2(64.0, 4.0), vec2(48.0, 4.0)]];
    });
    assert_eq!(Level::new(map).standing(56.0, 0.0).feet(), vec2(56.0, 18.0));
}

#[test]
fn the_shape_of_a_tile_with_no_picture_is_measured_from_its_cell() {
    let mut map = drawn(&[" ", "B"]);
    change_tile(&mut map, 'B', |tile| tile.offset = vec2(0.0, 5.0));
    assert_eq!(Level::new(map).standing(8.0, 0.0).feet().y, 16.0);
}

#[test]
fn collision_follows_the_tiles_that_the_game_changes() {
    let mut level = Level::drawn(&["   ", "   ", "###", "   ", "###"]);
    let mut body = level.standing(24.0, 20.0);
    let mut map = level.map.clone();
    let block = level.tick(|tick, _| {
        let block = tick.map(&map).tiles_at(vec2(24.0, 40.0)).next().map(|tile| tile.id());
        map.set_tile(tick, "ground", vec2(24.0, 40.0), None);
        block
    });
    level.map = map.clone();
    level.slide(&mut body, vec2(0.0, 100.0));
    assert_eq!(body.feet(), vec2(24.0, 64.0));

    level.tick(|tick, _| map.set_tile(tick, "ground", vec2(24.0, 8.0), block));
    level.map = map;
    level.slide(&mut body, vec2(0.0, -100.0));
    assert_eq!(body.feet(), vec2(24.0, 34.0));
}

#[test]
fn a_long_run_has_the_same_bits_everywhere_and_survives_being_stored() {
    let level = Level::drawn(&[
        "############",
        "#F        7#",
        "#   ==  o  #",
        "#\\  %    t##",
        "##\\U ab#qs##",
        "############",
    ]);
    let (mut random, mut body) = (Random::new(7), Body::new(vec2(50.0, 40.0), vec2(7.3, 11.1)));
    let (mut restored, mut hash) = (body, 0);
    for _ in 0..2000 {
        let velocity = random.range(Rect::new(-6.0, -5.0, 12.0, 12.0));
        level.slide(&mut body, velocity);
        level.slide(&mut restored, velocity);
        restored = serde_json::from_str(&serde_json::to_string(&restored).unwrap()).unwrap();
        assert_eq!((restored.feet(), restored.velocity), (body.feet(), body.velocity));
        hash = hash_of(&(hash, body.feet(), body.velocity)).unwrap();
    }
    assert_eq!(hash, 11_426_554_333_642_739_407);
}
