//! Shares a surface that can vanish between the thread that owns the window and the thread that draws.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Holds a surface while it exists, as Android's `SurfaceHolder` does.
///
/// An absent surface is never drawn to, a borrowed one always comes back, and removal waits for a draw in progress.
/// No method may be called on the same slot from inside [`draw`](Self::draw).
#[derive(Debug)]
pub struct SurfaceSlot<T> {
    surface: Mutex<Option<T>>,
    /// A mutex is not fair, so a thread that draws without rest could otherwise keep the window's thread out.
    waiting_changes: AtomicUsize,
}

impl<T> SurfaceSlot<T> {
    /// An empty slot.
    pub const fn new() -> Self {
        Self { surface: Mutex::new(None), waiting_changes: AtomicUsize::new(0) }
    }

    /// Makes `surface` the one to draw to, after any draw in progress. Returns the one that it replaces.
    pub fn put(&self, surface: T) -> Option<T> {
        self.replace(Some(surface))
    }

    /// Waits for a draw in progress and takes the surface out. Nothing is drawn from then until the next `put`.
    pub fn remove(&self) -> Option<T> {
        self.replace(None)
    }

    /// Lends the surface to `draw`, or returns `None` without calling it if the surface is absent or about to go.
    ///
    /// If `draw` panics, the surface stays in the slot and the slot stays usable.
    pub fn draw<R>(&self, draw: impl FnOnce(&mut T) -> R) -> Option<R> {
        if self.waiting_changes.load(Ordering::SeqCst) > 0 {
            return None;
        }
        self.lock().as_mut().map(draw)
    }

    fn replace(&self, surface: Option<T>) -> Option<T> {
        self.waiting_changes.fetch_add(1, Ordering::SeqCst);
        let mut slot = self.lock();
        self.waiting_changes.fetch_sub(1, Ordering::SeqCst);
        std::mem::replace(&mut slot, surface)
    }

    fn lock(&self) -> MutexGuard<'_, Option<T>> {
        self.surface.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Default for SurfaceSlot<T> {
    fn default() -> Self {
        Self::new()
    }
}
