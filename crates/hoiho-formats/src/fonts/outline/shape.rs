//! Shaping, through harfrust: which glyphs stand for some letters, and where they go.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use harfrust::{
    BufferFlags, Direction, Script, ShapeOptions, ShapePlan, ShaperData, ShaperInstance, UnicodeBuffer, script,
};
use hoiho_core::assets::font::{Run, Shaped};
use hoiho_core::assets::lock;
use hoiho_core::math::vec2;
use skrifa::{FontRef, MetadataProvider};

/// More are made only by a game that animates a weight.
const MOST_PLANS: usize = 64;

/// A script, whether it runs from right to left, a weight and a language.
type Purpose = (Option<Script>, bool, u16, String);

pub(super) struct Shaper {
    data: ShaperData,
    is_symbol: bool,
    plans: Mutex<HashMap<Purpose, Arc<ShapePlan>>>,
}

impl Shaper {
    pub fn new(font: &FontRef) -> Self {
        Self { data: ShaperData::new(font), is_symbol: super::is_symbol(font), plans: Mutex::default() }
    }

    pub fn shape(&self, font: &FontRef, run: &Run<'_>) -> Vec<Shaped> {
        let instance = ShaperInstance::from_coords(font, super::location(font, run.weight).coords().iter().copied());
        let (shaper, charmap) = (self.data.shaper(font).instance(Some(&instance)).build(), font.charmap());
        let direction = if run.is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        let (language, mut all) = (run.language.parse().ok(), Vec::new());
        for (bytes, script) in scripts(run) {
            let mut buffer = UnicodeBuffer::new();
            for (at, letter) in run.text[bytes.clone()].char_indices().filter(|(_, letter)| !letter.is_control()) {
                let symbol = u8::try_from(letter).ok().filter(|_| self.is_symbol && charmap.map(letter).is_none());
                let symbol = symbol.and_then(|code| char::from_u32(super::SYMBOLS + u32::from(code)));
                let letter = symbol.filter(|symbol| charmap.map(*symbol).is_some()).unwrap_or(letter);
                let is_unknown_space = letter.is_whitespace() && charmap.map(letter).is_none();
                buffer.add(if is_unknown_space { ' ' } else { letter }, (bytes.start + at) as u32);
            }
            buffer.set_pre_context(&run.text[..bytes.start]);
            buffer.set_post_context(&run.text[bytes.end..]);
            buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
            buffer.set_direction(direction);
            script.inspect(|script| buffer.set_script(*script));
            let plan = {
                let mut plans = lock(&self.plans);
                if plans.len() > MOST_PLANS {
                    plans.clear();
                }
                let make = || Arc::new(ShapePlan::new(&shaper, direction, script, language.as_ref(), &[]));
                plans.entry((script, run.is_rtl, run.weight, run.language.to_owned())).or_insert_with(make).clone()
            };
            let (glyphs, start) = (shaper.shape(buffer, ShapeOptions::new().plan(Some(&plan))), all.len());
            all.extend(glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()).map(|(glyph, place)| Shaped {
                id: glyph.glyph_id,
                byte: glyph.cluster as usize,
                advance: place.x_advance as f32,
                offset: vec2(place.x_offset as f32, -(place.y_offset as f32)),
            }));
            if run.is_rtl {
                all[start..].reverse();
            }
        }
        all
    }
}

/// The stretches of a run that have one script. Spaces, digits and marks go with the letters before them.
fn scripts(run: &Run<'_>) -> Vec<(Range<usize>, Option<Script>)> {
    let (mut found, mut probe) = (vec![(run.bytes.clone(), None)], UnicodeBuffer::new());
    for (at, letter) in run.text[run.bytes.clone()].char_indices() {
        let own = if letter.is_ascii() {
            letter.is_ascii_alphabetic().then_some(script::LATIN)
        } else {
            probe.clear();
            probe.add(letter, 0);
            probe.guess_segment_properties();
            Some(probe.script()).filter(|own| *own != script::UNKNOWN)
        };
        match found.last_mut() {
            Some((bytes, Some(last))) if own.is_some_and(|own| own != *last) => {
                bytes.end = run.bytes.start + at;
                found.push((run.bytes.start + at..run.bytes.end, own));
            }
            Some((_, last)) => *last = last.or(own),
            None => {}
        }
    }
    found
}
