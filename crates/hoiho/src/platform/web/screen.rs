//! Draws with WebGL2 while the page has it, and on the CPU at all other times.

use hoiho_core::Error;
use hoiho_draw::{DrawList, Texture, Viewport};

use crate::render::gl::{Device, GlRenderer, swap_red_and_blue, webgl};
use crate::render::{CpuScreen, Renderer, Screen};
use crate::system;
use crate::system::page;

pub struct PageScreen {
    name: &'static str,
    wanted: Renderer,
    gl: Option<GlRenderer>,
    cpu: CpuScreen,
    rgba: Vec<u32>,
}

impl PageScreen {
    pub fn open(name: &'static str, wanted: Renderer) -> Result<Self, Error> {
        let mut screen = Self { name, wanted, gl: None, cpu: CpuScreen::new(Some(1))?, rgba: Vec::new() };
        if wanted != Renderer::Cpu {
            match if page::open_gl() { screen.start_gl() } else { Err("this browser gives no WebGL2".to_owned()) } {
                Err(cause) if wanted == Renderer::Gl => return Err(Error::new(cause)),
                Err(cause) => screen.fall_back(&cause),
                Ok(()) => {}
            }
        }
        Ok(screen)
    }

    /// Textures are only a cache, so a context that has come back is filled again by the next frame.
    pub fn set_has_gl(&mut self, has: bool) {
        if has {
            self.start_gl().unwrap_or_else(|cause| self.fall_back(&cause));
        } else if self.gl.is_some() {
            self.fall_back("the GL context was lost");
        }
    }

    #[allow(unsafe_code)]
    fn start_gl(&mut self) -> Result<(), String> {
        // SAFETY: the page has one context, which is always current, and only this screen uses it.
        let device = unsafe { Device::new(webgl::Context) }?;
        if let Some(software) = device.software_name().filter(|_| self.wanted != Renderer::Gl) {
            return Err(format!("GL here is itself software ({software})"));
        }
        self.gl = Some(GlRenderer::new(device));
        Ok(())
    }

    fn fall_back(&mut self, cause: &str) {
        self.gl = None;
        system::warn(self.name, format_args!("drawing on the CPU, because {cause}"));
    }
}

impl Screen for PageScreen {
    fn name(&self) -> &'static str {
        if self.gl.is_some() { "gl" } else { self.cpu.name() }
    }

    fn draw(&mut self, list: &DrawList) {
        match &mut self.gl {
            Some(gl) => gl.draw(list),
            None => self.cpu.draw(list),
        }
    }

    fn finish(&mut self) {
        self.gl.iter().for_each(|gl| gl.device().finish());
    }

    fn read(&mut self) -> Texture {
        self.gl.as_ref().map_or_else(|| self.cpu.read(), GlRenderer::read)
    }

    fn present(&mut self, viewport: &Viewport) -> Result<(), Error> {
        if let Some(gl) = &self.gl {
            page::show_gl(viewport.window.x, viewport.window.y);
            gl.show(viewport).unwrap_or_else(|cause| self.fall_back(&cause));
            return Ok(());
        }
        let bitmap = &self.cpu.bitmap;
        self.rgba.clear();
        bitmap.pixels().for_each(|pixel| self.rgba.push(swap_red_and_blue(pixel) | 0xff00_0000));
        if !self.rgba.is_empty() {
            page::show_pixels(&self.rgba, bitmap.width(), viewport);
        }
        Ok(())
    }
}
