//! TGA.

use hoiho_core::assets::Textures;
use hoiho_draw::premultiply;
use oxideav_tga::{decode as decode_tga, info, resolve_alpha_with_targa32_fallback};

fn broken(error: impl std::fmt::Display) -> String {
    format!("this is not a whole TGA: {error}")
}

pub(super) fn size(bytes: &[u8]) -> Result<(u32, u32), String> {
    if let (Some(3 | 11), Some(16)) = (bytes.get(2), bytes.get(16)) {
        return Err("a grey TGA with opacity cannot be read; save it in colour, or as PNG".to_owned());
    }
    info(bytes).map(|info| (info.width, info.height)).map_err(broken)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Textures, String> {
    let mut image = decode_tga(bytes).map_err(broken)?;
    // Old programs state no bits of opacity, and leave those that are there at 0.
    if bytes[17] & 15 == 0 {
        resolve_alpha_with_targa32_fallback(bytes, &mut image);
    }
    let samples = image.to_rgba8();
    Ok(super::textures_of(
        image.width,
        image.height,
        samples.chunks_exact(4).map(super::png::color_of).map(premultiply),
    ))
}
