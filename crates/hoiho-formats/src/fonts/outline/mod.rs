//! TrueType and OpenType fonts. Letters and widths are read at once; curves are read when a glyph is first drawn.

mod fill;
mod layers;
mod pictures;
mod shape;

use hoiho_core::assets::font::{FontData, Glyph, Mask, Outlines, Run, Shaped, Shapes};
use hoiho_core::base::{SharedSort, panics};
use skrifa::instance::{Location, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use self::fill::Path;
use self::shape::Shaper;
use crate::Contents;

const USUAL_SIZE: f32 = 16.0;
const WEIGHT: Tag = Tag::new(b"wght");

struct OutlineFont {
    bytes: Contents,
    em: f32,
    /// The tops of small letters and of capitals, in units.
    heights: [f32; 2],
    shaper: Shaper,
}

pub(super) fn read(bytes: Contents) -> Result<FontData, String> {
    harmless(|| read_unguarded(bytes)).unwrap_or_else(|| Err("the font is damaged".to_owned()))
}

/// A damaged font can overflow a library's arithmetic, which in a debug build is a panic.
fn harmless<T>(work: impl FnOnce() -> T) -> Option<T> {
    panics::catch(|| Ok(work())).ok()
}

fn read_unguarded(bytes: Contents) -> Result<FontData, String> {
    let font = open(&bytes)?;
    let regular = location(&font, FontData::REGULAR);
    let metrics = font.metrics(Size::unscaled(), &regular);
    let em = f32::from(metrics.units_per_em);
    if !(16.0..=16384.0).contains(&em) {
        return Err(format!("the font has {em} units to the em, not 16 to 16384"));
    }
    let has_pictures = font.sbix().is_ok() || font.cbdt().is_ok();
    if font.outline_glyphs().format().is_none() && !has_pictures {
        return Err("the font has no outlines, and no colour pictures".to_owned());
    }
    let glyphs = glyphs_of(&font, &regular);
    if glyphs.is_empty() {
        return Err("the font has no Unicode letters".to_owned());
    }
    let (ascent, descent) = (metrics.ascent, metrics.descent.abs());
    let (ascent, descent) = if ascent + descent > 0.0 { (ascent, descent) } else { (em, em / 4.0) };
    let leading = metrics.leading.max(0.0);
    let top = |letter| font.charmap().map(letter).map_or(0.0, |glyph| Path::of(&font, glyph, &regular).top());
    let heaviest =
        font.axes().get_by_tag(WEIGHT).map_or(font.attributes().weight.value(), |axis| axis.max_value()) as u16;
    let (heights, shaper, has_colors) = (['x', 'H'].map(top), Shaper::new(&font), has_pictures || font.colr().is_ok());
    let shapes = Shapes::Outlines(Box::new(OutlineFont { bytes, em, heights, shaper }));
    let (line_height, baseline) = (ascent + descent + leading, ascent + leading / 2.0);
    Ok(FontData { em, usual_size: USUAL_SIZE, line_height, baseline, gap: 0.0, heaviest, has_colors, glyphs, shapes })
}

fn location(font: &FontRef, weight: u16) -> Location {
    // Some old fonts count their weights from about 0.5 to 3.
    let is_usual = font.axes().get_by_tag(WEIGHT).is_some_and(|axis| axis.max_value() > 10.0);
    font.axes().location(is_usual.then_some((WEIGHT, f32::from(weight))))
}

/// The font in a file, or the first of a collection, if it has all that is needed.
fn open(bytes: &[u8]) -> Result<FontRef<'_>, String> {
    let font = FontRef::from_index(bytes, 0).map_err(|_| match bytes {
        [b'w', b'O', b'F', ..] => "this is a WOFF font, which cannot be read; use its TTF or OTF file",
        _ => "this is not a whole TrueType or OpenType font",
    })?;
    let records = font.table_directory().table_records();
    let end = |record: &skrifa::raw::TableRecord| u64::from(record.offset()) + u64::from(record.length());
    if records.is_empty() || records.iter().any(|record| end(record) > bytes.len() as u64) {
        return Err("the font is cut off".to_owned());
    }
    let tables = [
        ("head", font.head().is_ok()),
        ("maxp", font.maxp().is_ok()),
        ("hhea", font.hhea().is_ok()),
        ("hmtx", font.hmtx().is_ok()),
        ("cmap", font.cmap().is_ok()),
    ];
    match tables.iter().find(|(_, is_whole)| !is_whole) {
        Some((name, _)) => Err(format!("the font's \"{name}\" table is missing or damaged")),
        None => Ok(font),
    }
}

/// Where a symbol font keeps its pictures. They answer to the first 256 letters too.
const SYMBOLS: u32 = 0xf000;

/// Not every one says that it is.
fn is_symbol(font: &FontRef) -> bool {
    let (charmap, is_letter) = (font.charmap(), |(code, id): &(u32, GlyphId)| *code > 32 && id.to_u32() != 0);
    charmap.is_symbol() || charmap.mappings().take(512).filter(is_letter).all(|(code, _)| code & !0xff == SYMBOLS)
}

fn glyphs_of(font: &FontRef, location: &Location) -> Vec<Glyph> {
    let (charmap, widths) = (font.charmap(), font.glyph_metrics(Size::unscaled(), location));
    let is_symbol = is_symbol(font);
    let symbols = (0..256)
        .filter(|_| is_symbol)
        .filter_map(|code| Some((code, charmap.map(code).or(charmap.map(code + SYMBOLS))?)));
    let glyph = |(code, id): (u32, GlyphId)| {
        Some(Glyph { letter: char::from_u32(code)?, id: id.to_u32(), advance: widths.advance_width(id)? })
    };
    let mapped = charmap.mappings().take(char::MAX as usize).chain(symbols);
    let mut glyphs: Vec<Glyph> = mapped.filter_map(glyph).filter(|glyph| glyph.id != 0).collect();
    glyphs.order_by_key(|glyph| glyph.letter);
    glyphs.dedup_by_key(|glyph| glyph.letter);
    glyphs
}

impl Outlines for OutlineFont {
    fn shape(&self, run: &Run<'_>, each: &mut dyn FnMut(Shaped)) {
        let shaped = harmless(|| Some(self.shaper.shape(&FontRef::from_index(&self.bytes, 0).ok()?, run)));
        shaped.flatten().into_iter().flatten().for_each(each);
    }

    fn fill(&self, glyph: u32, weight: u16, size: f32, shift: f32, most: u16) -> Option<Mask> {
        let (font, glyph, scale) = (FontRef::from_index(&self.bytes, 0).ok()?, GlyphId::new(glyph), size / self.em);
        harmless(|| {
            let location = location(&font, weight);
            if let Some(layers) = font.color_glyphs().get(glyph) {
                return layers::paint(&font, &layers, &location, scale, most);
            }
            let picture = || pictures::scaled(&font, glyph, size, scale, most);
            picture().or_else(|| Path::of(&font, glyph, &location).fitted(scale, shift, self.heights).fill(most))
        })?
    }
}

/// A glyph with colours of its own, from premultiplied red, green, blue and opacity.
fn colored(frame: Mask, pixels: impl Iterator<Item = [f32; 4]>) -> Mask {
    let pack = |pixel: [f32; 4]| {
        let [red, green, blue, opacity] = pixel.map(|part| (part.min(pixel[3]) * 255.0 + 0.5) as u8);
        u32::from_be_bytes([opacity, red, green, blue])
    };
    let colors = Vec::from_iter(pixels.map(pack));
    Mask { coverage: colors.iter().map(|pixel| (pixel >> 24) as u8).collect(), colors: Some(colors), ..frame }
}
