//! Project Fluent's files.

use std::collections::BTreeMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue, builtins};
use hoiho_core::Error;
use hoiho_core::assets::{Language, Messages};
use hoiho_core::base::{error_at, error_in, panics};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::{Entry, FOLDER, Read};
use crate::Loader;
use crate::text::exact_text;

/// In one message. Fluent's parser recurses at each, and only it can tell which are closed again.
const MOST_BRACKETS: usize = 200;
/// The library counts these as running leftwards, because a few of their writers do so.
const MOSTLY_RIGHTWARDS: [&str; 7] = ["az", "bm", "ff", "ha", "ms", "pa", "uz"];
const MOST_FRACTION_DIGITS: usize = 9;
/// The rest would only bury these.
const MOST_FAULTS: usize = 20;

struct Fluent {
    bundle: FluentBundle<FluentResource>,
    places: BTreeMap<String, String>,
}

impl Loader {
    pub(super) fn read_language(&mut self, code: &str, paths: &[String]) -> Result<Read, Error> {
        let misnamed = |_| {
            self.error(
                paths.first().map_or(FOLDER, String::as_str),
                "name this by a language's code, such as de or pt-BR",
            )
        };
        let id: LanguageIdentifier = code.parse().map_err(misnamed)?;
        let is_rtl = id.character_direction() == CharacterDirection::RTL
            && (id.script.is_some() || !MOSTLY_RIGHTWARDS.contains(&id.language.as_str()));
        let (mut bundle, mut entries, mut faults) =
            (FluentBundle::new_concurrent(vec![id]), BTreeMap::new(), Vec::new());
        bundle.set_use_isolating(is_rtl);
        bundle.add_function("NUMBER", number).expect("a new bundle has no functions");
        for path in paths {
            let read = self.read_any(path).and_then(|bytes| Ok(exact_text(self.show(path), &bytes)?.into_owned()));
            let Ok(text) = read.map_err(|fault| faults.push(fault)) else { continue };
            let (text, file) = (text.replace("\r\n", "\n").replace('\r', "\n"), self.show(path));
            if let Err(fault) = index(&file, &text, &mut entries, &mut faults) {
                faults.push(fault);
                continue;
            }
            let resource = FluentResource::try_new(text).unwrap_or_else(|(resource, mistakes)| {
                let line_at = |byte: usize| crate::text::line_at(resource.source().trim_end(), byte);
                // A bracket that is never closed is noticed only in the next message.
                let ends = mistakes.iter().map(|it| {
                    (it, it.slice.as_ref().map_or(it.pos.start, |junk| it.pos.start.min(junk.end.saturating_sub(1))))
                });
                faults.extend(
                    ends.take(MOST_FAULTS).map(|(mistake, end)| error_at(&file, line_at(end), lowered(mistake))),
                );
                resource
            });
            bundle.add_resource_overriding(resource);
        }
        entries.retain(|key, _| bundle.has_message(key));
        faults.truncate(MOST_FAULTS);
        let places = entries.iter().map(|(key, entry)| (key.clone(), entry.place.clone())).collect();
        Ok((Language { code: code.to_owned(), is_rtl, messages: Box::new(Fluent { bundle, places }), faults }, entries))
    }
}

/// Notes where each message stands, which the parser does not tell. It fails if the file must not be parsed.
fn index(file: &str, text: &str, entries: &mut BTreeMap<String, Entry>, faults: &mut Vec<Error>) -> Result<(), Error> {
    let (mut open, mut brackets) = (None, 0);
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
        let is_key = |key: &str| {
            key.starts_with(|it: char| it.is_ascii_alphabetic() || it == '-')
                && key.trim_end().bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it))
        };
        if let Some((key, _)) = line.split_once('=').filter(|(key, _)| is_key(key)) {
            let entry = Entry { place: format!("{file}:{number}"), source: String::new() };
            let earlier = entries.insert(key.trim_end().to_owned(), entry);
            faults.extend(earlier.map(|it| error_at(file, number, format_args!("this key is at {} too", it.place))));
            (open, brackets) = (Some(key.trim_end()), 0);
        }
        if let Some(entry) = open.and_then(|key| entries.get_mut(key)) {
            entry.source.extend([line, "\n"]);
        }
        brackets += line.matches(['{', '(']).count();
        if brackets > MOST_BRACKETS {
            return Err(error_at(
                file,
                number,
                format_args!("a message may have {MOST_BRACKETS} opening brackets at most"),
            ));
        }
    }
    Ok(())
}

fn lowered(message: impl ToString) -> String {
    let mut message = message.to_string();
    message.get_mut(..1).map(str::make_ascii_lowercase);
    message
}

fn number<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let mut value = builtins::NUMBER(positional, named);
    if let FluentValue::Number(number) = &mut value {
        number
            .options
            .minimum_fraction_digits
            .iter_mut()
            .for_each(|digits| *digits = MOST_FRACTION_DIGITS.min(*digits));
    }
    value
}

/// A text is a number only if it is shown as it was written, so a player may be called 007.
fn value_of(text: &str) -> FluentValue<'_> {
    let is_short = text.len() <= 15 && text.bytes().all(|it| it.is_ascii_digit() || b"-.".contains(&it));
    match FluentValue::try_number(if is_short { text } else { "" }) {
        FluentValue::Number(number) if number.as_string() == text => FluentValue::Number(number),
        _ => text.into(),
    }
}

impl Messages for Fluent {
    fn write(&self, key: &str, arguments: &[(&str, String)]) -> Option<(String, Option<Error>)> {
        let pattern = match key.split_once('.') {
            Some((key, attribute)) => self.bundle.get_message(key)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(key)?.value()?,
        };
        let (arguments, mut mistakes) =
            (arguments.iter().map(|(name, text)| (*name, value_of(text))).collect(), Vec::new());
        let written =
            panics::catch(|| Ok(self.bundle.format_pattern(pattern, Some(&arguments), &mut mistakes).into_owned()));
        let cause = match (&written, mistakes.first()) {
            (Err(_), _) => Some("a number in this message has too many digits".to_owned()),
            (_, Some(FluentError::ResolverError(mistake))) => Some(lowered(mistake)),
            (_, other) => other.map(lowered),
        };
        Some((written.unwrap_or_else(|_| key.to_owned()), cause.map(|cause| error_in(self.place_of(key), cause))))
    }

    fn place_of(&self, key: &str) -> String {
        self.places.get(key.split('.').next().unwrap_or(key)).cloned().unwrap_or_default()
    }
}
