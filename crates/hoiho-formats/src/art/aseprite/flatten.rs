//! Laying a frame's cels over each other.

use std::collections::BTreeSet;
use std::ops::Range;

use hoiho_core::Color;
use hoiho_core::base::SharedSort;
use hoiho_draw::{Texture, premultiply};

use super::blend::times;
use super::{Cel, Document, FrameData, Layer, MAX_BLENDED_PIXELS, Rgba, TileBits, Tileset};
use crate::art::pages::LEAST_ROW;

impl Document {
    /// Refuses the first so many frames if flattening them would take too long, or cannot be done.
    pub(super) fn check_work(&self, frames: usize) -> Result<(), String> {
        let (width, height) = (self.width, self.height);
        let whole = u64::from(width) * u64::from(height.max(LEAST_ROW));
        let mut blended = 0;
        for (number, frame) in (1..).zip(&self.frames[..frames]) {
            let mut groups: BTreeSet<usize> = BTreeSet::new();
            for (layer, cel) in frame.cels.iter().map(|(layer, cel)| (&self.layers[*layer], cel)) {
                if cel.content.tiles.is_some() && self.tiles(layer, cel).is_none() {
                    return Err(format!("frame {number}: the tileset of a tile map is not there"));
                }
                let [across, down] = self.covered(layer, cel);
                blended += across.len() as u64 * down.len() as u64;
                groups.extend(self.blended_groups(layer));
            }
            blended += whole * groups.len() as u64;
        }
        if blended > MAX_BLENDED_PIXELS {
            return Err(format!("the layers of all frames cover more than the limit of {MAX_BLENDED_PIXELS} pixels"));
        }
        Ok(())
    }

    pub(super) fn flatten(&self, frame: usize) -> Texture {
        let frame = &self.frames[frame];
        let cels: Vec<_> = frame.cels.iter().map(|(layer, cel)| (*layer, cel)).collect();
        let mut canvas = self.blank();
        // In indexed colour, what a background's cel leaves bare has the colour of the transparent index.
        if self.bytes_per_pixel == 1 && self.layers.iter().any(|layer| layer.is_background && layer.shown) {
            canvas.fill(frame.palette[usize::from(self.transparent_index)]);
        }
        self.draw_group(&mut canvas, frame, &cels, 0);
        let pixels = canvas.into_iter().map(|[r, g, b, a]| premultiply(Color::rgba(r, g, b, a)));
        Texture::new(self.width.into(), self.height.into(), pixels)
    }

    fn blank(&self) -> Vec<Rgba> {
        vec![[0; 4]; usize::from(self.width) * usize::from(self.height)]
    }

    fn blended_groups<'a>(&self, layer: &'a Layer) -> &'a [usize] {
        if self.groups_blend { &layer.groups } else { &[] }
    }

    /// Draws cels, listed by layer, that share their outermost `depth` groups.
    fn draw_group(&self, canvas: &mut [Rgba], frame: &FrameData, cels: &[(usize, &Cel)], depth: usize) {
        let inner_group = |layer: usize| self.blended_groups(&self.layers[layer]).get(depth).copied();
        let same_group = |a: usize, b: usize| inner_group(a).is_some() && inner_group(a) == inner_group(b);
        let mut members: Vec<_> = cels.chunk_by(|a, b| same_group(a.0, b.0)).collect();
        members.order_by_key(|member| {
            let (layer, cel) = member[0];
            inner_group(layer).map_or((layer as i64 + i64::from(cel.z_index), cel.z_index), |group| (group as i64, 0))
        });
        for member in members {
            let (layer, cel) = member[0];
            if let Some(group) = inner_group(layer).map(|group| &self.layers[group]) {
                let mut inner = self.blank();
                self.draw_group(&mut inner, frame, member, depth + 1);
                for (below, above) in canvas.iter_mut().zip(inner) {
                    *below = group.mode.blend(*below, above, group.opacity);
                }
            } else {
                self.draw_cel(canvas, frame, &self.layers[layer], cel);
            }
        }
    }

    fn draw_cel(&self, canvas: &mut [Rgba], frame: &FrameData, layer: &Layer, cel: &Cel) {
        let ([across, down], tiles) = (self.covered(layer, cel), self.tiles(layer, cel));
        let (opacity, depth) = (times(cel.opacity.into(), layer.opacity.into()) as u8, self.bytes_per_pixel);
        if across.is_empty() {
            return;
        }
        for (x, y) in down.flat_map(|y| across.clone().map(move |x| (x, y))) {
            let (u, v) = ((x as i32 - cel.x) as usize, (y as i32 - cel.y) as usize);
            let stored = match tiles {
                None => cel.content.bytes.get((v * cel.content.width + u) * depth..),
                Some((tileset, bits)) => tile_pixel(cel, tileset, bits, u, v)
                    .and_then(|pixel| tileset.bytes.get(pixel.checked_mul(depth)?..)),
            };
            let above = match stored.and_then(|stored| stored.get(..depth)) {
                Some(&[r, g, b, a]) => [r, g, b, a],
                Some(&[gray, a]) => [gray, gray, gray, a],
                Some(&[index]) if index != self.transparent_index || layer.is_background => {
                    frame.palette[usize::from(index)]
                }
                _ => continue,
            };
            let below = &mut canvas[y * usize::from(self.width) + x];
            *below = layer.mode.blend(*below, above, opacity);
        }
    }

    fn tiles(&self, layer: &Layer, cel: &Cel) -> Option<(&Tileset, TileBits)> {
        self.tilesets.get(&layer.tileset?).zip(cel.content.tiles)
    }

    /// The columns and rows of the sprite that a cel lies on.
    fn covered(&self, layer: &Layer, cel: &Cel) -> [Range<usize>; 2] {
        let unit = self.tiles(layer, cel).map_or((1, 1), |(tileset, _)| (tileset.tile_width, tileset.tile_height));
        let span = |start: i32, count: usize, unit: usize, most: u16| {
            let inside = |edge: i64| edge.clamp(0, most.into()) as usize;
            inside(start.into())..inside(i64::from(start) + count as i64 * unit as i64)
        };
        [span(cel.x, cel.content.width, unit.0, self.width), span(cel.y, cel.content.height, unit.1, self.height)]
    }
}

/// Which pixel of the tileset shows at a point of a tile map. It lies past the end for a tile that is not there.
fn tile_pixel(cel: &Cel, tileset: &Tileset, bits: TileBits, x: usize, y: usize) -> Option<usize> {
    let (width, height) = (tileset.tile_width, tileset.tile_height);
    let tile = u32::from_le_bytes(cel.content.bytes.as_chunks().0[y / height * cel.content.width + x / width]);
    let x = if tile & bits.flip_x == 0 { x % width } else { width - 1 - x % width };
    let y = if tile & bits.flip_y == 0 { y % height } else { height - 1 - y % height };
    let (x, y) = if tile & bits.swap_axes == 0 { (x, y) } else { (y, x) };
    let first = ((tile & bits.id) as usize).checked_mul(width * height).filter(|_| x < width && y < height)?;
    first.checked_add(y * width + x)
}
