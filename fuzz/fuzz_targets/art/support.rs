//! Loads a file as a game would, and draws whatever comes of it.

#![allow(dead_code, reason = "each target uses a part")]

use std::sync::{Arc, LazyLock};

use hoiho_core::draw::Recorder;
use hoiho_core::math::{Vec2, vec2};
use hoiho_core::sim::{ConfigValues, Stage};
use hoiho_core::{Canvas, Color, Config, Font, Sprite};
use hoiho_draw::Surface;
use hoiho_formats::{AssetFolder, Contents, MemoryFiles, encode_png};

/// Pictures up to the real limits are legal and slow, so those that claim more pixels than this are left out.
pub const MOST_PIXELS: u64 = 1 << 18;

/// The one picture that sheets and fonts can refer to.
static PAGE: LazyLock<Vec<u8>> =
    LazyLock::new(|| encode_png(32, 32, (0..1024).map(|index| index % 3 * 0x7f40_2010)).unwrap());

pub fn load_and_draw(name: &'static str, bytes: &[u8], draw: fn(&mut Canvas, &'static str)) {
    let files = [(name.to_owned(), bytes.to_vec().into()), ("page.png".to_owned(), Contents::Embedded(&PAGE[..]))];
    let folder = AssetFolder::alone(MemoryFiles { prefix: "", files: files.into() });
    if folder.check_file(name).is_ok() {
        let assets = folder.assets();
        let stage = Stage { config: ConfigValues::checked(Config::new("")).unwrap(), assets };
        let mut recorder = Recorder::new(Arc::new(stage));
        let list = recorder.still(Surface::logical(200, 200), bytes.len() as u64, |canvas| draw(canvas, name));
        for quad in list.screen.quads.iter().filter(|quad| quad.texture != hoiho_draw::Quad::PLAIN) {
            let hoiho_draw::Source::Texture(texture) = &list.sources[quad.texture as usize] else { panic!() };
            let (part, whole) = (quad.source, texture.rect());
            assert!(part.x + part.width <= whole.width && part.y + part.height <= whole.height);
        }
    }
}

pub fn sprites(canvas: &mut Canvas, name: &'static str) {
    let whole = Sprite::named(name);
    for sprite in [whole, whole.slice("Slice 1"), whole.grid(3, 5)] {
        canvas.sprite(sprite, Vec2::ZERO).animation(whole.all_frames());
        canvas.sprite(sprite, Vec2::ZERO).animation(whole.tag("T1")).size(vec2(40.0, 9.0));
        canvas.sprite(sprite, Vec2::ZERO).animation(whole.tag("T2").once().fps(3.0)).tiled(vec2(9.0, 9.0));
    }
}

pub fn text(canvas: &mut Canvas, name: &'static str) {
    canvas.text("AVx To\tHé.", Vec2::ZERO).font(Font::named(name)).wrap(60.0);
    canvas.text("Aلاकि🐧", Vec2::ZERO).font(Font::named(name).size(9.0).weight(700)).outline(Color::BLACK);
}
