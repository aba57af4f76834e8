//! Starling's and Sparrow's atlases, in XML.

use std::collections::BTreeMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::Fault;
use super::json::{Bounds, Entry, Frames, Point, Root, Size};
use crate::decode_text;
use crate::text::line_at;

pub fn is_starling_atlas(bytes: &[u8]) -> bool {
    let text = decode_text(bytes);
    text.contains("<TextureAtlas") && text.contains("<SubTexture")
}

pub fn read(text: &str) -> Result<Root, Fault> {
    let (mut reader, mut root, mut entries) = (Reader::from_str(text), Root::default(), Vec::new());
    let mut pivots = BTreeMap::new();
    loop {
        let at = reader.buffer_position() as usize;
        let fault = |cause: String| (line_at(text, at), cause);
        match reader.read_event().map_err(|error| fault(format!("the XML is cut off or broken: {error}")))? {
            Event::Start(element) | Event::Empty(element) => match element.name().0 {
                "TextureAtlas" => root.meta.image = attribute(&element, "imagePath").filter(|path| !path.is_empty()),
                "SubTexture" => entries.push(entry(&element, &mut pivots).map_err(fault)?),
                _ => {}
            },
            Event::End(element) if element.name().0 == "TextureAtlas" => {
                return Ok(Root { frames: Some(Frames(entries)), ..root });
            }
            Event::Eof => return Err(fault("the file is cut off".to_owned())),
            _ => {}
        }
    }
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = element.attributes().with_checks(false).map_while(Result::ok).find(|it| it.key.0 == name)?;
    Some(found.normalized_value(XmlVersion::Explicit1_0).unwrap_or(found.value).into_owned())
}

/// `pivots` has the latest of each animation, since Adobe Animate writes one only for the first frame.
fn entry(element: &BytesStart<'_>, pivots: &mut BTreeMap<String, (f32, f32)>) -> Result<Entry, String> {
    let filename = attribute(element, "name").unwrap_or_default();
    let optional = |name: &str| {
        let parse = |text: String| {
            let number = text.trim().parse().ok().filter(|number: &f32| number.is_finite());
            number.ok_or_else(|| format!("{name} is \"{text:.40}\", which is not a number"))
        };
        attribute(element, name).map(parse).transpose()
    };
    let number = |name: &str| optional(name)?.ok_or_else(|| format!("the frame \"{filename:.60}\" has no {name}"));
    // Unlike in JSON, the size is that of the frame as it lies.
    let rotated = attribute(element, "rotated").is_some_and(|value| matches!(value.trim(), "true" | "True" | "1"));
    let [w, h] = if rotated { ["height", "width"] } else { ["width", "height"] };
    let frame = Bounds { x: number("x")?, y: number("y")?, w: number(w)?, h: number(h)? };
    let whole = optional("frameWidth")?.zip(optional("frameHeight")?).filter(|(w, h)| w.min(*h) > 0.0);
    let (x, y) = (-optional("frameX")?.unwrap_or(0.0), -optional("frameY")?.unwrap_or(0.0));
    let (w, h) = whole.unwrap_or((frame.w, frame.h));
    let animation = filename.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let own = optional("pivotX")?.zip(optional("pivotY")?);
    pivots.extend(own.map(|own| (animation.to_owned(), own)));
    let pivot = own
        .or(pivots.get(animation).copied().filter(|_| animation != filename))
        .map(|(x, y)| Point { x: x / w, y: y / h });
    let (sprite_source_size, source_size) = (whole.map(|_| Bounds { x, y, ..frame }), Some(Size { w, h }));
    Ok(Entry { filename, frame, rotated, sprite_source_size, source_size, pivot, ..Entry::default() })
}
