//! The chunks that decide how a sprite looks and moves. All others are stepped over.

use std::rc::Rc;

use hoiho_core::assets::{Area, SliceKey, Tag};
use hoiho_core::math::{ivec2, vec2};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::blend::Mode;
use super::read::Reading;
use super::{Cel, Content, Layer, MAX_NESTING, MAX_PIXELS, TileBits, Tileset};
use crate::art::bytes::Bytes;

impl Reading {
    pub(super) fn chunk(&mut self, kind: u16, bytes: &[u8]) -> Result<(), String> {
        match kind {
            0x0004 if !self.has_new_palette => self.old_palette(Bytes::new("the palette", bytes), |full| full),
            0x0011 if !self.has_new_palette => {
                self.old_palette(Bytes::new("the palette", bytes), |six_bits| six_bits << 2 | six_bits >> 4)
            }
            0x2004 => self.layer(Bytes::new("a layer", bytes)),
            0x2005 => self.cel(Bytes::new("a cel", bytes)),
            0x2018 => self.tags(Bytes::new("the list of tags", bytes)),
            0x2019 => self.palette(Bytes::new("the palette", bytes)),
            0x2022 => self.slice(Bytes::new("a slice", bytes)),
            0x2023 => self.tileset(Bytes::new("a tileset", bytes)),
            _ => Ok(()),
        }
    }

    fn old_palette(&mut self, mut chunk: Bytes, widen: fn(u8) -> u8) -> Result<(), String> {
        let mut index = 0;
        for _ in 0..chunk.u16()? {
            index += usize::from(chunk.u8()?);
            // A count of 0 stands for 256.
            for _ in 0..=chunk.u8()?.wrapping_sub(1) {
                let [r, g, b] = chunk.array()?.map(widen);
                self.set_color(index, [r, g, b, 255]);
                index += 1;
            }
        }
        Ok(())
    }

    fn palette(&mut self, mut chunk: Bytes) -> Result<(), String> {
        self.has_new_palette = true;
        let (_size, first, last) = (chunk.u32()?, chunk.u32()?, chunk.u32()?);
        chunk.take(8)?;
        for index in first..=last {
            let has_name = chunk.u16()? & 1 != 0;
            self.set_color(index as usize, chunk.array()?);
            if has_name {
                string(&mut chunk)?;
            }
        }
        Ok(())
    }

    /// A palette may be longer than 256, but no pixel can refer to the rest.
    fn set_color(&mut self, index: usize, color: [u8; 4]) {
        if let Some(entry) = Rc::make_mut(&mut self.frame.palette).get_mut(index) {
            *entry = color;
        }
    }

    fn layer(&mut self, mut chunk: Bytes) -> Result<(), String> {
        let (flags, kind, depth) = (chunk.u16()?, chunk.u16()?, usize::from(chunk.u16()?));
        chunk.take(4)?;
        let (mode, opacity) = (chunk.u16()?, chunk.u8()?);
        chunk.take(3)?;
        let name = string(&mut chunk)?;
        if depth > MAX_NESTING {
            return Err(format!("the layer \"{name}\" is {depth} groups deep, and the limit is {MAX_NESTING}"));
        }
        let (is_visible, is_background, is_reference) = (flags & 1 != 0, flags & 8 != 0, flags & 64 != 0);
        let (is_group, is_tile_map) = (kind == 1, kind == 2);
        let unknown = || format!("the layer \"{name}\" has the unknown blend mode {mode}");
        let mode = if is_background { Mode::Normal } else { Mode::numbered(mode).ok_or_else(unknown)? };

        let layers = &mut self.document.layers;
        self.open_groups.truncate(depth);
        let groups = self.open_groups.clone();
        self.open_groups.extend(is_group.then_some(layers.len()));
        layers.push(Layer {
            shown: is_visible && !is_reference && groups.last().is_none_or(|group| layers[*group].shown),
            is_background,
            groups,
            mode,
            opacity: if self.document.layers_have_opacity && !is_background { opacity } else { 255 },
            tileset: if is_tile_map { Some(chunk.u32()?) } else { None },
        });
        Ok(())
    }

    fn cel(&mut self, mut chunk: Bytes) -> Result<(), String> {
        let (layer, x, y) = (usize::from(chunk.u16()?), chunk.i16()?.into(), chunk.i16()?.into());
        let (opacity, kind, z_index) = (chunk.u8()?, chunk.u16()?, chunk.i16()?);
        chunk.take(5)?;
        let missing = || format!("a cel is on layer {layer}, which is not there");
        // Hidden layers are not unpacked, so that sketches and reference photos count against no limit.
        if !self.document.layers.get(layer).ok_or_else(missing)?.shown {
            return Ok(());
        }
        let content = if kind == 1 {
            let frame = usize::from(chunk.u16()?);
            let original = self.document.frames.get(frame).and_then(|frame| frame.cels.get(&layer));
            let missing = || format!("a cel is linked to frame {}, which has no earlier cel on its layer", frame + 1);
            original.ok_or_else(missing)?.content.clone()
        } else {
            Rc::new(self.content(kind, chunk)?)
        };
        self.frame.cels.insert(layer, Cel { x, y, opacity, z_index, content });
        Ok(())
    }

