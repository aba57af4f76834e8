//! The named values that an editor lets people put on maps, layers, tiles and objects.

use std::collections::BTreeSet;
use std::sync::Arc;

use hoiho_draw::Color;

use crate::base::math::Vec2;

/// One value. Most games need only the getters of [`Properties`], and meet this type in lists.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Property {
    /// A tick box.
    Bool(bool),
    /// A whole number, or the id of an object.
    Int(i64),
    /// Any other number.
    Float(f64),
    /// Text, a file's path, or the choice of an enum.
    Text(String),
    /// A colour.
    Color(Color),
    /// A place in the map.
    Point(Vec2),
    /// Members with names.
    Class(Properties),
    /// Items in order.
    List(Vec<Property>),
}

/// Custom properties. Names match in any letter case. A getter gives `None` for one that is absent or of another type.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties {
    /// What is inherited comes first. It is shared, as a thousand objects may have one template.
    sources: Vec<Arc<[(String, Property)]>>,
}

impl Properties {
    /// The names, each once: inherited ones first, then in the file's order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let mut seen = BTreeSet::new();
        self.entries().map(|(name, _)| name.as_str()).filter(move |name| seen.insert(*name))
    }

    /// A value of any type.
    pub fn get(&self, name: &str) -> Option<&Property> {
        self.entries().rev().find(|(listed, _)| listed.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// Whether a property is there and true. The text `true` counts, as files older than typed properties have it.
    pub fn is_true(&self, name: &str) -> bool {
        self.bool(name).or_else(|| self.text(name).map(|text| text.eq_ignore_ascii_case("true"))).unwrap_or(false)
    }

    /// A tick box.
    pub fn bool(&self, name: &str) -> Option<bool> {
        if let Property::Bool(value) = self.get(name)? { Some(*value) } else { None }
    }

    /// A whole number, or the id of the object that the property refers to.
    pub fn int(&self, name: &str) -> Option<i64> {
        if let Property::Int(value) = self.get(name)? { Some(*value) } else { None }
    }

    /// Any number.
    pub fn number(&self, name: &str) -> Option<f32> {
        match self.get(name)? {
            Property::Int(value) => Some(*value as f32),
            Property::Float(value) => Some(*value as f32),
            _ => None,
        }
    }

    /// Text, a file's path, or the choice of an enum.
    pub fn text(&self, name: &str) -> Option<&str> {
        if let Property::Text(value) = self.get(name)? { Some(value) } else { None }
    }

    /// A colour.
    pub fn color(&self, name: &str) -> Option<Color> {
        if let Property::Color(value) = self.get(name)? { Some(*value) } else { None }
    }

    /// A place in the map.
    pub fn point(&self, name: &str) -> Option<Vec2> {
        if let Property::Point(value) = self.get(name)? { Some(*value) } else { None }
    }

    /// The members of a property whose type is a class.
    pub fn class(&self, name: &str) -> Option<&Properties> {
        if let Property::Class(members) = self.get(name)? { Some(members) } else { None }
    }

    /// The items of a list or array.
    pub fn list(&self, name: &str) -> Option<&[Property]> {
        if let Property::List(items) = self.get(name)? { Some(items) } else { None }
    }

    /// These, with `inherited` for the names that they lack.
    #[doc(hidden)]
    pub fn over(self, inherited: &Self) -> Self {
        Self { sources: inherited.sources.iter().cloned().chain(self.sources).collect() }
    }

    fn entries(&self) -> impl DoubleEndedIterator<Item = &(String, Property)> {
        self.sources.iter().flat_map(|source| source.iter())
    }
}

#[doc(hidden)]
impl From<Vec<(String, Property)>> for Properties {
    fn from(list: Vec<(String, Property)>) -> Self {
        Self { sources: if list.is_empty() { Vec::new() } else { vec![list.into()] } }
    }
}
