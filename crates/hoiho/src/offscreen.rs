//! A canvas with no window.

use std::path::Path;
use std::sync::Arc;

use hoiho_core::assets::font::FontData;
use hoiho_core::assets::{Assets, Textures};
use hoiho_core::draw::Recorder;
use hoiho_core::sim::{ConfigValues, Stage};
use hoiho_core::{Canvas, Color, Config, Error, Font, Image, Shader, TileMap};
use hoiho_draw::Surface;
use hoiho_draw::shader::Program;
use hoiho_formats::{AssetFolder, DiskFiles, Loader};

use crate::assets::COMPILER;
use crate::render::{Renderer, Screen, save_png};
use crate::{platform, system};

/// Draws pictures with no window and no game, for tools and benchmarks.
///
/// It has no asset folder: draw [`Image`]s, and use [`load_map`](Self::load_map), [`load_font`](Self::load_font) and
/// [`load_shader`](Self::load_shader).
///
/// ```
/// use hoiho::prelude::*;
///
/// let mut offscreen = hoiho::Offscreen::new(64, 64, hoiho::Renderer::Cpu)?;
/// offscreen.draw(Color::BLACK, |canvas| canvas.circle(vec2(32.0, 32.0), 20.0, Color::GOLD));
/// assert_eq!(offscreen.picture().pixel(32, 32), Color::GOLD);
/// # Ok::<(), hoiho::Error>(())
/// ```
pub struct Offscreen {
    stage: Arc<Stage>,
    recorder: Recorder,
    surface: Surface,
    screen: Box<dyn Screen>,
    /// Those of the map, held so that its files are not needed again.
    pictures: Vec<Arc<Textures>>,
    /// By their names.
    shaders: Vec<(&'static str, Arc<Program>)>,
    fonts: Vec<(&'static str, Arc<FontData>)>,
}

impl Offscreen {
    /// A surface of this size, each side from 1 to 8192. [`Renderer::Auto`] takes the CPU, which needs no display.
    pub fn new(width: u32, height: u32, renderer: Renderer) -> Result<Self, Error> {
        Self::on(width, height, platform::screen_without_window(renderer, None)?)
    }

    /// The same on the CPU renderer, with at most this many threads.
    pub fn with_threads(width: u32, height: u32, threads: usize) -> Result<Self, Error> {
        Self::on(width, height, platform::screen_without_window(Renderer::Cpu, Some(threads))?)
    }

    fn on(width: u32, height: u32, screen: Box<dyn Screen>) -> Result<Self, Error> {
        let config = ConfigValues::checked(Config::new("").size(width, height))?;
        let (stage, surface) = (Arc::new(Stage { config, assets: Assets::default() }), Surface::logical(width, height));
        Ok(Self {
            recorder: Recorder::new(stage.clone()),
            stage,
            surface,
            screen,
            pictures: Vec::new(),
            shaders: Vec::new(),
            fonts: Vec::new(),
        })
    }

    /// Loads a map file, in place of any that was loaded before, and returns it to be drawn here.
    pub fn load_map(&mut self, file: impl AsRef<Path>) -> Result<TileMap, Error> {
        let ((files, name), mut assets) = (DiskFiles::around(file.as_ref()), Assets::default());
        let folder = AssetFolder::alone(files);
        let levels = Loader::of(folder.clone()).read_map(&name, &name);
        folder.take_warnings().into_iter().for_each(|warning| system::warn("hoiho", warning));
        let levels = levels?;
        self.pictures = levels.iter().flat_map(|(_, level)| level.decode_pictures()).collect::<Result<_, _>>()?;
        let map = Loader::add_levels(&mut assets, &name, levels);
        self.shaders.iter().for_each(|(name, program)| assets.add_shader(name, program.clone()));
        self.fonts.iter().for_each(|(name, font)| assets.add_font(name, font.clone()));
        self.stage = Arc::new(Stage { config: self.stage.config.clone(), assets });
        self.recorder = Recorder::new(self.stage.clone());
        Ok(map)
    }

    /// Loads a font file, and returns it to be used here.
    pub fn load_font(&mut self, file: impl AsRef<Path>) -> Result<Font, Error> {
        let (files, path) = DiskFiles::around(file.as_ref());
        let font = Arc::new(Loader::of(AssetFolder::alone(files)).font(&path)?);
        let name = lasting_name(&path, self.fonts.len());
        self.stage.assets.add_font(name, font.clone());
        self.fonts.push((name, font));
        Ok(Font::named(name))
    }

    /// Compiles a `.wgsl` file, and returns it to be used here. It needs the feature `shaders`, and a desktop.
    pub fn load_shader(&mut self, file: impl AsRef<Path>) -> Result<Shader, Error> {
        let (files, path) = DiskFiles::around(file.as_ref());
        let program = Loader::of(AssetFolder::alone(files).compiling_with(COMPILER)).shader(&path)?;
        let name = lasting_name(&path, self.shaders.len());
        self.stage.assets.add_shader(name, program.clone());
        self.shaders.push((name, program));
        Ok(Shader::named(name))
    }

    /// Draws a new picture on a background, whose opacity is ignored, and returns when it is finished.
    pub fn draw(&mut self, background: Color, draw: impl FnOnce(&mut Canvas)) {
        self.screen.draw(self.recorder.still(self.surface, 0, |canvas| {
            canvas.with_layer(i32::MIN, |canvas| canvas.clear(Color { a: 255, ..background }));
            draw(canvas);
        }));
        self.screen.finish();
        self.recorder.warnings().for_each(|warning| system::warn("hoiho", warning));
    }

    /// The last picture.
    pub fn picture(&mut self) -> Image {
        self.screen.read().into()
    }

    /// Saves the last picture as a PNG file.
    pub fn save(&mut self, file: impl AsRef<Path>) -> Result<(), Error> {
        save_png(&self.screen.read(), file.as_ref())
    }
}

/// A handle's name lasts for ever, and a file that is loaded twice may have changed.
fn lasting_name(path: &str, loaded_before: usize) -> &'static str {
    format!("{path} #{}", loaded_before + 1).leak()
}

#[cfg(all(test, feature = "tiled"))]
mod tests {
    use super::*;

    #[test]
    fn a_map_that_has_been_loaded_needs_its_files_no_more() {
        let (folder, mut offscreen) = (tempfile::tempdir().unwrap(), Offscreen::new(1, 1, Renderer::Cpu).unwrap());
        let (file, png) = (folder.path().join("a.tmx"), hoiho_formats::encode_png(1, 1, [u32::MAX]).unwrap());
        let map = r#"<map tilewidth="1" tileheight="1" width="1" height="1"><imagelayer><image source="a.png"/></imagelayer></map>"#;
        std::fs::write(&file, map).unwrap();
        std::fs::write(folder.path().join("a.png"), &png[..45]).unwrap();
        assert!(offscreen.load_map(&file).unwrap_err().to_string().ends_with("a.png: the PNG is cut off"));

        std::fs::write(folder.path().join("a.png"), png).unwrap();
        let map = offscreen.load_map(&file).unwrap();
        drop(folder);
        offscreen.draw(Color::BLACK, |canvas| canvas.map(&map));
        assert_eq!(offscreen.picture().pixel(0, 0), Color::WHITE);
    }
}
