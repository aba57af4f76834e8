//! PNG, in and out.

use std::io::Cursor;

use hoiho_core::{Color, Error};
use hoiho_draw::{Texture, premultiply, unpremultiply};
use png::{ColorType, Decoder, DecodingError, Encoder, Transformations};

pub(super) fn decode(bytes: &[u8]) -> Result<Texture, String> {
    decode_with(bytes, premultiply)
}

/// A PNG whose four channels are four pictures, and so must not be premultiplied.
#[cfg(feature = "bmfont")]
pub(crate) fn decode_channels(bytes: &[u8]) -> Result<Texture, String> {
    decode_with(bytes, |Color { r, g, b, a }| u32::from_be_bytes([a, r, g, b]))
}

fn decode_with(bytes: &[u8], pixel_of: impl Fn(Color) -> u32) -> Result<Texture, String> {
    let broken = |error| match error {
        DecodingError::IoError(_) => "the PNG is cut off".to_owned(),
        error => format!("this is not a whole PNG: {error}"),
    };
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    super::check_size(width, height)?;
    let mut reader = decoder.read_info().map_err(broken)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(broken)?;
    let colors = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples()).map(|pixel| match *pixel {
        [r, g, b, a] => Color::rgba(r, g, b, a),
        [r, g, b] => Color::rgb(r, g, b),
        [gray, a] => Color::rgba(gray, gray, gray, a),
        _ => Color::rgb(pixel[0], pixel[0], pixel[0]),
    });
    Ok(Texture::new(frame.width, frame.height, colors.map(pixel_of)))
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
