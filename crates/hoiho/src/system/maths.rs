//! Links the `libm` crate under the names of C's maths library, in place of the system's.
//!
//! `f32::sin` and its kin call those names, and systems differ in the last digit of what they answer. With these, a game
//! that uses them, or a crate of its own that does, still plays the same everywhere.

macro_rules! under_c_names {
    ($inputs:tt: $($narrow:ident $wide:ident),*) => {
        $(under_c_names!($narrow f32 $inputs); under_c_names!($wide f64 $inputs);)*
    };
    ($name:ident $float:ident ($($input:ident),*)) => {
        // SAFETY: each has the signature and the meaning of the C function that it stands in for.
        #[unsafe(no_mangle)]
        extern "C" fn $name($($input: $float),*) -> $float {
            libm::$name($($input),*)
        }
    };
}

under_c_names!((x): sinf sin, cosf cos, tanf tan, asinf asin, acosf acos, atanf atan);
under_c_names!((x): sinhf sinh, coshf cosh, tanhf tanh, asinhf asinh, acoshf acosh, atanhf atanh);
under_c_names!((x): expf exp, exp2f exp2, exp10f exp10, expm1f expm1, cbrtf cbrt);
under_c_names!((x): logf log, log2f log2, log10f log10, log1pf log1p);
under_c_names!((x, y): atan2f atan2, powf pow, hypotf hypot);

/// The compiler joins a sine and a cosine of one angle into one call, and Apple and Microsoft have names of their own.
macro_rules! under_other_names {
    ($float:ident: $sin:ident $cos:ident $hypot:ident, $both:ident $on_apple:ident $on_windows:ident) => {
        #[cfg(not(target_vendor = "apple"))]
        #[unsafe(no_mangle)]
        extern "C" fn $both(x: $float, sine: &mut MaybeUninit<$float>, cosine: &mut MaybeUninit<$float>) {
            sine.write(libm::$sin(x));
            cosine.write(libm::$cos(x));
        }

        #[cfg(target_vendor = "apple")]
        #[unsafe(no_mangle)]
        extern "C" fn $on_apple(x: $float) -> Pair<$float> {
            Pair(libm::$sin(x), libm::$cos(x))
        }

        #[cfg(target_env = "msvc")]
        #[unsafe(no_mangle)]
        extern "C" fn $on_windows(x: $float, y: $float) -> $float {
            libm::$hypot(x, y)
        }
    };
}

#[cfg(not(target_vendor = "apple"))]
use std::mem::MaybeUninit;

#[cfg(target_vendor = "apple")]
#[repr(C)]
struct Pair<T>(T, T);

under_other_names!(f32: sinf cosf hypotf, sincosf __sincosf_stret _hypotf);
under_other_names!(f64: sin cos hypot, sincos __sincos_stret _hypot);
