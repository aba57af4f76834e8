//! The CPU renderer in a window.

use std::num::NonZeroU32;
use std::rc::Rc;

use hoiho_core::Error;
use hoiho_draw::{DrawList, Texture, Viewport};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use crate::render::{CpuScreen, Screen};

pub struct SoftWindow {
    cpu: CpuScreen,
    surface: Surface<Rc<Window>, Rc<Window>>,
}

fn failed(cause: SoftBufferError) -> Error {
    Error::new(format_args!("the window cannot be drawn in: {cause}"))
}

impl SoftWindow {
    pub fn new(window: Rc<Window>) -> Result<Self, Error> {
        let surface =
            Context::new(window.clone()).and_then(|context| Surface::new(&context, window)).map_err(failed)?;
        Ok(Self { cpu: CpuScreen::new(None)?, surface })
    }
}

impl Screen for SoftWindow {
    fn name(&self) -> &'static str {
        self.cpu.name()
    }

    fn draw(&mut self, list: &DrawList) {
        self.cpu.draw(list);
    }

    fn read(&mut self) -> Texture {
        self.cpu.read()
    }

    fn present(&mut self, viewport: &Viewport) -> Result<(), Error> {
        let [width, height] = viewport.window.to_array().map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN));
        self.surface.resize(width, height).map_err(failed)?;
        self.surface.window().pre_present_notify();
        let mut pixels = self.surface.buffer_mut().map_err(failed)?;
        self.cpu.rasterizer.enlarge(&self.cpu.bitmap, viewport, &mut pixels);
        pixels.present().map_err(failed)
    }
}
