//! What holds for maps of every layout: culling, cost, and the game's changes.

use hoiho_core::draw::Recorder;
use hoiho_core::math::{Rect, Vec2, vec2};
use hoiho_core::{Camera, Canvas, Random};
use hoiho_draw::Surface;

use crate::support::{Level, layer, tmx};

const LAYOUTS: [&str; 10] = [
    r#"orientation="orthogonal""#,
    r#"orientation="orthogonal" renderorder="left-up""#,
    r#"orientation="isometric""#,
    r#"orientation="oblique" skewx="3" skewy="-2""#,
    r#"orientation="oblique" skewx="-11" renderorder="right-up""#,
    r#"orientation="staggered" staggeraxis="x" staggerindex="even""#,
    r#"orientation="staggered" staggeraxis="y" staggerindex="odd""#,
    r#"orientation="hexagonal" hexsidelength="4" staggeraxis="x" staggerindex="odd""#,
    r#"orientation="hexagonal" hexsidelength="2" staggeraxis="y" staggerindex="even""#,
    r#"orientation="orthogonal" renderorder="right-up""#,
];

/// Cells of 8x8 pixels, with flipped tiles that fill them, and others that are tall and shifted.
fn random_map(layout: &str, side: u32) -> Level {
    let mut random = Random::new(side.into());
    let mut gid = || {
        (random.range(0..11_u32) | if random.range(0..3) == 0 { random.range(0..8_u32) << 29 } else { 0 }).to_string()
    };
    let cells = layer("tiles", &(0..side * side).map(|_| gid()).collect::<Vec<_>>().join(","));
    let map = format!(
        r#"<map {layout} width="{side}" height="{side}" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="cases/flip-bits/t.png"/></tileset>
        <tileset firstgid="9" tilewidth="24" tileheight="32"><tileoffset x="-5" y="3"/>
        <image source="cases/oversize-culling/big.png"/></tileset>{cells}</map>"#
    );
    Level::of(&[("a.tmx", map)])
}

#[test]
fn any_window_on_a_map_is_that_part_of_its_whole_picture() {
    let mut random = Random::new(1);
    // A tile that is turned by sixths has no exact pixels to compare.
    for layout in LAYOUTS.iter().map(|layout| layout.replace("hexagonal", "staggered")) {
        let level = random_map(&layout, 14);
        let all = level.extent.grown(40.0);
        let whole = level.pixels(all, 0, |canvas| canvas.map(&level.map));
        let size = all.size().as_ivec2();
        for _ in 0..60 {
            let (x, y) = (random.range(0..size.x - 9), random.range(0..size.y - 9));
            let window = Rect::new(x as f32, y as f32, 9.0, 9.0).moved(all.min);
            let part = (y..y + 9).flat_map(|y| &whole[(y * size.x + x) as usize..][..9]).copied();
            assert!(part.eq(level.pixels(window, 0, |canvas| canvas.map(&level.map))), "{layout}: {window:?}");
        }
    }
}

#[test]
fn every_cell_is_drawn_once_and_found_at_its_middle() {
    for layout in LAYOUTS {
        let mut level = random_map(layout, 9);
        let drawn = level.quads(level.extent.grown(60.0), |canvas| canvas.map(&level.map)).len();
        level.view(|map| {
            let layer = map.layer("tiles").unwrap();
            assert_eq!(layer.tiles().count(), drawn, "{layout}");
            // The box of a slanted cell is where its tile is drawn, and shares only its foot with the cell.
            for tile in layer.tiles().filter(|_| !layout.contains("oblique")) {
                assert_eq!(
                    layer.tile_at(tile.rect().center()).map(|found| found.rect()),
                    Some(tile.rect()),
                    "{layout}"
                );
            }
        });
    }
}

