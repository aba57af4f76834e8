//! Runs a text through the stages of layout, and keeps the outcome for the frames that follow.

use std::collections::HashMap;
use std::hash::Hash;
use std::panic::Location;
use std::sync::{Arc, Mutex, MutexGuard};

use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::Layout;
use super::fonts::Fonts;
use super::lines::{Scratch, Setter};
use super::markup::{Marked, Names};
use super::shape::Shaper;
use super::words::{Translator, Word, is_translated};
use crate::assets::font::{Font, FontData, Shapes};
use crate::assets::{Language, lock};
use crate::base::{Error, did_you_mean, error_in};
use crate::input::Label;
use crate::sim::Stage;

/// Layouts that have not been used while this many bytes of others were are dropped.
const BYTES_IN_A_GENERATION: usize = 4 << 20;
/// Up to this length, a plain text in a bitmap font is laid out each time, so a score that counts allocates nothing.
const SHORT: usize = 24;

/// All that decides where letters go.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub font: Font,
    pub wrap: Option<f32>,
    pub line_spacing: f32,
    /// Where the game asked for it.
    pub markup: Option<&'static Location<'static>>,
    /// Whose buttons the prompts name. None is whoever played last.
    pub player: Option<usize>,
    pub lines: Option<u32>,
    pub page: Option<u32>,
}

impl Style {
    pub const fn of(font: Font) -> Self {
        Self { font, wrap: None, line_spacing: 1.0, markup: None, player: None, lines: None, page: None }
    }
}

/// Knows what a player must press for the button at a place in the game's list.
pub(crate) trait Prompts {
    fn prompt(&self, player: Option<usize>, button: u8) -> Label;
}

#[derive(Clone, Copy)]
pub(crate) struct Typesetter<'a> {
    pub stage: &'a Stage,
    pub language: Option<&'a Language>,
    pub prompts: &'a dyn Prompts,
}

#[derive(Default)]
struct Layouts {
    recent: HashMap<u128, Arc<Layout>>,
    older: HashMap<u128, Arc<Layout>>,
    /// Of the recent ones.
    bytes: usize,
    spare: Option<Box<(Layout, Scratch)>>,
}

impl Layouts {
    fn find(&mut self, key: u128) -> Option<Arc<Layout>> {
        self.recent.get(&key).cloned().or_else(|| self.older.remove(&key).inspect(|layout| self.keep(key, layout)))
    }

    fn keep(&mut self, key: u128, layout: &Arc<Layout>) {
        if self.bytes > BYTES_IN_A_GENERATION {
            std::mem::swap(&mut self.recent, &mut self.older);
            self.recent.clear();
            self.bytes = 0;
        }
        self.bytes += layout.bytes();
        self.recent.insert(key, layout.clone());
    }
}

impl<'a> Typesetter<'a> {
    /// Whether screens are mirrored.
    pub fn is_rtl(&self) -> bool {
        self.language.is_some_and(|language| language.is_rtl)
    }

    pub fn translate(&self, text: &str) -> String {
        self.translator(false).translate(text, 0)
    }

    /// Lends the layout of a text. It has no lines if the size is one at which nothing can be seen.
    pub fn with_layout<T>(&self, text: &str, style: &Style, lend: impl FnOnce(&Layout) -> T) -> T {
        let fonts = Fonts::new(&self.stage.assets, &style.font, [self.language, self.stage.language(None)]);
        let is_bitmap = matches!(fonts.first().0.shapes, Shapes::Bitmaps(_));
        if is_bitmap && text.len() <= SHORT && text.is_ascii() && style.markup.is_none() {
            let mut spare = self.layouts().spare.take().unwrap_or_default();
            self.lay_out(text, style, &fonts, &mut spare.1, &mut spare.0);
            let answer = lend(&spare.0);
            self.layouts().spare = Some(spare);
            return answer;
        }
        lend(&self.kept(text, style, &fonts))
    }

    fn kept(&self, text: &str, style: &Style, fonts: &Fonts<'_>) -> Arc<Layout> {
        let key = self.key(text, style);
        let known = self.layouts().find(key);
        known.unwrap_or_else(|| {
            let mut layout = Layout::default();
            self.lay_out(text, style, fonts, &mut Scratch::default(), &mut layout);
            layout.pieces.shrink_to_fit();
            let layout = Arc::new(layout);
            self.layouts().keep(key, &layout);
            layout
        })
    }

