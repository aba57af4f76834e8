//! A thin layer for each kind of machine, round the one driver.

#[cfg(target_os = "android")]
mod android;
#[cfg(desktop)]
mod desktop;
#[cfg(not(browser))]
mod headless;
#[cfg(browser)]
mod web;

#[cfg(target_os = "android")]
pub use android::entry;
use hoiho_core::Error;
#[cfg(browser)]
pub use web::run;

use crate::render::{CpuScreen, Renderer, Screen};

#[cfg(not(browser))]
pub fn run(game: crate::session::Loaded) -> Result<(), Error> {
    if game.options.headless {
        return headless::run(game);
    }
    #[cfg(desktop)]
    match desktop::connect() {
        Ok(display) => desktop::run(display, game),
        Err(cause) => headless::run_for_want_of_a_display(game, &cause),
    }
    #[cfg(not(desktop))]
    headless::run_for_want_of_a_display(game, WITHOUT_WINDOWS)
}

#[cfg(not(desktop))]
const WITHOUT_WINDOWS: &str = "this program was built without Hoiho's \"window\" feature";

pub fn screen_without_window(renderer: Renderer, threads: Option<usize>) -> Result<Box<dyn Screen>, Error> {
    match renderer {
        #[cfg(desktop)]
        Renderer::Gl => desktop::gl_without_window(),
        #[cfg(not(desktop))]
        Renderer::Gl => Err(Error::new(WITHOUT_WINDOWS)),
        Renderer::Auto | Renderer::Cpu => Ok(Box::new(CpuScreen::new(threads)?)),
    }
}

/// Desktops and browsers need no entry point but `main`.
#[cfg(not(target_os = "android"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __entry {
    ($app:expr) => {};
}
