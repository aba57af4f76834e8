//! Clips quads, and files them under the bands that they touch.
//!
//! All that can be decided about a quad is decided here once, so that the band, which is in cache, only moves pixels.

use std::ops::Range;

use hoiho_core::Blend;
use hoiho_core::engine::{PixelRect, Quad};
use hoiho_core::math::Vec2;

use crate::band::ROWS;
use crate::mix::{Brush, Mode};
use crate::scene::Scene;

/// Where an item's pixels come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// An upright rectangle of one colour.
    Fill,
    /// An upright rectangle with one texel to a pixel.
    Blit,
    /// Anything else.
    Sampled,
}

/// The part of a quad that lies in one band.
#[derive(Clone, Copy)]
pub struct Item {
    pub x: u16,
    pub width: u16,
    /// Counted from the top of the band.
    pub y: u8,
    pub height: u8,
    pub kind: Kind,
    pub mode: Mode,
    pub tint: u32,
    /// The source of a blit, or the index of a sampled quad.
    pub index: u32,
    /// The texel at a blit's top left.
    pub texel: [u16; 2],
}

impl Item {
    #[inline(always)]
    pub fn brush(&self) -> Brush {
        Brush { mode: self.mode, tint: self.tint }
    }
}

/// The items of one band, back to front.
#[derive(Default)]
pub struct Bin {
    pub items: Vec<Item>,
    /// The area of the items that may hide others.
    pub hiding_area: u64,
}

/// The bins of all bands, for one share of a pass's quads. Aligned, so that two threads never write to one cache line.
#[derive(Default)]
#[repr(align(128))]
pub struct Bins {
    pub bands: Vec<Bin>,
    area: u64,
}

impl Bins {
    /// The pixels that the items would draw if none were hidden.
    pub fn area(&self) -> u64 {
        self.area
    }

    #[inline(always)]
    pub fn fill(&mut self, scene: Scene<'_>, quads: Range<usize>) {
        let bands = usize::from(scene.pass.height).div_ceil(ROWS);
        self.bands.resize_with(bands.max(self.bands.len()), Bin::default);
        for bin in &mut self.bands {
            bin.items.clear();
            bin.hiding_area = 0;
        }
        let mut area = 0;
        for (quad, index) in scene.pass.quads[quads.clone()].iter().zip(quads) {
            let Some((mut item, rows)) = classify(scene, quad, index as u32) else { continue };
            let hides = item.brush().keeps_opacity()
                && (quad.texture == Quad::PLAIN
                    || scene.texture(quad.texture).is_some_and(|texture| texture.silhouette().hides_any));
            let hiding_width = if hides { u64::from(item.width) } else { 0 };
            area += u64::from(item.width) * rows.len() as u64;
            let mut top = rows.start;
            loop {
                let height = (rows.end - top).min(ROWS - top % ROWS);
                (item.y, item.height) = ((top % ROWS) as u8, height as u8);
                let bin = &mut self.bands[top / ROWS];
                bin.items.push(item);
                bin.hiding_area += hiding_width * height as u64;
                top += height;
                if top >= rows.end {
                    break;
                }
                item.texel[1] += height as u16;
            }
        }
        self.area = area;
    }
}

/// The item for a whole quad and the rows that it touches, or nothing if it draws nothing.
#[inline(always)]
fn classify(scene: Scene<'_>, quad: &Quad, index: u32) -> Option<(Item, Range<usize>)> {
    let [a, b, c, d] = quad.corners;
    let upright = (a.y == b.y) & (b.x == c.x) & (c.y == d.y) & (d.x == a.x);
    let plain = quad.texture == Quad::PLAIN;
    let origin = [nearest(a.x), nearest(a.y)];
    let on_the_grid = (origin[0] as f32 == a.x) & (origin[1] as f32 == a.y) & (c - a == quad.source.size());
    let (kind, min, max) = if upright & on_the_grid & !plain {
        (Kind::Blit, origin, [origin[0] + i32::from(quad.source.width), origin[1] + i32::from(quad.source.height)])
    } else {
        if !(a.is_finite() && b.is_finite() && c.is_finite() && d.is_finite()) {
            return None;
        }
        let edges = |corner: Vec2| [pixel_edge(corner.x), pixel_edge(corner.y)];
        let kind = if upright & plain { Kind::Fill } else { Kind::Sampled };
        (kind, edges(a.min(b).min(c.min(d))), edges(a.max(b).max(c.max(d))))
    };

    let clip = scene.list.clips.get(quad.clip as usize)?;
    let (left, top) = (min[0].max(clip.x.into()), min[1].max(clip.y.into()));
    let right = max[0].min(i32::from(clip.x) + i32::from(clip.width)).min(scene.pass.width.into());
    let bottom = max[1].min(i32::from(clip.y) + i32::from(clip.height)).min(scene.pass.height.into());
    if (left >= right) | (top >= bottom) {
        return None;
    }

    let (mode, tint) = match quad.blend {
        // Premultiplied colour with no opacity adds its light and takes none away.
        Blend::Add => (Mode::Tinted, quad.tint & 0x00ff_ffff),
        Blend::Multiply => (Mode::Multiply, quad.tint),
        _ if kind == Kind::Fill && quad.tint >> 24 == 255 => (Mode::Copy, quad.tint),
        _ if quad.tint != u32::MAX => (Mode::Tinted, quad.tint),
        _ if kind == Kind::Blit && is_opaque(scene, quad.texture, quad.source) => (Mode::Copy, quad.tint),
        _ => (Mode::Over, quad.tint),
    };
    let (index, texel) = match kind {
        Kind::Blit => (quad.texture, [quad.source.x + (left - min[0]) as u16, quad.source.y + (top - min[1]) as u16]),
        _ => (index, [0, 0]),
    };
    let item = Item { x: left as u16, width: (right - left) as u16, y: 0, height: 0, kind, mode, tint, index, texel };
    Some((item, top as usize..bottom as usize))
}

#[inline(always)]
fn is_opaque(scene: Scene<'_>, source: u32, part: PixelRect) -> bool {
    scene.texture(source).is_some_and(|texture| texture.is_opaque(part))
}

/// Where a shape's edge at this coordinate falls between pixels: those whose centres are inside belong to it.
#[inline(always)]
fn pixel_edge(coordinate: f32) -> i32 {
    nearest(coordinate.clamp(-1.0, 65_536.0))
}

/// The nearest whole number, for values up to a few million; something harmless for others. Unlike `as`, it vectorises.
#[inline(always)]
pub fn nearest(value: f32) -> i32 {
    const ROUNDER: f32 = 12_582_912.0;
    ((value + ROUNDER).to_bits() & 0x7f_ffff) as i32 - 0x40_0000
}
