//! From the assets' pictures to the textures of the draw list. This is where a picture is decoded.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::Arc;

use hoiho_draw::{Blend, Color, DrawList, Pass, PixelRect, Source, Texture};

use super::{Canvas, Paint, corners_of};
use crate::assets::{Frame, Pixels};
use crate::base::Error;
use crate::base::math::{Rect, Vec2};

const SIDE: u16 = Texture::MAX_SIDE as u16;

/// The files whose textures are in this frame's draw list.
#[derive(Default)]
pub(super) struct Listed {
    /// By the address of a file's textures: where the first of them is, unless they could not be had.
    firsts: HashMap<usize, Option<u32>, BuildHasherDefault<AddressHasher>>,
    last: (usize, Option<u32>),
    /// What this frame and the one before have used, which is thereby kept loaded.
    held: [Vec<Arc<dyn Any + Send + Sync>>; 2],
    pub faults: Vec<Error>,
}

#[derive(Default)]
struct AddressHasher(u64);

impl Hasher for AddressHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = xxhash_rust::xxh3::xxh3_64(bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

impl Listed {
    pub fn begin_frame(&mut self) {
        self.firsts.clear();
        self.last = (0, None);
        self.held.swap(0, 1);
        self.held[0].clear();
    }

    /// Keeps something loaded until the next frame is over.
    pub fn hold(&mut self, value: Arc<dyn Any + Send + Sync>) {
        self.held[0].push(value);
    }

    #[inline]
    fn index_of(&mut self, pixels: &Pixels, list: &RefCell<DrawList>) -> Option<u32> {
        let address = Arc::as_ptr(&pixels.textures).addr();
        if self.last.0 != address {
            self.last = (address, self.find_or_add(address, pixels, &mut list.borrow_mut()));
        }
        Some(self.last.1? + pixels.first)
    }

    /// The index of a picture's texture, if it is in the list already.
    pub fn find(&self, pixels: &Pixels) -> Option<u32> {
        Some((*self.firsts.get(&Arc::as_ptr(&pixels.textures).addr())?)? + pixels.first)
    }

    #[inline(never)]
    fn find_or_add(&mut self, address: usize, pixels: &Pixels, list: &mut DrawList) -> Option<u32> {
        *self.firsts.entry(address).or_insert_with(|| {
            let textures = pixels.textures.get().map_err(|fault| self.faults.push(fault)).ok()?;
            let first = list.sources.len() as u32;
            list.sources.extend(textures.iter().cloned().map(Source::Texture));
            self.held[0].push(textures);
            Some(first)
        })
    }
}

/// Whether part of a picture reaches past its first texture.
#[inline]
pub(super) fn is_past_first_texture(source: PixelRect) -> bool {
    (source.x + source.width).max(source.y + source.height) > SIDE
}

impl Canvas {
    /// The index of a picture's texture in the list. There is none if it cannot be decoded.
    #[inline]
    pub(super) fn texture_of(&self, pixels: &Pixels) -> Option<u32> {
        self.listed.borrow_mut().index_of(pixels, &self.list)
    }

    /// The texture and the part of it that stand in for a picture.
    #[cold]
    pub(super) fn placeholder(&self) -> (u32, PixelRect) {
        let placeholder = &self.stage.assets.placeholder;
        (self.list.borrow_mut().index_of(placeholder), placeholder.rect())
    }

    /// Adds a quad for each texture of a long picture that a part of it lies in.
    #[cold]
    pub(super) fn push_in_pieces(&self, corners: [Vec2; 4], paint: Paint) {
        pieces(corners, paint).for_each(|(corners, paint)| self.push_on_surface(corners, paint));
    }

    /// Makes a frame lie in one texture, as a shader needs. `change` may put another picture in place of each piece.
    pub(super) fn gather(
        &self,
        texture: &mut u32,
        frame: &mut Frame,
        change: &dyn Fn(u32, PixelRect) -> (u32, PixelRect),
    ) {
        let (source, _) = frame.on_page([Vec2::ZERO; 4]);
        if source.width == 0 || source.height == 0 {
            return;
        }
        let whole = PixelRect { x: 0, y: 0, width: source.width.min(SIDE), height: source.height.min(SIDE) };
        let corners = corners_of(Rect { min: Vec2::ZERO, max: whole.size() });
        let paint = Paint { texture: *texture, source, ..Paint::plain(Color::WHITE) };
        let pieces = is_past_first_texture(source).then(|| pieces(corners, paint));
        let Some(pieces) = pieces.clone().filter(|pieces| pieces.len() > 1) else {
            let only = pieces.and_then(|mut pieces| pieces.next()).map_or(paint, |(_, only)| only);
            let (changed, lying) = change(only.texture, only.source);
            (*texture, *frame) = (changed, if lying == source { *frame } else { frame.moved_to(lying) });
            return;
        };
        let (mut quads, clip) = (self.passes.take(), self.add_clip(whole));
        quads.extend(pieces.map(|(corners, paint)| {
            let (texture, source) = change(paint.texture, paint.source);
            Paint { texture, source, ..paint }.quad(corners, clip, Blend::Normal)
        }));
        *texture = self.add_pass(Pass { width: whole.width, height: whole.height, quads }).unwrap_or(*texture);
        // One that is longer than any texture has been squeezed.
        *frame = if whole.size() == source.size() { frame.moved_to(whole) } else { Frame::whole(0, whole) };
    }
}

fn pieces([a, b, c, d]: [Vec2; 4], paint: Paint) -> impl ExactSizeIterator<Item = ([Vec2; 4], Paint)> + Clone {
    let PixelRect { x, y, width, height } = paint.source;
    let is_across = x + width > SIDE;
    let (start, length) = if is_across { (x, width) } else { (y, height) };
    (start / SIDE..(start + length).div_ceil(SIDE)).map(move |texture| {
        let (from, to) = (start.max(texture * SIDE), (start + length).min((texture * SIDE).saturating_add(SIDE)));
        let [near, far] = [from, to].map(|edge| f32::from(edge - start) / f32::from(length));
        let (corners, source) = if is_across {
            let corners = [a.lerp(b, near), a.lerp(b, far), d.lerp(c, far), d.lerp(c, near)];
            (corners, PixelRect { x: from % SIDE, width: to - from, ..paint.source })
        } else {
            let corners = [a.lerp(d, near), b.lerp(c, near), b.lerp(c, far), a.lerp(d, far)];
            (corners, PixelRect { y: from % SIDE, height: to - from, ..paint.source })
        };
        (corners, Paint { texture: paint.texture + u32::from(texture), source, ..paint })
    })
}
