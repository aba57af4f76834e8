//! Wakes the thread when the display refreshes, through AChoreographer.

use std::cell::Cell;
use std::ffi::{c_long, c_void};

use android_activity::ndk_sys::{AChoreographer_getInstance, AChoreographer_postFrameCallback};

thread_local! {
    // A callback cannot be taken back, so it gets no pointer that could outlive its target.
    static REQUESTED: Cell<bool> = const { Cell::new(false) };
    static COME: Cell<bool> = const { Cell::new(false) };
}

/// Ends the thread's wait for events at the next refresh.
pub fn request() {
    extern "C" fn refreshed(_time: c_long, _data: *mut c_void) {
        REQUESTED.set(false);
        COME.set(true);
    }
    if !REQUESTED.replace(true) {
        // SAFETY: android-activity has given this thread a looper, so it has a choreographer, which calls back on it.
        unsafe { AChoreographer_postFrameCallback(AChoreographer_getInstance(), Some(refreshed), std::ptr::null_mut()) }
    }
}

/// Whether a requested refresh has come since the last call.
pub fn has_come() -> bool {
    COME.take()
}
