//! Writes the files that the tests read.

pub mod aseprite;
pub mod font;

/// Little-endian 16-bit numbers.
pub fn words(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| (*number as u16).to_le_bytes()).collect()
}

/// Little-endian 32-bit numbers.
pub fn longs(numbers: &[i64]) -> Vec<u8> {
    numbers.iter().flat_map(|number| (*number as u32).to_le_bytes()).collect()
}