#[test]
fn the_quick_way_gives_the_quads_of_the_general_one() {
    // Sorting takes the general way, and is undone here by sorting both.
    let mut level = random_map(LAYOUTS[0], 30);
    for zoom in [0.37, 1.0, 2.5] {
        let mut camera = Camera::new(vec2(100.3, 90.8));
        level.tick(|tick, _| camera.set_zoom(tick, zoom));
        let draw = |canvas: &mut Canvas| canvas.with_camera(&camera, |world| world.map(&level.map));
        let area = Rect::new(0.0, 0.0, 64.0, 48.0);
        let [quick, general] =
            [level.quads(area, draw), level.quads(area, |canvas| canvas.sorted_by_y(draw))].map(|quads| {
                let mut described: Vec<String> =
                    quads.iter().map(|it| format!("{:?} {:?}", it.corners, it.source)).collect();
                described.sort();
                described
            });
        assert!(quick.len() > 9);
        assert_eq!(quick, general);
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let mut levels: Vec<Level> = LAYOUTS.iter().map(|layout| random_map(layout, 40)).collect();
    levels[0].tick(|tick, map| map.set_tile(tick, "tiles", vec2(20.0, 20.0), None));
    levels.extend(["tour/map.tmx", "ldtk/world.ldtk"].map(|path| Level::load(&crate::support::data(), path)));
    for level in levels {
        let mut recorder = Recorder::new(level.stage.clone());
        let mut frame = |ticks| {
            assert!(!recorder.still(Surface::logical(200, 200), ticks, |it| it.map(&level.map)).screen.quads.is_empty())
        };
        (0..2).for_each(&mut frame);
        assert_eq!(allocation_counter::measure(|| (2..300).for_each(&mut frame)).count_total, 0);
    }
}

#[test]
fn scattered_objects_are_drawn_in_order_wherever_the_window_is() {
    let mut random = Random::new(2);
    let mut spread = |low, high| vec2(random.range(low..high) as f32, random.range(low..high) as f32);
    let rects: Vec<Rect> =
        (0..400).map(|_| Rect { min: Vec2::ZERO, max: spread(3, 700) }.moved(spread(-3000, 3000))).collect();
    let object = |it: &Rect| {
        let size = it.size();
        format!(r#"<object gid="1" x="{}" y="{}" width="{}" height="{}"/>"#, it.min.x, it.max.y, size.x, size.y)
    };
    let objects =
        format!(r#"<objectgroup draworder="index">{}</objectgroup>"#, rects.iter().map(object).collect::<String>());
    let level = Level::of(&[("a.tmx", tmx(r#"width="1" height="1""#, &objects))]);
    for _ in 0..200 {
        let window = Rect::new(0.0, 0.0, 300.0, 200.0).moved(spread(-3000, 3000));
        let quads = level.quads(window, |canvas| canvas.map(&level.map));
        // One that only touches the window may be listed or not.
        let drawn =
            quads.iter().map(|it| Rect { min: it.corners[0].round(), max: it.corners[2].round() }.moved(window.min));
        let shows = |rect: &Rect| rect.overlaps(window);
        assert!(drawn.filter(shows).eq(rects.iter().copied().filter(shows)), "{window:?}");
    }
}

#[test]
fn a_game_changes_tiles_layers_and_what_is_solid() {
    let layers = layer("walls", "1,2,0") + &layer("marks", "0,0,3").replace("<layer", r#"<layer visible="0""#);
    let mut level = Level::of(&[("a.tmx", tmx(r#"width="3" height="1""#, &layers))]);
    assert_eq!(level.picture(), "abef.. cdgh..");
    level.tick(|tick, map| {
        let second = tick.map(map).tiles_at(vec2(3.0, 1.0)).next().unwrap().id();
        map.set_tile(tick, "walls", vec2(0.0, 0.0), Some(second));
        map.set_tile(tick, "walls", vec2(2.0, 0.0), None);
        map.set_visible(tick, "Marks", true);
        assert_eq!([1.0, 3.0, 5.0].map(|x| tick.map(map).is_solid(vec2(x, 1.0))), [true, false, false]);
        map.set_solid(tick, "marks", true);
        map.set_solid(tick, "walls", false);
        assert_eq!([1.0, 5.0].map(|x| tick.map(map).is_solid(vec2(x, 1.0))), [false, true]);
    });
    assert_eq!(level.picture(), "ef..ij gh..kl");
}

#[test]
fn a_game_s_changes_stay_put_when_the_map_is_widened_and_gains_a_layer() {
    let mut level = Level::of(&[("a.tmx", tmx(r#"width="2" height="2""#, &layer("ground", "1,1,1,1")))]);
    level.tick(|tick, map| {
        map.set_tile(tick, "ground", vec2(1.0, 3.0), None);
        map.set_solid(tick, "ground", true);
    });
    let layers = layer("sky", "0,0,0,0,0,0") + &layer("ground", "1,1,1,1,1,1");
    level.stage = Level::of(&[("a.tmx", tmx(r#"width="3" height="2""#, &layers))]).stage;
    assert_eq!(level.picture(), "abab cdcd ..ab ..cd");
    level.view(|map| assert_eq!([1.0, 3.0, 5.0].map(|x| map.is_solid(vec2(x, 3.0))), [false, true, true]));
}

#[test]
fn a_layer_scrolls_by_its_parallax_from_the_maps_origin() {
    let slow = layer("far", "1").replace("<layer", r#"<layer parallaxx="0.25" parallaxy="0""#);
    let level = Level::of(&[("a.tmx", tmx(r#"width="1" height="1" parallaxoriginx="8""#, &slow))]);
    let corner = |center| {
        let draw = |canvas: &mut Canvas| canvas.with_camera(&Camera::new(center), |world| world.map(&level.map));
        level.quads(Rect::new(0.0, 0.0, 100.0, 100.0), draw)[0].corners[0]
    };
    assert_eq!(corner(vec2(8.0, 0.0)), vec2(42.0, 50.0));
    assert_eq!(corner(vec2(48.0, 500.0)), vec2(32.0, 50.0));
}
