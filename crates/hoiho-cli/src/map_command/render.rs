//! `hoiho map render`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use hoiho_core::Config;
use hoiho_core::assets::Assets;
use hoiho_core::assets::map::{Content, MapData, Timing};
use hoiho_core::base::did_you_mean;
use hoiho_core::draw::Recorder;
use hoiho_core::math::vec2;
use hoiho_core::sim::{ConfigValues, Stage};
use hoiho_draw::Surface;
use hoiho_formats::encode_png;
use hoiho_raster::{Bitmap, Rasterizer};

/// 16384x16384, which takes a gigabyte to hold.
const MAX_PIXELS: u64 = 1 << 28;
/// The picture is drawn in squares of this side, which bounds the draw list and is within what a surface can be.
const SQUARE: usize = 2048;

#[derive(clap::Args)]
pub struct Args {
    /// A map from Tiled (.tmx, .tmj, .json, .world), LDtk (.ldtk) or Mappy (.fmp)
    map: PathBuf,
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Draw tile objects and texts too
    #[arg(long)]
    objects: bool,
    /// Show animations as they are after this many milliseconds
    #[arg(long, value_name = "N", default_value_t = 0)]
    time_ms: u32,
    /// The game's ticks a second. Mappy's animations count ticks
    #[arg(long, value_name = "HZ", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=1000))]
    tick_rate: u32,
    /// Which level of an LDtk project or a Tiled world [default: the first]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut level = pick(args, super::load(&args.map, Some(&args.output))?)?;
    for layer in &mut level.layers {
        layer.visible &= args.objects || !matches!(layer.content, Content::Objects(_));
    }
    let size = level.extent.size().as_uvec2().max([1, 1].into());
    ensure!(
        u64::from(size.x) * u64::from(size.y) <= MAX_PIXELS,
        "{}: the picture would be {}x{}, and the limit is {MAX_PIXELS} pixels",
        args.map.display(),
        size.x,
        size.y
    );
    let png = encode_png(size.x, size.y, draw(args, level, size.x as usize, size.y as usize)?)?;
    std::fs::write(&args.output, png).with_context(|| args.output.display().to_string())
}

fn pick(args: &Args, mut levels: Vec<(String, MapData)>) -> Result<MapData> {
    let Some(wanted) = &args.level else { return Ok(levels.swap_remove(0).1) };
    match levels.iter().position(|(name, level)| name == wanted || level.name == *wanted) {
        Some(index) => Ok(levels.swap_remove(index).1),
        None => {
            let hint = did_you_mean(wanted, levels.iter().map(|(name, _)| name));
            let hint = if hint.is_empty() { "; `hoiho map check` lists the levels" } else { &hint };
            bail!("{}: there is no level named \"{wanted}\"{hint}", args.map.display())
        }
    }
}

/// Premultiplied pixels, row by row.
fn draw(args: &Args, level: MapData, width: usize, height: usize) -> Result<Vec<u32>> {
    // Where animations count milliseconds, a tick of that length shows any moment exactly.
    let counts_ticks = level.tiles.iter().any(|tile| tile.timing != Timing::Milliseconds);
    let tick_rate = if counts_ticks { args.tick_rate } else { 1000 };
    let ticks = u64::from(args.time_ms) * u64::from(tick_rate) / 1000;
    let (corner, mut assets) = (level.extent.min, Assets::default());
    let map = assets.add_map("map", level);
    let config = ConfigValues::checked(Config::new("hoiho").tick_rate(tick_rate))?;
    let (mut recorder, mut rasterizer) = (Recorder::new(Arc::new(Stage { config, assets })), Rasterizer::new());

    let mut pixels = vec![0; width * height];
    for (top, left) in
        (0..height).step_by(SQUARE).flat_map(|top| (0..width).step_by(SQUARE).map(move |left| (top, left)))
    {
        let (across, down) = (SQUARE.min(width - left), SQUARE.min(height - top));
        let origin = -corner - vec2(left as f32, top as f32);
        let surface = Surface { origin, ..Surface::logical(across as u32, down as u32) };
        let mut bitmap = Bitmap::new(across as u32, down as u32);
        rasterizer.draw(recorder.still(surface, ticks, |canvas| canvas.map(&map)), &mut bitmap);
        recorder.warnings().next().map_or(Ok(()), Err)?;
        let square = pixels.chunks_mut(width).skip(top).flat_map(|row| &mut row[left..left + across]);
        square.zip(bitmap.pixels()).for_each(|(target, pixel)| *target = pixel);
    }
    Ok(pixels)
}
