//! Tiled's worlds, and levels that are named by what a save holds.

use std::sync::Arc;

use hoiho_core::base::codec::{decode, encode};
use hoiho_core::math::{Vec2, vec2};
use hoiho_core::sim::Stage;
use hoiho_core::{Tick, TileMap};
use hoiho_formats::{AssetFolder, MemoryFiles};

use crate::support::{Level, files, refusal, tmx};

const WORLD: &str = r#"{"type": "world",
    "maps": [{"fileName": "rooms/hall.tmx", "x": -8, "y": 4}, {"fileName": "gone.tmx"}],
    "patterns": [{"regexp": "cave-(\\d+)-(\\d+)\\.tmx", "multiplierX": 100, "multiplierY": 10, "offsetY": 1}]}"#;

fn land() -> MemoryFiles {
    let map = tmx(r#"width="2" height="1""#, "");
    let hall = map.replace("letters.png", "../letters.png");
    files(&[("land.world", WORLD), ("rooms/hall.tmx", &hall), ("cave-2-3.tmx", &map), ("alone.tmx", &map)])
}

/// In a run that has loaded nothing yet.
fn afresh(look: impl FnOnce(&Tick)) {
    let mut level = Level::load(&land(), "alone.tmx");
    level.stage = Arc::new(Stage { config: level.stage.config.clone(), assets: AssetFolder::alone(land()).assets() });
    level.tick(|tick, _| look(tick));
}

fn places(tick: &Tick, map: &TileMap) -> Vec<(String, Vec2)> {
    tick.map(map).levels().map(|it| (tick.map(&it).name().to_owned(), tick.map(&it).world_position())).collect()
}

#[test]
fn a_world_and_each_of_its_maps_lead_to_all_of_them() {
    let all = [("hall".to_owned(), vec2(-8.0, 4.0)), ("cave-2-3".to_owned(), vec2(200.0, 31.0))];
    for (name, index) in [("land", 0), ("rooms/hall", 0), ("cave-2-3", 1)] {
        afresh(|tick| {
            let map = TileMap::named(name);
            assert_eq!((places(tick, &map), tick.map(&map).world_position()), (all.to_vec(), all[index].1));
        });
    }
    afresh(|tick| assert_eq!(places(tick, &TileMap::named("alone")), [("alone".to_owned(), Vec2::ZERO)]));
    let mut given = Level::load(&land(), "land.world");
    given.tick(|tick, map| assert_eq!(places(tick, map), all));
    assert_eq!(
        given.warnings,
        [r#"land.world: the world refers to "gone.tmx", which is not there; did you mean "alone.tmx"?"#]
    );
}

#[test]
fn a_stored_level_is_found_before_its_world_has_been_named() {
    for (world, name) in [("land", "cave-2-3"), ("ldtk/world", "Cave")] {
        let mut stored = Vec::new();
        afresh(|tick| stored = encode(&tick.map(&TileMap::named(world)).levels().nth(1).unwrap()).unwrap());
        afresh(|tick| assert_eq!(tick.map(&decode(&stored).unwrap()).name(), name));
    }
}

#[test]
fn a_broken_world_is_refused() {
    let refused = |text: &str| refusal(&[("a.world", text)]);
    assert_eq!(refused("{\"maps\": [\n{\"x\": 1}]}"), r#"a.world:2: in maps[0]: "fileName" is missing"#);
    assert_eq!(refused(r#"{"maps": [{"fileName": "a.world"}]}"#), "a.world: the world has no maps");
    assert!(
        refused(r#"{"patterns": [{"regexp": "(\\d+)"}]}"#).ends_with("must have two groups in brackets, for x and y")
    );
}
