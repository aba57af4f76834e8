//! XML to a tree of nodes. A DOCTYPE is skipped, so no entity of the file's own is ever expanded or fetched.

use std::borrow::Cow;

use hoiho_core::Error;
use quick_xml::escape::unescape;
use quick_xml::events::attributes::Attributes;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::node::Node;
use crate::maps::limits::{MAX_ELEMENTS, MAX_NESTING, too_deep, too_many_elements};
use crate::maps::source::Source;
use crate::wording::excerpt_of;

pub fn parse<'a>(source: &'a Source<'a>) -> Result<Node<'a>, Error> {
    let mut reader = Reader::from_str(source.text);
    let mut open: Vec<Node<'a>> = Vec::new();
    let mut elements = 0;
    loop {
        let at = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|error| {
            let is_unfinished = matches!(error, quick_xml::Error::Syntax(_)) || !source.text[at..].contains('<');
            let how = if is_unfinished { "cut off" } else { "broken" };
            source.error(at, format_args!("the XML is {how}: {}", detail(&error)))
        })?;
        let closed = match event {
            Event::Start(_) if open.len() == MAX_NESTING => return Err(source.error(at, too_deep())),
            Event::Start(start) => {
                open.push(element(source, at, &start)?);
                None
            }
            Event::Empty(start) => Some(element(source, at, &start)?),
            Event::End(_) => open.pop(),
            Event::Text(text) => append(&mut open, text.into_inner()),
            Event::CData(text) => append(&mut open, text.into_inner()),
            Event::GeneralRef(_) => {
                let text = unescape(&source.text[at..reader.buffer_position() as usize]);
                append(&mut open, text.map_err(|error| source.error(at, format_args!("the XML is broken: {error}")))?)
            }
            Event::Eof => {
                let inside = |node: &Node| format!("the file is cut off inside <{}>", node.tag);
                return Err(source.error(at, open.last().map_or("the file holds no XML element".into(), inside)));
            }
            _ => None,
        };
        match (closed, open.last_mut()) {
            (None, _) => {}
            (Some(root), None) => return Ok(root),
            // A node for each cell would take a hundred bytes, so the oldest encoding is turned into CSV.
            (Some(cell), Some(data)) if cell.tag == "tile" && matches!(data.tag, "data" | "chunk") => {
                data.text.to_mut().extend([cell.get("gid").unwrap_or("0"), ","]);
            }
            (Some(child), Some(parent)) => {
                elements += 1 + child.attributes.len();
                if elements > MAX_ELEMENTS {
                    return Err(child.error(too_many_elements()));
                }
                parent.children.push(child);
            }
        }
    }
}

fn element<'a>(source: &'a Source<'a>, at: usize, start: &BytesStart<'_>) -> Result<Node<'a>, Error> {
    // The event holds the same text, but lends it for less long than the tree lives.
    let name_length = start.name().0.len();
    let content = &source.text[at + 1..][..name_length + start.attributes_raw().len()];
    let mut node = Node::new(source, at, &content[..name_length]);
    for attribute in Attributes::new(content, name_length).with_checks(false) {
        let broken =
            |error: quick_xml::Error| source.error(at, format_args!("<{}> is broken: {}", node.tag, detail(&error)));
        let attribute = attribute.map_err(|error| broken(error.into()))?;
        let value = attribute.normalized_value(XmlVersion::Explicit1_0).map_err(broken)?;
        node.attributes.push((attribute.key.0, value));
    }
    Ok(node)
}

/// The parser's own message names only the kind of fault.
fn detail(error: &quick_xml::Error) -> String {
    excerpt_of(120, &std::error::Error::source(error).unwrap_or(error).to_string()).into_owned()
}

/// Adds text to the innermost open element, which closes none.
fn append<'a>(open: &mut [Node<'a>], text: Cow<'a, str>) -> Option<Node<'a>> {
    let node = open.last_mut()?;
    let is_indentation = text.trim_ascii().is_empty() && !matches!(node.tag, "property" | "item" | "text");
    if !is_indentation {
        node.text += text;
    }
    None
}
