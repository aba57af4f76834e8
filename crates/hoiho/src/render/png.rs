//! Pictures as files.

use std::path::Path;

use hoiho_core::Error;
use hoiho_core::base::error_in;
use hoiho_draw::Texture;

use crate::system;

pub fn encode_png(picture: &Texture) -> Result<Vec<u8>, Error> {
    let size = picture.rect();
    hoiho_formats::encode_png(size.width.into(), size.height.into(), picture.pixels().iter().copied())
}

pub fn save_png(picture: &Texture, file: &Path) -> Result<(), Error> {
    system::write_file(file, &encode_png(picture)?).map_err(|cause| error_in(file.display(), cause))
}
