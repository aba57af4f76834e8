//! Objects that stop bodies.

use hoiho_core::math::{Vec2, vec2};
use hoiho_core::{Body, MapView};

use crate::support::{Level, tmx};

const BOX: &str = r#"x="2" y="2" width="4" height="2""#;

fn level(layer: &str, objects: &str) -> Level {
    Level::of(&[("a.tmx", tmx(r#"width="4" height="3""#, &format!("<objectgroup {layer}>{objects}</objectgroup>")))])
}

fn solids(map: MapView<'_>) -> String {
    let row = |y: u8| {
        String::from_iter((0..8_u8).map(|x| if map.is_solid(vec2(x.into(), y.into()) + 0.5) { '#' } else { '.' }))
    };
    Vec::from_iter((1..5).map(row)).join(" ")
}

#[track_caller]
fn expect(layer: &str, objects: &str, picture: &str) {
    level(layer, objects).view(|map| assert_eq!(solids(map), picture));
}

fn property(name: &str, value: bool) -> String {
    format!(r#"<properties><property name="{name}" type="bool" value="{value}"/></properties>"#)
}

#[test]
fn the_names_and_properties_of_solid_tiles_make_objects_solid() {
    let (wall, none) = ("........ ..####.. ..####.. ........", "........ ........ ........ ........");
    let plain = format!("<object {BOX}/>");
    expect(r#"name="Collisions" visible="0""#, &plain, wall);
    expect("", &(property("collides", true) + &plain), wall);
    expect("", &format!("<object {BOX}>{}</object>", property("solid", true)), wall);
    expect("", &format!(r#"<object {BOX} type="Wall"/>"#), wall);
    expect("", &format!(r#"<object {BOX} name="wall" type="Obstacle"/>"#), wall);
    expect(r#"name="things""#, &plain, none);
    expect(r#"name="walls""#, &format!("<object {BOX}>{}</object>", property("solid", false)), none);
    expect(
        r#"name="walls""#,
        &format!(r#"<object {BOX}><text>Hi</text></object><object x="1" y="1"><point/></object>"#),
        none,
    );

    level(r#"name="things""#, &format!(r#"<object {BOX} type="gate"/>"#)).tick(|tick, map| {
        map.set_solid(tick, "things", true);
        assert_eq!(solids(tick.map(map)), wall);
        map.set_class_solid("gate", false);
        assert_eq!(solids(tick.map(map)), none);
    });
}

#[test]
fn every_shape_is_solid_where_it_is_drawn() {
    let walls = r#"name="walls""#;
    expect(
        r#"name="walls" offsetx="1" offsety="-1""#,
        &format!("<object {BOX}/>"),
        "...####. ...####. ........ ........",
    );
    expect(walls, r#"<object x="3" y="1" width="3" height="1" rotation="90"/>"#, "..#..... ..#..... ..#..... ........");
    expect(walls, r#"<object y="1" width="4" height="4"><ellipse/></object>"#, ".##..... ####.... ####.... .##.....");
    expect(walls, r#"<object y="1"><polygon points="0,0 0,4 8,4"/></object>"#, "#....... ###..... #####... #######.");
    expect(walls, r#"<object gid="1" x="1" y="4"/>"#, "........ .##..... .##..... ........");
}

#[test]
fn a_body_lands_on_boxes_and_lines_and_jumps_through_what_is_one_way() {
    let line = r#"<object y="20"><polyline points="-9,0 3,0 9,0"/></object>"#;
    let boxes = r#"<object x="-9" y="20" width="9" height="2"/><object y="20" width="9" height="2"/>"#;
    for (name, objects, from_below) in [("walls", line, 21.0), ("walls", boxes, 23.0), ("one_way", boxes, 0.0)] {
        level(&format!(r#"name="{name}""#), objects).tick(|tick, map| {
            let moved = |from: f32, velocity: Vec2| {
                let mut body = Body::new(vec2(-4.0, from), Vec2::ONE);
                body.velocity = velocity;
                body.slide(tick, map);
                body.feet().round()
            };
            assert_eq!(moved(0.0, vec2(8.0, 100.0)), vec2(4.0, 20.0), "{name}");
            assert_eq!(moved(50.0, vec2(0.0, -50.0)).y, from_below, "{name}");
            assert_eq!(tick.map(map).ray(vec2(1.0, 0.0), vec2(1.0, 90.0)).unwrap().distance, 20.0);
        });
    }
}

#[test]
fn among_many_walls_each_is_found() {
    let places = || (0..2000_u16).map(|index| vec2(f32::from(index % 50), f32::from(index / 50)) * 10.0);
    let objects: String =
        places().map(|at| format!(r#"<object x="{}" y="{}" width="4" height="4"/>"#, at.x, at.y)).collect();
    level(r#"name="walls""#, &objects)
        .view(|map| assert!(places().all(|at| map.is_solid(at + 2.0) && !map.is_solid(at + 6.0))));
}
