//! TrueType and OpenType fonts. Letters and widths are read at once; curves are read when a glyph is first drawn.

mod fill;
mod kerning;

use hoiho_core::assets::font::{FontData, Glyph, Mask, Outlines, Shapes};
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use self::fill::Path;
use self::kerning::Kerning;
use crate::Contents;

const USUAL_SIZE: f32 = 16.0;

struct OutlineFont {
    bytes: Contents,
    em: f32,
    /// The tops of small letters and of capitals, in units.
    heights: [f32; 2],
    kerning: Kerning,
}

pub(super) fn read(bytes: Contents) -> Result<FontData, String> {
    let font = open(&bytes)?;
    let metrics = font.metrics(Size::unscaled(), LocationRef::default());
    let em = f32::from(metrics.units_per_em);
    if !(16.0..=16384.0).contains(&em) {
        return Err(format!("the font has {em} units to the em, not 16 to 16384"));
    }
    if font.outline_glyphs().format().is_none() {
        return Err("the font has no outlines; fonts of bitmaps or colour pictures cannot be read".to_owned());
    }
    let glyphs = glyphs_of(&font);
    if glyphs.is_empty() {
        return Err("the font has no Unicode letters".to_owned());
    }
    let (ascent, descent) = (metrics.ascent, metrics.descent.abs());
    let (ascent, descent) = if ascent + descent > 0.0 { (ascent, descent) } else { (em, em / 4.0) };
    let leading = metrics.leading.max(0.0);
    let top = |letter| font.charmap().map(letter).map_or(0.0, |glyph| Path::of(&font, glyph).top());
    let (heights, kerning) = (['x', 'H'].map(top), Kerning::find(&font, &bytes));
    let shapes = Shapes::Outlines(Box::new(OutlineFont { bytes, em, heights, kerning }));
    let (line_height, baseline) = (ascent + descent + leading, ascent + leading / 2.0);
    Ok(FontData { em, usual_size: USUAL_SIZE, line_height, baseline, gap: 0.0, glyphs, shapes })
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

fn glyphs_of(font: &FontRef) -> Vec<Glyph> {
    let (charmap, widths) = (font.charmap(), font.glyph_metrics(Size::unscaled(), LocationRef::default()));
    // A symbol font keeps its pictures in a private range, and answers to plain letters too.
    let symbols = (0..256).filter(|_| charmap.is_symbol()).filter_map(|code| Some((code, charmap.map(code)?)));
    let glyph = |(code, id): (u32, GlyphId)| {
        Some(Glyph { letter: char::from_u32(code)?, id: id.to_u32(), advance: widths.advance_width(id)? })
    };
    let mapped = charmap.mappings().take(char::MAX as usize).chain(symbols);
    let mut glyphs: Vec<Glyph> = mapped.filter_map(glyph).filter(|glyph| glyph.id != 0).collect();
    glyphs.sort_by_key(|glyph| glyph.letter);
    glyphs.dedup_by_key(|glyph| glyph.letter);
    glyphs
}

impl Outlines for OutlineFont {
    fn kerning(&self, left: u32, right: u32) -> f32 {
        self.kerning.between(&self.bytes, GlyphId::new(left), GlyphId::new(right)) as f32
    }

    fn fill(&self, glyph: u32, size: f32, shift: f32, most: u16) -> Option<Mask> {
        let font = FontRef::from_index(&self.bytes, 0).ok()?;
        Path::of(&font, GlyphId::new(glyph)).fitted(size / self.em, shift, self.heights).fill(most)
    }
}
