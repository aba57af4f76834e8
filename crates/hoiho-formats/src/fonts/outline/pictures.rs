//! Glyphs that are PNG pictures, as in Apple's emoji (`sbix`) and Android's older ones (`CBDT`).

use hoiho_core::assets::font::Mask;
use hoiho_core::math::{Vec2, vec2};
use skrifa::bitmap::{BitmapData, Origin};
use skrifa::instance::Size;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::fill::frame;

const LONGEST_SIDE: u32 = 1024;

/// `size` is in pixels to the em, and `scale` in pixels to a unit.
pub(super) fn scaled(font: &FontRef, glyph: GlyphId, size: f32, scale: f32, most: u16) -> Option<Mask> {
    let found = font.bitmap_strikes().glyph_for_size(Size::new(size), glyph)?;
    let BitmapData::Png(bytes) = found.data else { return None };
    let picture = crate::art::decode_small_png(bytes, LONGEST_SIDE)?;
    let (zoom, whole) = (size / vec2(found.ppem_x, found.ppem_y), picture.rect().size());
    let top = found.inner_bearing_y + if found.placement_origin == Origin::BottomLeft { whole.y } else { 0.0 };
    let corner = (vec2(found.bearing_x, -found.bearing_y) * scale + vec2(found.inner_bearing_x, -top) * zoom).round();
    let mask = frame([corner, corner + whole * zoom], most)?;

    // Each pixel is the mean of a square of the picture, which is at least a texel wide.
    let reach = (0.5 / zoom).max(Vec2::splat(0.5));
    let shares = |middle: f32, axis: usize| {
        let (from, to) = (middle - reach[axis], middle + reach[axis]);
        let share = move |at: usize| (at, (to.min(at as f32 + 1.0) - from.max(at as f32)) / (to - from));
        (from.max(0.0) as usize..to.ceil().min(whole[axis]) as usize).map(share)
    };
    let pixel = |(x, y): (u16, u16)| {
        let (middle, mut sum) = ((mask.offset + vec2(x.into(), y.into()) + 0.5 - corner) / zoom, [0.0; 4]);
        for ((x, across), (y, down)) in shares(middle.y, 1).flat_map(|y| shares(middle.x, 0).map(move |x| (x, y))) {
            let texel = picture.pixels()[y * whole.x as usize + x].rotate_left(8).to_be_bytes();
            sum.iter_mut().zip(texel).for_each(|(sum, part)| *sum += f32::from(part) / 255.0 * across * down);
        }
        sum
    };
    let pixels = (0..mask.height).flat_map(|y| (0..mask.width).map(move |x| (x, y))).map(pixel);
    Some(super::colored(mask.clone(), pixels))
}
