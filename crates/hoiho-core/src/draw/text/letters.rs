//! What a reader takes for one letter: a base with its marks, a conjunct, a flag, or a family of emoji.
//!
//! This follows Unicode's grapheme clusters, with the tables that breaking lines and ordering them need anyway.

use std::ops::Range;

use unicode_bidi::{BidiClass, bidi_class};
use unicode_linebreak::{BreakClass as Is, break_property};

/// Where each letter of a text lies in it.
pub(crate) fn letters(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut rest = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, first) = rest.next()?;
        let mut last = first;
        while let Some((_, next)) = rest.next_if(|(_, next)| !next.is_ascii() && belongs_to([first, last], *next)) {
            // A flag is two of a kind, and a third begins the next.
            last = if break_property(next.into()) == Is::RegionalIndicator { '\u{fe0f}' } else { next };
        }
        Some(start..rest.peek().map_or(text.len(), |(at, _)| *at))
    })
}

fn belongs_to([first, last]: [char; 2], next: char) -> bool {
    /// These join two consonants of India, Myanmar or Cambodia.
    const VIRAMAS: [char; 8] =
        ['\u{94d}', '\u{9cd}', '\u{acd}', '\u{b4d}', '\u{c4d}', '\u{d4d}', '\u{1039}', '\u{17d2}'];
    match (break_property(last.into()), break_property(next.into())) {
        _ if first.is_control() || next.is_control() => false,
        (_, Is::CombiningMark | Is::ZeroWidthJoiner | Is::EmojiModifier) => !matches!(next, '\u{2066}'..='\u{2069}'),
        (Is::ZeroWidthJoiner, _) => first >= '\u{2190}' && next >= '\u{2190}',
        (Is::RegionalIndicator, Is::RegionalIndicator) => true,
        (Is::HangulLJamo, Is::HangulLJamo | Is::HangulVJamo) => true,
        (Is::HangulVJamo | Is::HangulLvSyllable, Is::HangulVJamo | Is::HangulTJamo) => true,
        (Is::HangulTJamo | Is::HangulLvtSyllable, Is::HangulTJamo) => true,
        _ if VIRAMAS.contains(&last) => next.is_alphabetic() && u32::from(next) >> 7 == u32::from(last) >> 7,
        (_, Is::ComplexContext) => {
            matches!(next, 'ำ' | 'ຳ' | '\u{1031}' | '\u{17b6}'..='\u{17c8}') || bidi_class(next) == BidiClass::NSM
        }
        _ => false,
    }
}

/// Controls, and the marks that only steer breaking, direction or the choice of a glyph.
pub fn is_invisible(character: char) -> bool {
    character.is_control() && character != '\t'
        || matches!(character, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
        || matches!(character, '\u{e0000}'..='\u{e0fff}')
}

/// Whether any of a text may run from right to left.
pub(super) fn has_rtl(text: &str) -> bool {
    use BidiClass::{AL, AN, R, RLE, RLI, RLO};
    !text.is_ascii()
        && text.chars().any(|it| it >= '\u{590}' && matches!(bidi_class(it), R | AL | AN | RLE | RLO | RLI))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_keeps_all_its_parts() {
        let all = [
            "a",
            "e\u{323}\u{302}",
            "ที่",
            "น้ำ",
            "स्ते",
            "कि",
            "שָׁ",
            "\u{1112}\u{1161}\u{11ab}",
            "🇳🇿",
            "🇧🇷",
            "👩🏽‍🚀",
            "1\u{fe0f}\u{20e3}",
            "語",
        ];
        let text = all.concat();
        assert_eq!(Vec::from_iter(letters(&text).map(|bytes| &text[bytes])), all);
    }
}
