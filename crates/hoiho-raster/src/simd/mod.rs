//! The few vector operations that the renderer is written in, once for each instruction set.
//!
//! A value of a [`Simd`] type is proof that the processor has its instructions. A vector is a row of 32-bit lanes, each
//! a pixel or a word of bits; some operations see a lane as two 16-bit halves or four bytes. `scalar` says exactly what
//! each one does.
//!
//! Code that uses them must be inlined all the way into [`Simd::enable`], or each instruction becomes a call.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(target_arch = "x86_64")]
pub mod avx512;
mod floats;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub mod neon;
pub mod scalar;
#[cfg(target_arch = "x86_64")]
pub mod ssse3;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub mod wasm;

pub use floats::Floats;

/// What blending and covering need.
pub trait Simd: Copy {
    const LANES: usize;
    /// Exactly `LANES` lanes, in which any bits are valid.
    type Vector: Copy;
    /// The level with at most 8 lanes that samples for this one.
    type Narrow: Sampler;

    fn narrow(self) -> Self::Narrow;

    /// Runs `work` in a function that is compiled for these instructions. The default suits those that the target has.
    #[inline(never)]
    fn enable(self, work: impl FnOnce()) {
        work();
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> Self::Vector {
        const { assert!(size_of::<Self::Vector>() == Self::LANES * size_of::<u32>()) };
        // SAFETY: the slice is a vector long, any bits make a vector, and the read needs no alignment.
        unsafe { from[..Self::LANES].as_ptr().cast::<Self::Vector>().read_unaligned() }
    }

    #[inline(always)]
    fn store(self, vector: Self::Vector, to: &mut [u32]) {
        const { assert!(size_of::<Self::Vector>() == Self::LANES * size_of::<u32>()) };
        // SAFETY: the slice is a vector long, and the write needs no alignment.
        unsafe { to[..Self::LANES].as_mut_ptr().cast::<Self::Vector>().write_unaligned(vector) }
    }

    fn splat(self, lane: u32) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn and_not(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Shifts by 0 to 32 bits.
    fn lanes_left(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn lanes_right(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn halves_left(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn halves_right(self, a: Self::Vector, bits: u32) -> Self::Vector;
    fn scale_halves(self, a: Self::Vector, factors: Self::Vector) -> Self::Vector;
    fn add_bytes(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add_lanes(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add_halves(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn subtract_halves(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn equal_lanes(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn spread_alpha(self, a: Self::Vector) -> Self::Vector;
    fn opaque_or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn nonzero_lanes(self, a: Self::Vector) -> u32;

    /// Hints that the cache line at this address will soon be wanted. Any address will do.
    #[inline(always)]
    fn prefetch(self, _address: usize) {}
}

/// What fetching texels needs besides.
pub trait Sampler: Simd {
    fn clamp_halves(self, a: Self::Vector, most: Self::Vector) -> Self::Vector;
    fn dot_halves(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn opaque_lanes(self, a: Self::Vector) -> u32;
    fn nonzero_bytes(self, a: Self::Vector) -> u32;

    /// The texels at these indices.
    #[inline(always)]
    fn gather(self, texels: &[u32], indices: Self::Vector) -> Self::Vector {
        let mut lanes = [0; 8];
        self.store(indices, &mut lanes);
        for lane in &mut lanes[..Self::LANES] {
            *lane = texels[*lane as usize];
        }
        self.load(&lanes)
    }

    /// The same, for indices that rise, or `backwards` fall, by at most one from lane to lane.
    #[inline(always)]
    fn gather_near(self, texels: &[u32], indices: Self::Vector, _backwards: bool) -> Self::Vector {
        self.gather(texels, indices)
    }
}

/// Of a mask of 32 lanes whose first `count` are set, the vector that starts at lane `from`.
#[inline(always)]
pub fn first_lanes<S: Simd>(simd: S, count: usize, from: usize) -> S::Vector {
    static SET_THEN_CLEAR: [[u32; 32]; 2] = [[u32::MAX; 32], [0; 32]];
    simd.load(&SET_THEN_CLEAR.as_flattened()[32 - count.min(32) + from..])
}

/// `first`, and then a `step` more in each lane.
#[inline(always)]
pub fn lane_numbers<const COUNT: usize>(first: u32, step: u32) -> [u32; COUNT] {
    let mut numbers = [0; COUNT];
    for (lane, number) in numbers.iter_mut().enumerate() {
        *number = first.wrapping_add(step.wrapping_mul(lane as u32));
    }
    numbers
}

/// A set of vector instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Level(pub(crate) Proof);

#[derive(Clone, Copy, Debug)]
pub enum Proof {
    Scalar(scalar::Scalar),
    #[cfg(target_arch = "x86_64")]
    Ssse3(ssse3::Ssse3),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon(neon::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Wasm(wasm::Wasm),
}

impl Level {
    /// All that this processor has, by name, slowest first. The first is plain scalar code.
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        Self::built_in().filter_map(|(name, proof)| Some((name, Self(proof?))))
    }

    /// The names of those that this build has and this processor lacks.
    pub fn missing() -> impl Iterator<Item = &'static str> {
        Self::built_in().filter(|(_, proof)| proof.is_none()).map(|(name, _)| name)
    }

    fn built_in() -> impl Iterator<Item = (&'static str, Option<Proof>)> {
        let levels = [
            ("scalar", Some(Proof::Scalar(scalar::Scalar))),
            #[cfg(target_arch = "x86_64")]
            ("ssse3", ssse3::Ssse3::detect().map(Proof::Ssse3)),
            #[cfg(target_arch = "x86_64")]
            ("avx2", avx2::Avx2::detect().map(Proof::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("avx512", avx512::Avx512::detect().map(Proof::Avx512)),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            ("neon", Some(Proof::Neon(neon::Neon))),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            ("wasm", Some(Proof::Wasm(wasm::Wasm))),
        ];
        levels.into_iter()
    }

    /// The fastest that this processor has.
    pub fn best() -> Self {
        Self::all().last().map_or(Self(Proof::Scalar(scalar::Scalar)), |(_, level)| level)
    }
}

/// Runs `$work` with `$simd` bound to a level's proof, compiled once for each level.
macro_rules! dispatch {
    ($level:expr, |$simd:ident| $work:expr) => {{
        use $crate::simd::{Proof, Simd, apart};
        match $level.0 {
            Proof::Scalar($simd) => apart!($simd, $work),
            #[cfg(target_arch = "x86_64")]
            Proof::Ssse3($simd) => apart!($simd, $work),
            #[cfg(target_arch = "x86_64")]
            Proof::Avx2($simd) => apart!($simd, $work),
            #[cfg(target_arch = "x86_64")]
            Proof::Avx512($simd) => apart!($simd, $work),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Proof::Neon($simd) => apart!($simd, $work),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Proof::Wasm($simd) => apart!($simd, $work),
        }
    }};
}
pub(crate) use dispatch;

/// Runs `$work` in a function of its own that is compiled for these instructions.
macro_rules! apart {
    ($simd:expr, $work:expr) => {
        $simd.enable(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use apart;

/// A closure that is always inlined. The attribute is allowed only on an argument, hence the call.
macro_rules! inlined {
    ($($closure:tt)*) => {
        ::std::convert::identity(#[inline(always)] $($closure)*)
    };
}
pub(crate) use inlined;

/// Writes each operation that is one expression of intrinsics on a line of its own.
#[allow(unused_macros, reason = "some targets have scalar code only")]
macro_rules! operations {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, clippy::unused_unit)]
        fn $name(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` proves that the processor has the instructions, and these read and write no memory.
            unsafe { $body }
        }
    )*};
}
#[allow(unused_imports, reason = "some targets have scalar code only")]
use operations;
