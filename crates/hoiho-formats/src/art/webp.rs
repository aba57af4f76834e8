//! WebP: lossy, lossless and animated.

use std::io::Cursor;

use hoiho_core::assets::Textures;
use hoiho_draw::{Texture, premultiply};
use image_webp::{DecodingError, WebPDecoder};

use super::Drawn;
use super::pages::Film;

type Decoder<'a> = WebPDecoder<Cursor<&'a [u8]>>;

fn broken(error: DecodingError) -> String {
    match error {
        DecodingError::IoError(_) => "the WebP picture is cut off".to_owned(),
        error => format!("this is not a whole WebP picture: {error}"),
    }
}

fn open(bytes: &[u8]) -> Result<Decoder<'_>, String> {
    WebPDecoder::new(Cursor::new(bytes)).map_err(broken)
}

/// Room for one frame, and how many of its bytes make a pixel.
fn room(decoder: &Decoder<'_>) -> (Vec<u8>, usize) {
    (vec![0; decoder.output_buffer_size().unwrap_or(0)], 3 + usize::from(decoder.has_alpha()))
}

fn pixels(samples: &[u8], width: usize) -> impl Iterator<Item = u32> {
    samples.chunks_exact(width).map(super::png::color_of).map(premultiply)
}

pub(super) fn size(bytes: &[u8]) -> Result<(u32, u32), String> {
    Ok(open(bytes)?.dimensions())
}

pub(super) fn decode(bytes: &[u8]) -> Result<Textures, String> {
    let mut decoder = open(bytes)?;
    let ((mut samples, pixel), (width, height)) = (room(&decoder), decoder.dimensions());
    decoder.read_image(&mut samples).map_err(broken)?;
    Ok(super::textures_of(width, height, pixels(&samples, pixel)))
}

pub(super) fn is_animated(bytes: &[u8]) -> bool {
    bytes.starts_with(b"RIFF") && open(bytes).is_ok_and(|decoder| decoder.is_animated() && decoder.num_frames() > 1)
}

pub(super) fn sheet(bytes: &[u8]) -> Result<Drawn, String> {
    let mut decoder = open(bytes)?;
    let ((width, height), frames) = (decoder.dimensions(), decoder.num_frames());
    let mut film = Film::new(frames as usize, width, height)?;
    let (mut samples, pixel) = room(&decoder);
    // As in a browser, what a frame leaves behind is transparent.
    decoder.set_background_color([0; 4]).map_err(broken)?;
    for _ in 0..frames {
        let milliseconds = decoder.read_frame(&mut samples).map_err(broken)?;
        film.add(&Texture::new(width, height, pixels(&samples, pixel)), super::pages::as_in_a_browser(milliseconds));
    }
    Ok(film.finish())
}
