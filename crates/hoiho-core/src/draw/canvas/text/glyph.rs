//! Draws one glyph.

use std::sync::Arc;

use hoiho_draw::{Color, Sampling};

use crate::assets::font::{Bitmaps, Shapes};
use crate::base::math::{Rect, Vec2, snap, vec2};
use crate::draw::canvas::{Canvas, Paint, corners_of};
use crate::draw::{Face, Wanted};

/// Up to this many pixels to the em, glyphs are placed to a quarter of a pixel, or their spacing would be uneven.
const FINELY_PLACED: f32 = 48.0;

/// One glyph, or its outline, on its way to the surface.
#[derive(Clone, Copy)]
pub(super) struct Stamp<'a> {
    pub face: &'a Face,
    pub glyph: u32,
    /// The start of the line's baseline, in whole pixels of the surface.
    pub line: Vec2,
    /// From there, in logical pixels, as is the outline.
    pub place: Vec2,
    pub zoom: f32,
    pub tint: Color,
    pub outline: Option<f32>,
}

impl Canvas {
    #[inline]
    pub(super) fn draw_glyph(&self, stamp @ Stamp { face, place, .. }: Stamp) {
        let again =
            (face.thickening > 0.0).then(|| Stamp { place: place + vec2(face.thickening * face.unit, 0.0), ..stamp });
        for stamp in [stamp].into_iter().chain(again) {
            match &face.font.shapes {
                Shapes::Bitmaps(bitmaps) => self.draw_bitmap_glyph(bitmaps, stamp),
                Shapes::Outlines(_) => self.draw_curved_glyph(stamp),
            }
        }
    }

    fn draw_bitmap_glyph(&self, bitmaps: &Bitmaps, Stamp { face, glyph, line, place, zoom, tint, outline }: Stamp) {
        let (picture, texture) = if let Some(width) = outline {
            let texels = (width / face.unit).round().clamp(1.0, Wanted::MOST_OUTLINE);
            let wanted = Wanted { glyph, weight: 0, size: 0, shift: 0, outline: texels as u16 * 4 };
            let (cached, texture) =
                self.scratch.text.cache.borrow_mut().get(&face.font, wanted, &mut self.list.borrow_mut());
            (cached.picture, texture)
        } else {
            let picture = bitmaps.pictures[glyph as usize];
            (picture, self.list.borrow_mut().index_of(&bitmaps.pages[picture.page]))
        };
        let is_built_in = Arc::ptr_eq(&face.font, &self.stage.assets.built_in_font);
        let sampling = if is_built_in { Sampling::Nearest } else { self.stage.config.sampling };
        let min = vec2(place.x, place.y.round()) + picture.offset * face.unit;
        let area = Rect { min: snap(min * zoom), max: snap((min + picture.source.size() * face.unit) * zoom) };
        self.push_glyph(area.moved(line), Paint { texture, source: picture.source, tint, sampling, blend: None });
    }

    fn draw_curved_glyph(&self, Stamp { face, glyph, line, place, zoom, tint, outline }: Stamp) {
        let (size, outline) = (face.font.em * face.unit * zoom, outline.map_or(0.0, |width| width * zoom));
        let stretch = (size / Wanted::MOST_SIZE).max(outline / Wanted::MOST_OUTLINE).max(1.0);
        let (x, is_fine) = (place.x * zoom, size <= FINELY_PLACED && stretch == 1.0);
        // Sizes come in steps, so that text which grows smoothly needs few pictures.
        let step = if is_fine { 0.25 } else { 1.0 };
        let (x, made_size) = ((x / step).round() * step, (size / stretch / step).round() * step);
        if made_size.is_nan() || made_size < 1.0 {
            return;
        }
        let wanted = Wanted {
            glyph,
            weight: face.weight,
            size: (made_size * 4.0) as u16,
            shift: ((x - x.floor()) * 4.0) as u8,
            outline: (outline / stretch * 4.0).ceil() as u16,
        };
        let (cached, texture) =
            self.scratch.text.cache.borrow_mut().get(&face.font, wanted, &mut self.list.borrow_mut());
        let (source, stretch) =
            (cached.picture.source, cached.stretch * if stretch > 1.0 { size / made_size } else { 1.0 });
        let min = line + vec2(x.floor(), (place.y * zoom).round()) + cached.picture.offset * stretch;
        let tint = if cached.has_colors { Color { a: tint.a, ..Color::WHITE } } else { tint };
        let is_exact = stretch == 1.0 && self.pen.transform.turn.is_none();
        let sampling = if is_exact { Sampling::Nearest } else { Sampling::Linear };
        self.push_glyph(
            Rect { min, max: min + source.size() * stretch },
            Paint { texture, source, tint, sampling, blend: None },
        );
    }

    fn push_glyph(&self, area: Rect, paint: Paint) {
        if paint.source.width > 0 && paint.source.height > 0 {
            self.push(corners_of(area), paint);
        }
    }
}
