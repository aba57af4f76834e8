//! LDtk projects.

use hoiho_core::math::{Rect, Vec2, vec2};
use hoiho_core::{Camera, Canvas, Color, Property, Random, Shape, TileMap};
use hoiho_formats::AssetFolder;

use crate::support::{Level, data, files, refusal, text_of};

const BEACH: &str = "ij..op kl..mn baef.. dcgh..";

fn world() -> Level {
    Level::load(&data(), "ldtk/world.ldtk")
}

fn cave() -> Level {
    Level { map: TileMap::named("ldtk/world/Cave"), extent: Rect::new(0.0, 0.0, 8.0, 4.0), ..world() }
}

/// A level of 12x12 pixels with one layer, whose fields these are.
fn project(definitions: &str, layer: &str) -> String {
    format!(
        r#"{{"defs":{{{definitions} "tilesets":[{{"uid":1, "relPath":"letters.png", "tileGridSize":2}}]}},
        "levels":[{{"identifier":"A", "pxWid":12, "pxHei":12, "layerInstances":[
        {{"__identifier":"B", "__cWid":6, "__cHei":6, "__gridSize":2, "__tilesetDefUid":1, "layerDefUid":2, {layer}}}]}}]}}"#
    )
}

#[test]
fn stacked_and_flipped_tiles_are_drawn_back_to_front() {
    assert_eq!(world().picture(), BEACH);
}

