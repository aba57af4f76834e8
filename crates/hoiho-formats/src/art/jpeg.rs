//! JPEG, baseline and progressive.

use hoiho_core::assets::Textures;
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

fn broken(error: DecodeErrors) -> String {
    match error {
        DecodeErrors::IoErrors(_) | DecodeErrors::ExhaustedData => "the JPEG is cut off".to_owned(),
        error => format!("this is not a whole JPEG: {}", error.to_string().trim().trim_matches('"')),
    }
}

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

/// A decoder that has read the headers, and the size.
fn open(bytes: &[u8]) -> Result<(Decoder<'_>, (u32, u32)), String> {
    let options = DecoderOptions::default().set_strict_mode(false).jpeg_set_out_colorspace(ColorSpace::RGB);
    let options = options.set_max_width(u16::MAX.into()).set_max_height(u16::MAX.into());
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(broken)?;
    let (width, height) = decoder.dimensions().map_or((0, 0), |(width, height)| (width as u32, height as u32));
    // A height of 0 leaves the true one to the end of the file, too late to refuse it.
    if height == 0 {
        return Err("the JPEG's header gives no height; save it again".to_owned());
    }
    // Cameras leave stray bytes among the headers. But from here on, leniency would fill a cut-off picture with grey.
    decoder.set_options(options.set_strict_mode(true));
    Ok((decoder, (width, height)))
}

pub(super) fn size(bytes: &[u8]) -> Result<(u32, u32), String> {
    open(bytes).map(|(_, size)| size)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Textures, String> {
    let (mut decoder, (width, height)) = open(bytes)?;
    let samples = decoder.decode().map_err(broken)?;
    let pixels = samples.as_chunks().0.iter().map(|&[r, g, b]| u32::from_be_bytes([255, r, g, b]));
    Ok(super::textures_of(width, height, pixels))
}
