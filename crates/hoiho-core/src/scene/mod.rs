//! Transitions, timers and easing.
