//! Turns a place in encoded bytes into a path such as `game.fish[3].position`, for messages.

use super::token::{Reader, Token};
use super::{Failure, deeper};

/// Where two encoded values first differ, and what each holds there: `game.fish[3].size: 1.5 and 2.5`.
pub fn first_difference(a: &[u8], b: &[u8]) -> Option<String> {
    if a == b {
        return None;
    }
    let offset = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    // Up to there both have the same shape, but only the one that goes on has an item to name.
    let (in_a, in_b) = (locate(a, offset), locate(b, offset));
    let Place { path, start } = if in_a.start >= in_b.start { in_a } else { in_b };
    let (a, b) = (describe(&a[start..]), describe(&b[start..]));
    let colon = if path.is_empty() { "" } else { ": " };
    Some(if a == b { format!("{path}{colon}two versions of {a}") } else { format!("{path}{colon}{a} and {b}") })
}

fn describe(bytes: &[u8]) -> String {
    let mut reader = Reader::new(bytes);
    match (reader.token(), reader.token()) {
        (Ok(Token::Map(Some(1))), Ok(Token::Text(variant))) => format!("{variant}(..)"),
        (Ok(token), _) => token.to_string(),
        (Err(_), _) => "nothing".to_owned(),
    }
}

#[derive(Default)]
pub struct Place {
    pub path: String,
    /// The offset of the value's first byte.
    pub start: usize,
}

/// The innermost value that holds a byte. In broken data it is the value that is broken, if that comes first.
pub fn locate(bytes: &[u8], offset: usize) -> Place {
    let mut place = Place::default();
    // The search leaves `place` at the value in which it stopped, whatever the reason.
    let _ = search(&mut Reader::new(bytes), offset, 0, &mut place);
    place.path = place.path.trim_start_matches('.').to_owned();
    place
}

/// Reads one value, and returns whether the byte is in it. A key has the path of its map.
fn search(reader: &mut Reader<'_>, offset: usize, depth: usize, place: &mut Place) -> Result<bool, Failure> {
    let start = reader.offset();
    place.start = start;
    let token = reader.token()?;
    if offset < reader.offset() {
        return Ok(true);
    }
    let mut remaining = match token {
        Token::Some => return search(reader, offset, deeper(depth)?, place),
        Token::List(remaining) | Token::Map(remaining) => remaining,
        _ => return Ok(false),
    };
    let (depth, length) = (deeper(depth)?, place.path.len());
    let mut index = 0u64;
    while reader.has_more(&mut remaining) {
        let mut key = Token::Unsigned(index);
        if matches!(token, Token::Map(_)) {
            key = reader.clone().token()?;
            if search(reader, offset, depth, place)? {
                return Ok(true);
            }
        }
        match key {
            Token::Text(name) => place.path.extend([".", &name[..name.floor_char_boundary(60)]]),
            Token::List(_) | Token::Map(_) => place.path += &format!("[key {index}]"),
            other => place.path += &format!("[{other}]"),
        }
        if search(reader, offset, depth, place)? {
            return Ok(true);
        }
        place.path.truncate(length);
        index += 1;
    }
    place.start = start;
    Ok(offset < reader.offset())
}
