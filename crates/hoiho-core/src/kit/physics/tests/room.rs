use super::support::*;
use crate::base::math::{Rect, Vec2, vec2};
use crate::kit::{Body, Platform};

const TUNNEL: [&str; 5] = ["         ", "         ", "#  ####  ", "#        ", "#########"];
const CROUCHED: Vec2 = vec2(10.0, 10.0);

#[test]
fn a_body_grows_only_where_there_is_room() {
    let level = Level::drawn(&TUNNEL);
    for (x, grows) in [(30.0, true), (43.0, true), (44.0, false), (80.0, false)] {
        let mut body = Body::new(vec2(x, 64.0), CROUCHED);
        assert_eq!(level.tick(|tick, map| body.resize(tick, map, SIZE)), grows, "at {x}");
        assert_eq!((body.feet(), body.size), (vec2(x, 64.0), if grows { SIZE } else { CROUCHED }));
    }
}

#[test]
fn a_body_that_widens_beside_a_wall_makes_way() {
    let level = Level::drawn(&TUNNEL);
    let mut body = Body::new(vec2(21.0, 64.0), CROUCHED);
    assert!(level.tick(|tick, map| body.resize(tick, map, vec2(20.0, 10.0))));
    assert_eq!(body.feet(), vec2(26.0, 64.0));
}

#[test]
fn a_platform_takes_up_room_too() {
    let level = Level::drawn(&TUNNEL);
    let (mut body, lid) = (Body::new(vec2(30.0, 64.0), CROUCHED), Platform::new(Rect::new(16.0, 48.0, 32.0, 2.0)));
    assert!(!level.tick(|tick, map| body.resize_among(tick, map, [&lid], SIZE)));
    assert!(level.tick(|tick, map| body.resize_among(tick, map, [&lid.one_way()], SIZE)));
}

#[test]
fn a_body_made_too_tall_for_a_tunnel_moves_on_at_its_old_size() {
    let level = Level::drawn(&TUNNEL);
    let mut body = Body::new(vec2(80.0, 64.0), CROUCHED);
    body.size = SIZE;
    level.walk(&mut body, 2.0);
    assert!(body.feet() == vec2(82.0, 64.0) && body.on_ground() && !body.is_crushed());
}

#[test]
fn a_body_that_starts_inside_a_solid_takes_the_shortest_way_out() {
    let level = Level::drawn(&["#      ", "#      ", "#   /# ", "#######"]);
    for (start, size, freed) in [
        (vec2(32.0, 53.0), SIZE, vec2(32.0, 48.0)),
        (vec2(19.0, 30.0), SIZE, vec2(21.0, 30.0)),
        (vec2(19.0, 51.0), SIZE, vec2(21.0, 48.0)),
        (vec2(67.0, 43.0), SIZE, vec2(67.0, 40.0)),
        (vec2(77.0, 41.0), Vec2::ONE, vec2(77.0, 34.5)),
    ] {
        let mut body = Body::new(start, size);
        level.slide(&mut body, Vec2::ZERO);
        assert_eq!((body.feet(), body.is_crushed()), (freed, false));
    }
}

#[test]
fn a_tile_set_on_a_body_moves_it_aside_or_crushes_it() {
    for (rows, feet, crushed) in [
        (["     ", "     ", "     ", "#####"], vec2(53.0, 48.0), false),
        (["     ", "     ", " # # ", "#####"], vec2(42.0, 32.0), false),
        ([" ### ", " # # ", " # # ", "#####"], vec2(42.0, 48.0), true),
    ] {
        let level = Level::drawn(&rows);
        let (mut body, mut map) = (level.standing(42.0, 40.0), level.map.clone());
        level.tick(|tick, _| {
            let block = tick.map(&map).tiles_at(vec2(8.0, 56.0)).next().map(|tile| tile.id());
            map.set_tile(tick, "ground", body.center(), block);
            body.slide(tick, &map);
        });
        assert_eq!((body.feet(), body.is_crushed()), (feet, crushed), "{rows:?}");
    }
}

#[test]
fn a_buried_body_stays_where_it_is() {
    let level = Level::drawn(&["#####"; 5]);
    let mut body = Body::new(vec2(40.0, 50.0), SIZE);
    level.slide(&mut body, vec2(100.0, 100.0));
    assert_eq!((body.feet(), body.velocity, body.is_crushed()), (vec2(40.0, 50.0), Vec2::ZERO, true));
}
