//! Mappy's FMP files.

use hoiho_core::game::Simulation;
use hoiho_core::math::{Rect, Vec2, vec2};
use hoiho_core::sim::StartValues;
use hoiho_core::{Canvas, Game, Tick, TileMap};
use serde::{Deserialize, Serialize};

use crate::mappy_file::{Fmp, block};
use crate::support::{Level, refusal};

fn load(file: &Fmp) -> Level {
    Level::of(&[("a.fmp", file.bytes())])
}

#[test]
fn every_version_byte_order_and_depth_gives_the_same_map() {
    for (map_type, header_bytes) in [(0, 24), (0, 36), (1, 40)] {
        for (little_endian, depth) in
            [true, false].into_iter().flat_map(|order| [8, 24, 32].map(|depth| (order, depth)))
        {
            let mut file = Fmp { map_type, header_bytes, little_endian, depth, ..Fmp::row(&[0, 1, 3, -2]) };
            file.blocks[1].graphics[3] = 4;
            file.blocks[3].flags = 0x10;
            file.animations = vec![(1, 0, vec![0, 0]), (1, 0, vec![0, 2, 1])];
            assert_eq!(load(&file).picture(), "zzabijef zzcp.lgh", "type {map_type}, depth {depth}");
        }
    }
}

#[test]
fn high_colour_is_widened_and_keyed() {
    for depth in [15, 16] {
        let mut file = Fmp { depth, ..Fmp::row(&[4, 3]) };
        file.blocks[3].flags = 0x10;
        let level = load(&file);
        let pixels = level.pixels(level.extent, 0, |canvas| canvas.map(&level.map));
        assert_eq!(pixels[4..], [0xffff_00ff, 0xff00_0084, 0, 0xff00_0063]);
    }
}

#[test]
fn packed_layers_are_unpacked() {
    let runs = Fmp { map_type: 2, size: [5, 1], ..Fmp::row(&[2, 1, 2, 0, -3, 1]) };
    assert_eq!(load(&runs).picture(), "abefababab cdghcdcdcd");
    let back_references = Fmp { map_type: 3, size: [5, 1], ..Fmp::row(&[2, 1, 2, -3, -2]) };
    assert_eq!(load(&back_references).picture(), "abefabefab cdghcdghcd");
}

#[test]
fn planes_are_drawn_apart_and_change_together() {
    let mut level = load(&Fmp { blocks: vec![block([0; 4], 0), block([3, 0, 4, 0], 0)], ..Fmp::row(&[1, 0]) });
    let plane = |level: &Level, name| level.letters(0, |canvas| canvas.map_layer(&level.map, name));
    assert_eq!(plane(&level, "background"), "ijzz ?lzz");
    assert_eq!([plane(&level, "foreground"), plane(&level, "foreground 1")], [".... .p..", ".... ...."]);
    level.tick(|tick, map| {
        let second = tick.map(map).find_tile(|_, properties| properties.int("block") == Some(1));
        map.set_tile(tick, "layer 0", vec2(3.0, 1.0), second);
        map.set_visible(tick, "background", false);
        map.set_visible(tick, "keyed background", true);
    });
    assert_eq!(level.picture(), "ijij .p.p");
}

#[test]
fn further_layers_are_hidden_and_stop_nothing_until_the_game_says_so() {
    let mut file = Fmp { layers: vec![vec![1, 1], vec![0, 3]], ..Fmp::row(&[0, 0]) };
    file.blocks[3].flags = 0x0f;
    let mut level = load(&file);
    assert_eq!(level.picture(), "abab cdcd");
    level.tick(|tick, map| {
        let solid = |map: &TileMap| [1.0, 3.0].map(|x| tick.map(map).is_solid(vec2(x, 1.0)));
        assert_eq!(solid(map), [false, false]);
        map.set_visible(tick, "layer 1", true);
        map.set_solid(tick, "layer 1", true);
        assert_eq!(solid(map), [false, true]);
    });
    assert_eq!(level.picture(), "abij cdcl");
}

