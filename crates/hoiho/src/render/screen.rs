//! What the driver draws on, whichever renderer and platform are behind it.

use std::str::FromStr;

use hoiho_core::Error;
use hoiho_draw::{DrawList, Texture, Viewport};

/// What turns a frame into pixels. All give the same picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Renderer {
    /// GL where there is a graphics card that works, and otherwise the CPU.
    #[default]
    Auto,
    /// OpenGL 3.3 or OpenGL ES 3, even where that is itself software.
    Gl,
    /// Hoiho's own, on the processor.
    Cpu,
}

/// Reads `auto`, `gl` or `cpu`.
impl FromStr for Renderer {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "gl" => Ok(Self::Gl),
            "cpu" => Ok(Self::Cpu),
            _ => Err(Error::new(format_args!("expected auto, gl or cpu, not \"{name:.40}\""))),
        }
    }
}

/// A frame is drawn on an internal bitmap and then presented whole, so that nothing flickers.
pub trait Screen {
    /// `gl` or `cpu`.
    fn name(&self) -> &'static str;

    fn draw(&mut self, list: &DrawList);

    /// Waits until the last frame has really been drawn.
    fn finish(&mut self) {}

    /// The last frame.
    fn read(&mut self) -> Texture;

    /// Shows the last frame in the window, if there is one.
    fn present(&mut self, _viewport: &Viewport) -> Result<(), Error> {
        Ok(())
    }

    /// Whether it is the CPU renderer, built with no optimisation.
    fn is_unoptimised(&self) -> bool {
        self.name() == "cpu" && !hoiho_raster::IS_OPTIMISED
    }

    /// Whether the time spent in `present` is a wait for the display, and not work.
    fn waits_for_display(&self) -> bool {
        false
    }
}
