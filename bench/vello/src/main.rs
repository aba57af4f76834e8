//! Times vello_cpu on a scene of `bench/scenes.md`, on one thread: `vello-bench SCENE FRAMES [FILE.png]`.

#[allow(dead_code)]
#[path = "../../../crates/hoiho-bench/src/recipe.rs"]
mod recipe;

use std::sync::Arc;
use std::time::Instant;

use recipe::{HEIGHT, MAP_SIDE, Object, TILE, WIDTH};
use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{Affine, BezPath, Rect};
use vello_cpu::peniko::{ImageQuality, ImageSampler};
use vello_cpu::{Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit};

/// As `peers.c` says it.
const CANNOT_DRAW: i32 = 3;

type Scene = Box<dyn Fn(&mut RenderContext, u32)>;

struct Picture(Image, Rect);

impl Picture {
    fn new([width, height]: [u32; 2], quality: ImageQuality, texel: impl Fn(u32, u32) -> [u8; 4]) -> Self {
        let mut pixmap = Pixmap::new(width as u16, height as u16);
        for (at, pixel) in (0..).zip(pixmap.data_mut()) {
            let [r, g, b, a] = texel(at % width, at / width);
            *pixel = AlphaColor::from_rgba8(r, g, b, a).premultiply().to_rgba8();
        }
        pixmap.recompute_may_have_transparency();
        let image =
            Image { image: ImageSource::Pixmap(Arc::new(pixmap)), sampler: ImageSampler::new().with_quality(quality) };
        Self(image, Rect::new(0.0, 0.0, width.into(), height.into()))
    }

    fn draw(&self, context: &mut RenderContext, transform: Affine) {
        context.set_transform(transform);
        context.set_paint(self.0.clone());
        context.fill_rect(&self.1);
    }
}

fn moved_to([x, y]: [f32; 2]) -> Affine {
    Affine::translate((f64::from(x), f64::from(y)))
}

/// With a quality, they are turned.
fn objects<const SIDE: u32>(count: u32, texel: fn(u32, u32) -> [u8; 4], quality: Option<ImageQuality>) -> Scene {
    let (picture, objects) =
        (Picture::new([SIDE; 2], quality.unwrap_or(ImageQuality::Low), texel), Object::<SIDE>::many(count));
    Box::new(move |context, frame| {
        for object in &objects {
            let turn = quality.map(|_| Affine::rotate(f64::from(object.degrees(frame)).to_radians()).then_scale(1.5));
            picture.draw(
                context,
                moved_to(object.center(frame)) * turn.unwrap_or_default() * moved_to([SIDE as f32 / -2.0; 2]),
            );
        }
    })
}

fn tiles() -> Scene {
    let tile = |tile: u32| {
        Picture::new([TILE; 2], ImageQuality::Low, |u, v| recipe::tiles(tile % 8 * TILE + u, tile / 8 * TILE + v))
    };
    let (pictures, layers) = (Vec::from_iter((0..64).map(tile)), recipe::layers());
    Box::new(move |context, frame| {
        let [left, top] = recipe::camera(frame);
        for (layer, row) in
            layers.iter().flat_map(|layer| (top / TILE..=(top + HEIGHT - 1) / TILE).map(move |row| (layer, row)))
        {
            for column in left / TILE..=(left + WIDTH - 1) / TILE {
                let Some(tile) = layer[(row * MAP_SIDE + column) as usize] else { continue };
                let corner = [(column * TILE) as f32 - left as f32, (row * TILE) as f32 - top as f32];
                pictures[usize::from(tile)].draw(context, moved_to(corner));
            }
        }
    })
}

fn variety() -> Scene {
    let picture = |kind| Picture::new(recipe::kind_size(kind), ImageQuality::Low, |u, v| recipe::kind(kind, u, v));
    let (pictures, objects) = (Vec::from_iter((0..recipe::KINDS).map(picture)), Object::<32>::many(5000));
    Box::new(move |context, frame| {
        for (index, (object, picture)) in objects.iter().zip(pictures.iter().cycle()).enumerate() {
            let mirror = if index % 3 == 0 {
                Affine::FLIP_X.then_translate((picture.1.x1, 0.0).into())
            } else {
                Affine::IDENTITY
            };
            picture.draw(context, moved_to(object.center(frame)) * mirror);
        }
    })
}

fn triangles() -> Scene {
    let outline = |corners: [[f32; 2]; 3]| {
        let ([a, b, c], mut path) = (corners.map(|[x, y]| (f64::from(x), f64::from(y))), BezPath::new());
        path.move_to(a);
        path.line_to(b);
        path.line_to(c);
        path.close_path();
        path
    };
    let (paths, objects) =
        (Vec::from_iter(recipe::triangle_corners().into_iter().map(outline)), Object::<32>::many(5000));
    Box::new(move |context, frame| {
        for (index, object) in objects.iter().enumerate() {
            let [r, g, b, a] = recipe::triangle_color(index);
            context.set_transform(moved_to(object.center(frame)));
            context.set_paint(AlphaColor::from_rgba8(r, g, b, a));
            context.fill_path(&paths[object.degrees(frame) as usize]);
        }
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [name, frames, dump @ ..] = &arguments[..] else {
        return Err("usage: vello-bench SCENE FRAMES [FILE.png]".into());
    };
    let scene = match name.as_str() {
        "sprites" => objects::<32>(10_000, recipe::disc, None),
        "blend" => objects::<64>(2000, recipe::veil, None),
        "rotate" => objects::<32>(2000, recipe::disc, Some(ImageQuality::Low)),
        "linear" => objects::<32>(2000, recipe::disc, Some(ImageQuality::Medium)),
        "tiles" => tiles(),
        "variety" => variety(),
        "triangles" => triangles(),
        _ => std::process::exit(CANNOT_DRAW),
    };
    let (mut context, mut target) =
        (RenderContext::new(WIDTH as u16, HEIGHT as u16), Pixmap::new(WIDTH as u16, HEIGHT as u16));
    let ([red, green, blue], mut resources) = (recipe::BACKGROUND, Resources::new());
    let settings = RasterizerSettings {
        target_init: TargetInit::Clear(AlphaColor::from_rgb8(red, green, blue)),
        ..Default::default()
    };
    let mut draw = |frame: u32| {
        context.reset();
        // The scenes' edges are hard.
        context.set_aliasing_threshold(Some(128));
        scene(&mut context, frame);
        context.flush();
        context.render_with(&mut target, &mut resources, settings);
    };
    draw(0);
    let (started, frames) = (Instant::now(), frames.parse::<u32>()?);
    (0..frames).for_each(draw);
    println!("ms_per_frame={:.4}", started.elapsed().as_secs_f64() * 1000.0 / f64::from(frames));
    Ok(dump.first().map_or(Ok(()), |file| std::fs::write(file, target.into_png()?))?)
}
