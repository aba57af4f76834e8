//! Clips quads, and files them under the bands that they touch.
//!
//! All that can be decided about a quad is decided here once, so that the band, which is in cache, only moves pixels.

use std::ops::Range;

use hoiho_draw::{Blend, Pass, PixelRect, Quad, Source, Texture};

use crate::band::ROWS;
use crate::bitmap::LINE;
use crate::mix::{Brush, Mode};
use crate::scene::Scene;

/// A shaded pixel costs at least this many more that are blitted.
const BLITS_FOR_A_SHADER: u64 = 15;

/// Where an item's pixels come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// An upright rectangle of one colour.
    Fill,
    /// An upright rectangle with one texel to a pixel.
    Blit,
    /// Filled by a shader.
    Shaded,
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
    /// The source of a blit, or the index of any other quad.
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
    /// How many rows of blits start at each place in a cache line.
    starts: [u64; LINE],
}

/// What consecutive quads usually have in common, looked up once for all of them.
struct Setting<'a> {
    source: u32,
    clip_index: u32,
    texture: Option<&'a Texture>,
    hides: bool,
    is_cut_out: bool,
    /// For a shader, whether it gives every pixel of the quad, opaque.
    shader: Option<bool>,
    /// The part of the texture that was last blitted, and whether it is opaque.
    part: (PixelRect, bool),
    /// Left, top, right and bottom.
    clip: [i32; 4],
}

impl<'a> Setting<'a> {
    #[inline(never)]
    fn of(scene: Scene<'a>, quad: &Quad) -> Self {
        let (texture, pass) = (scene.texture(quad.texture), scene.pass);
        let clip = scene.list.clips.get(quad.clip as usize).copied().unwrap_or_default();
        let (right, bottom) = (clip.x.saturating_add(clip.width), clip.y.saturating_add(clip.height));
        Self {
            source: quad.texture,
            clip_index: quad.clip,
            texture,
            hides: quad.texture == Quad::PLAIN || texture.is_some_and(|texture| texture.silhouette().hides_any),
            is_cut_out: texture.is_some_and(|texture| texture.silhouette().is_cut_out),
            shader: match scene.list.sources.get(quad.texture as usize) {
                Some(Source::Shading(index)) => Some(scene.list.shadings[*index].program.is_opaque()),
                Some(Source::Mesh(_)) => Some(false),
                _ => None,
            },
            part: Default::default(),
            clip: [clip.x, clip.y, right.min(pass.width), bottom.min(pass.height)].map(i32::from),
        }
    }

    #[inline(always)]
    fn suits(&self, quad: &Quad) -> bool {
        (quad.texture == self.source) & (quad.clip == self.clip_index)
    }
}

impl Bins {
    /// The pixels that the items would draw if none were hidden. Shaded ones count for more.
    pub fn area(&self) -> u64 {
        self.area
    }

    /// The column, within a cache line, at which most drawing starts. Tiles copy twice as fast if a line starts there.
    pub fn usual_column(shares: &[Self]) -> usize {
        (0..LINE).max_by_key(|&column| shares.iter().map(|share| share.starts[column]).sum::<u64>()).unwrap_or(0)
    }

    /// Whether the pass starts by replacing every pixel.
    pub fn starts_opaque(&self, pass: &Pass) -> bool {
        let replaced = self.bands.iter().filter_map(|bin| bin.items.first()).filter(|item| item.mode == Mode::Copy);
        let area = replaced.map(|item| u64::from(item.width) * u64::from(item.height));
        area.sum::<u64>() == u64::from(pass.width) * u64::from(pass.height)
    }

    #[inline(always)]
    pub fn fill(&mut self, scene: Scene<'_>, share: Range<usize>) {
        let bands = usize::from(scene.pass.height).div_ceil(ROWS);
        self.bands.resize_with(bands.max(self.bands.len()), Bin::default);
        for bin in &mut self.bands {
            bin.items.clear();
            bin.hiding_area = 0;
        }
        (self.area, self.starts) = (0, [0; LINE]);
        let quads = &scene.pass.quads[..share.end];
        let mut index = share.start;
        while let Some(first) = quads.get(index) {
            let mut setting = Setting::of(scene, first);
            while let Some(quad) = quads.get(index).filter(|quad| setting.suits(quad)) {
                let filed = self.add(&mut setting, quad, index as u32);
                index += 1;
                if let Some(bounds) = filed
                    && quads.get(index).is_some_and(|next| next.corners[0].y == quad.corners[0].y)
                {
                    index += self.add_row(&setting, &quads[index..], bounds);
                }
            }
        }
    }