#[test]
fn every_type_of_animation_steps_by_ticks() {
    let cases = [
        (0, "aaaaaaa"),
        (1, "aeiaeia"),
        (2, "ieaieai"),
        (3, "aeiaaaa"),
        (4, "aeiiiii"),
        (5, "aeieaei"),
        (6, "ieaeiea"),
        (7, "ieaeiea"),
        (8, "aeieaei"),
        (9, "aeiaaaa"),
    ];
    let shown = |kind, blocks: &[i32]| {
        let level = load(&Fmp { animations: vec![(kind, 2, blocks.to_vec())], ..Fmp::row(&[-1]) });
        (0..21).map(|tick| level.picture_at(tick).remove(0)).collect::<String>()
    };
    for (kind, steps) in cases {
        assert_eq!(
            shown(kind, &[0, 1, 2, 3]),
            steps.chars().flat_map(|step| [step; 3]).collect::<String>(),
            "type {kind}"
        );
        assert_eq!([shown(kind, &[0, 2]), shown(kind, &[1])], ["e".repeat(21), "a".repeat(21)], "type {kind}");
    }
}

#[test]
fn collision_animates_with_the_block() {
    #[derive(Clone, Serialize, Deserialize)]
    struct Watcher(TileMap, Vec<bool>);

    impl hoiho_core::game::Attributed for Watcher {}

    impl Game for Watcher {
        fn update(&mut self, tick: &Tick) {
            self.1.push(tick.map(&self.0).is_solid(Vec2::ONE));
        }

        fn draw(&self, _: &mut Canvas) {}
    }

    let mut file = Fmp { animations: vec![(1, 1, vec![0, 1, 2])], ..Fmp::row(&[-1]) };
    file.blocks[2].flags = 0x0f;
    let Level { map, stage, .. } = load(&file);
    let mut game = Simulation::start(stage, StartValues::default(), |_| Watcher(map, vec![]), &mut vec![]).unwrap();
    (0..5).for_each(|_| game.step(&[], &mut vec![]).unwrap());
    assert_eq!(game.snapshot.game::<Watcher>().1, [false, true, true, false, false]);
}

#[test]
fn quadrants_are_solid_and_user_fields_are_properties() {
    for quadrants in 0..16 {
        load(&Fmp { blocks: vec![block([1, 0, 0, 0], quadrants | 0x90)], ..Fmp::row(&[0]) }).view(|map| {
            let solid = [(0.5, 0.5), (1.5, 0.5), (0.5, 1.5), (1.5, 1.5)].map(|point| map.is_solid(point.into()));
            assert_eq!(solid, [1, 2, 4, 8].map(|bit| quadrants & bit != 0));
            let fields = map.tiles_at(Vec2::ONE).next().unwrap().properties();
            assert_eq!(
                [1, 2, 3, 4, 5, 6, 7].map(|n| fields.int(&format!("user{n}")).unwrap()),
                [0xffff_ffff, 2, 3, 4, 5, 6, 7]
            );
            assert_eq!(
                ["trigger", "flag1", "flag2", "flag3"].map(|name| fields.is_true(name)),
                [true, false, false, true]
            );
        });
    }
}

#[test]
fn gaps_and_staggers_place_the_blocks() {
    assert_eq!(load(&Fmp { gap: [3, 3], ..Fmp::row(&[1, 2]) }).picture(), "ab.ef. cd.gh. ......");
    let staggered = Fmp { gap: [4, 2], stagger: [2, 1], size: [2, 3], ..Fmp::row(&[0, 1, 2, 0, 0, 3]) };
    assert_eq!(load(&staggered).picture(), "efcd.... ghij.... ...l.... ........");
}

#[test]
fn pillars_rise_through_the_blocks_that_follow() {
    let blocks = vec![block([0; 4], 0x10), block([0, 1, 0, 2], 0x30), block([1, 2, 0, 0], 0x80)];
    let file = Fmp { pillars: true, blocks, size: [1, 5], ..Fmp::row(&[0, 0, 0, 0, 1]) };
    assert_eq!(load(&file).picture(), "f. h. b. d. ef gh .. .. ab cd");
}

