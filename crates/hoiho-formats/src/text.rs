//! Bytes to text.

use std::borrow::Cow;

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark. The mark is dropped, and a stray byte, as in a
/// comment saved in Latin-1, becomes U+FFFD.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(unit).chain(odd.iter().map(|_| 0xfffd)).collect();
        String::from_utf16_lossy(&units).into()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn half_a_letter_at_the_end_is_not_dropped_in_silence() {
        assert_eq!(super::decode_text(b"\xff\xfe1\x002"), "1\u{fffd}");
    }
}
