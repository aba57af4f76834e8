//! Loads a map as a game would, then draws it and moves through it.

use std::sync::Arc;

use hoiho_core::assets::Assets;
use hoiho_core::draw::Recorder;
use hoiho_core::game::Simulation;
use hoiho_core::math::{Rect, Vec2, vec2};
use hoiho_core::sim::{ConfigValues, Stage, StartValues};
use hoiho_core::{Body, Camera, Canvas, Config, Game, Start, Tick, TileMap};
use hoiho_draw::{Source, Surface};
use hoiho_formats::{Contents, Loader, MemoryFiles};
use serde::{Deserialize, Serialize};

const PICTURE: &[u8] = include_bytes!("../../../crates/hoiho-formats/tests/maps/data/letters.png");

/// The first file is the map. Any of them can refer to `../letters.png`.
pub fn play<'a>(files: impl IntoIterator<Item = (&'static str, &'a [u8])>) {
    let mut files: Vec<_> =
        files.into_iter().map(|(name, bytes)| (format!("a/{name}"), bytes.to_vec().into())).collect();
    let path = files[0].0.clone();
    files.push(("letters.png".to_owned(), Contents::Embedded(PICTURE)));
    let (files, mut assets) = (MemoryFiles { prefix: "", files: files.into_iter().collect() }, Assets::default());
    let Ok(map) = Loader::new(&files).add_map(&mut assets, &path, "map") else { return };
    let stage = Arc::new(Stage { config: ConfigValues::checked(Config::new("")).unwrap(), assets });
    let start = |start: &Start| Walker(start.map(&map).levels().take(3).collect());
    let mut game = Simulation::start(stage.clone(), StartValues::default(), start, &mut Vec::new()).unwrap();
    game.step(&[], &mut Vec::new()).unwrap();

    let mut recorder = Recorder::new(stage);
    let list = recorder.still(Surface::logical(48, 32), 77, |canvas| game.snapshot.game::<Walker>().draw(canvas));
    for quad in &list.screen.quads {
        let Source::Texture(texture) = &list.sources[quad.texture as usize] else { panic!("a tile has no texture") };
        let (part, whole) = (quad.source, texture.rect());
        assert!(part.width > 0 && part.x + part.width <= whole.width);
        assert!(part.height > 0 && part.y + part.height <= whole.height);
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Walker(Vec<TileMap>);

impl hoiho_core::game::Attributed for Walker {}

impl Game for Walker {
    fn update(&mut self, tick: &Tick) {
        for map in &mut self.0 {
            let names: Vec<String> = tick.map(map).layers().take(4).map(|layer| layer.name().to_owned()).collect();
            let tile = tick.map(map).find_tile(|_, _| true);
            for name in &names {
                map.set_visible(tick, name, true);
                map.set_tile(tick, name, vec2(3.0, 3.0), tile);
            }
            let mut body = Body::new(Vec2::ZERO, Vec2::ONE);
            body.velocity = vec2(5.0, 7.0);
            body.slide(tick, map);
            let view = tick.map(map);
            view.overlaps_solid(Rect::new(1.0, 1.0, 4.0, 4.0));
            view.objects().for_each(|object| _ = (object.points().count(), view.tiles_at(object.position()).count()));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for map in &self.0 {
            canvas.map(map);
            canvas.with_camera(&Camera::new(vec2(-9.0, 20.0)), |world| world.sorted_by_y(|world| world.map(map)));
        }
    }
}
