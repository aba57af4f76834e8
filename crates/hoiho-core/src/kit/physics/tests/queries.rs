use super::support::*;
use crate::base::math::{Rect, Vec2, vec2};
use crate::kit::RayHit;

fn level() -> Level {
    Level::drawn(&["#  ==  #", "#~~    #", "#~~ /# #", "########"])
}

fn ray(from: Vec2, to: Vec2) -> Option<RayHit> {
    level().tick(|tick, map| tick.map(map).ray(from, to))
}

#[test]
fn points_and_boxes_follow_shapes_and_leave_out_one_way_tiles() {
    level().tick(|tick, map| {
        let map = tick.map(map);
        for (point, solid) in [((76., 44.), true), ((68., 36.), false), ((56., 8.), false), ((24., 24.), false)] {
            assert_eq!(map.is_solid(point.into()), solid, "{point:?}");
            assert_eq!(map.overlaps_solid(Rect::around(point.into(), vec2(4.0, 4.0))), solid, "{point:?}");
        }
        assert!(map.is_solid(vec2(32.0, 48.0)) && !map.is_solid(vec2(16.0, 24.0)));
        assert!(!map.overlaps_solid(Rect::new(16.0, 16.0, 48.0, 32.0)), "it only touches");
        assert!(map.overlaps_solid(Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY }));
        assert!(!map.is_solid(Vec2::NAN) && !map.overlaps_solid(Rect::around(Vec2::NAN, SIZE)));
    });
}

#[test]
fn the_tiles_in_a_box_come_row_by_row() {
    level().tick(|tick, map| {
        let corners =
            |rect| tick.map(map).tiles_in(rect).map(|tile| tile.rect().min.into()).collect::<Vec<(f32, f32)>>();
        assert_eq!(corners(Rect::new(40.0, 10.0, 30.0, 28.0)), [(48., 0.), (64., 0.), (32., 16.), (32., 32.)]);
        assert_eq!(corners(Rect::new(48.0, 16.0, 16.0, 32.0)), []);
    });
}

#[test]
fn a_ray_gives_the_point_the_normal_and_the_cell() {
    let hit = ray(vec2(20.0, 40.0), vec2(1e9, 40.0)).unwrap();
    assert_eq!((hit.point, hit.distance, hit.cell), (vec2(72.0, 40.0), 52.0, vec2(72.0, 40.0)));
    assert_near(hit.normal, vec2(-1.0, -1.0).normalize());
    assert_eq!(ray(vec2(20.0, 40.0), vec2(71.9, 40.0)), None);
}

#[test]
fn a_ray_does_not_slip_through_a_seam_or_catch_on_one() {
    assert_eq!(ray(vec2(32.0, 20.0), vec2(32.0, 90.0)).unwrap().point, vec2(32.0, 48.0));
    assert_eq!(ray(vec2(20.0, 48.0), vec2(60.0, 48.0)), None);
    assert_eq!(ray(vec2(16.0, 2.0), vec2(16.0, 47.0)), None);
    assert_eq!(ray(vec2(112.0, 2.0), vec2(112.0, 47.0)), None);
    let between_corners = Level::drawn(&[" #", "# "]).tick(|tick, map| tick.map(map).ray(Vec2::ZERO, vec2(32.0, 32.0)));
    assert_near(between_corners.unwrap().point, vec2(16.0, 16.0));
}

#[test]
fn a_ray_from_a_surface_hits_it_only_if_it_heads_in() {
    let feet = vec2(40.0, 48.0);
    let down = ray(feet, feet + vec2(1.0, 5.0)).unwrap();
    assert_eq!((down.distance, down.normal), (0.0, Vec2::NEG_Y));
    assert_eq!(ray(feet, feet + vec2(1.0, -5.0)), None);
    assert_eq!(ray(vec2(8.0, 8.0), vec2(40.0, 8.0)).unwrap().distance, 0.0, "it starts inside");
}

#[test]
fn a_one_way_tile_stops_a_ray_only_from_above() {
    assert_eq!(ray(vec2(56.0, -10.0), vec2(56.0, 30.0)).unwrap().point, vec2(56.0, 0.0));
    assert_eq!(ray(vec2(56.0, 0.0), vec2(56.0, 30.0)).unwrap().distance, 0.0);
    assert_eq!(ray(vec2(56.0, 30.0), vec2(56.0, -10.0)), None);
    assert_eq!(ray(vec2(20.0, 8.0), vec2(100.0, 9.0)), None);
}

#[test]
fn a_ray_with_no_length_or_no_end_hits_nothing() {
    for to in [vec2(40.0, 40.0), Vec2::NAN, Vec2::INFINITY] {
        assert_eq!(ray(vec2(40.0, 40.0), to), None);
    }
}
