//! A thin layer for each kind of machine, round the one driver.

#[cfg(feature = "window")]
mod desktop;
mod headless;

use hoiho_core::{Error, Game};

use crate::Renderer;
use crate::app::Loaded;
use crate::screen::{CpuScreen, Screen};

pub fn run<G: Game>(game: Loaded<G>) -> Result<(), Error> {
    if game.options.headless {
        return headless::run(game);
    }
    #[cfg(feature = "window")]
    match desktop::connect() {
        Ok(display) => desktop::run(display, game),
        Err(cause) => headless::run_for_want_of_a_display(game, &cause),
    }
    #[cfg(not(feature = "window"))]
    headless::run_for_want_of_a_display(game, WITHOUT_WINDOWS)
}

#[cfg(not(feature = "window"))]
const WITHOUT_WINDOWS: &str = "this program was built without Hoiho's \"window\" feature";

pub fn screen_without_window(renderer: Renderer, threads: Option<usize>) -> Result<Box<dyn Screen>, Error> {
    match renderer {
        #[cfg(feature = "window")]
        Renderer::Gl => desktop::gl_without_window(),
        #[cfg(not(feature = "window"))]
        Renderer::Gl => Err(Error::new(WITHOUT_WINDOWS)),
        Renderer::Auto | Renderer::Cpu => Ok(Box::new(CpuScreen::new(threads)?)),
    }
}
