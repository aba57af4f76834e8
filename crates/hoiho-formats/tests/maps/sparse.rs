//! Maps that are mostly empty.

use hoiho_core::math::{Rect, Vec2, vec2};
use hoiho_formats::Loader;

use crate::support::{Level, files, layer, tmx};

fn islands() -> String {
    let chunk = |(x, y): (i32, i32)| format!(r#"<chunk x="{x}" y="{y}" width="2" height="1">1,2</chunk>"#);
    let chunks = [(1_000_000, 1_000_000), (-1_000_000, -1_000_000), (0, 0)].map(chunk).concat();
    tmx(r#"infinite="1""#, &layer("walls", &chunks).repeat(8))
}

#[test]
fn tiles_that_lie_far_apart_cost_no_memory_for_the_room_between() {
    let tiles = r#""gridTiles": [{"px": [0, 0], "src": [0, 0]}, {"px": [16000, 16000], "src": [2, 0]}]"#;
    let layer = format!(
        r#"{{"__identifier": "a", "__type": "Tiles", "__cWid": 8192, "__cHei": 8192, "__gridSize": 2, "__tilesetDefUid": 1, {tiles}}}"#
    );
    let ldtk = format!(
        r#"{{"defs": {{"tilesets": [{{"uid": 1, "identifier": "t", "relPath": "letters.png", "tileGridSize": 2}}]}},
        "levels": [{{"identifier": "a", "pxWid": 16384, "pxHei": 16384, "layerInstances": [{layer}, {layer}]}}]}}"#
    );
    let files = files(&[("a.tmx", islands()), ("a.ldtk", ldtk)]);
    for (path, count) in [("a.tmx", 48), ("a.ldtk", 4)] {
        let used = allocation_counter::measure(|| _ = Loader::new(&files).read_map(path, "a").unwrap());
        assert!(used.bytes_max < 100_000, "{path}: {} bytes", used.bytes_max);
        Level::load(&files, path).view(|map| assert_eq!(map.layers().flat_map(|layer| layer.tiles()).count(), count));
    }
}

#[test]
fn the_room_between_can_be_drawn_searched_and_built_in() {
    let mut level = Level::of(&[("a.tmx", islands())]);
    level.tick(|tick, map| {
        let tile = tick.map(map).tiles_at(Vec2::ONE).next().map(|tile| tile.id());
        map.set_tile(tick, "walls", vec2(-3.0, 1.0), tile);
        let view = tick.map(map);
        let lefts = Vec::from_iter(view.layer("walls").unwrap().tiles().map(|tile| tile.rect().min.x));
        assert_eq!(lefts, [-2e6, -1_999_998.0, -4.0, 0.0, 2.0, 2e6, 2_000_002.0]);
        assert_eq!(view.tiles_in(view.bounds().grown(9.0)).count(), 49);
        assert!(view.is_solid(vec2(2_000_001.0, 2_000_001.0)) && !view.overlaps_solid(Rect::new(99.0, 99.0, 1e6, 1e6)));
    });
    level.extent = Rect::new(-4.0, 0.0, 10.0, 2.0);
    assert_eq!(level.picture(), "ab..abef.. cd..cdgh..");
}
