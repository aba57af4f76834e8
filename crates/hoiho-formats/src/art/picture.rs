//! Telling a picture's format, and what all formats share.

use std::sync::Arc;

use hoiho_core::assets::{Pixels, Textures};
use hoiho_draw::{PixelRect, Texture};

type Read<T> = fn(&[u8]) -> Result<T, String>;

/// The two things that are asked of a format.
#[derive(Clone, Copy)]
pub struct Reader {
    /// Width and height, from the header alone.
    size: Read<(u32, u32)>,
    decode: Read<Textures>,
}

/// The reader in a module, if the feature of that name is on.
macro_rules! optional {
    ($format:ident, $feature:literal) => {{
        #[cfg(feature = $feature)]
        return Ok(Self { size: super::$format::size, decode: super::$format::decode });
        #[cfg(not(feature = $feature))]
        return Err(crate::loader::needs_feature($feature));
    }};
}

impl Reader {
    /// The bytes decide the format, whatever the file is called. Only TGA has no mark of its own.
    pub fn of(bytes: &[u8], extension: &str) -> Result<Self, String> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => Ok(Self { size: super::png::size, decode: super::png::decode }),
            // An Aseprite file begins with its length, which may look like the mark of a JPEG or BMP.
            [_, _, _, _, 0xe0, 0xa5, ..] => optional!(aseprite, "aseprite"),
            [0xff, 0xd8, ..] => optional!(jpeg, "jpeg"),
            [b'B', b'M', ..] => Ok(Self { size: super::bmp::size, decode: super::bmp::decode }),
            [b'G', b'I', b'F', b'8', ..] => optional!(gif, "gif"),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => optional!(webp, "webp"),
            _ if bytes.starts_with(b"version https://git-lfs") => {
                Err("this only points to a file in Git LFS; run `git lfs pull`".to_owned())
            }
            _ if extension == "tga" => optional!(tga, "tga"),
            _ => Err("this is not a picture in one of the formats that can be read: PNG, JPEG, BMP, GIF, WebP, TGA, \
                      Aseprite"
                .to_owned()),
        }
    }

    pub(super) fn size(self, bytes: &[u8]) -> Result<PixelRect, String> {
        let (width, height) = (self.size)(bytes)?;
        check_size(width, height).map(|()| PixelRect { x: 0, y: 0, width: width as u16, height: height as u16 })
    }

    /// Only for bytes whose [`size`](Self::size) was taken.
    pub(super) fn decode(self, bytes: &[u8]) -> Result<Textures, String> {
        (self.decode)(bytes)
    }
}

/// Refuses a picture by the size in its header, before any of it is decoded.
pub fn check_size(width: u32, height: u32) -> Result<(), String> {
    let (side, area) = (Pixels::MAX_SIDE, Pixels::MAX_AREA);
    if width.max(height) > side || u64::from(width) * u64::from(height) > area {
        return Err(format!("the picture is {width}x{height}, and the limit is {area} pixels, and {side} on a side"));
    }
    Ok(())
}

/// The same for what must fit one texture.
pub fn check_frame_size(width: u32, height: u32) -> Result<(), String> {
    let most = Texture::MAX_SIDE;
    if width.max(height) > most {
        return Err(format!("the picture is {width}x{height}, and the limit is {most}x{most}"));
    }
    Ok(())
}

/// A picture as one texture or, if it is longer than that, as several that follow each other.
pub fn textures_of(width: u32, height: u32, pixels: impl IntoIterator<Item = u32>) -> Textures {
    let mut all = Texture::room_for(width, height);
    all.extend(pixels.into_iter().take(width as usize * height as usize));
    textures_taking(width, height, all)
}

/// The same, with no copy of a picture that fits one texture.
pub fn textures_taking(width: u32, height: u32, pixels: Vec<u32>) -> Textures {
    let side = Texture::MAX_SIDE;
    if width.max(height) <= side {
        return vec![Arc::new(Texture::taking(width as u16, height as u16, pixels))];
    }
    let starts = |length: u32| (0..length).step_by(side as usize);
    let corners = starts(height).flat_map(|top| starts(width).map(move |left| (left, top)));
    let textures = corners.map(|(left, top)| {
        let rows = pixels.chunks(width as usize).skip(top as usize);
        let part = rows.flat_map(|row| row.iter().skip(left as usize).take(side as usize)).copied();
        Arc::new(Texture::new(width - left, height - top, part))
    });
    textures.collect()
}
