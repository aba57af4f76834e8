//! The header that makes an encoded value into a file: a mark, the format's version and a checksum.
//!
//! Every later format must keep this header, so that an old game can tell a newer file from a damaged one.

use xxhash_rust::xxh3::xxh3_64_with_seed;

const MARK: &[u8; 8] = b"HOIHOSAV";

/// A file has the lowest format that its value allows, so that games on an earlier Hoiho can read most saves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// Plain values.
    #[default]
    First = 1,
    /// It may also hold moments that count back from the time of saving, and tiles with their names.
    Second = 2,
}

/// The size of the largest encoded value that is stored.
pub const MOST_SAVE_BYTES: usize = 8 << 20;
/// The size of its file.
pub const MOST_SAVE_FILE_BYTES: usize = MARK.len() + size_of::<u32>() + size_of::<u64>() + MOST_SAVE_BYTES;

/// What a file turned out to be.
#[derive(Debug, PartialEq, Eq)]
pub enum Unsealed<'a> {
    /// Whole, with this encoded value.
    Good(&'a [u8]),
    /// Whole, in this later format.
    Newer(u32),
    /// Not as it was written, for this reason.
    Damaged(&'static str),
}

/// The file that holds an encoded value.
pub fn seal(value: &[u8], format: Format) -> Vec<u8> {
    [MARK.as_slice(), &(format as u32).to_le_bytes(), &checksum(format as u32, value), value].concat()
}

/// Checks a file that [`seal`] made.
pub fn unseal(file: &[u8]) -> Unsealed<'_> {
    match split(file) {
        None => Unsealed::Damaged("its header is missing"),
        Some((format, sum, value)) if *sum != checksum(format, value) => Unsealed::Damaged("its checksum is wrong"),
        Some((0, ..)) => Unsealed::Damaged("there is no format 0"),
        Some((known, _, value)) if known <= Format::Second as u32 => Unsealed::Good(value),
        Some((newer, ..)) => Unsealed::Newer(newer),
    }
}

fn split(file: &[u8]) -> Option<(u32, &[u8; 8], &[u8])> {
    let (format, rest) = file.strip_prefix(MARK)?.split_first_chunk()?;
    let (sum, value) = rest.split_first_chunk()?;
    Some((u32::from_le_bytes(*format), sum, value))
}

fn checksum(format: u32, value: &[u8]) -> [u8; 8] {
    xxh3_64_with_seed(value, format.into()).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_flipped_bit_cut_or_addition_is_damage_and_never_a_newer_format() {
        let good = seal(b"some value", Format::First);
        assert_eq!(unseal(&good), Unsealed::Good(b"some value"));
        for bit in 0..good.len() * 8 {
            let mut flipped = good.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            for bad in [&flipped, &good[..bit / 8], &[&good[..], &[0]].concat()] {
                assert!(matches!(unseal(bad), Unsealed::Damaged(_)), "bit {bit}");
            }
        }
    }

    #[test]
    fn a_whole_file_in_a_later_format_is_known_as_newer() {
        let file = [MARK.as_slice(), &[3, 0, 0, 0], &checksum(3, b"anything"), b"anything"].concat();
        assert_eq!(unseal(&file), Unsealed::Newer(3));
    }
}
