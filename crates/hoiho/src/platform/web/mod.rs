//! web

/// What `__entry!` needs, as `$crate::__private::entry`.
pub mod entry {}

#[doc(hidden)]
#[macro_export]
macro_rules! __entry {
    ($app:expr) => {};
}