    fn content(&mut self, kind: u16, mut chunk: Bytes) -> Result<Content, String> {
        let (width, height) = (usize::from(chunk.u16()?), usize::from(chunk.u16()?));
        let (count, depth) = (self.count_pixels(width as u64 * height as u64)?, self.document.bytes_per_pixel);
        let (bytes, tiles) = match kind {
            0 => (chunk.take(count * depth)?.to_vec(), None),
            2 => (inflate("a cel", chunk.rest(), count * depth)?, None),
            3 => {
                let bits = chunk.u16()?;
                if bits != 32 {
                    return Err(format!("a tile map has {bits} bits a tile, not 32"));
                }
                let (id, flip_x, flip_y, swap_axes) = (chunk.u32()?, chunk.u32()?, chunk.u32()?, chunk.u32()?);
                chunk.take(10)?;
                (inflate("a tile map", chunk.rest(), count * 4)?, Some(TileBits { id, flip_x, flip_y, swap_axes }))
            }
            _ => return Err(format!("a cel is of the unknown kind {kind}")),
        };
        Ok(Content { width, height, bytes, tiles })
    }

    fn tileset(&mut self, mut chunk: Bytes) -> Result<(), String> {
        let (id, flags, tiles) = (chunk.u32()?, chunk.u32()?, chunk.u32()?);
        let (tile_width, tile_height) = (usize::from(chunk.u16()?), usize::from(chunk.u16()?));
        chunk.take(16)?;
        let name = string(&mut chunk)?;
        let (has_link, has_tiles) = (flags & 1 != 0, flags & 2 != 0);
        if !has_tiles {
            return Err(format!("the tileset \"{name}\" is kept in another file; embed it"));
        }
        if tile_width == 0 || tile_height == 0 {
            return Err(format!("the tileset \"{name}\" has tiles of {tile_width}x{tile_height}"));
        }
        chunk.take(if has_link { 12 } else { 4 })?;
        let count = self.count_pixels(u64::from(tiles) * tile_width as u64 * tile_height as u64)?;
        let bytes = inflate("a tileset", chunk.rest(), count * self.document.bytes_per_pixel)?;
        self.document.tilesets.insert(id, Tileset { tile_width, tile_height, bytes });
        Ok(())
    }

    fn tags(&mut self, mut chunk: Bytes) -> Result<(), String> {
        let count = chunk.u16()?;
        chunk.take(8)?;
        for _ in 0..count {
            let (first, last, direction, passes) = (chunk.u16()?, chunk.u16()?, chunk.u8()?, chunk.u16()?);
            chunk.take(10)?;
            let (reversed, ping_pong) = (matches!(direction, 1 | 3), matches!(direction, 2 | 3));
            let tag = Tag { first: first.into(), last: last.into(), reversed, ping_pong, passes };
            self.document.tags.push((string(&mut chunk)?, tag));
        }
        Ok(())
    }

    fn slice(&mut self, mut chunk: Bytes) -> Result<(), String> {
        let (count, flags, _reserved, name) = (chunk.u32()?, chunk.u32()?, chunk.u32()?, string(&mut chunk)?);
        let mut keys = Vec::new();
        for _ in 0..count {
            keys.push(SliceKey {
                first_frame: chunk.u32()?,
                bounds: area(&mut chunk)?,
                center: if flags & 1 != 0 { Some(area(&mut chunk)?) } else { None },
                pivot: if flags & 2 != 0 { Some(vec2(chunk.i32()? as f32, chunk.i32()? as f32)) } else { None },
            });
        }
        self.document.slices.push((name, keys));
        Ok(())
    }

    /// Counts pixels that are about to be unpacked against the limit.
    fn count_pixels(&mut self, count: u64) -> Result<usize, String> {
        self.pixels_read = self.pixels_read.saturating_add(count);
        if self.pixels_read > MAX_PIXELS {
            return Err(format!("the cels and tilesets have more than the limit of {MAX_PIXELS} pixels"));
        }
        Ok(count as usize)
    }
}

fn string(chunk: &mut Bytes) -> Result<String, String> {
    let length = chunk.u16()?;
    Ok(String::from_utf8_lossy(chunk.take(length.into())?).into_owned())
}

fn area(chunk: &mut Bytes) -> Result<Area, String> {
    let side = |length: u32| length.min(u16::MAX.into()) as u16;
    Ok(Area { corner: ivec2(chunk.i32()?, chunk.i32()?), size: [side(chunk.u32()?), side(chunk.u32()?)] })
}

fn inflate(what: &str, packed: &[u8], length: usize) -> Result<Vec<u8>, String> {
    let bytes = decompress_to_vec_zlib_with_limit(packed, length).ok().filter(|bytes| bytes.len() == length);
    bytes.ok_or_else(|| format!("the pixels of {what} are damaged"))
}
