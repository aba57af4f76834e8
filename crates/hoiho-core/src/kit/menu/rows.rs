//! The rows that a game lists in each tick.

use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;

use super::layout::{SPARE_WIDTH, VALUE_WIDTH};
use super::skin::Cue;
use super::{Act, Kind, Menu, Mode, Row};
use crate::sim::Tick;

const SLIDER_STEPS: f32 = 20.0;
/// What a pad can enter in a text field.
const DIAL: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";

/// A menu during one tick. Each call adds a row below the last, and says what the player did to it.
///
/// Rows may come and go from tick to tick. Once one has been used, the others may be left out for that tick, so a chain
/// of `else if` works.
pub struct MenuRows<'a> {
    pub(super) menu: &'a mut Menu,
    pub(super) tick: &'a Tick,
    /// How many calls of `page` this is inside, and how many rows that page has so far.
    depth: usize,
    count: usize,
    act: Option<Act>,
    /// While it is set, the page keeps the rows that are not listed again.
    was_used: bool,
    words: &'static [(&'static str, &'static str)],
}

impl<'a> MenuRows<'a> {
    pub(super) fn begin(menu: &'a mut Menu, tick: &'a Tick, title: impl Display, act: Option<Act>) -> Self {
        if act.is_none() {
            menu.page.listed = 0;
        }
        if menu.page.line_height == 0.0 {
            menu.page.line_height = tick.measure("Ag").font(menu.skin.font).size().y;
        }
        let mut rows = Self { menu, tick, depth: 0, count: 0, act, was_used: act.is_some(), words: &[] };
        rows.set_title(title);
        rows
    }
}

