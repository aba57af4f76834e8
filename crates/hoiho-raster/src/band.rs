//! Draws one band of rows.
//!
//! Where little is drawn over, items are simply painted in order. Otherwise they are first walked front to back, to
//! note which parts can be seen, and only those are painted. Both ways give the same bits.

use std::ops::Range;

use crate::Bitmap;
use crate::bins::{Bins, Item, Kind};
use crate::cover::{Cover, SIDE};
use crate::mix::Brush;
use crate::paint;
use crate::sample::{Fragment, sample};
use crate::scene::Scene;
use crate::simd::Simd;

/// The height of a band. At 1280 pixels across, it fits in a second-level cache, and cuts few sprites in two.
pub const ROWS: usize = 64;
/// Looking for hidden pixels pays once opaque things could cover the band this many times.
const LAYERS_WORTH_COVERING: u64 = 3;
/// Bounds the memory of what waits to be painted. Items further back than this are painted unexamined.
const MOST_WAITING: usize = 1 << 16;

pub struct Band<'a> {
    pub pixels: &'a mut [u32],
    pub stride: usize,
    pub top: usize,
}

/// One thread's memory. Aligned, so that two threads never write to one cache line.
#[derive(Default)]
#[repr(align(128))]
pub struct Scratch {
    cover: Cover,
    /// Front to back.
    waiting: Vec<Stroke>,
    fragments: Vec<Fragment>,
}

/// A visible part of an item.
enum Stroke {
    Rows(Item, u32),
    Fragments(Brush, Range<u32>),
}

impl<'a> Band<'a> {
    pub fn all_of(bitmap: &'a mut Bitmap) -> impl Iterator<Item = Self> {
        let stride = bitmap.stride();
        let bands = bitmap.padded_mut().chunks_mut((stride * ROWS).max(1));
        bands.enumerate().map(move |(index, pixels)| Self { pixels, stride, top: index * ROWS })
    }

    #[inline(always)]
    pub fn draw<S: Simd>(&mut self, simd: S, scene: Scene<'_>, shares: &[Bins], scratch: &mut Scratch) {
        let (index, width) = (self.top / ROWS, usize::from(scene.pass.width));
        let bins = shares.iter().map(|share| &share.bands[index]);
        let area = (self.pixels.len() / self.stride * width) as u64;
        let mut items = bins.clone().flat_map(|bin| &bin.items);
        scratch.waiting.clear();
        scratch.fragments.clear();
        if bins.map(|bin| bin.hiding_area).sum::<u64>() > area * LAYERS_WORTH_COVERING {
            scratch.cover.clear(width);
            while scratch.waiting.len() + scratch.fragments.len() < MOST_WAITING
                && let Some(item) = items.next_back()
            {
                self.examine(simd, scene, item, scratch);
            }
        }

        for item in items {
            if item.kind == Kind::Sampled {
                let start = self.sample(simd, scene, item, None, &mut scratch.fragments).start as usize;
                paint::fragments(simd.narrow(), self, &scratch.fragments[start..], item.brush());
                scratch.fragments.truncate(start);
            } else {
                paint::upright(simd, self, scene, item, u64::MAX >> (64 - item.height));
            }
        }
        for stroke in scratch.waiting.iter().rev() {
            match stroke {
                Stroke::Rows(piece, rows) => paint::upright(simd, self, scene, piece, u64::from(*rows)),
                Stroke::Fragments(brush, Range { start, end }) => {
                    paint::fragments(simd.narrow(), self, &scratch.fragments[*start as usize..*end as usize], *brush);
                }
            }
        }
    }

    /// Notes the parts of an item that nothing in front of it hides.
    #[inline(always)]
    fn examine<S: Simd>(&self, simd: S, scene: Scene<'_>, item: &Item, scratch: &mut Scratch) {
        if item.kind == Kind::Sampled {
            let fragments = self.sample(simd, scene, item, Some(&mut scratch.cover), &mut scratch.fragments);
            return scratch.waiting.push(Stroke::Fragments(item.brush(), fragments));
        }
        let mut down = 0;
        while down < item.height {
            let mut across = 0;
            while across < item.width {
                let piece = Item {
                    x: item.x + across,
                    y: item.y + down,
                    width: (item.width - across).min(SIDE as u16),
                    height: (item.height - down).min(SIDE as u8),
                    texel: [item.texel[0] + across, item.texel[1] + u16::from(down)],
                    ..*item
                };
                let rows = scratch.cover.claim(simd, scene, &piece);
                if rows != 0 {
                    scratch.waiting.push(Stroke::Rows(piece, rows));
                }
                across += piece.width;
            }
            down += SIDE as u8;
        }
    }

    /// Compiled as a function of its own, so that the loops over upright items stay small.
    #[inline(always)]
    fn sample<S: Simd>(
        &self,
        simd: S,
        scene: Scene<'_>,
        item: &Item,
        cover: Option<&mut Cover>,
        fragments: &mut Vec<Fragment>,
    ) -> Range<u32> {
        let start = fragments.len() as u32;
        simd.narrow().enable(
            #[inline(always)]
            || sample(simd.narrow(), self, scene, item, cover, fragments),
        );
        start..fragments.len() as u32
    }
}
