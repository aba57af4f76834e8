//! Which font each letter comes from.

use std::cell::OnceCell;
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::letters::is_invisible;
use crate::assets::font::{Font, FontData, MOST_FALLBACKS, Shapes};
use crate::assets::{Assets, Language};
use crate::base::Error;

/// A font at a size and a weight.
#[derive(Clone)]
pub(crate) struct Face {
    pub font: Arc<FontData>,
    /// Logical pixels to one of the font's units.
    pub unit: f32,
    pub weight: u16,
    /// In those units: how far beside itself a glyph is drawn again, where the font has no bold.
    pub thickening: f32,
}

type Sized<'a> = (&'a Arc<FontData>, f32);

/// The fonts of one text, in the order in which they are asked for a letter.
pub(super) struct Fonts<'a> {
    assets: &'a Assets,
    /// The text's own.
    named: [Option<Sized<'a>>; MOST_FALLBACKS + 1],
    /// The player's, and the game's own, which fills its gaps.
    languages: [Option<&'a Language>; 2],
    /// Loaded once a letter is missing.
    of_language: OnceCell<Vec<Sized<'a>>>,
    of_others: OnceCell<Vec<String>>,
    last_resort: Sized<'a>,
    pub size: f32,
}

impl<'a> Fonts<'a> {
    pub fn new(assets: &'a Assets, font: &Font, languages: [Option<&'a Language>; 2]) -> Self {
        let built_in = &assets.built_in_font;
        let named = font.named_fonts().filter_map(|id| assets.fonts.get(id).ok());
        let mut found = font.id.is_none().then_some(built_in).into_iter().chain(named).peekable();
        let size = font.size.unwrap_or(found.peek().map_or(built_in.usual_size, |font| font.usual_size));
        // Standing in for another font, the pixel font keeps to whole multiples, at which it can be read.
        let multiple = size / built_in.em;
        let last_resort = (built_in, if multiple >= 0.5 { multiple.round() } else { multiple });
        let named = std::array::from_fn(|_| found.next().map(|font| (font, size / font.em)));
        Self { assets, named, languages, of_language: OnceCell::new(), of_others: OnceCell::new(), last_resort, size }
    }

    /// The one that sets the height of a line.
    pub fn first(&self) -> Sized<'a> {
        self.named[0].unwrap_or(self.last_resort)
    }

    fn of_language(&self) -> &[Sized<'a>] {
        self.of_language.get_or_init(|| {
            let names = self.languages.into_iter().flatten().flat_map(Language::fonts);
            names.filter_map(|name| self.named_by_language(&name)).collect()
        })
    }

    fn named_by_language(&self, name: &str) -> Option<Sized<'a>> {
        self.assets.fonts.get(xxh3_64(name.as_bytes()).into()).ok().map(|font| (font, self.size / font.em))
    }

    /// The fonts that the player's language asks for in vain, if any was needed.
    pub fn faults(&self) -> impl Iterator<Item = Error> {
        let language = self.languages[0].filter(|_| self.of_language.get().is_some());
        language.into_iter().flat_map(|language| {
            let missing = language.fonts().into_iter().filter(|name| self.named_by_language(name).is_none());
            missing.map(|name| language.missing_font(&name))
        })
    }

    /// The height of a line in those of the language's fonts that are among these faces.
    pub fn room_for_language(&self, faces: &[Face]) -> f32 {
        let is_used = |font: &Arc<FontData>| faces.iter().any(|face| Arc::ptr_eq(&face.font, font));
        let used = self.of_language.get().into_iter().flatten().filter(|(font, _)| is_used(font));
        used.map(|(font, unit)| font.line_height * unit).fold(0.0, f32::max)
    }

    fn find(&self, suits: impl Fn(&FontData) -> bool) -> Option<Sized<'a>> {
        let suits = |(font, _): &Sized<'a>| suits(font);
        let own = self.named.iter().flatten().copied().find(suits);
        let usual = own.or_else(|| self.of_language().iter().copied().chain([self.last_resort]).find(suits));
        // A name may have been typed in another of the game's languages.
        let others = || self.assets.language_codes().filter_map(|code| self.assets.language(code));
        let names = || self.of_others.get_or_init(|| others().flat_map(Language::fonts).collect());
        usual.or_else(|| names().iter().filter_map(|name| self.named_by_language(name)).find(suits))
    }

    /// The first font that has all of a letter.
    #[inline]
    pub fn choose(&self, letter: &str) -> Option<Sized<'a>> {
        let has = |font: &FontData| {
            letter.chars().all(|it| {
                font.glyph(it).is_some() || is_invisible(it) || it.is_whitespace() && font.glyph(' ').is_some()
            })
        };
        let asks_for_colors = letter.len() > 3 && letter.contains('\u{fe0f}');
        asks_for_colors.then(|| self.find(|font| font.has_colors && has(font))).flatten().or_else(|| self.find(has))
    }

    /// The place of a font among the faces, to which it is added if need be. With no font, it is the one that has the box.
    pub fn face(&self, font: Option<Sized<'a>>, weight: u16, faces: &mut Vec<Face>) -> usize {
        const BOLD: u16 = 600;
        let (font, unit) = font.unwrap_or(self.last_resort);
        let is_it = |face: &Face| Arc::ptr_eq(&face.font, font) && (face.unit, face.weight) == (unit, weight);
        faces.iter().rposition(is_it).unwrap_or_else(|| {
            let step = if let Shapes::Bitmaps(_) = font.shapes { (font.em / 24.0).ceil() } else { font.em / 24.0 };
            let thickening = if weight >= BOLD && font.heaviest < BOLD && !font.has_colors { step } else { 0.0 };
            faces.push(Face { font: font.clone(), unit, weight, thickening });
            faces.len() - 1
        })
    }
}