    fn layouts(&self) -> MutexGuard<'a, Layouts> {
        let layouts = self.stage.assets.layouts.get_or_init(|| Box::new(Mutex::<Layouts>::default()));
        lock(layouts.downcast_ref().expect("nothing else is kept there"))
    }

    fn key(&self, text: &str, Style { font, wrap, line_spacing, markup, player, .. }: &Style) -> u128 {
        let mut hasher = std::hash::DefaultHasher::new();
        let numbers = [font.size, *wrap, Some(*line_spacing)].map(|number| number.map(f32::to_bits));
        (font.id.is_some(), numbers, font.weight, markup.is_some(), self.language.map(|it| &it.code)).hash(&mut hasher);
        font.named_fonts().for_each(|id| id.hash.hash(&mut hasher));
        let buttons = if markup.is_some() { self.stage.config.controls.buttons.len() as u8 } else { 0 };
        (0..buttons).for_each(|button| self.prompts.prompt(*player, button).hash(&mut hasher));
        xxh3_128_with_seed(text.as_bytes(), std::hash::Hasher::finish(&hasher))
    }

    fn translator(&self, escapes: bool) -> Translator<'a> {
        Translator { languages: [self.language, self.stage.language(None)], escapes, ..Translator::default() }
    }

    fn lay_out(&self, text: &str, style: &Style, fonts: &Fonts<'_>, scratch: &mut Scratch, layout: &mut Layout) {
        let mut translator = is_translated(text).then(|| self.translator(style.markup.is_some()));
        let translated = translator.as_mut().map(|translator| translator.translate(text, 0));
        let (text, translator) = (translated.as_deref().unwrap_or(text), translator.unwrap_or_default());
        let marked = style.markup.map(|_| self.read_markup(text, style));
        let (is_marked, marked) = (marked.is_some(), marked.unwrap_or_default());
        let of_files = translator.languages.iter().flatten().flat_map(|language| language.faults.iter().cloned());
        layout.faults = of_files.chain(translator.faults).collect();
        if let Some((byte, cause)) = marked.fault {
            match translator.messages.iter().find(|(bytes, ..)| bytes.contains(&byte)) {
                Some((_, language, key)) => layout.faults.push(error_in(language.messages.place_of(key), cause)),
                None => layout.fault_of_caller = Some(cause),
            }
        }

        let ((first, unit), size) = (fonts.first(), fonts.size);
        // Lines lie evenly on a screen of logical pixels only if they are whole ones apart.
        let whole = |length: f32| if size >= 4.0 { length.round() } else { length };
        (layout.size, layout.is_pixel_font) = (size, matches!(first.shapes, Shapes::Bitmaps(_)));
        (layout.line_height, layout.baseline) = (whole(first.line_height * unit), whole(first.baseline * unit));
        layout.pieces.clear();
        layout.lines.clear();
        layout.faces.clear();
        if size > 0.0 && size.is_finite() {
            let (assets, language) = (&self.stage.assets, self.language.map_or("", |language| &language.code));
            let weight = style.font.weight.unwrap_or(FontData::REGULAR);
            let shaper =
                Shaper { assets, fonts, looks: &marked.looks, weight, language, line_height: layout.line_height };
            let wrap = style.wrap.filter(|wrap| !wrap.is_nan()).unwrap_or(f32::INFINITY);
            let setter = Setter { shaper, wrap, is_rtl: translator.is_rtl, pages: &marked.pages };
            setter.set(if is_marked { &marked.text } else { text }, scratch, layout);
        }
        let step = layout.line_height.max(whole(fonts.room_for_language(&layout.faces)));
        layout.line_step = Some(whole(step * style.line_spacing)).filter(|step| step.is_finite()).unwrap_or(step);
        layout.looks = marked.looks;
        layout.faults.extend(fonts.faults());
    }

    fn read_markup(&self, text: &str, style: &Style) -> Marked {
        let buttons = &self.stage.config.controls.buttons;
        let prompt = &mut |name: &str| {
            let hint = || did_you_mean(name, buttons.iter().map(|button| button.name()));
            let place = buttons.iter().position(|button| button.name().eq_ignore_ascii_case(name));
            let place = place.ok_or_else(|| format!("there is no button named \"{name}\"{}", hint()))?;
            Ok(self.translate(&Word(self.prompts.prompt(style.player, place as u8)).to_string()))
        };
        Marked::read(text, Names { prompt, has_sprite: &|sprite| self.stage.assets.has(sprite) })
    }
}

impl Layout {
    /// What is wrong with the text, given where the game asked for markup.
    pub fn all_faults(&self, style: &Style) -> impl Iterator<Item = Error> {
        let own = self.fault_of_caller.as_ref().zip(style.markup);
        let own = own.map(|(cause, place)| crate::base::error_at(place.file(), place.line() as usize, cause));
        self.faults.iter().cloned().chain(own)
    }
}
