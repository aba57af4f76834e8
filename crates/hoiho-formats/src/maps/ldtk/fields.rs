//! The fields of levels and entities, as properties.

use hoiho_core::math::{Rect, vec2};
use hoiho_core::{Properties, Property};
use serde_json::Value;

use super::Reader;
use super::schema::Field;
use crate::maps::source::color;

impl Reader<'_> {
    /// The fields, after what is `built_in`. A point is saved as a cell, so it needs to know where the first one is.
    pub(super) fn fields(
        &self,
        mut built_in: Vec<(String, Property)>,
        fields: &[Field],
        first_cell: Rect,
    ) -> Properties {
        built_in.extend(fields.iter().filter_map(|field| {
            let kind = field.kind.trim_start_matches("Array<").trim_end_matches('>');
            Some((field.identifier.clone(), self.value(kind, &field.value, first_cell)?))
        }));
        built_in.into()
    }

    /// Nothing, for a value that is not set, or a reference to an entity that is gone.
    fn value(&self, kind: &str, value: &Value, first_cell: Rect) -> Option<Property> {
        Some(match (value, kind) {
            (Value::Null, _) => return None,
            (Value::Bool(value), _) => Property::Bool(*value),
            (Value::Number(number), _) => match number.as_i64() {
                Some(whole) if kind != "Float" => Property::Int(whole),
                _ => Property::Float(number.as_f64()?),
            },
            (Value::String(text), "Color") => Property::Color(color(text)?),
            (Value::String(text), "FilePath") => Property::Text(text.replace('\\', "/")),
            (Value::String(text), _) => Property::Text(text.clone()),
            (Value::Array(items), _) => {
                Property::List(items.iter().filter_map(|item| self.value(kind, item, first_cell)).collect())
            }
            (Value::Object(_), "Point") => {
                let cell = vec2(value["cx"].as_f64()? as f32, value["cy"].as_f64()? as f32);
                Property::Point(first_cell.center() + cell * first_cell.size())
            }
            (Value::Object(_), "EntityRef") => {
                Property::Int((*self.entity_ids.get(value["entityIid"].as_str()?)?).into())
            }
            (Value::Object(members), _) => {
                let members =
                    members.iter().filter_map(|(name, it)| Some((name.clone(), self.value("", it, first_cell)?)));
                Property::Class(members.collect::<Vec<_>>().into())
            }
        })
    }
}
