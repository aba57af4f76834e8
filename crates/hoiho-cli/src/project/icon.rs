//! A game's icon: its own PNG, or the engine's.

use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use hoiho_draw::Texture;
use hoiho_formats::{DiskFiles, Loader, encode_png};

const SIDES: RangeInclusive<u32> = 16..=1024;
/// What a launcher shows on the densest screens. Anything smaller is enlarged here, where it stays sharp.
const LEAST_SHIPPED_SIDE: u32 = 192;

/// A hoiho, the yellow-eyed penguin.
const STANDARD: [&str; 16] = [
    "  ~~~~~~~~~~~~  ",
    " ~~~~~~~~~~~~~~ ",
    "~~~~~######~~~~~",
    "~~~~########~~~~",
    "~~~##########~~~",
    "~~~yyyyyyyy##~~~",
    "~~~yyyyyy.y#bb~~",
    "~~~#####yyybbbb~",
    "~~~#######wbb~~~",
    "~~~######wwww~~~",
    "~~######wwwww~~~",
    "~~#####wwwwwww~~",
    "~~#####wwwwwww~~",
    "~######wwwwwww~~",
    " ######wwwwwww~ ",
    "  ####wwwwwwww  ",
];

pub struct Icon {
    png: Vec<u8>,
}

impl Icon {
    /// A square PNG, at least 192 pixels a side.
    pub fn png(&self) -> &[u8] {
        &self.png
    }

    pub(super) fn standard() -> Result<Self> {
        let color = |sign| match sign {
            b'~' => 0xff3f_a7d6,
            b'#' => 0xff26_3248,
            b'y' => 0xffff_d23f,
            b'.' => 0xff10_141c,
            b'b' => 0xffe8_6f51,
            b'w' => 0xfff6_f7f2,
            _ => 0,
        };
        Self::enlarged(&Texture::new(16, 16, STANDARD.concat().bytes().map(color)))
    }

    pub(super) fn read(file: &Path) -> Result<Self> {
        let (least, most) = SIDES.into_inner();
        let rule = format!("an icon is a square PNG, from {least} to {most} pixels a side");
        let broken = |cause| anyhow!("{cause}; {rule}");
        // The loader takes a name only in its exact letter case, so the answer is the same on every system.
        let (files, name) = DiskFiles::around(file);
        let picture = Loader::new(&files).image(&name).map_err(broken)?;
        ensure!(std::fs::read(file)?.starts_with(b"\x89PNG"), "this is another kind of picture; {rule}");
        let (width, height) = (u32::from(picture.rect().width), u32::from(picture.rect().height));
        ensure!(width == height && SIDES.contains(&width), "the picture is {width}x{height}; {rule}");
        Self::enlarged(&picture)
    }

    fn enlarged(picture: &Texture) -> Result<Self> {
        let side = u32::from(picture.rect().width);
        let times = LEAST_SHIPPED_SIDE.div_ceil(side);
        let row = |y: u32| (0..side * times).map(move |x| picture.pixels()[(y / times * side + x / times) as usize]);
        Ok(Self { png: encode_png(side * times, side * times, (0..side * times).flat_map(row))? })
    }
}
