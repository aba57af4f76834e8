//! Colours as people write them.

use serde::{Deserialize, Serialize};

/// An sRGB colour with straight (not premultiplied) opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is invisible, 255 hides what is behind.
    pub a: u8,
}

macro_rules! named_colors {
    ($($name:ident = $hex:literal,)*) => {
        $(#[doc = concat!("`", stringify!($hex), "`")] pub const $name: Self = Self::hex($hex);)*

        /// Each of those with its name, for markup.
        #[doc(hidden)]
        pub const NAMED: &[(&str, Self)] = &[$((stringify!($name), Self::$name),)*];
    };
}

impl Color {
    /// Draws nothing.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);

    named_colors! {
        BLACK = 0x000000,
        GRAY = 0x8a8f98,
        WHITE = 0xffffff,
        RED = 0xe5383b,
        ORANGE = 0xf98a2b,
        GOLD = 0xffc629,
        YELLOW = 0xfff04d,
        GREEN = 0x3fbf5a,
        SKY = 0x7cc8f5,
        BLUE = 0x2f6fe4,
        NAVY = 0x141c33,
        PURPLE = 0x8e4ed6,
        PINK = 0xff8fb8,
        BROWN = 0x8a5a36,
    }

    /// An opaque colour.
    #[inline]
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// A colour with an opacity.
    #[inline]
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour written as `0xRRGGBB`.
    #[inline]
    pub const fn hex(rgb: u32) -> Self {
        Self::rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    /// The same colour with its opacity multiplied by a number from 0 to 1.
    #[inline]
    pub const fn opacity(self, opacity: f32) -> Self {
        Self { a: (self.a as f32 * opacity.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }

    /// This colour seen through a filter of the other: each channel is multiplied.
    #[inline]
    pub const fn tinted(self, tint: Self) -> Self {
        Self::rgba(times(self.r, tint.r), times(self.g, tint.g), times(self.b, tint.b), times(self.a, tint.a))
    }
}

/// The product of two channels, each read as a fraction of 255.
#[inline]
pub(crate) const fn times(a: u8, b: u8) -> u8 {
    ((a as u32 * b as u32 + 127) / 255) as u8
}
