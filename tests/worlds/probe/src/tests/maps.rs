use super::*;

fn numbers(tick: &Tick, map: &TileMap, layer: &str) -> Vec<Option<u32>> {
    let map = tick.map(map);
    map.cells().map(|cell| map.layer(layer).unwrap().tile_in(cell).map(|tile| tile.number())).collect()
}

#[test]
fn a_picture_is_cut_into_tiles_which_are_drawn_where_they_are_put() {
    #[state]
    struct Board(TileMap);
    impl Game for Board {
        fn update(&mut self, tick: &Tick) {
            self.0.set_cell(tick, "ground", ivec2(17, 1), 13);
            self.0.set_cell(tick, "ground", ivec2(-1, 99), 13);
        }

        fn draw(&self, canvas: &mut Canvas) {
            canvas.clear(Color::BLACK);
            canvas.map(&self.0);
        }
    }
    let mut run = Headless::start(
        hoiho::app!(Board(TileMap::blank(Tileset::picture("tiles", 16, 16), ivec2(400, 400)))),
        &["--sync-test"],
    );
    let picture = run.run(3).picture();
    assert_eq!(
        [271, 272, 287, 288].map(|x| picture.pixel(x, 20) == Color::rgb(65, 190, 128)),
        [false, true, true, false]
    );
}

#[test]
fn every_layout_finds_its_cells_and_their_neighbours() {
    in_a_tick(|tick| {
        for (map, counts) in scattered(tick, 7, 0.0).iter().zip([[4, 8], [4, 8], [6, 6]]) {
            let (map, middle) = (tick.map(map), ivec2(3, 3));
            assert_eq!([map.neighbours(middle).count(), map.cells_around(middle).count()], counts);
            for cell in map.cells() {
                assert_eq!(map.cell_at(map.center_of(cell)), cell);
                for other in map.neighbours(cell) {
                    assert!(
                        map.neighbours(other).any(|back| back == cell)
                            && map.center_of(cell).distance(map.center_of(other)) < 16.1
                    );
                }
            }
            assert!(!map.has_cell(map.cell_at(Vec2::NAN)) && map.neighbours(IVec2::MAX).count() == 0);
        }
    });
}

#[test]
fn blocks_of_16_and_47_join_whatever_the_order_of_painting() {
    in_a_tick(|tick| {
        let painted = |terrain: Terrain, cells: &[IVec2]| {
            let mut map = TileMap::blank(TILES, ivec2(8, 8));
            cells.iter().for_each(|cell| map.paint(tick, "ground", *cell, terrain));
            map
        };
        let square = [ivec2(2, 2), ivec2(3, 2), ivec2(2, 3), ivec2(3, 3)];
        let of = |terrain| Vec::from_iter(numbers(tick, &painted(terrain, &square), "ground").into_iter().flatten());
        assert_eq!((of(Terrain::of_16(0)), of(Terrain::of_47(0))), (vec![1, 3, 25, 27], vec![8, 11, 44, 47]));
        assert_eq!(of(Terrain::of_16(0).in_order()), [6, 12, 3, 9]);

        let mut cells = Vec::from_iter((0..40).map(|_| ivec2(tick.random_in(0..7), tick.random_in(0..8))));
        let mut forwards = painted(Terrain::of_47(0), &cells);
        (0..8).for_each(|y| forwards.paint(tick, "ground", ivec2(7, y), Terrain::of_47(0)));
        (0..8).for_each(|y| forwards.erase(tick, "ground", ivec2(7, y)));
        cells.reverse();
        assert_eq!(numbers(tick, &forwards, "ground"), numbers(tick, &painted(Terrain::of_47(0), &cells), "ground"));
    });
}

