//! GIF, still or animated.

use gif::{ColorOutput, DecodeOptions, Decoder, DecodingError, DisposalMethod, Frame, MemoryLimit};
use hoiho_core::assets::{Pixels, Textures};
use hoiho_draw::Texture;

use super::Drawn;
use super::pages::{Film, as_in_a_browser};

fn broken(error: DecodingError) -> String {
    match error {
        DecodingError::Io(_) | DecodingError::UnexpectedEof => "the GIF is cut off".to_owned(),
        error => format!("this is not a whole GIF: {error}"),
    }
}

fn open(bytes: &[u8], wants_pixels: bool) -> Result<Decoder<&[u8]>, String> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    options.set_memory_limit(MemoryLimit::Bytes((Pixels::MAX_AREA * 4).try_into().expect("it is not zero")));
    options.skip_frame_decoding(!wants_pixels);
    options.read_info(bytes).map_err(broken)
}

pub(super) fn size(bytes: &[u8]) -> Result<(u32, u32), String> {
    open(bytes, false).map(|decoder| (decoder.width().into(), decoder.height().into()))
}

/// How many frames begin in it, and how many pixels they cover.
fn measure(bytes: &[u8]) -> Result<(usize, u64), String> {
    let (mut decoder, mut frames, mut pixels) = (open(bytes, false)?, 0, 0);
    while let Ok(Some(frame)) = decoder.next_frame_info() {
        (frames, pixels) = (frames + 1, pixels + u64::from(frame.width) * u64::from(frame.height));
    }
    Ok((frames, pixels))
}

pub(super) fn is_animated(bytes: &[u8]) -> bool {
    bytes.starts_with(b"GIF8") && measure(bytes).is_ok_and(|(frames, _)| frames > 1)
}

/// The first frame.
pub(super) fn decode(bytes: &[u8]) -> Result<Textures, String> {
    let mut screen = Screen::of(bytes)?;
    screen.next()?;
    Ok(super::textures_of(screen.width as u32, screen.decoder.height().into(), screen.pixels))
}

pub(super) fn sheet(bytes: &[u8]) -> Result<Drawn, String> {
    let ((width, height), (frames, covered)) = (size(bytes)?, measure(bytes)?);
    let mut film = Film::new(frames, width, height)?;
    if covered > Film::MOST_PIXELS {
        return Err(format!("the frames cover more than the limit of {} pixels", Film::MOST_PIXELS));
    }
    let mut screen = Screen::of(bytes)?;
    for _ in 0..frames {
        let milliseconds = screen.next()?;
        film.add(&Texture::new(width, height, screen.pixels.iter().copied()), as_in_a_browser(milliseconds));
    }
    Ok(film.finish())
}

/// What is shown. Each frame is laid over what the one before has left.
struct Screen<'a> {
    decoder: Decoder<&'a [u8]>,
    width: usize,
    pixels: Vec<u32>,
    /// What the last frame leaves, unless that is itself.
    left: Option<Vec<u32>>,
}

impl<'a> Screen<'a> {
    fn of(bytes: &'a [u8]) -> Result<Self, String> {
        let decoder = open(bytes, true)?;
        let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
        Ok(Self { decoder, width, pixels: vec![0; width * height], left: None })
    }

    /// Shows the next frame, and returns its milliseconds.
    fn next(&mut self) -> Result<u32, String> {
        let frame = self.decoder.read_next_frame().map_err(broken)?.ok_or("the GIF holds no picture")?;
        if let Some(left) = self.left.take() {
            self.pixels = left;
        }
        if matches!(frame.dispose, DisposalMethod::Background | DisposalMethod::Previous) {
            let left = self.left.insert(self.pixels.clone());
            if frame.dispose == DisposalMethod::Background {
                under(frame, left, self.width).for_each(|(pixel, _)| *pixel = 0);
            }
        }
        for (pixel, &[r, g, b, a]) in under(frame, &mut self.pixels, self.width).filter(|(_, color)| color[3] > 0) {
            *pixel = u32::from_be_bytes([a, r, g, b]);
        }
        Ok(u32::from(frame.delay) * 10)
    }
}

/// The pixels of the screen that a frame covers, each with the frame's colour there.
fn under<'a>(
    frame: &'a Frame<'_>,
    pixels: &'a mut [u32],
    width: usize,
) -> impl Iterator<Item = (&'a mut u32, &'a [u8; 4])> {
    let colors = frame.buffer.as_chunks().0.chunks(usize::from(frame.width).max(1));
    let rows = pixels.chunks_mut(width.max(1)).skip(frame.top.into()).zip(colors);
    rows.flat_map(|(row, colors)| row.iter_mut().skip(frame.left.into()).zip(colors))
}
