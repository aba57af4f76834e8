//! A bit for each pixel of a band, set once something opaque is known to be drawn there later.
//!
//! Bits lie as in a texture's [`Silhouette`], so a square of 32x32 pixels is tested or marked in a few vectors.
//! Skipping a covered pixel never changes the picture: whatever it held is replaced.

use hoiho_draw::Silhouette;

use crate::band::ROWS;
use crate::bins::{Item, Kind};
use crate::scene::Scene;
use crate::simd::{Simd, first_lanes};

/// The side of the squares in which pixels are tested.
pub const SIDE: usize = Silhouette::STRIP;
/// Words in a strip: a square may start in the band's last row.
const STRIP_WORDS: usize = ROWS + SIDE;

#[derive(Default)]
pub struct Cover(Vec<u32>);

/// A square of a bit plane, which in general lies across two strips.
#[derive(Clone, Copy)]
struct Square<'a> {
    left: &'a [u32],
    right: &'a [u32],
    shift: u32,
}

impl<'a> Square<'a> {
    const FULL: Self = Self { left: &[u32::MAX; SIDE], right: &[u32::MAX; SIDE], shift: 0 };

    #[inline(always)]
    fn at(plane: &'a [u32], strip_words: usize, x: usize, y: usize) -> Self {
        let start = x / SIDE * strip_words + y;
        Self { left: &plane[start..][..SIDE], right: &plane[start + strip_words..][..SIDE], shift: (x % SIDE) as u32 }
    }

    #[inline(always)]
    fn rows<S: Simd>(self, simd: S, first: usize) -> S::Vector {
        let (left, right) = (simd.load(&self.left[first..]), simd.load(&self.right[first..]));
        simd.or(simd.lanes_right(left, self.shift), simd.lanes_left(right, 32 - self.shift))
    }
}

impl Cover {
    pub fn clear(&mut self, width: usize) {
        self.0.clear();
        self.0.resize((width / SIDE + 2) * STRIP_WORDS, 0);
    }

    /// The words of the square whose top left pixel is at this strip and row.
    #[inline(always)]
    pub fn square_mut(&mut self, strip: usize, y: usize) -> &mut [u32] {
        &mut self.0[strip * STRIP_WORDS + y..][..SIDE]
    }

    /// Which rows of a fill or a blit, at most a square in size, can be seen. What it hides is then marked.
    #[inline(always)]
    pub fn claim<S: Simd>(&mut self, simd: S, scene: Scene<'_>, piece: &Item) -> u32 {
        let (shows, hides) = match scene.texture(piece.index).filter(|_| piece.kind == Kind::Blit) {
            Some(texture) => {
                let (planes, height) = (texture.silhouette(), texture.rect().height.into());
                let [x, y] = [usize::from(piece.texel[0]), usize::from(piece.texel[1])];
                (Square::at(&planes.shows, height, x, y), Some(Square::at(&planes.hides, height, x, y)))
            }
            // Of an off-screen picture nothing is known.
            None => (Square::FULL, (piece.kind == Kind::Fill).then_some(Square::FULL)),
        };
        let (x, y, height) = (usize::from(piece.x), usize::from(piece.y), usize::from(piece.height));
        let columns = simd.splat(u32::MAX >> (32 - piece.width));
        let covered = Square::at(&self.0, STRIP_WORDS, x, y);
        let mut visible = 0;
        for first in (0..SIDE).step_by(S::LANES) {
            let seen = simd.and_not(simd.and(shows.rows(simd, first), columns), covered.rows(simd, first));
            visible |= simd.nonzero_lanes(seen) << first;
        }
        visible &= u32::MAX >> (32 - height);

        if let Some(hides) = hides.filter(|_| (visible != 0) & piece.brush().keeps_opacity()) {
            let shift = covered.shift;
            let (left, right) = self.0[x / SIDE * STRIP_WORDS + y..][..STRIP_WORDS + SIDE].split_at_mut(STRIP_WORDS);
            for first in (0..SIDE).step_by(S::LANES) {
                let hidden = simd.and(simd.and(hides.rows(simd, first), columns), first_lanes(simd, height, first));
                let (left, right) = (&mut left[first..], &mut right[first..]);
                simd.store(simd.or(simd.load(left), simd.lanes_left(hidden, shift)), left);
                simd.store(simd.or(simd.load(right), simd.lanes_right(hidden, 32 - shift)), right);
            }
        }
        visible
    }
}
