//! Writes to logcat, under the tag `hoiho`. What is printed gets there too, through android-activity.

use std::ffi::CString;
use std::fmt::Display;
use std::sync::Once;

use android_activity::ndk_sys::{__android_log_write, android_LogPriority as Priority};

pub fn info(message: impl Display) {
    write(Priority::ANDROID_LOG_INFO, message);
}

pub fn warn(message: impl Display) {
    write(Priority::ANDROID_LOG_WARN, message);
}

pub fn error(message: impl Display) {
    write(Priority::ANDROID_LOG_ERROR, message);
}

/// A panic ends the process before what it prints is passed on, so it is written at once.
pub fn report_panics() {
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| std::panic::set_hook(Box::new(|panic| error(panic))));
}

fn write(priority: Priority, message: impl Display) {
    let text = CString::new(message.to_string().replace('\0', " ")).unwrap_or_default();
    // SAFETY: both texts end in a zero, and outlive the call.
    unsafe { __android_log_write(priority.0 as i32, c"hoiho".as_ptr(), text.as_ptr()) };
}