#[test]
fn tileds_corner_and_edge_sets_are_followed_from_xml_and_json() {
    in_a_tick(|tick| {
        for tileset in [TILES, Tileset::named("json")] {
            let mut map = TileMap::blank(tileset, ivec2(5, 3));
            map.paint(tick, "ground", ivec2(1, 1), "water");
            (1..4).for_each(|x| map.paint(tick, "above", ivec2(x, 1), "Road"));
            // A tile's number is 16, or 32, and then a bit for each corner, or side, clockwise.
            let all = |layer| Vec::from_iter(numbers(tick, &map, layer).into_iter().flatten());
            assert_eq!(all("ground"), [2, 6, 4, 3, 15, 12, 1, 9, 8].map(|bits| 16 + bits));
            assert_eq!(all("above"), [2, 10, 8].map(|bits| 32 + bits));
        }
    });
}

#[test]
fn a_shape_far_from_its_cell_is_solid_there_while_its_tile_is_placed() {
    in_a_tick(|tick| {
        let (mut map, far) = (drawn(tick, &["..", ".."]), vec2(16_024.0, 8.0));
        for (tile, is_solid) in [(0, false), (3, true), (0, false)] {
            map.set_cell(tick, "ground", ivec2(1, 0), tile);
            assert_eq!([far, far + 16.0].map(|point| tick.map(&map).is_solid(point)), [is_solid, false]);
        }
    });
}

#[test]
fn a_blank_map_comes_back_from_a_save_and_from_json() {
    in_a_tick(|tick| {
        const MAP: Save<TileMap> = Save::named("map");
        let [.., mut map] = scattered(tick, 40, 0.3);
        map.paint(tick, "above", ivec2(3, 3), "road");
        map.set_cost(tick, "mud", f32::INFINITY);
        tick.save(MAP, &map);
        assert_eq!(tick.load(MAP).as_ref(), Some(&map));
        assert_eq!(serde_json::from_str::<TileMap>(&serde_json::to_string(&map).unwrap()).unwrap(), map);
    });
}

#[test]
fn mistakes_are_named() {
    type Mistake = fn(&Tick);
    let cases: [(Mistake, &str); 5] = [
        (|tick| drawn(tick, &["."]).set_cell(tick, "ground", IVec2::ZERO, 48), "there is no tile 48; it has 48"),
        (|tick| drawn(tick, &["."]).paint(tick, "ground", IVec2::ZERO, "lava"), "its tilesets have Water, Road"),
        (|tick| drawn(tick, &["."]).set_cost(tick, "grund", 2.0), "did you mean \"ground\"?"),
        (|tick| _ = tick.map(&TileMap::blank(TILES, ivec2(0, 9))), "a side must be 1 to 4096"),
        (
            |tick| _ = tick.map(&TileMap::blank(Tileset::picture("tiles", 0, 16), IVec2::ONE)),
            "cannot be cut into tiles of 0x16",
        ),
    ];
    for (mistake, words) in cases {
        let message = *std::panic::catch_unwind(|| in_a_tick(mistake)).unwrap_err().downcast::<String>().unwrap();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn noise_is_smooth_and_even_and_choices_follow_their_weights() {
    let (noise, mut random) = (Noise::new(7, 20.0).octaves(3), Random::new(1));
    let points = Vec::from_iter((0..5000).map(|_| random.range(Rect::new(-5000.0, -5000.0, 1e4, 1e4))));
    assert!(points.iter().all(|point| (noise.at(*point) - noise.at(*point + 0.1)).abs() < 0.05));
    let above = |level: f32| points.iter().filter(|point| noise.at(**point) > level).count();
    assert!((2350..2650).contains(&above(0.0)) && above(0.4) > 100 && above(-0.4) < 4900);
    assert_eq!([noise.at(Vec2::NAN), Noise::new(0, 0.0).at(Vec2::ONE)], [0.0; 2]);

    let mut counts = [0; 4];
    (0..8000).for_each(|_| counts[random.weighted([(0, 1.0), (1, f32::NAN), (2, 3.0), (3, 0.0)]).unwrap()] += 1);
    assert!((1850..2150).contains(&counts[0]) && counts[0] + counts[2] == 8000, "{counts:?}");
    assert_eq!(random.weighted([((), -1.0)]), None);
}
