//! Custom properties.

use hoiho_core::{Error, Properties, Property};

use super::Reader;
use super::node::{Node, boolean, color, excerpt};

impl Reader<'_, '_> {
    /// The properties of anything that can have them.
    pub(super) fn properties(&self, owner: &Node<'_>, _class: Option<&str>) -> Result<Properties, Error> {
        let mut list = Vec::new();
        for property in owner.all("properties").flat_map(|properties| properties.all("property")) {
            list.extend(self.value(property)?.map(|value| (property.string("name"), value)));
        }
        Ok(list.into())
    }

    /// Nothing, for a colour that is not set.
    fn value(&self, node: &Node<'_>) -> Result<Option<Property>, Error> {
        let text = node.get("value").map_or_else(|| node.text.replace("\r\n", "\n"), str::to_owned);
        let word = Some(text.trim()).filter(|word| !word.is_empty());
        let (value, expected) = match node.get("type").unwrap_or("string") {
            "bool" => (word.map_or(Some(false), boolean).map(Property::Bool), "true or false"),
            "int" | "object" => (word.unwrap_or("0").parse().ok().map(Property::Int), "a whole number"),
            "float" => (word.unwrap_or("0").parse().ok().map(Property::Float), "a number"),
            "color" if word.is_none() => return Ok(None),
            "color" => (word.and_then(color).map(Property::Color), "a colour like #aarrggbb"),
            "class" => return Ok(Some(Property::Class(self.properties(node, node.get("propertytype"))?))),
            "list" => {
                let items = node.all("item").filter_map(|item| self.value(item).transpose());
                return Ok(Some(Property::List(items.collect::<Result<_, _>>()?)));
            }
            "file" => return Ok(Some(Property::Text(text.replace('\\', "/")))),
            _ => return Ok(Some(Property::Text(text))),
        };
        let wrong = || node.error(format_args!("{} is \"{}\", which is not {expected}", node.title(), excerpt(&text)));
        value.map(Some).ok_or_else(wrong)
    }
}
