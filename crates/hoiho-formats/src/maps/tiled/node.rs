//! The tree that a Tiled file becomes, whether it was XML or JSON. Its names are those of TMX.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use hoiho_core::math::{Vec2, vec2};
use hoiho_core::{Color, Error};

use crate::maps::limits::MAX_TILE_SIDE;
use crate::maps::source::{Source, color};
use crate::wording::excerpt_of;

pub struct Node<'a> {
    pub source: &'a Source<'a>,
    /// The byte at which it begins.
    pub at: usize,
    pub tag: &'a str,
    pub attributes: Vec<(&'a str, Cow<'a, str>)>,
    pub children: Vec<Node<'a>>,
    pub text: Cow<'a, str>,
}

impl<'a> Node<'a> {
    pub fn new(source: &'a Source<'a>, at: usize, tag: &'a str) -> Self {
        Self { source, at, tag, attributes: Vec::new(), children: Vec::new(), text: Cow::Borrowed("") }
    }

    pub fn error(&self, cause: impl Display) -> Error {
        self.source.error(self.at, cause)
    }

    /// Such as `the layer "ground"`.
    pub fn title(&self) -> String {
        let kind = match self.tag {
            "objectgroup" => "object layer",
            "imagelayer" => "image layer",
            tag => tag,
        };
        self.get("name").map_or_else(|| format!("the {kind}"), |name| format!("the {kind} \"{name}\""))
    }

    pub fn all<'n>(&'n self, tag: &'n str) -> impl Iterator<Item = &'n Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub fn child(&self, tag: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.tag == tag)
    }

    /// An attribute. Tiled makes no difference between an empty one and none.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, value)| *own == name && !value.is_empty()).map(|(_, value)| &**value)
    }

    pub fn string(&self, name: &str) -> String {
        self.get(name).unwrap_or_default().to_owned()
    }

    /// Tiled 1.9 wrote `class` where all other versions write `type`.
    pub fn class(&self) -> Option<&str> {
        self.get("class").or(self.get("type"))
    }

    /// An attribute as `parse` reads it, or an error that says what was `expected`.
    pub fn read<T>(
        &self,
        name: &str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let wrong = |value: &str| {
            self.error(format_args!("{} has {name} \"{}\", which is not {expected}", self.title(), excerpt(value)))
        };
        self.get(name).map(|value| parse(value.trim()).ok_or_else(|| wrong(value))).transpose()
    }

    pub fn int<T: FromStr>(&self, name: &str) -> Result<Option<T>, Error> {
        self.read(name, "a whole number in range", whole)
    }

    pub fn number(&self, name: &str) -> Result<Option<f32>, Error> {
        self.read(name, "a number", finite)
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, Error> {
        self.read(name, "true, false, 1 or 0", boolean)
    }

    pub fn color(&self, name: &str) -> Result<Option<Color>, Error> {
        self.read(name, "a colour like #rrggbb or #aarrggbb", color)
    }

    /// An attribute that is one of a few words.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, Error> {
        let Some(value) = self.get(name) else { return Ok(None) };
        match choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(value.trim())) {
            Some((_, choice)) => Ok(Some(*choice)),
            None => {
                let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
                self.read(name, &format!("one of: {}", words.join(", ")), |_| None)
            }
        }
    }

    pub fn pair(&self, x: &str, y: &str, default: Vec2) -> Result<Vec2, Error> {
        Ok(vec2(self.number(x)?.unwrap_or(default.x), self.number(y)?.unwrap_or(default.y)))
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T, Error> {
        self.int(name)?.ok_or_else(|| self.error(format_args!("{} has no {name}", self.title())))
    }

    pub fn tile_size(&self) -> Result<[u32; 2], Error> {
        let [width, height] = [self.required("tilewidth")?, self.required("tileheight")?];
        if [width, height].iter().all(|side| (1..=MAX_TILE_SIDE).contains(side)) {
            return Ok([width, height]);
        }
        Err(self
            .error(format_args!("{} has {width}x{height} tiles; a side must be 1 to {MAX_TILE_SIDE}", self.title())))
    }
}

/// Other tools than Tiled write 16.0 for 16.
pub fn whole<T: FromStr>(text: &str) -> Option<T> {
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

pub fn finite(text: &str) -> Option<f32> {
    text.parse().ok().filter(|number: &f32| number.is_finite())
}

pub fn boolean(text: &str) -> Option<bool> {
    let is = |word| text.eq_ignore_ascii_case(word);
    (is("true") || is("1")).then_some(true).or((is("false") || is("0")).then_some(false))
}

/// As much of a value as a message has room for.
pub fn excerpt(text: &str) -> Cow<'_, str> {
    excerpt_of(40, text)
}
