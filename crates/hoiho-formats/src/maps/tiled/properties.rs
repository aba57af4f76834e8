//! Custom properties, and the classes that give them defaults.

use std::collections::BTreeSet;

use hoiho_core::{Error, Properties, Property};

use super::Reader;
use super::node::{Node, boolean, excerpt, whole};
use crate::files::extension;
use crate::maps::limits::Stock;
use crate::maps::source::color;

impl Reader<'_> {
    /// Reads the classes of the nearest Tiled project: the one in the map's folder, or else in a folder above it.
    ///
    /// A map holds only the values that differ from a class's defaults, and does not say which project it belongs to.
    pub(super) fn find_classes(&mut self, map_path: &str) -> Result<(), Error> {
        let mut folders = map_path.rmatch_indices('/').map(|(slash, _)| &map_path[..=slash]).chain([""]);
        let project = folders.find_map(|folder| {
            let names = self.loader.folder.listing(folder);
            Some(folder.to_owned() + names.iter().find(|name| extension(name) == "tiled-project")?)
        });
        project.map_or(Ok(()), |path| self.open(&path, "project", Self::classes))
    }

    fn classes(&mut self, project: &Node<'_>) -> Result<(), Error> {
        let mut waiting: Vec<&Node> =
            project.all("propertyType").filter(|it| it.get("type") == Some("class")).collect();
        self.spend(project, Stock::Classes, waiting.len())?;
        while let Some(&first) = waiting.first() {
            // A class is ready when those of its members are.
            let unread: BTreeSet<&str> = waiting.iter().filter_map(|class| class.get("name")).collect();
            let ready: Vec<&Node>;
            (ready, waiting) = waiting
                .into_iter()
                .partition(|class| !listed(class).filter_map(class_of).any(|name| unread.contains(name)));
            if ready.is_empty() {
                let name = first.string("name");
                return Err(first.error(format_args!("the class \"{name}\" holds a cycle of classes")));
            }
            for class in ready {
                self.classes.insert(class.string("name"), self.properties(class, None)?);
            }
        }
        Ok(())
    }

    /// What a class gives to all that have it.
    pub(super) fn defaults(&self, class: Option<&str>) -> Properties {
        class.and_then(|class| self.classes.get(class)).cloned().unwrap_or_default()
    }

    /// The properties of anything that can have them.
    pub(super) fn properties(&self, owner: &Node<'_>, class: Option<&str>) -> Result<Properties, Error> {
        self.members(owner, &self.defaults(class))
    }

    fn members(&self, owner: &Node<'_>, defaults: &Properties) -> Result<Properties, Error> {
        let mut list = Vec::new();
        for node in listed(owner) {
            let name = node.string("name");
            list.extend(self.value(node, defaults.get(&name))?.map(|value| (name, value)));
        }
        Ok(Properties::from(list).over(defaults))
    }

    /// Nothing, for a colour that is not set.
    fn value(&self, node: &Node<'_>, default: Option<&Property>) -> Result<Option<Property>, Error> {
        let text = node.get("value").map_or_else(|| node.text.replace("\r\n", "\n"), str::to_owned);
        let word = Some(text.trim()).filter(|word| !word.is_empty());
        let (value, expected) = match (node.get("type").unwrap_or("string"), default) {
            ("bool", _) => (word.map_or(Some(false), boolean).map(Property::Bool), "true or false"),
            ("int" | "object", _) => (whole(word.unwrap_or("0")).map(Property::Int), "a whole number"),
            ("float", _) => (word.unwrap_or("0").parse().ok().map(Property::Float), "a number"),
            ("color", _) if word.is_none() => return Ok(None),
            ("color", _) => (word.and_then(color).map(Property::Color), "a colour like #aarrggbb"),
            ("class", Some(Property::Class(defaults))) => {
                return Ok(Some(Property::Class(self.members(node, defaults)?)));
            }
            ("class", _) => return Ok(Some(Property::Class(self.properties(node, class_of(node))?))),
            ("list", _) => {
                let items = node.all("item").filter_map(|item| self.value(item, None).transpose());
                return Ok(Some(Property::List(items.collect::<Result<_, _>>()?)));
            }
            // JSON does not say what types the members of a class have.
            (_, Some(Property::Color(_))) if word.and_then(color).is_some() => {
                return Ok(word.and_then(color).map(Property::Color));
            }
            ("file", _) => return Ok(Some(Property::Text(text.replace('\\', "/")))),
            _ => return Ok(Some(Property::Text(text))),
        };
        let wrong = || node.error(format_args!("{} is \"{}\", which is not {expected}", node.title(), excerpt(&text)));
        value.map(Some).ok_or_else(wrong)
    }
}

fn listed<'n>(owner: &'n Node<'n>) -> impl Iterator<Item = &'n Node<'n>> {
    owner.all("properties").flat_map(|properties| properties.all("property"))
}

/// Projects and maps spell the key differently.
fn class_of<'n>(property: &'n Node<'n>) -> Option<&'n str> {
    property.get("propertytype").or(property.get("propertyType"))
}
