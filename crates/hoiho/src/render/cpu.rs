//! The CPU renderer as a screen.

use hoiho_core::Error;
use hoiho_core::base::error_in;
use hoiho_draw::{DrawList, Texture};
use hoiho_raster::{Bitmap, Level, Rasterizer};

use super::Screen;

/// The CPU renderer, with no window.
pub struct CpuScreen {
    pub rasterizer: Rasterizer,
    pub bitmap: Bitmap,
}

impl CpuScreen {
    /// Draws on up to this many threads, or on as many as suit the machine.
    pub fn new(threads: Option<usize>) -> Result<Self, Error> {
        // Beyond four, memory sets the pace, and the game and the system want cores too.
        let suitable = || std::thread::available_parallelism().map_or(1, |cores| cores.get().min(4));
        Ok(Self {
            rasterizer: Rasterizer::with(simd_level()?, threads.unwrap_or_else(suitable)),
            bitmap: Bitmap::default(),
        })
    }
}

/// The best level, or the one that `HOIHO_SIMD` names, so that a slower processor can be tried on a faster one.
fn simd_level() -> Result<Level, Error> {
    let Some(wanted) = std::env::var_os("HOIHO_SIMD").filter(|name| !name.is_empty()) else { return Ok(Level::best()) };
    Level::all().find(|(name, _)| wanted.eq_ignore_ascii_case(name)).map(|(_, level)| level).ok_or_else(|| {
        let names = Level::all().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
        error_in("HOIHO_SIMD", format_args!("this processor has {names}, but not \"{}\"", wanted.display()))
    })
}

impl Screen for CpuScreen {
    fn name(&self) -> &'static str {
        "cpu"
    }

    fn draw(&mut self, list: &DrawList) {
        self.rasterizer.draw(list, &mut self.bitmap);
    }

    fn read(&mut self) -> Texture {
        self.bitmap.to_texture()
    }
}
