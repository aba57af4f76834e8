//! Art and fonts, from a file's bytes to the pixels on a screen.

#![cfg(all(feature = "aseprite", feature = "bmfont", feature = "jpeg", feature = "ttf"))]
#![cfg(all(feature = "gif", feature = "tga", feature = "translations", feature = "webp"))]

mod animations;
mod aseprite;
mod atlases;
mod bmfont;
mod images;
mod languages;
mod make;
mod markup;
mod outline_fonts;
mod sheets;
mod support;
mod text;
