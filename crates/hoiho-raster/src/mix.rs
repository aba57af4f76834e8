//! The arithmetic of blending, on vectors of premultiplied pixels.
//!
//! A pixel is split into its even and odd channels, each in a 16-bit half. A byte `f` becomes the factor
//! `f * 257 / 2`, which a rounding 15-bit multiply, one instruction everywhere, applies as `f / 255`.

use crate::simd::{Simd, inlined};

const EVEN: u32 = 0x00ff_00ff;

/// How texels reach the band, from cheapest to dearest.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// They are known to be opaque.
    Copy,
    /// Each is known to be opaque or clear.
    Select,
    Over,
    /// Times the tint, and then over.
    Tinted,
    /// Times the tint, and then times what is there.
    Multiply,
}

#[derive(Clone, Copy)]
pub struct Brush {
    pub mode: Mode,
    pub tint: u32,
}

impl Brush {
    /// Whether an opaque texel still hides what is behind it.
    #[inline(always)]
    pub fn keeps_opacity(self) -> bool {
        (self.mode != Mode::Multiply) & (self.tint >> 24 == 255)
    }
}

/// Factors for the even and the odd channels.
#[derive(Clone, Copy)]
pub struct Factors<S: Simd>(S::Vector, S::Vector);

impl<S: Simd> Factors<S> {
    #[inline(always)]
    pub fn of(simd: S, pixels: S::Vector) -> Self {
        let (even, odd) = split(simd, pixels);
        let (even, odd) = (join(simd, even, even), join(simd, odd, odd));
        Self(simd.halves_right(even, 1), simd.halves_right(odd, 1))
    }

    #[inline(always)]
    pub fn apply(self, simd: S, pixels: S::Vector) -> S::Vector {
        let (even, odd) = split(simd, pixels);
        join(simd, simd.scale_halves(even, self.0), simd.scale_halves(odd, self.1))
    }
}

#[inline(always)]
pub fn split<S: Simd>(simd: S, pixels: S::Vector) -> (S::Vector, S::Vector) {
    (simd.and(pixels, simd.splat(EVEN)), simd.halves_right(pixels, 8))
}

#[inline(always)]
pub fn join<S: Simd>(simd: S, even: S::Vector, odd: S::Vector) -> S::Vector {
    simd.or(even, simd.halves_left(odd, 8))
}

/// The fraction of a coordinate, as a factor in both halves.
#[inline(always)]
pub fn fraction<S: Simd>(simd: S, coordinate: S::Vector) -> S::Vector {
    let high = simd.lanes_left(coordinate, 16);
    simd.halves_right(simd.or(high, simd.lanes_right(high, 16)), 1)
}

type Channels<S> = (<S as Simd>::Vector, <S as Simd>::Vector);

#[inline(always)]
pub fn between<S: Simd>(simd: S, from: Channels<S>, to: Channels<S>, share: S::Vector) -> Channels<S> {
    let step = inlined!(|from, to| simd.add_halves(from, simd.scale_halves(simd.subtract_halves(to, from), share)));
    (step(from.0, to.0), step(from.1, to.1))
}

/// `top` laid on `bottom`. A transparent `top` changes nothing, which is how the ends of rows are masked.
#[inline(always)]
pub fn over<S: Simd>(simd: S, top: S::Vector, bottom: S::Vector) -> S::Vector {
    let kept = simd.halves_right(transparency(simd, top), 1);
    simd.add_bytes(top, Factors::<S>(kept, kept).apply(simd, bottom))
}

/// `bottom` darkened by `top`. Here too a transparent `top` changes nothing.
#[inline(always)]
pub fn multiply<S: Simd>(simd: S, top: S::Vector, bottom: S::Vector) -> S::Vector {
    Factors::of(simd, simd.add_bytes(top, transparency(simd, top))).apply(simd, bottom)
}

/// 255 minus the opacity, in all four bytes.
#[inline(always)]
fn transparency<S: Simd>(simd: S, pixels: S::Vector) -> S::Vector {
    simd.spread_alpha(simd.and_not(simd.splat(u32::MAX), pixels))
}

/// Runs `$body` with `$mix` bound to the brush's function of texels and pixels, compiled once for each mode.
macro_rules! with_mix {
    ($simd:ident, $brush:expr, |$mix:ident| $body:expr) => {{
        use $crate::mix::{Factors, Mode, multiply, over};
        match $brush.mode {
            Mode::Copy | Mode::Select | Mode::Over => {
                let $mix = $crate::simd::inlined!(|top, bottom| over($simd, top, bottom));
                $body
            }
            Mode::Tinted => {
                let tint = Factors::of($simd, $simd.splat($brush.tint));
                let $mix = $crate::simd::inlined!(|top, bottom| over($simd, tint.apply($simd, top), bottom));
                $body
            }
            Mode::Multiply => {
                let tint = Factors::of($simd, $simd.splat($brush.tint));
                let $mix = $crate::simd::inlined!(|top, bottom| multiply($simd, tint.apply($simd, top), bottom));
                $body
            }
        }
    }};
}
pub(crate) use with_mix;
