//! Reads tags such as `<b>` and `<color=gold>`. One that is wrong is shown as it was written.

use hoiho_draw::Color;
use xxhash_rust::xxh3::xxh3_64;

use super::letters::is_invisible;
use crate::assets::Assets;
use crate::base::did_you_mean;
use crate::draw::Sprite;

const TAGS: [&str; 8] = ["b", "weight", "color", "wave", "shake", "sprite", "button", "page"];
const LONGEST_TAG: usize = 200;
/// Stands in the text where a sprite is.
pub(super) const OBJECT: char = '\u{fffc}';

/// How a stretch of text differs from the rest.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Look {
    pub color: Option<Color>,
    pub weight: Option<u16>,
    pub waves: bool,
    pub shakes: bool,
    /// Whether it names a key or a button, and gets a frame.
    pub is_prompt: bool,
    /// With its frame.
    pub sprite: Option<(Sprite, u32)>,
}

/// A text with its tags taken out.
#[derive(Default)]
pub(super) struct Marked {
    pub text: String,
    /// Each with the byte from which it holds.
    pub looks: Vec<(usize, Look)>,
    /// The bytes at which pages begin.
    pub pages: Vec<usize>,
    /// The first that was found, with its place in the source.
    pub fault: Option<(usize, String)>,
}

/// What a tag can ask about the game.
pub(super) struct Names<'a> {
    pub prompt: &'a mut dyn FnMut(&str) -> Result<String, String>,
    pub has_sprite: &'a dyn Fn(Sprite) -> bool,
}

/// The words of a text with markup, and the first mistake in its tags. The names of buttons are not checked.
pub fn without_markup(source: &str, assets: &Assets) -> (String, Option<String>) {
    let marked =
        Marked::read(source, Names { prompt: &mut |_| Ok(String::new()), has_sprite: &|sprite| assets.has(sprite) });
    (marked.text.replace(OBJECT, ""), marked.fault.map(|(_, cause)| cause))
}

impl Marked {
    pub fn read(source: &str, mut names: Names<'_>) -> Self {
        let mut marked = Self { looks: vec![(0, Look::default())], ..Self::default() };
        let (mut rest, mut open) = (source, Vec::new());
        while let Some((text, after)) = rest.split_once('<') {
            marked.text += text;
            let place = source.len() - after.len() - 1;
            // As in "a < b" and "<3".
            if !after.starts_with(|it: char| it.is_ascii_alphabetic() || it == '/') {
                marked.text.push('<');
                rest = after.strip_prefix('<').unwrap_or(after);
                continue;
            }
            let end = after.bytes().take(LONGEST_TAG).position(|it| b"<>\n".contains(&it));
            let end = end.filter(|end| after[*end..].starts_with('>')).ok_or_else(|| "a tag lacks its >".to_owned());
            match end.and_then(|end| marked.obey(&after[..end], &mut open, &mut names).map(|()| end)) {
                Ok(end) if after.starts_with("page") => rest = after[end + 1..].trim_start(),
                Ok(end) => rest = &after[end + 1..],
                Err(cause) => {
                    marked.fault.get_or_insert((place, cause));
                    marked.text.push('<');
                    rest = after;
                }
            }
        }
        marked.text += rest;
        marked
    }

    fn look(&self) -> Look {
        self.looks.last().map(|(_, look)| *look).unwrap_or_default()
    }

    fn begin(&mut self, look: Look) {
        self.looks.pop_if(|(start, _)| *start == self.text.len());
        self.looks.push((self.text.len(), look));
    }

    fn insert(&mut self, look: Look, text: &str) {
        let outer = self.look();
        self.begin(look);
        self.text += text;
        self.begin(outer);
    }

    /// `open` has the tags that have not been closed, each with the look outside it.
    fn obey(&mut self, tag: &str, open: &mut Vec<(&'static str, Look)>, names: &mut Names<'_>) -> Result<(), String> {
        let (tag, outer) = (tag.replace(is_invisible, ""), self.look());
        if let Some(name) = tag.strip_prefix('/').map(str::trim) {
            let closed = open.pop_if(|(last, _)| name.is_empty() || *last == name);
            let wanted = open.last().map_or("nothing is open".to_owned(), |(last, _)| format!("<{last}> is open"));
            self.begin(closed.ok_or_else(|| format!("<{tag}> comes where {wanted}"))?.1);
            return Ok(());
        }
        let (name, value) = tag.trim_end_matches('/').split_once('=').unwrap_or((tag.trim_end_matches('/'), ""));
        let (name, value) = (name.trim(), value.trim().trim_matches(['"', '\'']));
        let unknown = || format!("there is no tag <{name}>{}", did_you_mean(name, TAGS));
        let name = TAGS.into_iter().find(|known| *known == name).ok_or_else(unknown)?;
        let look = match name {
            "b" => Look { weight: Some(700), ..outer },
            "weight" => Look {
                weight: Some(value.parse().map_err(|_| format!("<{tag}> needs a number from 100 to 900"))?),
                ..outer
            },
            "color" => Look {
                color: Some(color_of(value).ok_or_else(|| format!("<{tag}> needs a colour such as gold or #ffc629"))?),
                ..outer
            },
            "wave" => Look { waves: true, ..outer },
            "shake" => Look { shakes: true, ..outer },
            "sprite" => {
                let sprite = Some(sprite_of(value)).filter(|(sprite, _)| (names.has_sprite)(*sprite));
                sprite.ok_or_else(|| format!("<{tag}> names no sprite that is there"))?;
                self.insert(Look { sprite, ..outer }, OBJECT.encode_utf8(&mut [0; 4]));
                return Ok(());
            }
            "button" => {
                // It is one word, with some room inside its frame, whatever the direction round it.
                let label = (names.prompt)(value)?.replace(' ', "\u{a0}");
                self.insert(Look { is_prompt: true, ..outer }, &format!("\u{2068}\u{a0}{label}\u{a0}\u{2069}"));
                return Ok(());
            }
            _ => {
                let kept = self.text.trim_end().len().max(self.looks.last().map_or(0, |(start, _)| *start));
                self.text.truncate(kept.max(self.pages.last().copied().unwrap_or(0)));
                self.text.push('\n');
                self.pages.push(self.text.len());
                return Ok(());
            }
        };
        open.push((name, outer));
        self.begin(look);
        Ok(())
    }
}

fn color_of(value: &str) -> Option<Color> {
    let Some(digits) = value.strip_prefix('#') else {
        return Color::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(value)).map(|(_, color)| *color);
    };
    let number = u32::from_str_radix(digits, 16).ok()?;
    match digits.len() {
        3 => Some(Color::hex(((number & 0xf00) << 8 | (number & 0xf0) << 4 | number & 0xf) * 0x11)),
        6 => Some(Color::hex(number)),
        8 => Some(Color { a: number as u8, ..Color::hex(number >> 8) }),
        _ => None,
    }
}

/// From `name`, `name:slice` or `name:3`.
fn sprite_of(value: &str) -> (Sprite, u32) {
    let ((name, part), id) =
        (value.split_once(':').unwrap_or((value, "0")), |name: &str| xxh3_64(name.as_bytes()).into());
    let frame = part.parse().ok();
    (Sprite { id: id(name), frame_size: [0, 0], slice: frame.is_none().then(|| id(part)) }, frame.unwrap_or(0))
}
