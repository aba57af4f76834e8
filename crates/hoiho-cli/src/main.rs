//! The `hoiho` command.

fn main() {}
