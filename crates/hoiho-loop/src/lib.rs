//! The Hoiho game loop.
