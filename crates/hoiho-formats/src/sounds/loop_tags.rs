//! Loop points in the comments of an Ogg or FLAC file, as RPG Maker and SDL_mixer read them.

/// The first frame of the loop and the one after its last, from comments with their names.
pub fn repeated<'a>(comments: impl Iterator<Item = (&'a str, &'a str)>, rate: u32) -> Option<[u64; 2]> {
    let (mut start, mut length, mut end) = (None, None, None);
    for (name, value) in comments {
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

/// A count of frames, or a time such as `1:02.5`.
fn frames(value: &str, rate: u32) -> Option<u64> {
    let seconds = || value.trim().split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?));
    value.trim().parse().ok().or_else(|| Some((seconds().filter(|it| *it >= 0.0)? * f64::from(rate)).round() as u64))
}
