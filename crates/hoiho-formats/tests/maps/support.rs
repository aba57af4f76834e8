use std::path::Path;
use std::sync::Arc;

use hoiho_core::assets::Assets;
use hoiho_core::draw::Recorder;
use hoiho_core::game::Simulation;
use hoiho_core::math::Rect;
use hoiho_core::sim::{ConfigValues, Stage, StartValues};
use hoiho_core::{Canvas, Config, Game, MapView, Tick, TileMap};
use hoiho_draw::{Quad, Surface};
use hoiho_formats::{AssetFolder, Loader, MemoryFiles};
use hoiho_raster::{Bitmap, Rasterizer};
use serde::{Deserialize, Serialize};

/// All of `data`, and these files besides.
pub fn files<B: AsRef<[u8]>>(extra: &[(&str, B)]) -> MemoryFiles {
    let (root, mut files) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/maps/data"), MemoryFiles::default());
    let mut folders = vec![String::new()];
    while let Some(folder) = folders.pop() {
        for entry in root.join(&folder).read_dir().unwrap().map(Result::unwrap) {
            let path = folder.clone() + entry.file_name().to_str().unwrap();
            if entry.path().is_dir() {
                folders.push(path + "/");
            } else {
                files.files.insert(path, std::fs::read(entry.path()).unwrap().into());
            }
        }
    }
    files.files.extend(extra.iter().map(|(path, bytes)| (path.to_string(), bytes.as_ref().to_vec().into())));
    files
}

pub fn data() -> MemoryFiles {
    files::<&str>(&[])
}

pub fn text_of(path: &str) -> String {
    String::from_utf8(data().files[path].to_vec()).unwrap()
}

/// The message for the first of these files.
#[track_caller]
pub fn refusal<B: AsRef<[u8]>>(extra: &[(&str, B)]) -> String {
    Loader::new(&files(extra)).add_map(&mut Assets::default(), extra[0].0, "map").unwrap_err().to_string()
}

/// An orthogonal map with cells of two pixels and the four tiles of `letters.png`.
pub fn tmx(attributes: &str, content: &str) -> String {
    let tileset = r#"<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="letters.png"/></tileset>"#;
    format!("<map {attributes} tilewidth=\"2\" tileheight=\"2\">\n{tileset}\n{content}\n</map>")
}

pub fn layer(name: &str, csv: &str) -> String {
    format!(r#"<layer name="{name}"><data encoding="csv">{csv}</data></layer>"#)
}

/// Started only so that a test can have a tick.
#[derive(Clone, Serialize, Deserialize)]
struct Idle;

impl hoiho_core::game::Attributed for Idle {}

impl Game for Idle {
    fn update(&mut self, _: &Tick) {}

    fn draw(&self, _: &mut Canvas) {}
}

/// A loaded map. A tick lasts a millisecond.
pub struct Level {
    pub map: TileMap,
    pub extent: Rect,
    pub stage: Arc<Stage>,
    pub warnings: Vec<String>,
}

impl Level {
    #[track_caller]
    pub fn load(files: &MemoryFiles, path: &str) -> Self {
        let folder = AssetFolder::alone(files.clone());
        let (mut loader, mut assets) = (Loader::of(folder.clone()), folder.assets());
        let map = loader.add_map(&mut assets, path, path).unwrap();
        let extent = loader.read_map(path, path).unwrap()[0].1.extent;
        let config = ConfigValues::checked(Config::new("Test").tick_rate(1000)).unwrap();
        let warnings = folder.take_warnings().iter().map(ToString::to_string).collect();
        Self { map, extent, warnings, stage: Arc::new(Stage { config, assets }) }
    }

    /// The first of these files.
    #[track_caller]
    pub fn of<B: AsRef<[u8]>>(extra: &[(&str, B)]) -> Self {
        Self::load(&files(extra), extra[0].0)
    }

    /// Runs a function in the first tick.
    pub fn tick(&mut self, update: impl FnOnce(&Tick, &mut TileMap)) {
        let start = |start: &hoiho_core::Start| {
            update(start, &mut self.map);
            Idle
        };
        Simulation::start(self.stage.clone(), StartValues::default(), start, &mut Vec::new()).unwrap();
    }

    pub fn view(&mut self, look: impl FnOnce(MapView<'_>)) {
        self.tick(|tick, map| look(tick.map(map)));
    }

    pub fn quads(&self, area: Rect, draw: impl FnOnce(&mut Canvas)) -> Vec<Quad> {
        Recorder::new(self.stage.clone()).still(surface(area), 0, draw).screen.quads.clone()
    }

    pub fn pixels(&self, area: Rect, ticks: u64, draw: impl FnOnce(&mut Canvas)) -> Vec<u32> {
        let (mut recorder, surface) = (Recorder::new(self.stage.clone()), surface(area));
        let mut bitmap = Bitmap::new(surface.size.x, surface.size.y);
        Rasterizer::new().draw(recorder.still(surface, ticks, draw), &mut bitmap);
        assert_eq!(recorder.warnings().next(), None);
        bitmap.pixels().collect()
    }

    /// Rows of letters with spaces between them. `.` is transparent, and `?` is any colour that is not a letter.
    pub fn letters(&self, ticks: u64, draw: impl FnOnce(&mut Canvas)) -> String {
        let letter = |pixel: &u32| match pixel.to_be_bytes() {
            [0, ..] => '.',
            [255, 0, 0, letter @ b'a'..=b'z'] => char::from(letter),
            _ => '?',
        };
        let pixels = self.pixels(self.extent, ticks, draw);
        let rows = pixels.chunks(self.extent.size().x as usize).map(|row| row.iter().map(letter).collect::<String>());
        rows.collect::<Vec<_>>().join(" ")
    }

    pub fn picture_at(&self, ticks: u64) -> String {
        self.letters(ticks, |canvas| canvas.map(&self.map))
    }

    pub fn picture(&self) -> String {
        self.picture_at(0)
    }
}

fn surface(area: Rect) -> Surface {
    Surface { size: area.size().as_uvec2(), density: 1.0, origin: -area.min }
}
