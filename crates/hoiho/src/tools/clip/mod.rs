//! `--gif`: a run as a looping clip.

mod palette;
mod progress;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use hoiho_core::Error;
use hoiho_core::base::error_in;
use hoiho_draw::Texture;
use progress::ProgressBar;

use super::Frontend;
use crate::render::Screen;

/// A GIF counts in hundredths of a second, and browsers slow down what is quicker than two of them.
const FRAMES_A_SECOND: u64 = 25;
const FRAME_DELAY: u16 = (100 / FRAMES_A_SECOND) as u16;

/// Runs the game to its end, which is `length` ticks away, or until `go_on` says otherwise.
pub fn film(
    game: &mut Frontend,
    screen: &mut dyn Screen,
    file: &Path,
    (length, tick_rate): (Option<u64>, u64),
    go_on: impl Fn() -> bool,
) -> Result<(), Error> {
    let failed = |cause: EncodingError| error_in(file.display(), cause);
    let out = BufWriter::new(File::create(file).map_err(|cause| failed(cause.into()))?);
    let mut clip = Clip::new(out, game.picture(screen, 1.0)).map_err(failed)?;
    let (mut bar, mut ticks) = (ProgressBar::new(file, length), 0);
    for frame in 1.. {
        let due = (frame * tick_rate).div_ceil(FRAMES_A_SECOND);
        while ticks < due && !game.is_done() {
            game.tick_now(screen);
            ticks += 1;
        }
        bar.show(ticks);
        if ticks < due || !go_on() {
            break;
        }
        let early = (due * FRAMES_A_SECOND - frame * tick_rate) as f32 / FRAMES_A_SECOND as f32;
        clip.add(game.picture(screen, 1.0 - early)).map_err(failed)?;
    }
    clip.finish().map_err(failed)
}

/// Each frame holds only the pixels that changed, in colours of its own.
struct Clip<W: Write> {
    encoder: Encoder<W>,
    shown: Texture,
    /// It waits until it is known how long it stays.
    last: Frame<'static>,
}

impl<W: Write> Clip<W> {
    fn new(out: W, first: Texture) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(out, first.rect().width, first.rect().height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let last = frame_of(&first, first.pixels().iter().copied().map(Some).collect()).unwrap_or_default();
        Ok(Self { encoder, shown: first, last })
    }

    fn add(&mut self, picture: Texture) -> Result<(), EncodingError> {
        let changes = picture.pixels().iter().zip(self.shown.pixels()).map(|(new, old)| (new != old).then_some(*new));
        match frame_of(&picture, changes.collect()) {
            Some(frame) => self.encoder.write_frame(&std::mem::replace(&mut self.last, frame))?,
            None if self.last.delay < u16::MAX - FRAME_DELAY => self.last.delay += FRAME_DELAY,
            None => {
                self.encoder.write_frame(&self.last)?;
                self.last.delay = FRAME_DELAY;
            }
        }
        self.shown = picture;
        Ok(())
    }

    fn finish(mut self) -> Result<(), EncodingError> {
        self.encoder.write_frame(&self.last)?;
        Ok(self.encoder.into_inner()?.flush()?)
    }
}

/// The rows of a picture that have changes, if any have.
fn frame_of(picture: &Texture, changes: Vec<Option<u32>>) -> Option<Frame<'static>> {
    let width = usize::from(picture.rect().width);
    let (top, bottom) =
        (changes.iter().position(Option::is_some)? / width, changes.iter().rposition(Option::is_some)? / width);
    let (palette, indices) = palette::reduce(&changes[top * width..(bottom + 1) * width]);
    Some(Frame {
        delay: FRAME_DELAY,
        dispose: DisposalMethod::Keep,
        transparent: Some(palette::UNCHANGED),
        top: top as u16,
        width: width as u16,
        height: (bottom + 1 - top) as u16,
        palette: Some(palette),
        buffer: indices.into(),
        ..Frame::default()
    })
}
