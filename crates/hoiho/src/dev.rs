//! The game's side of `hoiho dev`.
//!
//! That command names a snapshot file in `HOIHO_DEV`, and closes the game's standard input when a new build is ready.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hoiho_core::Game;
use hoiho_core::engine::{self, Simulation, encode};

use crate::options::Options;
use crate::report;

/// Says when the game should make way for a newer build.
pub struct Dev(Arc<AtomicBool>);

impl Dev {
    pub fn is_replaced(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub fn attach(options: &mut Options) {
    let Some(file) = std::env::var_os("HOIHO_DEV").filter(|file| !file.is_empty()).map(PathBuf::from) else { return };
    let replaced = Arc::new(AtomicBool::new(false));
    options.dev = Some(Dev(replaced.clone()));
    std::thread::spawn(move || {
        let _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
        replaced.store(true, Ordering::Relaxed);
    });
    if file.exists() {
        options.resume = Some(file.clone());
    }
    options.snapshot = Some(file);
}

/// Brings a snapshot over to a build whose state has another shape, or else returns the `fresh` start.
pub fn carry_over<G: Game>(name: &str, snapshot: &[u8], fresh: Simulation<G>) -> Simulation<G> {
    match encode(&fresh.snapshot).and_then(|model| engine::carry_over(snapshot, &model)) {
        Ok(snapshot) => Simulation { snapshot, ..fresh },
        Err(cause) => {
            report::warn(name, format_args!("the game starts afresh, as its state cannot be carried over: {cause}"));
            fresh
        }
    }
}
