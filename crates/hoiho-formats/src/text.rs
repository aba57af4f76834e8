//! Bytes to text.

use std::borrow::Cow;
use std::fmt::Display;

use encoding_rs::{Encoding, UTF_8};
use hoiho_core::Error;
use hoiho_core::base::error_at;
use quick_xml::Reader;
use quick_xml::events::Event;

/// The text of a file in which no word needs more than ASCII. A stray byte, as in a comment, becomes U+FFFD.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    declared(bytes).decode(bytes).0
}

/// The text of a file that holds names, none of which may change.
pub(crate) fn exact_text(file: impl Display, bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (text, encoding, has_faults) = declared(bytes).decode(bytes);
    if !has_faults {
        return Ok(text);
    }
    let line = 1 + text.chars().take_while(|letter| *letter != '\u{fffd}').filter(|letter| *letter == '\n').count();
    Err(error_at(file, line, format_args!("this line is not valid {}; save the file as UTF-8", encoding.name())))
}

/// The line that holds a byte, counted from 1.
pub(crate) fn line_at(text: &str, at: usize) -> usize {
    text.bytes().take(at).filter(|byte| *byte == b'\n').count() + 1
}

/// What an XML declaration names, or else UTF-8. A byte order mark overrules it.
fn declared(bytes: &[u8]) -> &'static Encoding {
    let Ok(Event::Decl(declaration)) = Reader::from_reader(bytes).read_event() else { return UTF_8 };
    let named = declaration.encoding().and_then(|name| Encoding::for_label_no_replacement(name.ok()?.as_bytes()));
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    named.map_or(UTF_8, Encoding::output_encoding)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn xml(encoding: &str, rest: &[u8]) -> Result<String, String> {
        let bytes = [format!("<?xml version='1.0' encoding='{encoding}'?>\n").as_bytes(), rest].concat();
        exact_text("m.tmx", &bytes).map(|text| text.lines().last().unwrap().into()).map_err(|error| error.to_string())
    }

    #[test]
    fn a_declared_encoding_is_honoured() {
        assert_eq!(xml("ISO-8859-1", b"T\xfcr").unwrap(), "Tür");
        assert_eq!(xml("Shift_JIS", b"\x92\xb9").unwrap(), "鳥");
        assert_eq!(xml("utf-16", "Tür".as_bytes()).unwrap(), "Tür");
    }

    #[test]
    fn a_byte_that_is_no_letter_is_refused_with_its_line() {
        let refusal = "m.tmx:3: this line is not valid UTF-8; save the file as UTF-8";
        assert_eq!([xml("UTF-8", b"\nT\xfcr"), xml("Klingon", b"\nT\xfcr")].map(Result::unwrap_err), [refusal; 2]);
        assert!(exact_text("a.json", b"\xff\xfe1\x002").unwrap_err().to_string().contains("not valid UTF-16LE"));
    }

    #[test]
    fn half_a_letter_at_the_end_is_not_dropped_in_silence() {
        assert_eq!(decode_text(b"\xff\xfe1\x002"), "1\u{fffd}");
    }
}
