//! The scenes, drawn as a game would draw them.

use std::cell::RefCell;

use hoiho::prelude::*;

use crate::recipe::{self, HEIGHT, Object, WIDTH};

pub const NAMES: [&str; 10] =
    ["sprites", "blend", "rotate", "tiles", "effect", "variety", "linear", "text", "triangles", "lights"];

const PROSE: &str = "The yellow-eyed penguin comes ashore at dusk, and walks up to its nest among the flax. ";

/// Where a scene's files come from.
pub trait Files {
    type Error;
    fn map(&mut self, name: &'static str) -> Result<TileMap, Self::Error>;
    fn shader(&mut self, name: &'static str) -> Result<Shader, Self::Error>;
}

pub type Scene = Box<dyn Fn(&mut Canvas, u32)>;

pub fn size(name: &str) -> [u32; 2] {
    if name == "lights" { [480, 270] } else { [WIDTH, HEIGHT] }
}

/// Any other name gives an empty scene.
pub fn scene<F: Files>(name: &str, times: u32, files: &mut F) -> Result<Scene, F::Error> {
    Ok(match name {
        "sprites" => upright(image([32; 2], recipe::disc), Object::<32>::many(10_000 * times)),
        "blend" => upright(image([64; 2], recipe::veil), Object::<64>::many(2000 * times)),
        "rotate" => turned(Sampling::Nearest, times),
        "linear" => turned(Sampling::Linear, times),
        "tiles" | "effect" => {
            let (map, shader) =
                (files.map("tiles.tmx")?, (name == "effect").then(|| files.shader("crt.wgsl")).transpose()?);
            Box::new(move |canvas, frame| {
                canvas.with_offset(-camera(frame), |world| world.map(&map));
                shader.inspect(|shader| canvas.effect(*shader));
            })
        }
        "variety" => variety(times),
        "text" => {
            let page = PROSE.repeat(160);
            Box::new(move |canvas, frame| {
                canvas.text(&page[frame as usize % PROSE.len()..], Vec2::ZERO).wrap(WIDTH as f32).outline(Color::BLACK);
            })
        }
        "triangles" => triangles(times),
        "lights" => lights(files.map("cave.tmx")?),
        _ => Box::new(|_, _| {}),
    })
}

fn upright<const SIDE: u32>(image: Image, objects: Vec<Object<SIDE>>) -> Scene {
    Box::new(move |canvas, frame| {
        for object in &objects {
            canvas.sprite(&image, Vec2::from(object.center(frame)));
        }
    })
}

fn turned(sampling: Sampling, times: u32) -> Scene {
    let (image, objects) = (image([32; 2], recipe::disc), Object::<32>::many(2000 * times));
    Box::new(move |canvas, frame| {
        for object in &objects {
            let angle = Angle::degrees(object.degrees(frame));
            canvas.sprite(&image, Vec2::from(object.center(frame))).scale(1.5).rotate(angle).sampling(sampling);
        }
    })
}

fn variety(times: u32) -> Scene {
    let images =
        Vec::from_iter((0..recipe::KINDS).map(|kind| image(recipe::kind_size(kind), |u, v| recipe::kind(kind, u, v))));
    let objects = Object::<32>::many(5000 * times);
    Box::new(move |canvas, frame| {
        for (index, (object, image)) in objects.iter().zip(images.iter().cycle()).enumerate() {
            canvas.sprite(image, Vec2::from(object.center(frame))).anchor(Anchor::TOP_LEFT).flip_x(index % 3 == 0);
        }
    })
}

fn triangles(times: u32) -> Scene {
    let (objects, vertices) = (Object::<32>::many(5000 * times), RefCell::new(Vec::new()));
    let indices = Vec::from_iter((0..objects.len() as u32).map(|index| [0, 1, 2].map(|corner| 3 * index + corner)));
    let corners = recipe::triangle_corners();
    Box::new(move |canvas, frame| {
        let mut vertices = vertices.borrow_mut();
        vertices.clear();
        for (index, object) in objects.iter().enumerate() {
            let ([r, g, b, a], center) = (recipe::triangle_color(index), Vec2::from(object.center(frame)));
            let corners = corners[object.degrees(frame) as usize];
            vertices
                .extend(corners.map(|corner| Vertex::at(center + Vec2::from(corner)).color(Color::rgba(r, g, b, a))));
        }
        canvas.mesh(&vertices, &indices);
    })
}

fn lights(map: TileMap) -> Scene {
    let objects = Object::<32>::many(32);
    let colors = [Color::GOLD, Color::SKY, Color::PINK, Color::WHITE, Color::GREEN];
    Box::new(move |canvas, frame| {
        canvas.with_offset(-camera(frame), |world| {
            world.map(&map);
            world.lights(Color::hex(0x202030), |lights| {
                for (index, object) in objects.iter().enumerate() {
                    let place = camera(frame) + (Vec2::from(object.center(frame)) + 16.0) * 0.36;
                    lights
                        .point(place, 48.0 + 14.0 * (index % 4) as f32, colors[index % 5])
                        .soft(0.5 * (index / 4 % 2) as f32);
                }
                lights.shadows(&map);
            });
        });
        canvas.effect(Effect::bloom(0.6));
        canvas.effect(Effect::crt(1.0));
    })
}

fn camera(frame: u32) -> Vec2 {
    recipe::camera(frame).map(|at| at as f32).into()
}

fn image([width, height]: [u32; 2], texel: impl Fn(u32, u32) -> [u8; 4]) -> Image {
    Image::from_fn(width, height, |x, y| {
        let [r, g, b, a] = texel(x, y);
        Color::rgba(r, g, b, a)
    })
}
