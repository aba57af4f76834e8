//! Pictures, and sheets of frames.

#[cfg(feature = "aseprite")]
mod aseprite;
mod bmp;
pub(crate) mod bytes;
#[cfg(feature = "jpeg")]
mod jpeg;
mod json_sheet;
mod pages;
mod png;

use std::sync::Arc;

use hoiho_core::Error;
use hoiho_core::assets::Assets;
use hoiho_draw::Texture;

#[cfg(feature = "bmfont")]
pub(crate) use self::png::decode_channels;
pub use self::png::encode_png;
use crate::Loader;
use crate::files::extension;

const FORMATS: &[&str] = &[
    "PNG",
    "BMP",
    #[cfg(feature = "jpeg")]
    "JPEG",
    #[cfg(feature = "aseprite")]
    "Aseprite",
];

impl Loader<'_> {
    /// The picture in a file: a PNG, JPEG or BMP, or the first frame of an Aseprite file.
    pub fn image(&mut self, path: &str) -> Result<Arc<Texture>, Error> {
        if let Some(texture) = self.images.get(path) {
            return Ok(texture.clone());
        }
        let texture = Arc::new(decode_image(&self.read(path)?).map_err(|cause| self.error(path, cause))?);
        self.images.insert(path.to_owned(), texture.clone());
        Ok(texture)
    }

    /// As [`resolve`](Self::resolve), but a picture that is not where the file says is looked for beside it too:
    /// exporters write whole paths of the artist's machine.
    pub(crate) fn resolve_beside(&self, from: &str, reference: &str) -> Result<String, String> {
        let name = reference.rsplit(['/', '\\']).next().unwrap_or_default();
        self.resolve(from, reference).or_else(|cause| self.resolve(from, name).map_err(|_| cause))
    }

    /// Adds the file to the assets, if it is art.
    pub(crate) fn add_art(&mut self, assets: &mut Assets, path: &str) -> Result<(), Error> {
        match extension(path).as_str() {
            "png" | "bmp" => assets.add_image(path, self.image(path)?),
            #[cfg(feature = "jpeg")]
            "jpg" | "jpeg" => assets.add_image(path, self.image(path)?),
            #[cfg(feature = "aseprite")]
            "ase" | "aseprite" => {
                let bytes = self.read(path)?;
                // Adobe's colour swatches end in .ase too, and are kept beside art.
                if !bytes.starts_with(b"ASEF") {
                    assets.add_sheet(path, aseprite::sheet(&bytes).map_err(|cause| self.error(path, cause))?);
                }
            }
            "json" => self.json_sheet(path)?.into_iter().for_each(|sheet| assets.add_sheet(path, sheet)),
            _ => {}
        }
        Ok(())
    }
}

/// The picture in these bytes, or why there is none. The bytes decide the format, whatever the file is called.
pub(crate) fn decode_image(bytes: &[u8]) -> Result<Texture, String> {
    let unsupported = |format: &str| Err(format!("this is {format}, which cannot be read; save it as PNG"));
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => png::decode(bytes),
        // An Aseprite file begins with its length, which may look like the mark of a JPEG or BMP.
        #[cfg(feature = "aseprite")]
        [_, _, _, _, 0xe0, 0xa5, ..] => aseprite::first_frame(bytes),
        #[cfg(feature = "jpeg")]
        [0xff, 0xd8, ..] => jpeg::decode(bytes),
        [b'B', b'M', ..] => bmp::decode(bytes),
        [b'G', b'I', b'F', b'8', ..] => unsupported("a GIF"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => unsupported("a WebP picture"),
        _ => Err(format!("this is not a picture in one of the formats that can be read: {}", FORMATS.join(", "))),
    }
}

/// Refuses a picture by the size in its header, before any of it is decoded.
fn check_size(width: u32, height: u32) -> Result<(), String> {
    let most = Texture::MAX_SIDE;
    if width.max(height) > most {
        return Err(format!("the picture is {width}x{height}, and the limit is {most}x{most}"));
    }
    Ok(())
}
