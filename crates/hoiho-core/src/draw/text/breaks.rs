//! Where a line may break.

const SOFT_HYPHEN: char = '\u{ad}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// The places in a paragraph at which a line may begin, in order.
pub(super) fn find(text: &str, found: &mut Vec<usize>) {
    // No hyphen is ever drawn for a soft one, so a word may not break there.
    found
        .extend(unicode_linebreak::linebreaks(text).map(|(at, _)| at).filter(|at| !text[..*at].ends_with(SOFT_HYPHEN)));
    // Thai and Lao have no spaces between words. Unless the author has marked them, their spelling shows some syllables.
    if !text.is_ascii() && !text.contains(ZERO_WIDTH_SPACE) {
        let pairs = text.chars().zip(text.char_indices().skip(1));
        let ends = |(before, (at, after)): &(char, (usize, char))| {
            let is_silent = text[at + after.len_utf8()..].starts_with('\u{e4c}');
            let is_closed = matches!(before, 'ะ' | 'ำ' | 'ๆ' | 'ະ' | 'ຳ' | 'ໆ')
                && !is_silent
                && matches!(after, 'ก'..='ฮ' | 'ກ'..='ຮ');
            is_closed || matches!(before, 'ก'..='\u{edf}') && !leads(*before) && leads(*after)
        };
        found.extend(pairs.filter(ends).map(|(_, (at, _))| at));
        found.sort_unstable();
    }
}

/// Whether even a word that is too long for a line must not break here.
pub(super) fn is_forbidden(text: &str, at: usize) -> bool {
    text[..at].ends_with(leads) || text[at..].starts_with(['ะ', 'า', 'ๆ', 'ະ', 'າ', 'ໆ'])
}

/// Whether it is a vowel that is written before its consonant.
fn leads(letter: char) -> bool {
    matches!(letter, 'เ'..='ไ' | 'ເ'..='ໄ')
}
