//! The binary encoding: numbered blocks of fixed records.

use hoiho_core::math::vec2;

use super::{Description, Letter};
use crate::art::bytes::Bytes;

/// Reads what follows the letters `BMF`.
pub(super) fn read(bytes: &[u8]) -> Result<Description, String> {
    let (mut file, mut font) = (Bytes::new("the file", bytes), Description::default());
    let version = file.u8()?;
    if version != 3 {
        return Err(format!("this is version {version} of the binary BMFont, and only 3 can be read"));
    }
    while !file.rest().is_empty() {
        let (kind, length) = (file.u8()?, file.u32()?);
        let mut block = Bytes::new("a block", file.take(length as usize)?);
        match kind {
            1 => font.size = block.i16()?.into(),
            2 => {
                (font.line_height, font.base) = (block.u16()?.into(), block.u16()?.into());
                block.take(6)?;
                // The manual counts bits from the top, and some programs count from the bottom.
                (font.packed, font.has_encoded_outline) = (block.u8()? & 0x81 != 0, block.u8()? == 2);
            }
            3 => {
                let names = block.rest().split(|byte| *byte == 0).filter(|name| !name.is_empty());
                font.pages = (0..).zip(names.map(|name| (String::from_utf8_lossy(name).into_owned(), None))).collect();
            }
            4 => {
                while !block.rest().is_empty() {
                    font.letters.push(letter(&mut block)?);
                }
            }
            5 => {
                while !block.rest().is_empty() {
                    font.kerning.push((block.u32()?, block.u32()?, block.i16()?.into()));
                }
            }
            _ => {}
        }
    }
    Ok(font)
}

fn letter(block: &mut Bytes) -> Result<Letter, String> {
    Ok(Letter {
        line: None,
        code: block.u32()?,
        corner: vec2(block.u16()?.into(), block.u16()?.into()),
        size: vec2(block.u16()?.into(), block.u16()?.into()),
        offset: vec2(block.i16()?.into(), block.i16()?.into()),
        advance: block.i16()?.into(),
        page: block.u8()?.into(),
        channels: block.u8()?,
    })
}
