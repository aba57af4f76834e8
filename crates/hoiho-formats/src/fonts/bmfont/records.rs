//! The text and XML encodings, which are both a list of tags with named values.

use std::borrow::Cow;

use hoiho_core::math::vec2;
use quick_xml::events::Event;
use quick_xml::{Reader, XmlVersion};

use super::{Description, Fault, Letter};

struct Record<'a> {
    line: usize,
    tag: &'a str,
    values: Vec<(&'a str, Cow<'a, str>)>,
}

#[derive(Default)]
struct Reading {
    font: Description,
    /// How many letters the file says that it has, and on which line.
    promised: Option<(f64, usize)>,
}

pub(super) fn read(text: &str) -> Result<Description, Fault> {
    let mut reading = Reading::default();
    if text.trim_start().starts_with('<') {
        read_xml(text, &mut reading)?;
    } else {
        let lines = text.lines().flat_map(|line| line.split('\r'));
        (1..).zip(lines).try_for_each(|(number, line)| reading.add(&Record::of_line(number, line)))?;
    }
    let count = reading.font.letters.len();
    // Some generators count one letter that they leave out.
    match reading.promised.filter(|(promised, _)| *promised > count as f64 + 1.0) {
        Some((promised, line)) => {
            Err((Some(line), format!("{promised} letters are announced and {count} follow; is the file cut off?")))
        }
        None => Ok(reading.font),
    }
}

fn read_xml(text: &str, reading: &mut Reading) -> Result<(), Fault> {
    let (mut reader, mut line, mut counted, mut depth) = (Reader::from_str(text), 1, 0, 0_usize);
    loop {
        let at = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..at].iter().filter(|byte| **byte == b'\n').count();
        counted = at;
        let broken = |error: quick_xml::Error| (Some(line), format!("the XML is cut off or broken: {error}"));
        let event = reader.read_event().map_err(broken)?;
        match &event {
            Event::Start(element) | Event::Empty(element) => {
                depth += usize::from(matches!(event, Event::Start(_)));
                let mut record = Record { line, tag: element.name().0, values: Vec::new() };
                for attribute in element.attributes().with_checks(false) {
                    let attribute = attribute.map_err(|error| broken(error.into()))?;
                    // Generators write `letter="&"` as it stands.
                    let value = attribute.normalized_value(XmlVersion::Explicit1_0).unwrap_or(attribute.value);
                    record.values.push((attribute.key.0, value));
                }
                reading.add(&record)?;
            }
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof if depth > 0 => return Err((Some(line), "the file is cut off".to_owned())),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

impl Reading {
    fn add(&mut self, record: &Record) -> Result<(), Fault> {
        let (font, line) = (&mut self.font, Some(record.line));
        let pair = |x, y| Ok::<_, Fault>(vec2(record.length(x)?, record.length(y)?));
        match record.tag.to_ascii_lowercase().as_str() {
            "info" => font.size = record.optional("size")? as f32,
            "common" => {
                font.line_height = record.length("lineHeight")?;
                // Only the letters of fallback fonts depend on it, so the usual place will do where it is left out.
                let usual_base = (font.line_height * 0.8).round();
                font.base = if record.text("base").is_ok() { record.length("base")? } else { usual_base };
                font.packed = record.optional("packed")? != 0.0;
                font.has_encoded_outline = record.optional("alphaChnl")? == 2.0;
            }
            "page" => _ = font.pages.insert(record.optional("id")? as u32, (record.text("file")?.to_owned(), line)),
            "chars" => self.promised = Some((record.optional("count")?, record.line)),
            "char" if record.text("rect").is_ok() => {
                return Err((
                    line,
                    "this is FontBuilder's own XML, which cannot be read; export it as BMFont".to_owned(),
                ));
            }
            "char" => font.letters.push(Letter {
                line,
                code: record.code("id")?,
                corner: pair("x", "y")?,
                size: pair("width", "height")?,
                offset: pair("xoffset", "yoffset")?,
                advance: record.length("xadvance")?,
                page: record.optional("page")? as u32,
                channels: record.optional("chnl")? as u8,
            }),
            "kerning" => font.kerning.push((record.code("first")?, record.code("second")?, record.length("amount")?)),
            _ => {}
        }
        Ok(())
    }
}

impl<'a> Record<'a> {
    /// A line such as `page id=0 file="my font.png"`.
    fn of_line(line: usize, text: &'a str) -> Self {
        let word = |text: &'a str| text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let ((tag, mut rest), mut values) = (word(text.trim_start()), Vec::new());
        while let Some((name, after)) = rest.split_once('=') {
            let (value, after) = match after.trim_start().strip_prefix('"') {
                // Nothing is escaped, so only a quote at the end of a word closes the value: `letter="""`.
                Some(quoted) => {
                    let closes =
                        |(at, _): &(usize, &str)| quoted[at + 1..].chars().next().is_none_or(char::is_whitespace);
                    let close = quoted.match_indices('"').find(closes);
                    close.map_or((quoted, ""), |(at, _)| (&quoted[..at], &quoted[at + 1..]))
                }
                None if after.starts_with(char::is_whitespace) && word(after.trim_start()).0.contains('=') => {
                    ("", after)
                }
                None => word(after.trim_start()),
            };
            values.push((name.split_whitespace().next_back().unwrap_or_default(), value.into()));
            rest = after;
        }
        Self { line, tag, values }
    }

    fn text(&self, name: &str) -> Result<&str, Fault> {
        let found = self.values.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| &**value).ok_or_else(|| (Some(self.line), format!("\"{}\" has no {name}", self.tag)))
    }

    fn number(&self, name: &str, most: f64) -> Result<f64, Fault> {
        let text = self.text(name)?;
        let number = text.trim().parse().ok().filter(|number: &f64| number.abs() <= most);
        number.ok_or_else(|| (Some(self.line), format!("{name} is \"{text}\", which is not a number up to {most}")))
    }

    /// Zero if it is left out.
    fn optional(&self, name: &str) -> Result<f64, Fault> {
        if self.text(name).is_ok() { self.number(name, u32::MAX.into()) } else { Ok(0.0) }
    }

    fn length(&self, name: &str) -> Result<f32, Fault> {
        self.number(name, u16::MAX.into()).map(|number| number as f32)
    }

    fn code(&self, name: &str) -> Result<u32, Fault> {
        self.number(name, u32::MAX.into()).map(|number| number as i64 as u32)
    }
}
