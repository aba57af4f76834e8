//! PNG, in and out.

use std::borrow::Cow;
use std::io::Cursor;

use hoiho_core::assets::Textures;
use hoiho_core::{Color, Error};
use hoiho_draw::{Texture, premultiply, unpremultiply};
use png::{ColorType, Decoder, DecodingError, Encoder, Transformations};

pub(super) const MARK: &[u8] = b"\x89PNG\r\n\x1a\n";
const END_CHUNK: &[u8; 12] = b"\0\0\0\0IEND\xae\x42\x60\x82";

fn broken(error: DecodingError) -> String {
    match error {
        DecodingError::IoError(_) => "the PNG is cut off".to_owned(),
        error => format!("this is not a whole PNG: {error}"),
    }
}

pub(super) fn size(bytes: &[u8]) -> Result<(u32, u32), String> {
    Ok(Decoder::new(Cursor::new(bytes)).read_header_info().map_err(broken)?.size())
}

/// The length of a PNG's chunks, if its pixels are among them, and it stops before its end chunk is whole.
fn length_without_end(bytes: &[u8]) -> Option<usize> {
    let (mut rest, mut has_pixels) = (bytes.strip_prefix(MARK)?, false);
    while rest.len() >= END_CHUNK.len() {
        let (length, name) = (u32::from_be_bytes(*rest.first_chunk()?), &rest[4..8]);
        has_pixels |= name == b"IDAT";
        rest = rest[END_CHUNK.len()..].get(length as usize..).filter(|_| name != b"IEND")?;
    }
    (has_pixels && END_CHUNK.starts_with(rest)).then_some(bytes.len() - rest.len())
}

pub(super) fn lacks_its_end(bytes: &[u8]) -> bool {
    length_without_end(bytes).is_some()
}

pub(super) fn decode(bytes: &[u8]) -> Result<Textures, String> {
    decode_with(bytes, premultiply)
}

/// A PNG whose four channels are four pictures, and so must not be premultiplied.
#[cfg(feature = "bmfont")]
pub(crate) fn decode_channels(bytes: &[u8]) -> Result<std::sync::Arc<Texture>, String> {
    size(bytes).and_then(|(width, height)| super::picture::check_frame_size(width, height))?;
    Ok(decode_with(bytes, |Color { r, g, b, a }| u32::from_be_bytes([a, r, g, b]))?.swap_remove(0))
}

pub(super) fn decode_with(bytes: &[u8], pixel_of: impl Fn(Color) -> u32) -> Result<Textures, String> {
    let ended = length_without_end(bytes).map(|length| [&bytes[..length], END_CHUNK].concat());
    let mut decoder = Decoder::new(Cursor::new(ended.map_or(Cow::Borrowed(bytes), Cow::Owned)));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(broken)?;
    let ((width, height), channels) = (reader.info().size(), reader.output_color_type().0.samples());
    let mut pixels = Texture::room_for(width, height);
    let mut add = |samples: &[u8]| pixels.extend(samples.chunks_exact(channels).map(color_of).map(&pixel_of));
    if reader.info().interlaced {
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let length = reader.next_frame(&mut samples).map_err(broken)?.buffer_size();
        add(&samples[..length]);
    } else {
        // Row by row, or a large picture would be in memory twice.
        while let Some(row) = reader.next_row().map_err(broken)? {
            add(row.data());
        }
    }
    if pixels.len() != width as usize * height as usize {
        return Err("the PNG's first frame does not fill it".to_owned());
    }
    Ok(super::picture::textures_taking(width, height, pixels))
}

/// The colour of one to four samples: grey or red, green and blue, and perhaps opacity.
#[inline]
pub(super) fn color_of(samples: &[u8]) -> Color {
    match *samples {
        [r, g, b, a] => Color::rgba(r, g, b, a),
        [r, g, b] => Color::rgb(r, g, b),
        [gray, a] => Color::rgba(gray, gray, gray, a),
        _ => Color::rgb(samples[0], samples[0], samples[0]),
    }
}

/// A PNG file of these premultiplied pixels, row by row.
pub fn encode_png(width: u32, height: u32, pixels: impl IntoIterator<Item = u32>) -> Result<Vec<u8>, Error> {
    let samples: Vec<u8> =
        pixels.into_iter().map(unpremultiply).flat_map(|Color { r, g, b, a }| [r, g, b, a]).collect();
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&samples).and(writer.finish()));
    written.map_err(|error| Error::new(format_args!("cannot make a {width}x{height} PNG: {error}")))?;
    Ok(file)
}

/// A picture that lies inside another file, unless it is broken or has a side longer than this.
#[cfg(feature = "ttf")]
pub(crate) fn decode_small_png(bytes: &[u8], longest: u32) -> Option<std::sync::Arc<hoiho_draw::Texture>> {
    size(bytes).ok().filter(|(width, height)| *width.max(height) <= longest)?;
    decode(bytes).ok()?.pop()
}