impl MenuRows<'_> {
    /// A line of text, which cannot be chosen.
    pub fn text(&mut self, text: impl Display) {
        self.add(Kind::Text, text, "");
    }

    /// A button. Returns whether it was chosen in this tick.
    pub fn button(&mut self, label: impl Display) -> bool {
        let is_chosen = self.act() == Some(Act::Choose);
        self.add(Kind::Button, label, "");
        self.cue_if(is_chosen, Cue::Choose)
    }

    /// Whether the player asked to leave the menu in this tick: by Esc, a phone's Back, or a pad's East or Start.
    ///
    /// It adds no row. A menu that can be left should also have a button for that, for the mouse and for fingers.
    pub fn back(&mut self) -> bool {
        self.cue_if(self.act == Some(Act::Back), Cue::Back)
    }

    /// A switch. Returns whether the player changed it in this tick.
    pub fn switch(&mut self, label: impl Display, on: &mut bool) -> bool {
        let is_flipped = matches!(self.act(), Some(Act::Choose | Act::Step(_)));
        *on ^= is_flipped;
        self.add(Kind::Switch(*on), label, "");
        self.cue_if(is_flipped, Cue::Move)
    }

    /// A slider with twenty steps. Returns whether the player changed it in this tick.
    pub fn slider(&mut self, label: impl Display, value: &mut f32, range: RangeInclusive<f32>) -> bool {
        let (start, end, before) = (*range.start(), *range.end(), *value);
        let share_of = |value: f32| Some((value - start) / (end - start)).filter(|it| !it.is_nan()).unwrap_or(0.0);
        let wanted = match self.act() {
            Some(Act::Step(steps)) => Some(share_of(before).clamp(0.0, 1.0) + steps as f32 / SLIDER_STEPS),
            Some(Act::Slide(share)) => Some(share),
            _ => None,
        };
        if let Some(step) = wanted.map(|share| (share.clamp(0.0, 1.0) * SLIDER_STEPS).round()) {
            *value = if step == SLIDER_STEPS { end } else { start + (end - start) * step / SLIDER_STEPS };
        }
        self.add(Kind::Slider(share_of(*value).clamp(0.0, 1.0)), label, "");
        self.cue_if(wanted.is_some() && *value != before, Cue::Move)
    }

    /// One of several values, each with its name. Returns whether the player changed it in this tick.
    pub fn choice<T: PartialEq + Clone>(
        &mut self,
        label: impl Display,
        value: &mut T,
        options: &[(T, impl Display)],
    ) -> bool {
        let before = options.iter().position(|(option, _)| option == value);
        let steps = match self.act() {
            Some(Act::Choose) => 1,
            Some(Act::Step(steps)) => steps,
            _ => 0,
        };
        let turned = before.map_or(0, |index| (index as i32 + steps).rem_euclid(options.len() as i32) as usize);
        let chosen = options.get(turned).filter(|_| steps != 0 && before != Some(turned));
        if let Some((option, _)) = chosen {
            value.clone_from(option);
        }
        match chosen.or(before.map(|index| &options[index])) {
            Some((_, name)) => self.add(Kind::Choice, label, name),
            None => self.add(Kind::Choice, label, "–"),
        }
        self.cue_if(chosen.is_some(), Cue::Move)
    }

    /// A text of at most so many letters, which the player can edit after choosing the row. Returns whether the player
    /// finished doing so in this tick.
    ///
    /// On a D-pad, right adds a letter, up and down turn it, and left erases it.
    pub fn text_field(&mut self, label: impl Display, text: &mut String, most_letters: usize) -> bool {
        let (act, room) = (self.act(), most_letters.saturating_sub(text.chars().count()));
        if (self.has_focus() && self.menu.mode == Mode::Typing) || act.is_some() {
            text.extend(self.tick.typed().take(room));
        }
        match act {
            Some(Act::Erase) => _ = text.pop(),
            Some(Act::Dial(turns)) if turns != 0 && !text.is_empty() => {
                let last = text.pop().and_then(|last| DIAL.iter().position(|it| char::from(*it) == last));
                text.push(DIAL[last.map_or(0, |at| (at as i32 + turns).rem_euclid(DIAL.len() as i32) as usize)].into());
            }
            Some(Act::Dial(_)) if text.chars().count() < most_letters => text.push('A'),
            _ => {}
        }
        self.add(Kind::Field, label, &text);
        act == Some(Act::Choose)
    }

    /// A button that opens another page, whose rows `fill` lists while it is open. The page ends with a row to go back.
    pub fn page(&mut self, label: impl Display, fill: impl FnOnce(&mut Self)) {
        let is_entered = self.menu.path.get(self.depth) == Some(&self.count);
        self.add(Kind::Page, &label, "");
        if is_entered {
            let outer = std::mem::take(&mut self.count);
            self.depth += 1;
            self.set_title(label);
            fill(self);
            self.add(Kind::Back, "Back", "");
            (self.depth, self.count) = (self.depth - 1, outer);
        }
    }

    /// Shows the rows and pages after this call in other words, such as `&[("Back", "Zurück"), ("Music", "Musik")]`.
    ///
    /// This is how to translate the words that the engine supplies.
    pub fn translate(&mut self, words: &'static [(&'static str, &'static str)]) {
        self.words = words;
    }

    /// Whether the rows being listed are those of the page that the player is on.
    pub(super) fn is_open(&self) -> bool {
        self.depth == self.menu.path.len()
    }

    /// Whether the next row has the focus.
    pub(super) fn has_focus(&self) -> bool {
        self.is_open() && self.count == self.menu.page.focus
    }

    /// What was done to the next row.
    pub(super) fn act(&self) -> Option<Act> {
        self.act.filter(|act| self.has_focus() && *act != Act::Back)
    }

    fn cue_if(&self, happened: bool, cue: Cue) -> bool {
        if happened {
            self.menu.skin.play(self.tick, cue);
        }
        happened
    }

    pub(super) fn translated(&self, word: &'static str) -> &'static str {
        self.words.iter().find(|(original, _)| *original == word).map_or(word, |(_, other)| other)
    }

    pub(super) fn set_title(&mut self, title: impl Display) {
        if self.is_open() && self.menu.page.remark_ticks == 0 && rewrite(&mut self.menu.page.title, title, self.words) {
            let width = self.width_of(&self.menu.page.title);
            self.make_room(width);
        }
    }

    pub(super) fn add(&mut self, kind: Kind, label: impl Display, value: impl Display) {
        let index = self.count;
        self.count += 1;
        if !self.is_open() {
            return;
        }
        let page = &mut self.menu.page;
        page.rows.resize_with(page.rows.len().max(self.count), Row::default);
        page.listed = if self.was_used { page.listed.max(self.count) } else { self.count };
        let row = &mut page.rows[index];
        row.kind = kind;
        // What a player has typed is never translated.
        let value_words = if kind == Kind::Field { &[] } else { self.words };
        if rewrite(&mut row.label, label, self.words) | rewrite(&mut row.value, value, value_words) {
            let (row, line) = (&self.menu.page.rows[index], self.menu.page.line_height);
            let value_width = match kind {
                Kind::Text | Kind::Button | Kind::Page | Kind::Back => 0.0,
                Kind::Switch(_) | Kind::Slider(_) | Kind::Field => VALUE_WIDTH * line,
                Kind::Choice | Kind::Rebind => (self.width_of(&row.value) + 1.5 * line).max(VALUE_WIDTH * line),
            };
            self.make_room(self.width_of(&row.label) + value_width);
        }
    }

    fn width_of(&self, text: &str) -> f32 {
        self.tick.measure(text).font(self.menu.skin.font).size().x
    }

    fn make_room(&mut self, width: f32) {
        let page = &mut self.menu.page;
        page.width = page.width.max(width + SPARE_WIDTH * page.line_height);
    }
}

/// Makes `kept` read as `text` does, and returns whether that changed it. If not, nothing was allocated.
fn rewrite(kept: &mut String, text: impl Display, words: &[(&str, &str)]) -> bool {
    let translation = words.iter().find(|(original, _)| reads_as(&text, original)).map(|(_, other)| other);
    let text: &dyn Display = translation.map_or(&text, |other| other);
    let differs = !reads_as(text, kept);
    if differs {
        kept.clear();
        let _ = write!(kept, "{text}");
    }
    differs
}

fn reads_as(text: &dyn Display, expected: &str) -> bool {
    struct Rest<'a>(&'a str);

    impl Write for Rest<'_> {
        fn write_str(&mut self, part: &str) -> fmt::Result {
            self.0.strip_prefix(part).map(|rest| self.0 = rest).ok_or(fmt::Error)
        }
    }

    let mut rest = Rest(expected);
    write!(rest, "{text}").is_ok() && rest.0.is_empty()
}
