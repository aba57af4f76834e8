//! Loop points in the comments of an Ogg or FLAC file, as RPG Maker and SDL_mixer read them.

use crate::art::bytes::Bytes;

/// The first frame of the loop and the one after its last, from a block of comments.
pub fn repeated(comments: &[u8], rate: u32) -> Option<[u64; 2]> {
    let (mut start, mut length, mut end) = (None, None, None);
    for (name, value) in names_and_values(comments) {
        match name.to_ascii_uppercase().replace(['_', '-'], "").as_str() {
            "LOOPSTART" => start = frames(value, rate),
            "LOOPLENGTH" => length = frames(value, rate).filter(|length| *length > 0),
            "LOOPEND" => end = frames(value, rate).filter(|end| *end > 0),
            _ => {}
        }
    }
    let first = start.or(length).or(end).map(|_| start.unwrap_or(0))?;
    Some([first, length.map(|length| first.saturating_add(length)).or(end).unwrap_or(u64::MAX)])
}

/// As far as they are whole. The libraries would refuse the sound for a comment that is damaged, or not UTF-8.
fn names_and_values(comments: &[u8]) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = Bytes::new("", comments);
    let _vendor_and_count = rest.u32().and_then(|length| rest.take((length as usize).saturating_add(4)));
    let comments = std::iter::from_fn(move || rest.u32().and_then(|length| rest.take(length as usize)).ok());
    comments.filter_map(|comment| str::from_utf8(comment).ok()?.split_once('='))
}

/// A count of frames, or a time such as `1:02.5`.
fn frames(value: &str, rate: u32) -> Option<u64> {
    let seconds = || value.trim().split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?));
    value.trim().parse().ok().or_else(|| Some((seconds().filter(|it| *it >= 0.0)? * f64::from(rate)).round() as u64))
}
