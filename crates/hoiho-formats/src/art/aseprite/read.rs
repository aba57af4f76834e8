//! The outline of the file: a header, then frames that are lists of chunks.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Document, FrameData};
use crate::art::bytes::Bytes;

const FILE_MAGIC: u16 = 0xa5e0;
const FRAME_MAGIC: u16 = 0xf1fa;

/// A document being read, and what must be remembered from one chunk to the next.
pub(super) struct Reading {
    pub document: Document,
    /// The frame being read. It starts with the palette of the one before.
    pub frame: FrameData,
    /// The groups that the next layer may lie in, from the outermost.
    pub open_groups: Vec<usize>,
    /// Files that have the new kind of palette repeat it in the old, without opacity.
    pub has_new_palette: bool,
    pub pixels_read: u64,
}

impl Document {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, String> {
        let mut file = Bytes::new("the file", bytes);
        let mut header = Bytes::new("the header", file.take(128)?);
        let (_length, magic) = (header.u32()?, header.u16()?);
        if magic != FILE_MAGIC {
            return Err("this is not an Aseprite file".to_owned());
        }
        let (frames, width, height, depth) = (header.u16()?, header.u16()?, header.u16()?, header.u16()?);
        let (flags, usual_milliseconds) = (header.u32()?, header.u16()?);
        header.take(8)?;
        crate::art::picture::check_frame_size(width.into(), height.into())?;
        if frames == 0 || width == 0 || height == 0 {
            return Err(format!("the sprite has {frames} frames of {width}x{height}"));
        }
        if ![8, 16, 32].contains(&depth) {
            return Err(format!("the sprite has {depth} bits a pixel, not 8, 16 or 32"));
        }
        let document = Self {
            width,
            height,
            bytes_per_pixel: usize::from(depth / 8),
            transparent_index: header.u8()?,
            layers_have_opacity: flags & 1 != 0,
            groups_blend: flags & 2 != 0,
            layers: Vec::new(),
            tilesets: BTreeMap::new(),
            frames: Vec::new(),
            tags: Vec::new(),
            slices: Vec::new(),
        };
        let frame = FrameData { milliseconds: 0, palette: Rc::new([[0; 4]; 256]), cels: BTreeMap::new() };
        let mut reading = Reading { document, frame, open_groups: Vec::new(), has_new_palette: false, pixels_read: 0 };
        // Frames are counted from 1 in messages, as the editor counts them.
        for number in 1..=frames {
            reading.frame(&mut file, usual_milliseconds).map_err(|cause| format!("frame {number}: {cause}"))?;
        }
        Ok(reading.document)
    }
}

impl Reading {
    fn frame(&mut self, file: &mut Bytes, usual_milliseconds: u16) -> Result<(), String> {
        let mut frame = sized("the frame", file)?;
        if frame.u16()? != FRAME_MAGIC {
            return Err("it does not begin as a frame does".to_owned());
        }
        let (old_count, milliseconds, _reserved, count) = (frame.u16()?, frame.u16()?, frame.u16()?, frame.u32()?);
        for _ in 0..if count == 0 { old_count.into() } else { count } {
            let mut chunk = sized("a chunk", &mut frame)?;
            self.chunk(chunk.u16()?, chunk.rest())?;
        }
        self.document.frames.push(FrameData {
            milliseconds: if milliseconds == 0 { usual_milliseconds } else { milliseconds }.into(),
            palette: self.frame.palette.clone(),
            cels: std::mem::take(&mut self.frame.cels),
        });
        Ok(())
    }
}

/// A record that begins with its length, those four bytes included.
fn sized<'a>(what: &'static str, from: &mut Bytes<'a>) -> Result<Bytes<'a>, String> {
    let length = from.u32()?.saturating_sub(4);
    Ok(Bytes::new(what, from.take(length as usize)?))
}
