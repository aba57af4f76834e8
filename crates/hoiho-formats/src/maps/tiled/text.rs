//! How a text object looks.

use hoiho_core::assets::map::TextStyle;
use hoiho_core::assets::without_extension;
use hoiho_core::math::vec2;
use hoiho_core::{Color, Error};

use super::Reader;
use super::node::Node;
use crate::files::split;
use crate::folder::is_font;

const USUAL_SIZE: f32 = 16.0;

impl Reader<'_> {
    pub(super) fn text_style(&mut self, node: &Node<'_>) -> Result<TextStyle, Error> {
        let across = node.choice("halign", &[("left", 0.0), ("center", 0.5), ("right", 1.0), ("justify", 0.0)])?;
        let down = node.choice("valign", &[("top", 0.0), ("center", 0.5), ("bottom", 1.0)])?;
        Ok(TextStyle {
            font: node.get("fontfamily").and_then(|family| self.font_of(family)),
            size: node.number("pixelsize")?.unwrap_or(USUAL_SIZE),
            color: node.color("color")?.unwrap_or(Color::BLACK),
            alignment: vec2(across.unwrap_or(0.0), down.unwrap_or(0.0)),
            wraps: node.flag("wrap")? == Some(true),
        })
    }

    /// The font in the assets whose file is named after a family, such as `OpenSans-Regular.ttf` for Open Sans.
    fn font_of(&mut self, family: &str) -> Option<u64> {
        self.loader.inputs.awaits_files = true;
        let folder = &self.loader.folder;
        let fonts = self.fonts.get_or_insert_with(|| {
            let files = folder.paths().iter().rev().filter(|path| is_font(path));
            files.map(|path| (letters_of(without_extension(split(path).1)), folder.learn(path).hash)).collect()
        });
        let family = letters_of(family);
        fonts.get(&family).or_else(|| fonts.get(&format!("{family}regular"))).copied()
    }
}

fn letters_of(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
