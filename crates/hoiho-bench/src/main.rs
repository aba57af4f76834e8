//! Times a renderer on one of the scenes in `bench/scenes.md`, using only what a game can use.

mod files;
mod recipe;
mod scenes;

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use hoiho::{Color, Offscreen, Renderer, Shader, TileMap};

/// Draws a benchmark scene off screen, and prints ms_per_frame.
#[derive(Parser)]
struct Arguments {
    #[arg(value_parser = PossibleValuesParser::new(scenes::NAMES))]
    scene: String,
    /// How many frames to time
    frames: NonZeroU32,
    /// How many threads the CPU renderer may use
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// cpu or gl
    #[arg(long, default_value = "cpu")]
    renderer: Renderer,
    /// Draw this many times as many moving objects
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    times: u32,
    /// Save the last frame
    #[arg(long, value_name = "FILE.png")]
    dump: Option<PathBuf>,
    /// Write the scene's files into this folder, and leave them there
    #[arg(long, value_name = "FOLDER")]
    files: Option<PathBuf>,
}

/// Writes each file when it is asked for, and loads it.
struct OnDisk<'a>(&'a mut Offscreen, &'a Path);

impl scenes::Files for OnDisk<'_> {
    type Error = anyhow::Error;

    fn map(&mut self, name: &str) -> anyhow::Result<TileMap> {
        files::write(self.1, name)?;
        Ok(self.0.load_map(self.1.join(name))?)
    }

    fn shader(&mut self, name: &str) -> anyhow::Result<Shader> {
        files::write(self.1, name)?;
        Ok(self.0.load_shader(self.1.join(name))?)
    }
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let ([width, height], scratch) = (scenes::size(&arguments.scene), tempfile::tempdir()?);
    let mut offscreen = match arguments.renderer {
        Renderer::Gl => Offscreen::new(width, height, Renderer::Gl)?,
        _ => Offscreen::with_threads(width, height, arguments.threads.get())?,
    };
    let folder = arguments.files.as_deref().unwrap_or(scratch.path());
    let scene = scenes::scene(&arguments.scene, arguments.times, &mut OnDisk(&mut offscreen, folder))?;
    let [red, green, blue] = recipe::BACKGROUND;
    let mut draw = |frame: u32| offscreen.draw(Color::rgb(red, green, blue), |canvas| scene(canvas, frame));

    draw(0);
    let started = Instant::now();
    (0..arguments.frames.get()).for_each(draw);
    let each = started.elapsed().as_secs_f64() * 1000.0 / f64::from(arguments.frames.get());

    if let Some(file) = arguments.dump {
        offscreen.save(file)?;
    }
    println!("ms_per_frame={each:.4}");
    Ok(())
}
