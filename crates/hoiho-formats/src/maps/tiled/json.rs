//! Tiled's JSON to the tree of nodes that the same file would give as XML.
//!
//! Values stay pieces of the text until they are needed. So nodes know their lines, unknown members cost no memory,
//! and a layer's cells are read by the same code as CSV.

use std::borrow::Cow;
use std::collections::BTreeMap;

use hoiho_core::Error;
use serde::de::IgnoredAny;

use super::node::{Node, excerpt};
use crate::maps::limits::{MAX_ELEMENTS, MAX_NESTING, too_deep, too_many_elements};
use crate::maps::source::Source;
use crate::wording::json_error;

/// The key and the value, both as they are written. The items of an array have empty keys.
type Member<'a> = (&'a str, &'a str);

/// Reads a file. One that does not say what it is counts as the `expected` kind.
pub fn parse<'a>(source: &'a Source<'a>, expected: &'static str) -> Result<Node<'a>, Error> {
    serde_json::from_str::<IgnoredAny>(source.text)
        .map_err(|error| json_error(&source.shown, source.text, &error, None))?;
    let mut root = Converter { source, depth: 0, elements: 0 }.node(expected, source.text.trim_ascii())?;
    let said = ["map", "tileset", "template"].into_iter().find(|kind| root.get("type") == Some(kind));
    root.tag = said.unwrap_or(expected);
    Ok(root)
}

struct Converter<'a> {
    source: &'a Source<'a>,
    depth: usize,
    elements: usize,
}

