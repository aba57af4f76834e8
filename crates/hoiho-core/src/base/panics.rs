//! Catches a panic that is half expected, without a word on the terminal.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::Error;

/// An error or a panic.
#[derive(Default)]
pub struct Caught {
    /// Tells one fault from another, whatever values the message has.
    pub place: String,
    /// All that it says.
    pub message: String,
}

thread_local! {
    /// Set while a panic is expected on this thread, and filled in once it has come.
    static CAUGHT: RefCell<Option<Caught>> = const { RefCell::new(None) };
}

/// Whether a panic on this thread is about to be caught.
pub fn is_expected() -> bool {
    cfg!(panic = "unwind") && CAUGHT.with_borrow(Option::is_some)
}

/// Runs something that may fail or panic. Where a panic cannot unwind, it still ends the program.
pub fn catch<T>(attempt: impl FnOnce() -> Result<T, Error>) -> Result<T, Caught> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !is_expected() {
                return usual(panic);
            }
            let place = panic.location().map(ToString::to_string).unwrap_or_default();
            let message = format!("{place}: {}", panic.payload_as_str().unwrap_or("a panic"));
            CAUGHT.set(Some(Caught { place, message }));
        }));
    });
    let outer = CAUGHT.replace(Some(Caught::default()));
    let outcome = panic::catch_unwind(AssertUnwindSafe(attempt));
    let caught = CAUGHT.replace(outer).unwrap_or_default();
    outcome.map_err(|_| caught)?.map_err(|error| Caught { place: error.to_string(), message: error.to_string() })
}
