//! Pictures are written as rows of letters: `r`, `g`, `b`, `w`, `k` (black) and `.` (clear), with `/` between rows.

use std::sync::Arc;

use hoiho_core::draw::Recorder;
use hoiho_core::game::Simulation;
use hoiho_core::math::Vec2;
use hoiho_core::sim::{ConfigValues, Stage, StartValues};
use hoiho_core::{Anchor, Canvas, Config, Error, Game, Random, Sprite, Tick};
use hoiho_draw::Surface;
use hoiho_formats::{AssetFolder, MemoryFiles, encode_png};
use hoiho_raster::{Bitmap, Rasterizer};

const COLORS: [(char, u32); 6] =
    [('.', 0), ('r', 0xffff_0000), ('g', 0xff00_ff00), ('b', 0xff00_00ff), ('w', 0xffff_ffff), ('k', 0xff00_0000)];

/// The premultiplied pixels of a picture.
pub fn pixels(picture: &str) -> Vec<u32> {
    picture.chars().filter_map(|letter| COLORS.iter().find(|color| color.0 == letter)).map(|color| color.1).collect()
}

pub fn size_of(picture: &str) -> (u32, u32) {
    (picture.split('/').next().unwrap().len() as u32, picture.split('/').count() as u32)
}

pub fn png(picture: &str) -> Vec<u8> {
    encode_png(size_of(picture).0, size_of(picture).1, pixels(picture)).unwrap()
}

/// Loaded assets, at 50 ticks a second.
pub struct Scene {
    stage: Arc<Stage>,
    pub recorder: Recorder,
    pub density: f32,
    pub ticks: u64,
}

pub fn load(files: &[(&str, &[u8])]) -> Result<Scene, Error> {
    let folder = folder_of(files);
    files.iter().try_for_each(|(path, _)| folder.check_file(path))?;
    Ok(Scene::of(&folder, Config::new("")))
}

pub fn folder_of(files: &[(&str, &[u8])]) -> Arc<AssetFolder> {
    let owned = files.iter().map(|(path, bytes)| (path.to_string(), bytes.to_vec().into()));
    AssetFolder::alone(MemoryFiles { prefix: "", files: owned.collect() })
}

pub fn refusal(files: &[(&str, &[u8])]) -> String {
    load(files).err().expect("the files were taken").to_string()
}

impl Scene {
    pub fn of(folder: &Arc<AssetFolder>, config: Config) -> Self {
        let stage =
            Arc::new(Stage { config: ConfigValues::checked(config.tick_rate(50)).unwrap(), assets: folder.assets() });
        Self { recorder: Recorder::new(stage.clone()), stage, density: 1.0, ticks: 0 }
    }

    pub fn pixels(&mut self, (width, height): (u32, u32), draw: impl FnOnce(&mut Canvas)) -> Vec<u32> {
        let surface = Surface { density: self.density, ..Surface::logical(width, height) };
        let mut bitmap = Bitmap::new(width, height);
        Rasterizer::new().draw(self.recorder.still(surface, self.ticks, draw), &mut bitmap);
        bitmap.pixels().collect()
    }

    /// Any colour that has no letter shows as `?`.
    pub fn letters(&mut self, size: (u32, u32), draw: impl FnOnce(&mut Canvas)) -> String {
        let letter = |pixel: &u32| COLORS.iter().find(|color| color.1 == *pixel).map_or('?', |color| color.0);
        let pixels = self.pixels(size, draw);
        let rows: Vec<String> = pixels.chunks(size.0 as usize).map(|row| row.iter().map(letter).collect()).collect();
        rows.join("/")
    }

    #[track_caller]
    pub fn expect(&mut self, picture: &str, draw: impl FnOnce(&mut Canvas)) {
        assert_eq!(self.letters(size_of(picture), draw), picture);
    }

    #[track_caller]
    pub fn expect_frame(&mut self, sprite: Sprite, frame: u32, picture: &str) {
        self.expect(picture, |canvas| _ = canvas.sprite(sprite, Vec2::ZERO).anchor(Anchor::TOP_LEFT).frame(frame));
    }

    pub fn warnings(&mut self) -> Vec<String> {
        self.recorder.warnings().map(|warning| warning.to_string()).collect()
    }

    /// What was wrong with the files, which were read all the same.
    pub fn file_warnings(&self) -> Vec<String> {
        self.stage.assets.warnings().iter().map(ToString::to_string).collect()
    }

    /// What a question gets from a tick, or the error that ends the run.
    pub fn ask<T>(&self, question: impl FnOnce(&Tick) -> T) -> Result<T, Error> {
        let mut answer = None;
        let start = |start: &hoiho_core::Start| {
            answer = Some(question(start));
            Idle
        };
        Simulation::start(self.stage.clone(), StartValues::default(), start, &mut Vec::new())?;
        Ok(answer.unwrap())
    }

    /// The state of a game after so many ticks.
    pub fn run<G: Game>(&self, game: G, ticks: usize) -> G {
        let mut run = Simulation::start(self.stage.clone(), StartValues::default(), |_| game, &mut Vec::new()).unwrap();
        (0..ticks).for_each(|_| run.step(&[], &mut Vec::new()).unwrap());
        run.snapshot.game::<G>().clone()
    }
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Idle;

impl hoiho_core::game::Attributed for Idle {}

impl Game for Idle {
    fn update(&mut self, _: &Tick) {}
    fn draw(&self, _: &mut Canvas) {}
}

/// Changes a few bytes of a file, again and again. It must draw, or be refused with its name.
pub fn survives_damage(name: &str, bytes: &[u8], draw: impl Fn(&mut Canvas)) {
    let (mut random, page) = (Random::new(1), png("rgb/wk."));
    for _ in 0..150 {
        let mut damaged = bytes.to_vec();
        for _ in 0..2 {
            damaged[random.range(0..bytes.len())] ^= 1_u8 << random.range(0..8);
        }
        match load(&[(name, &damaged), ("page.png", &page)]) {
            Ok(mut scene) => _ = scene.pixels((8, 8), &draw),
            Err(error) => assert!(error.to_string().starts_with(name), "{error}"),
        }
    }
}

/// A text as Windows and its editors save it.
pub fn saved_in_other_ways(text: &str) -> [Vec<u8>; 3] {
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    [format!("\u{feff}{text}").into(), text.replace('\n', "\r\n").into(), utf16]
}
