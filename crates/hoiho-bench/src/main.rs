//! Times a renderer on one of the scenes in `bench/scenes.md`, using only what a game can use.

mod recipe;
mod scenes;

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Instant;

use clap::Parser;
use hoiho::{Color, Offscreen, Renderer};
use recipe::{HEIGHT, WIDTH};
use scenes::{Name, Scene};

/// Draws a benchmark scene off screen, and prints ms_per_frame.
#[derive(Parser)]
struct Arguments {
    scene: Name,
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
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let mut offscreen = match arguments.renderer {
        Renderer::Gl => Offscreen::new(WIDTH, HEIGHT, Renderer::Gl)?,
        _ => Offscreen::with_threads(WIDTH, HEIGHT, arguments.threads.get())?,
    };
    let scene = Scene::new(arguments.scene, arguments.times, |file| offscreen.load_map(file))?;
    let [red, green, blue] = recipe::BACKGROUND;
    let mut draw = |frame: u32| offscreen.draw(Color::rgb(red, green, blue), |canvas| scene.draw(canvas, frame));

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
