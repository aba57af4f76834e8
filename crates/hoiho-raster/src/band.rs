//! Draws one band of rows.
//!
//! Where little is drawn over, items are simply painted in order. Otherwise they are first walked front to back, to
//! note which parts can be seen, and only those are painted. Both ways give the same bits.

use std::ops::Range;

use crate::bins::{Bins, Item, Kind};
use crate::cover::{Cover, SIDE};
use crate::mix::{Brush, Mode};
use crate::sample::{Fragments, sample};
use crate::scene::Scene;
use crate::shade::Shader;
use crate::simd::{Floats, Simd, apart};
use crate::{Bitmap, paint};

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

/// Fetches a band's memory into the cache a little at a time, while there is other work to hide the wait behind.
struct Fetcher {
    addresses: Range<usize>,
    bytes_each_step: usize,
}

impl Fetcher {
    const LINE: usize = 64;
    /// Lines in a turn of the loop.
    const BUNCH: usize = 4;
    /// More at once would only queue.
    const MOST_LINES: usize = 16;

    #[inline(always)]
    fn new(start: *const u32, pixels: usize, steps: usize) -> Self {
        let bytes = pixels * size_of::<u32>();
        let lines = (bytes / Self::LINE).div_ceil(steps.max(1)).min(Self::MOST_LINES);
        Self { addresses: start.addr()..start.addr() + bytes, bytes_each_step: lines * Self::LINE }
    }

    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S) {
        let end = self.addresses.end.min(self.addresses.start + self.bytes_each_step);
        while self.addresses.start < end {
            for line in 0..Self::BUNCH {
                simd.prefetch(self.addresses.start + line * Self::LINE);
            }
            self.addresses.start += Self::BUNCH * Self::LINE;
        }
    }
}

/// One thread's memory. Aligned, so that two threads never write to one cache line.
#[derive(Default)]
#[repr(align(128))]
pub struct Scratch {
    cover: Cover,
    /// Front to back.
    waiting: Vec<Stroke>,
    fragments: Fragments,
    pub shader: Shader,
}

/// A visible part of an item.
enum Stroke {
    Rows(Item, u32),
    Fragments(Brush, Range<u32>),
    /// All of it.
    Shaded(Item),
}

impl<'a> Band<'a> {
    pub fn all_of(bitmap: &'a mut Bitmap) -> impl DoubleEndedIterator<Item = Self> {
        let stride = bitmap.stride();
        let bands = bitmap.padded_mut().chunks_mut((stride * ROWS).max(1));
        bands.enumerate().map(move |(index, pixels)| Self { pixels, stride, top: index * ROWS })
    }

    /// `way` is 1 if this thread will next draw the band below, -1 for the one above, and 0 if that is not known.
    #[inline(always)]
    pub fn draw<S: Floats>(&mut self, simd: S, scene: Scene<'_>, shares: &[Bins], scratch: &mut Scratch, way: isize) {
        let (index, width) = (self.top / ROWS, usize::from(scene.pass.width));
        let bins = shares.iter().map(|share| &share.bands[index]);
        let area = (self.pixels.len() / self.stride * width) as u64;
        let mut items = bins.clone().flat_map(|bin| &bin.items);
        let count = bins.clone().map(|bin| bin.items.len()).sum();
        scratch.waiting.clear();
        scratch.fragments.count = 0;
        if first_is_tiled_over(&shares[0].bands[index].items, width, self.pixels.len() / self.stride) {
            items.next();
        }
        if bins.map(|bin| bin.hiding_area).sum::<u64>() > area * LAYERS_WORTH_COVERING {
            scratch.cover.clear(width);
            let mut this_band = Fetcher::new(self.pixels.as_ptr(), self.pixels.len(), count);
            while scratch.waiting.len() + scratch.fragments.count < MOST_WAITING
                && let Some(item) = items.next_back()
            {
                this_band.step(simd);
                self.examine(simd, scene, item, scratch);
            }
        }

        let next_top = self.top.checked_add_signed(way * ROWS as isize);
        let next_rows = next_top.map_or(0, |top| usize::from(scene.pass.height).saturating_sub(top).min(ROWS));
        let next_start = self.pixels.as_ptr().wrapping_offset(way * (ROWS * self.stride) as isize);
        let mut next_band = Fetcher::new(next_start, next_rows * self.stride, count);
        for item in items {
            next_band.step(simd);
            if item.kind == Kind::Sampled {
                let start = self.sample(simd, scene, item, None, &mut scratch.fragments).start as usize;
                paint::fragments(
                    simd.narrow(),
                    self,
                    &scratch.fragments.room[start..scratch.fragments.count],
                    item.brush(),
                );
                scratch.fragments.count = start;
            } else if item.kind == Kind::Shaded {
                scratch.shader.paint(simd, self, scene, item);
            } else {
                paint::upright(simd, self, scene, item, u64::MAX >> (64 - item.height));
            }
        }
        for stroke in scratch.waiting.iter().rev() {
            match stroke {
                Stroke::Rows(piece, rows) => paint::upright(simd, self, scene, piece, u64::from(*rows)),
                Stroke::Shaded(item) => scratch.shader.paint(simd, self, scene, item),
                Stroke::Fragments(brush, Range { start, end }) => {
                    paint::fragments(
                        simd.narrow(),
                        self,
                        &scratch.fragments.room[*start as usize..*end as usize],
                        *brush,
                    );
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
        if item.kind == Kind::Shaded {
            return scratch.waiting.push(Stroke::Shaded(*item));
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
        fragments: &mut Fragments,
    ) -> Range<u32> {
        let start = fragments.count as u32;
        apart!(simd.narrow(), sample(simd.narrow(), self, scene, item, cover, fragments));
        start..fragments.count as u32
    }
}

/// Whether the first item, usually the background, is followed by opaque ones in rows that reach from edge to edge.
///
/// That is how a map's lowest layer arrives, and it costs much less to see than with a [`Cover`].
fn first_is_tiled_over(items: &[Item], width: usize, height: usize) -> bool {
    let (mut rows, mut run, mut reached) = (0u64, (0, 0), 0);
    for item in items.iter().skip(1).take_while(|item| item.mode == Mode::Copy) {
        if item.x == 0 {
            (run, reached) = ((item.y, item.height), 0);
        }
        if usize::from(item.x) == reached && (item.y, item.height) == run {
            reached += usize::from(item.width);
        }
        if reached == width {
            rows |= u64::MAX >> (64 - run.1) << run.0;
        }
    }
    rows.count_ones() as usize == height
}