#[test]
fn tiles_off_the_grid_overlap_in_the_order_of_the_file() {
    let mut random = Random::new(3);
    for _ in 0..50 {
        let (mut expected, mut tiles) = ([['.'; 12]; 12], Vec::new());
        for _ in 0..40 {
            let (x, y, tile) = (random.range(0..11_usize), random.range(0..11_usize), random.range(0..4_u8));
            (0..4).for_each(|at| expected[y + at / 2][x + at % 2] = char::from(b'a' + tile * 4 + at as u8));
            tiles.push(format!(r#"{{"px":[{x},{y}], "src":[{},0]}}"#, tile * 2));
        }
        let layer = format!(r#""__type":"AutoLayer", "autoLayerTiles":[{}]"#, tiles.join(","));
        assert_eq!(Level::of(&[("a.ldtk", project("", &layer))]).picture(), expected.map(String::from_iter).join(" "));
    }
}

#[test]
fn opacity_is_the_layers_times_the_tiles() {
    let layer = r#""__type":"Tiles", "__opacity":0.5, "gridTiles":[{"px":[0,0], "src":[0,0], "a":0.5}]"#;
    let level = Level::of(&[("a.ldtk", project("", layer))]);
    assert_eq!(level.quads(level.extent, |canvas| canvas.map(&level.map))[0].tint, 0x4040_4040);
}

#[test]
fn a_layer_with_parallax_shrinks_under_a_camera_if_it_is_told_to() {
    let drawn = |scaling: bool| {
        let definition = format!(
            r#""layers":[{{"uid":2, "parallaxFactorX":0.5, "parallaxFactorY":0.5, "parallaxScaling":{scaling}}}],"#
        );
        let level = Level::of(&[(
            "a.ldtk",
            project(&definition, r#""__type":"Tiles", "gridTiles":[{"px":[8,8], "src":[0,0]}]"#),
        )]);
        let draw = |canvas: &mut Canvas| canvas.with_camera(&Camera::new(vec2(20.0, 8.0)), |it| it.map(&level.map));
        let corners = level.quads(Rect::new(0.0, 0.0, 100.0, 100.0), draw)[0].corners;
        (corners[0], corners[2] - corners[0])
    };
    assert_eq!(drawn(true), (vec2(44.0, 50.0), Vec2::ONE));
    assert_eq!(drawn(false), (vec2(45.0, 51.0), Vec2::splat(2.0)));
}

#[test]
fn int_grid_values_are_classes_and_say_what_is_solid() {
    let mut level = world();
    level.view(|map| {
        let facts = |x, y| {
            let tile = map.layer("collisions").unwrap().tile_at(vec2(x, y)).unwrap();
            (tile.class(), tile.properties().int("value").unwrap(), tile.properties().is_true("wet"), tile.is_solid())
        };
        assert_eq!(facts(1.0, 3.0), ("walls", 1, false, true));
        assert_eq!(facts(5.0, 3.0), ("water", 3, true, false));
        assert_eq!(facts(1.0, 1.0), ("", 0, false, false));
        let spiky = map.layer("decor").unwrap().tile_at(vec2(5.0, 1.0)).unwrap();
        assert_eq!((spiky.class(), spiky.properties().text("data")), ("Spiky", Some("ouch")));
    });
    level.tick(|tick, map| map.set_tile(tick, "collisions", vec2(1.0, 3.0), None));
    assert_eq!(level.picture(), "ij..op kl..mn ..ef.. ..gh..");
}

#[test]
fn entities_are_objects_and_their_fields_are_properties() {
    world().tick(|tick, map| {
        let hero = tick.map(map).objects().find(|object| object.is("player")).unwrap();
        assert_eq!((hero.position(), hero.rect()), (vec2(13.0, 4.0), Rect::new(12.0, 0.0, 2.0, 4.0)));
        assert_eq!((hero.shape(), hero.tile()), (Shape::Ellipse, None));
        let fields = hero.properties();
        assert_eq!((fields.int("lives"), fields.get("speed")), (Some(3), Some(&Property::Float(2.0))));
        assert_eq!(
            (fields.color("coat"), fields.text("mood"), fields.get("pet")),
            (Some(Color::hex(0xff8000)), Some("Calm"), None)
        );
        assert_eq!(fields.list("path").unwrap(), [vec2(11.0, 1.0), vec2(15.0, 3.0)].map(Property::Point));
        assert_eq!(
            (fields.list("tags"), fields.text("iid")),
            (Some(&[Property::Text("actor".into())][..]), Some("hero"))
        );
        let cave = TileMap::named("ldtk/world/Cave");
        let goal = tick.map(&cave).objects().find(|object| Some(object.id().into()) == fields.int("goal"));
        assert_eq!(goal.unwrap().class(), "Gate");
    });
}

#[test]
fn an_entitys_tile_fills_it_in_every_mode() {
    let cases = [
        ("Stretch", "aabb ccdd"),
        ("FitInside", "..ab ..cd"),
        ("Cover", "ccdd ccdd"),
        ("Repeat", "abab cdcd"),
        ("FullSizeCropped", "..ab ..cd"),
        ("FullSizeUncropped", "..ab ..cd"),
    ];
    for (mode, expected) in cases {
        let layer = r#""__type":"Entities", "entityInstances":[{"__identifier":"C", "defUid":3, "px":[4,2], "__pivot":[1,1],
            "width":4, "height":2, "__tile":{"tilesetUid":1, "srcRect":[0,0,2,2]}}]"#;
        let project = project(&format!(r#""entities":[{{"uid":3, "tileRenderMode":"{mode}"}}],"#), layer);
        let level = Level { extent: Rect::new(0.0, 0.0, 4.0, 2.0), ..Level::of(&[("a.ldtk", project)]) };
        assert_eq!(level.picture(), expected, "{mode}");
    }
}

#[test]
fn an_external_level_has_its_background_its_own_grids_and_hidden_colours() {
    let mut cave = cave();
    assert_eq!(cave.picture(), "eeffiij. eeffiij. abebebf. gghhkkl.");
    cave.tick(|tick, map| {
        assert_eq!([0.5, 1.5, 2.5, 3.5].map(|x| tick.map(map).is_solid(vec2(x, 0.5))), [false, true, false, false]);
        map.set_visible(tick, "fine", true);
    });
    assert!(cave.picture().starts_with("ewfziij. eeffiij."));
}

#[test]
fn a_background_repeats_from_its_pivot_within_the_level() {
    let project = r#"{"levels":[{"identifier":"A", "pxWid":10, "pxHei":1, "layerInstances":[],
        "bgRelPath":"letters.png", "bgPos":"Repeat", "bgPivotX":1, "bgPivotY":0}]}"#;
    let level = Level { extent: Rect::new(-1.0, 0.0, 12.0, 2.0), ..Level::of(&[("a.ldtk", project)]) };
    assert_eq!(level.picture(), ".mnabefijmn. ............");
}

#[test]
fn levels_know_their_world() {
    cave().tick(|tick, map| {
        let levels: Vec<TileMap> = tick.map(map).levels().collect();
        let places: Vec<_> = levels.iter().map(|it| (tick.map(it).name(), tick.map(it).world_position())).collect();
        assert_eq!(places, [("Beach", Vec2::ZERO), ("Cave", vec2(6.0, 0.0))]);
        assert_eq!(tick.map(&levels[0]).properties().text("music"), Some("sea.ogg"));
        assert_eq!(tick.map(map).properties().int("depth"), Some(1));
    });
    let level = |x| {
        format!(r#"[{{"identifier":"Start", "worldX":{x}, "worldY":8, "pxWid":1, "pxHei":1, "layerInstances":[]}}]"#)
    };
    let (sea, sky) = (level(-5), level(7));
    let worlds = format!(
        r#"{{"levels":[], "worlds":[{{"identifier":"Sea", "levels":{sea}}}, {{"identifier":"Sky", "levels":{sky}}}]}}"#
    );
    Level::of(&[("a.ldtk", worlds)]).tick(|tick, first| {
        let sky = TileMap::named("a/Sky/Start");
        assert_eq!([first, &sky].map(|it| tick.map(it).world_position()), [vec2(-5.0, 8.0), vec2(7.0, 8.0)]);
        assert_eq!(tick.map(&sky).levels().count(), 1);
    });
}

#[test]
fn version_0_9_numbers_its_values_by_their_order() {
    let values = r#""layers":[{"uid":2, "intGridValues":[{"identifier":null}, {"identifier":"lava"}]}],"#;
    let layer =
        format!(r#""__type":"IntGrid", "intGrid":[{{"coordId":0, "v":1}}], "intGridCsv":[2{}]"#, ",0".repeat(35));
    Level::of(&[("a.json", project(values, &layer).replacen('{', r#"{"jsonVersion":"0.9.3", "#, 1))])
        .view(|map| assert_eq!(map.tiles_at(Vec2::ONE).next().unwrap().class(), "lava"));
}

#[test]
fn a_project_from_windows_loads_like_the_clean_one() {
    let text = text_of("ldtk/world.ldtk").replace('\n', "\r\n").replace('/', "\\\\");
    assert_eq!(Level::of(&[("ldtk/World.LDTK", format!("\u{feff}{text}"))]).picture(), BEACH);
}

#[test]
fn the_editors_backups_are_not_assets() {
    let files = files(&[("ldtk/world/backups/1/world.ldtk", text_of("ldtk/world.ldtk"))]);
    let folder = AssetFolder::alone(files);
    for path in ["ldtk/world.ldtk", "ldtk/world/Cave.ldtkl", "ldtk/world/backups/1/world.ldtk"] {
        folder.check_file(path).unwrap();
    }
}

#[test]
fn a_fault_is_named_with_its_level_and_layer_or_its_line() {
    let clean = text_of("ldtk/world.ldtk");
    let cases = [
        ("1,1,3]", "1,1]", r#" the layer "Collisions" of the level "Beach": there are 5 values for 3x2 cells"#),
        ("../letters.png", "sea.png", r#" the tileset "Letters" refers to "sea.png", which is not there"#),
        (r#""pxWid": 6"#, r#""pxWid": "6""#, r#"17: in levels[0].pxWid: the text "6" is not a whole number from 0 to"#),
        (
            r#""__cWid": 3"#,
            r#""__cWid": 300000000"#,
            r#" the layer "Collisions" of the level "Beach": 300000000x2 cells is past the limit"#,
        ),
        (
            "world/Cave.ldtkl",
            "a.ldtk",
            r#" the level "Cave" refers to "a.ldtk", which is the project itself (a cycle)"#,
        ),
        (r#""sea.ogg""#, &"[".repeat(9000), "19: this is nested more than"),
    ];
    for (old, new, expected) in cases {
        let message = refusal(&[("ldtk/a.ldtk", clean.replace(old, new))]);
        assert!(message.starts_with(&format!("ldtk/a.ldtk:{expected}")), "{message}");
    }
    assert_eq!(refusal(&[("a.ldtk", "{}")]), "a.ldtk: the project has no levels");
    assert_eq!(
        refusal(&[("ldtk/a.ldtk", &*clean), ("ldtk/world/Cave.ldtkl", "{\n\"iid\": ")]),
        "ldtk/world/Cave.ldtkl:2: the file is cut off"
    );
}