#[test]
fn objects_and_the_author_are_read() {
    let mut file = Fmp::row(&[0]);
    let objects = file.longs(&[16, 1, 0, 76, 30, 40, 0, 0, 0, 0, 8, 6, 4, 6, 0, 11, 0, 0, 0, 0, 0, 17, 0]);
    file.other_chunks = vec![("OBDT", objects), ("ATHR", b"Zo\xeb\0\0\0\0\0".to_vec()), ("NOVC", vec![1, 2])];
    load(&file).view(|map| {
        let object = map.objects().next().unwrap();
        assert_eq!((object.position(), object.rect()), (vec2(30.0, 40.0), Rect::new(26.0, 34.0, 8.0, 6.0)));
        assert_eq!(["user1", "user7"].map(|name| object.properties().int(name)), [Some(11), Some(17)]);
        assert_eq!(map.properties().text("author"), Some("Zoë"));
    });
}

#[test]
fn a_file_without_graphics_still_has_its_blocks() {
    let mut bytes = Fmp { blocks: vec![block([1, 0, 0, 0], 0x0f)], ..Fmp::row(&[0]) }.bytes();
    bytes[12..16].copy_from_slice(b"NONE");
    let mut level = Level::of(&[("a.FMA", bytes)]);
    assert_eq!(level.picture(), ".. ..");
    level.view(|map| assert!(map.is_solid(Vec2::ONE)));
}

#[test]
fn a_fault_is_named_with_its_chunk() {
    let cases = [
        (Fmp::row(&[0, 5]), "BODY: cell 1, 0 holds block 5, but there are 5"),
        (Fmp::row(&[-1]), "BODY: cell 0, 0 holds animation 0, but there are 0"),
        (Fmp { size: [2, 2], ..Fmp::row(&[0]) }, "BODY: there are 1 cells, and the header says 2x2"),
        (
            Fmp { map_type: 2, size: [2, 1], ..Fmp::row(&[-9, 0]) },
            "BODY: a run of 9 cells goes past the end of the layer",
        ),
        (Fmp { map_type: 3, ..Fmp::row(&[-1, -1]) }, "BODY: a run is copied from -1 cells away, where there are none"),
        (
            Fmp { blocks: vec![block([0, 5, 0, 0], 0)], ..Fmp::row(&[0]) },
            "BKDT: block 0 uses graphic 5, but there are 5",
        ),
        (
            Fmp { animations: vec![(1, 0, vec![0, 7])], ..Fmp::row(&[0]) },
            "ANDT: animation 0 shows block 7, but there are 5",
        ),
        (Fmp { depth: 12, ..Fmp::row(&[0]) }, "MPHD: the colour depth is 12, and must be 8, 15, 16, 24 or 32"),
        (Fmp { map_type: 4, ..Fmp::row(&[0]) }, "MPHD: version 1.0, map type 4 is newer than any known FMP"),
        (Fmp { size: [30000, 30000], ..Fmp::row(&[0]) }, "30000x30000 cells is past the limit"),
        (Fmp { layers: vec![], ..Fmp::row(&[0]) }, "the file has no BODY chunk"),
    ];
    for (file, expected) in cases {
        let message = refusal(&[("a.fmp", file.bytes())]);
        assert!(message.starts_with(&format!("a.fmp: {expected}")), "{message}");
    }
    let whole = Fmp::row(&[0]).bytes();
    for length in [1, 7, 12, 500, whole.len() - 1] {
        assert_eq!(refusal(&[("a.fmp", &whole[..length])]), format!("a.fmp: the file is cut off after {length} bytes"));
    }
    assert_eq!(refusal(&[("a.fmp", "")]), "a.fmp: the file is empty");
    assert!(refusal(&[("a.fmp", "<map/>")]).contains("this is not a Mappy map"));
}
