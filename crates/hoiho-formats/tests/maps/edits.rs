//! A game's edits, when the map's file has changed since they were made.

use hoiho_core::base::codec::{decode, encode};
use hoiho_core::base::hash_of;
use hoiho_core::math::vec2;
use hoiho_core::{TileId, TileMap};
use hoiho_formats::encode_png;

use crate::support::{Level, layer};

/// A tileset of 1x1 tiles: its name, its image's file, and the rows of letters in that.
type Sheet<'a> = (&'a str, &'a str, &'a str);

fn level(sheets: &[Sheet<'_>], csv: &str) -> Level {
    let (mut files, mut tilesets) = (Vec::new(), String::new());
    for (index, (name, file, rows)) in sheets.iter().enumerate() {
        let first = 1 + 100 * index;
        tilesets += &format!(
            r#"<tileset firstgid="{first}" name="{name}" tilewidth="1" tileheight="1"><image source="{file}"/></tileset>"#
        );
        let pixels = rows.bytes().filter(|letter| *letter != b' ').map(|letter| 0xff00_0000 | u32::from(letter));
        let (width, height) = (rows.split(' ').next().unwrap().len(), rows.split(' ').count());
        files.push((*file, encode_png(width as u32, height as u32, pixels).unwrap()));
    }
    let map =
        format!(r#"<map width="2" height="1" tilewidth="1" tileheight="1">{tilesets}{}</map>"#, layer("ground", csv));
    files.insert(0, ("map.tmx", map.into_bytes()));
    Level::of(&files)
}

fn through_serde(map: &TileMap) -> TileMap {
    decode(&encode(map).unwrap()).unwrap()
}

/// Copies the tile at one point to the top left cell, and returns it.
fn copy_tile(level: &mut Level, layer: &str, from: f32) -> TileId {
    let mut copied = None;
    level.tick(|tick, map| {
        copied = tick.map(map).layer(layer).unwrap().tile_at(vec2(from, 0.5)).map(|tile| tile.id());
        map.set_tile(tick, layer, vec2(0.5, 0.5), copied);
    });
    copied.unwrap()
}

#[test]
fn a_placed_tile_stays_itself_whatever_becomes_of_the_tilesets() {
    let (rocks, loot) = (("rocks", "rocks.png", "ab"), ("loot", "loot.png", "ef gh"));
    let mut before = level(&[rocks, loot], "1,103");
    copy_tile(&mut before, "ground", 1.5);
    assert_eq!(before.picture(), "gg");
    for (sheets, expected) in [
        (&[("rocks", "rocks.png", "ab cd"), loot][..], "g."),
        (&[("new", "new.png", "xyz"), rocks, loot], "g."),
        (&[loot], "g."),
        (&[rocks, ("loot", "loot.png", "efx ghy")], "g."),
        (&[("treasure", "loot.png", "ef gh"), rocks], "g."),
        (&[("loot", "gems.png", "ef zh"), ("copy", "loot.png", "ef gh")], "z."),
        (&[rocks, ("lava", "lava.png", "ll ll")], ".."),
    ] {
        for map in [before.map.clone(), through_serde(&before.map)] {
            let mut after = Level { map, ..level(sheets, "0,0") };
            assert_eq!(after.picture(), expected, "{sheets:?}");
            after.view(|map| assert_eq!(map.tiles_at(vec2(0.5, 0.5)).count(), usize::from(expected != "..")));
        }
    }
}

#[test]
fn a_kept_id_equals_its_tile_after_a_tileset_has_grown_and_is_hashed_as_a_number() {
    let loot = ("loot", "loot.png", "ef");
    let gold = copy_tile(&mut level(&[("rocks", "rocks.png", "a"), loot], "1,102"), "ground", 1.5);
    let gold: TileId = decode(&encode(&gold).unwrap()).unwrap();
    let grown = |csv| copy_tile(&mut level(&[("rocks", "rocks.png", "abc"), loot], csv), "ground", 1.5);
    assert!(gold == grown("0,102") && gold != grown("0,3"));
    assert_eq!(hash_of(&gold), hash_of(&3_u32));
}

#[test]
fn an_ldtk_tile_stays_itself_when_cells_before_it_are_redrawn() {
    let level = |values: &str| {
        let layer = format!(
            r#"{{"__identifier":"ground","__type":"IntGrid","__cWid":3,"__cHei":1,"__gridSize":1,"layerDefUid":1,"intGridCsv":[{values}]}}"#
        );
        let values =
            r#"[{"value":1,"identifier":"rock"},{"value":2,"identifier":"gold"},{"value":3,"identifier":"lava"}]"#;
        let project = format!(
            r#"{{"jsonVersion":"1.5.3","defs":{{"layers":[{{"uid":1,"intGridValues":{values}}}]}},
            "levels":[{{"identifier":"Cave","pxWid":3,"pxHei":1,"layerInstances":[{layer}]}}]}}"#
        );
        Level::of(&[("cave.ldtk", project)])
    };
    let mut before = level("1,1,2");
    copy_tile(&mut before, "ground", 2.5);
    let mut after = Level { map: through_serde(&before.map), ..level("1,3,2") };
    after.view(|map| assert_eq!(map.tiles_at(vec2(0.5, 0.5)).next().unwrap().class(), "gold"));
}
