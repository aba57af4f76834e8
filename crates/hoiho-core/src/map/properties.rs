//! The named values that an editor lets people put on maps, layers, tiles and objects.

use crate::Color;

/// One value, as file readers store it.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Property {
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(String),
    Color(Color),
    Class(Properties),
}

/// Custom properties. Names match in any letter case. A getter gives `None` for one that is absent or of another type.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(Vec<(String, Property)>);

impl Properties {
    /// The names, in the file's order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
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

    /// The members of a property whose type is a class.
    pub fn class(&self, name: &str) -> Option<&Properties> {
        if let Property::Class(members) = self.get(name)? { Some(members) } else { None }
    }

    /// Of two with one name the later wins, so a reader lists what is inherited first.
    fn get(&self, name: &str) -> Option<&Property> {
        self.0.iter().rev().find(|(listed, _)| listed.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }
}

#[doc(hidden)]
impl From<Vec<(String, Property)>> for Properties {
    fn from(list: Vec<(String, Property)>) -> Self {
        Self(list)
    }
}

#[doc(hidden)]
impl From<Properties> for Vec<(String, Property)> {
    fn from(properties: Properties) -> Self {
        properties.0
    }
}
