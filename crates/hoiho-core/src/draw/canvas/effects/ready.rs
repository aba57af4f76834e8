//! The engine's own shaders. They are kept compiled, so that a game has them without the compiler.
//!
//! After changing a file in `wgsl`, run `HOIHO_UPDATE_SHADERS=1 cargo test -p hoiho-shader`.

use std::cell::OnceCell;
use std::sync::Arc;

use hoiho_draw::shader::Program;

macro_rules! ready {
    ($($variant:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub(in crate::draw) enum Ready { $($variant,)* }

        const ALL: &[(&str, &str)] = &[$(($name, include_str!(concat!("compiled/", $name, ".txt"))),)*];
    };
}

ready! {
    Bloom = "bloom",
    Blur = "blur",
    Bright = "bright",
    ColorTable = "color_table",
    Crt = "crt",
    Gaussian = "gaussian",
    Grade = "grade",
    Light = "light",
    Mesh = "mesh",
    Pixelate = "pixelate",
    Ripple = "ripple",
    Sprite = "sprite",
    Vignette = "vignette",
}

impl Ready {
    pub fn name(self) -> &'static str {
        ALL[self as usize].0
    }
}

/// Each is read when it is first used.
#[derive(Default)]
pub(super) struct Programs([OnceCell<Arc<Program>>; ALL.len()]);

impl Programs {
    pub fn get(&self, ready: Ready) -> &Arc<Program> {
        let read = || Program::from_text(ALL[ready as usize].1).expect("a test compiles it from its source");
        self.0[ready as usize].get_or_init(|| Arc::new(read()))
    }
}