    /// Returns the bounds of a blit.
    #[inline(always)]
    fn add(&mut self, setting: &mut Setting<'_>, quad: &Quad, index: u32) -> Option<[i32; 4]> {
        let source = quad.source;
        let (left, top) = (nearest(quad.corners[0].x), nearest(quad.corners[0].y));
        let bounds = [left, top, left + i32::from(source.width), top + i32::from(source.height)];
        if has_corners(quad, bounds.map(|edge| edge as f32)) && quad.texture != Quad::PLAIN {
            if setting.part.0 != source {
                let is_opaque = setting.hides && setting.texture.is_some_and(|texture| texture.is_opaque(source));
                setting.part = (source, is_opaque);
            }
            self.file(setting, quad, Kind::Blit, bounds, quad.texture);
            Some(bounds)
        } else {
            self.add_other(setting, quad, index);
            None
        }
    }

    /// Files the plain blits that have the size and the rows of the one before, as a row of tiles does, and returns how
    /// many there were. Their clipping and their bands are worked out once.
    #[inline(always)]
    fn add_row(&mut self, setting: &Setting<'_>, quads: &[Quad], [left, top, right, bottom]: [i32; 4]) -> usize {
        let (width, height) = ((right - left) as u16, (bottom - top) as u16);
        let is_inside = top >= setting.clip[1] && bottom <= setting.clip[3];
        let Some(texture) = setting.texture.filter(|_| is_inside && width > 0 && (1..=ROWS).contains(&height.into()))
        else {
            return 0;
        };
        let (band, y) = (top as usize / ROWS, top as usize % ROWS);
        let above = usize::from(height).min(ROWS - y) as u8;
        let below = height as u8 - above;
        let Some((upper, rest)) = self.bands[band..].split_first_mut() else { return 0 };
        let mut lower = rest.first_mut().filter(|_| below > 0);
        let see_through = if setting.is_cut_out { Mode::Select } else { Mode::Over };
        let (mut count, mut column) = (0, 0);
        for quad in quads {
            let (x, source) = (nearest(quad.corners[0].x), quad.source);
            let is_alike = setting.suits(quad) & (source.width == width) & (source.height == height);
            let is_plain = (quad.tint == u32::MAX) & (quad.blend == Blend::Normal);
            let is_inside = (x >= setting.clip[0]) & (x + i32::from(width) <= setting.clip[2]);
            let edges = [x as f32, top as f32, x as f32 + f32::from(width), bottom as f32];
            if !(is_alike && is_plain && is_inside && has_corners(quad, edges)) {
                break;
            }
            let mode = if texture.is_opaque(source) { Mode::Copy } else { see_through };
            let (x, y, index, texel) = (x as u16, y as u8, quad.texture, [source.x, source.y]);
            let item = Item { x, width, y, height: above, kind: Kind::Blit, mode, tint: u32::MAX, index, texel };
            upper.items.push(item);
            if let Some(lower) = &mut lower {
                lower.items.push(Item { y: 0, height: below, texel: [source.x, source.y + u16::from(above)], ..item });
            }
            (count, column) = (count + 1, usize::from(x) % LINE);
        }
        let columns = count as u64 * u64::from(width);
        for (bin, rows) in [(Some(upper), above), (lower, below)] {
            bin.into_iter().for_each(|bin| bin.hiding_area += u64::from(setting.hides) * columns * u64::from(rows));
        }
        self.area += columns * u64::from(height);
        self.starts[column] += count as u64 * u64::from(height);
        count
    }

