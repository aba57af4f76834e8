//! Compiles the cheat sheet's code, as doctests. The gallery itself is in `examples`.

#[cfg(doctest)]
#[doc = include_str!("../../docs/cheat-sheet.md")]
struct CheatSheet;