impl<'a> Converter<'a> {
    fn node(&mut self, tag: &'a str, json: &'a str) -> Result<Node<'a>, Error> {
        let mut node = self.blank(tag, json);
        self.within(json, |this, members| {
            for &(key, value) in members {
                this.member(&mut node, unquoted(key), value, members)?;
            }
            Ok(())
        })?;
        if tag == "layer" {
            let kinds = ["objectgroup", "imagelayer", "group"];
            node.tag = kinds.into_iter().find(|kind| node.get("type") == Some(kind)).unwrap_or("layer");
        }
        Ok(node)
    }

    fn member(&mut self, node: &mut Node<'a>, key: &'a str, json: &'a str, all: &[Member<'a>]) -> Result<(), Error> {
        let mut child = self.blank(key, json);
        let adopt = |child: &mut Node<'a>, from: &str, to: &'a str| {
            child.attributes.extend(find(all, from).map(|value| (to, scalar(value))));
        };
        match (key, json.as_bytes()[0]) {
            (_, b'n') => return Ok(()),
            ("data" | "chunks", b'[' | b'"') if node.tag == "layer" => {
                child.tag = "data";
                adopt(&mut child, "encoding", "encoding");
                adopt(&mut child, "compression", "compression");
                if key == "data" { child.text = cells(json) } else { self.each(&mut child, "chunk", json)? }
            }
            ("data", b'[' | b'"') if node.tag == "chunk" => {
                node.text = cells(json);
                return Ok(());
            }
            ("image", b'"') => {
                child.attributes.push(("source", scalar(json)));
                adopt(&mut child, "transparentcolor", "trans");
            }
            ("text", b'{') => {
                child = self.node("text", json)?;
                child.text = child.string("text").into();
            }
            ("ellipse" | "capsule" | "point", b't') => {}
            ("polygon" | "polyline", b'[') => child.attributes.push(("points", self.points(json)?.into())),
            ("properties" | "members", b'[' | b'{') => child = self.properties(json, find(all, "propertytypes"))?,
            ("value", _) => return self.value(node, json, all),
            ("animation", b'[') => self.each(&mut child, "frame", json)?,
            ("wangsets", b'[') => self.each(&mut child, "wangset", json)?,
            ("colors", b'[') if node.tag == "wangset" => return self.each(node, "wangcolor", json),
            ("wangtiles", b'[') => return self.each(node, "wangtile", json),
            ("tileoffset" | "objectgroup" | "object" | "tileset", b'{') => child = self.node(key, json)?,
            ("layers" | "tilesets" | "objects" | "tiles" | "propertyTypes", b'[') => {
                return self.each(node, &key[..key.len() - 1], json);
            }
            ("tiles" | "tileproperties", b'{') => return self.old_tiles(node, key, json, all),
            ("layers" | "tilesets" | "objects" | "chunks" | "data", _) if matches!(node.tag, "map" | "layer") => {
                return Err(child.error(format_args!("\"{key}\" is {}, where an array should be", excerpt(json))));
            }
            _ => {
                node.attributes.push((key, scalar(json)));
                return Ok(());
            }
        }
        node.children.push(child);
        Ok(())
    }

    fn each(&mut self, parent: &mut Node<'a>, tag: &'a str, array: &'a str) -> Result<(), Error> {
        self.within(array, |this, items| {
            items.iter().try_for_each(|(_, item)| this.node(tag, item).map(|child| parent.children.push(child)))
        })
    }

    fn points(&mut self, array: &'a str) -> Result<String, Error> {
        let mut text = String::new();
        for (_, point) in self.members(array)? {
            let point = self.members(point)?;
            let [x, y] = ["x", "y"].map(|axis| find(&point, axis).map_or("0", unquoted));
            text.extend([x, ",", y, " "]);
        }
        Ok(text)
    }

    /// A list of properties; or an object from names to bare values, as in a class and before Tiled 1.2.
    fn properties(&mut self, json: &'a str, types: Option<&'a str>) -> Result<Node<'a>, Error> {
        let mut list = self.blank("properties", json);
        if json.starts_with('[') {
            return self.each(&mut list, "property", json).map(|()| list);
        }
        let types = self.lookup(types)?;
        self.within(json, |this, members| {
            members.iter().try_for_each(|&(name, value)| {
                let mut property = this.blank("property", name);
                property.attributes.push(("name", scalar(name)));
                property.attributes.extend(types.get(name).map(|kind| ("type", scalar(kind))));
                this.value(&mut property, value, &[]).map(|()| list.children.push(property))
            })
        })?;
        Ok(list)
    }

    /// Where no type is given, the value's own is taken.
    fn value(&mut self, property: &mut Node<'a>, json: &'a str, all: &[Member<'a>]) -> Result<(), Error> {
        let kind = match json.as_bytes()[0] {
            b'{' => self.properties(json, None).map(|members| property.children.push(members)).map(|()| "class")?,
            b'[' => self.each(property, "item", json).map(|()| "list")?,
            first => {
                property.attributes.push(("value", scalar(json)));
                match first {
                    b'"' | b'n' => "string",
                    b't' | b'f' => "bool",
                    _ if json.parse::<i64>().is_ok() => "int",
                    _ => "float",
                }
            }
        };
        if find(all, "type").is_none() {
            property.attributes.push(("type", kind.into()));
        }
        Ok(())
    }

    /// Before Tiled 1.2, tiles and their properties were in objects whose keys were the ids.
    fn old_tiles(&mut self, set: &mut Node<'a>, key: &str, json: &'a str, all: &[Member<'a>]) -> Result<(), Error> {
        let types = self.lookup(find(all, "tilepropertytypes"))?;
        for (id, json) in self.members(json)? {
            let mut tile = if key == "tiles" { self.node("tile", json)? } else { self.blank("tile", json) };
            if key != "tiles" {
                tile.children.push(self.properties(json, types.get(id).copied())?);
            }
            tile.attributes.push(("id", scalar(id)));
            set.children.push(tile);
        }
        Ok(())
    }

    fn lookup(&mut self, object: Option<&'a str>) -> Result<BTreeMap<&'a str, &'a str>, Error> {
        Ok(self.members(object.unwrap_or("{}"))?.into_iter().collect())
    }

    fn blank(&self, tag: &'a str, json: &str) -> Node<'a> {
        Node::new(self.source, self.source.offset_of(json).unwrap_or(0), tag)
    }

    /// Goes one level down.
    fn within(
        &mut self,
        json: &'a str,
        visit: impl FnOnce(&mut Self, &[Member<'a>]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.depth == MAX_NESTING {
            return Err(self.blank("", json).error(too_deep()));
        }
        let members = self.members(json)?;
        self.depth += 1;
        visit(self, &members)?;
        self.depth -= 1;
        Ok(())
    }

    fn members(&mut self, json: &'a str) -> Result<Vec<Member<'a>>, Error> {
        if !json.starts_with(['{', '[']) {
            return Err(self.blank("", json).error(format_args!("{} is where an object should be", excerpt(json))));
        }
        let members: Vec<_> = split(json).take(MAX_ELEMENTS - self.elements + 1).collect();
        self.elements += members.len();
        if self.elements > MAX_ELEMENTS { Err(self.blank("", json).error(too_many_elements())) } else { Ok(members) }
    }
}

/// The members of an object or array that is known to be valid.
///
/// Cells are passed over once for each level above them, and a full parser would read every number each time.
fn split(json: &str) -> impl Iterator<Item = Member<'_>> {
    let mut rest = &json[1..];
    let mut piece = move || {
        let (piece, after) = rest.split_at(piece_length(rest.as_bytes())?);
        rest = &after[1..];
        Some(piece.trim_ascii()).filter(|piece| !piece.is_empty())
    };
    std::iter::from_fn(move || Some((if json.starts_with('{') { piece()? } else { "" }, piece()?)))
}

/// How far it is to the colon, comma or bracket that ends a key or value.
fn piece_length(json: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (0, 0_usize);
    loop {
        let rest = json.get(at..)?;
        at += rest.iter().position(|byte| matches!(byte, b'"' | b'[' | b']' | b'{' | b'}') || depth == 0)?;
        match json[at] {
            b':' | b',' | b']' | b'}' if depth == 0 => return Some(at),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            b'"' => loop {
                at += 1 + json.get(at + 1..)?.iter().position(|byte| matches!(byte, b'"' | b'\\'))?;
                if json[at] == b'"' {
                    break;
                }
                at += 1;
            },
            _ => {}
        }
        at += 1;
    }
}

/// Tiled's objects have a few dozen members at most, and looking no further keeps a file of millions from being slow.
fn find<'a>(members: &[Member<'a>], name: &str) -> Option<&'a str> {
    members.iter().take(256).find(|(key, value)| unquoted(key) == name && *value != "null").map(|(_, value)| *value)
}

fn unquoted(json: &str) -> &str {
    json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(json)
}

/// A value as the text of an attribute.
fn scalar(json: &str) -> Cow<'_, str> {
    let has_escapes = json.starts_with('"') && json.contains('\\');
    has_escapes.then(|| serde_json::from_str(json).ok()).flatten().map_or(unquoted(json).into(), Cow::Owned)
}

/// An array of numbers is CSV between brackets.
fn cells(json: &str) -> Cow<'_, str> {
    json.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map_or_else(|| scalar(json), Cow::Borrowed)
}