    #[inline(never)]
    fn add_other(&mut self, setting: &Setting<'_>, quad: &Quad, index: u32) {
        let [a, b, c, d] = quad.corners;
        if a.is_finite() && b.is_finite() && c.is_finite() && d.is_finite() {
            let kind = match setting.shader {
                Some(_) => Kind::Shaded,
                None if is_upright(quad) && quad.texture == Quad::PLAIN => Kind::Fill,
                None => Kind::Sampled,
            };
            let (min, max, before) = (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)), self.area);
            self.file(setting, quad, kind, [min.x, min.y, max.x, max.y].map(pixel_edge), index);
            if kind == Kind::Shaded {
                self.area += (self.area - before) * BLITS_FOR_A_SHADER;
            }
        }
    }

    #[inline(always)]
    fn file(&mut self, setting: &Setting<'_>, quad: &Quad, kind: Kind, bounds: [i32; 4], index: u32) {
        let (left, top) = (bounds[0].max(setting.clip[0]), bounds[1].max(setting.clip[1]));
        let (right, bottom) = (bounds[2].min(setting.clip[2]), bounds[3].min(setting.clip[3]));
        if left >= right || top >= bottom {
            return;
        }
        let Brush { mode, tint } = brush(setting, quad, kind);
        let texel = match kind {
            Kind::Blit => [quad.source.x + (left - bounds[0]) as u16, quad.source.y + (top - bounds[1]) as u16],
            _ => [0, 0],
        };
        let (x, width, mut top, bottom) = (left as u16, (right - left) as u16, top as usize, bottom as usize);
        let mut item = Item { x, width, y: 0, height: 0, kind, mode, tint, index, texel };
        let hiding_width = if setting.hides & item.brush().keeps_opacity() { u64::from(width) } else { 0 };
        self.area += u64::from(width) * (bottom - top) as u64;
        if kind == Kind::Blit {
            self.starts[usize::from(x) % LINE] += (bottom - top) as u64;
        }
        // Half of all sprites lie across two bands, which no processor can foresee. So both get a part, even an empty one.
        if let [upper, lower, ..] = &mut self.bands[top / ROWS..]
            && bottom - top <= ROWS
        {
            let above = (bottom - top).min(ROWS - top % ROWS);
            let below = bottom - top - above;
            upper.items.push(Item { y: (top % ROWS) as u8, height: above as u8, ..item });
            lower.items.push(Item { height: below as u8, texel: [texel[0], texel[1] + above as u16], ..item });
            lower.items.truncate(lower.items.len() - usize::from(below == 0));
            upper.hiding_area += hiding_width * above as u64;
            lower.hiding_area += hiding_width * below as u64;
            return;
        }
        while top < bottom {
            let height = (bottom - top).min(ROWS - top % ROWS);
            (item.y, item.height) = ((top % ROWS) as u8, height as u8);
            let bin = &mut self.bands[top / ROWS];
            bin.hiding_area += hiding_width * height as u64;
            bin.items.push(item);
            top += height;
            item.texel[1] += height as u16;
        }
    }
}

#[inline(always)]
fn is_upright(&Quad { corners: [a, b, c, d], .. }: &Quad) -> bool {
    (a.y == b.y) & (b.x == c.x) & (c.y == d.y) & (d.x == a.x)
}

#[inline(always)]
fn has_corners(quad: &Quad, [left, top, right, bottom]: [f32; 4]) -> bool {
    let ([a, b, c, d], wanted) = (quad.corners, [left, top, right, top, right, bottom, left, bottom]);
    let found = [a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y];
    (0..8).fold(true, |all, at| all & (found[at] == wanted[at]))
}

#[inline(always)]
fn brush(setting: &Setting<'_>, quad: &Quad, kind: Kind) -> Brush {
    let (mode, tint) = match quad.blend {
        // Premultiplied colour with no opacity adds its light and takes none away.
        Blend::Add => (Mode::Tinted, quad.tint & 0x00ff_ffff),
        Blend::Multiply => (Mode::Multiply, quad.tint),
        _ if kind == Kind::Fill && quad.tint >> 24 == 255 => (Mode::Copy, quad.tint),
        _ if quad.tint != u32::MAX => (Mode::Tinted, quad.tint),
        _ if kind == Kind::Shaded && setting.shader == Some(true) && is_upright(quad) => (Mode::Copy, quad.tint),
        _ if kind == Kind::Blit && setting.part.1 => (Mode::Copy, quad.tint),
        _ if kind == Kind::Blit && setting.is_cut_out => (Mode::Select, quad.tint),
        _ => (Mode::Over, quad.tint),
    };
    Brush { mode, tint }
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
