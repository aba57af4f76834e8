//! The rows that a game lists in each tick.

use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;

use super::layout::SPARE_WIDTH;
use super::{Kind, Menu, Mode, Row};
use crate::draw::{Word, is_translated};
use crate::kit::ui::edit::Field;
use crate::kit::ui::paint::{Sizes, VALUE_WIDTH};
use crate::kit::ui::skin::Cue;
use crate::kit::ui::{Act, values};
use crate::sim::Tick;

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

    /// A slider with twenty steps, which shows its number. Returns whether the player changed it in this tick.
    pub fn slider(&mut self, label: impl Display, value: &mut f32, range: RangeInclusive<f32>) -> bool {
        let (index, (share, has_changed)) = (self.count, values::slide(self.act(), value, &range));
        self.add(Kind::Slider(share), label, "");
        if self.is_open() {
            rewrite(&mut self.menu.page.rows[index].number, values::number(*value, &range), &[]);
        }
        self.cue_if(has_changed, Cue::Move)
    }

    /// One of several values, each with its name. Returns whether the player changed it in this tick.
    pub fn choice<T: PartialEq + Clone>(
        &mut self,
        label: impl Display,
        value: &mut T,
        options: &[(T, impl Display)],
    ) -> bool {
        let (chosen, has_changed) = values::turn(self.act(), value, options);
        match chosen {
            Some(index) => self.add(Kind::Choice, label, &options[index].1),
            None => self.add(Kind::Choice, label, "–"),
        }
        self.cue_if(has_changed, Cue::Move)
    }

    /// A text of at most so many letters, which the player can edit after choosing the row. Returns whether the player
    /// finished doing so in this tick.
    ///
    /// On a D-pad, right adds a letter, up and down turn it, and left erases it.
    pub fn text_field(&mut self, label: impl Display, text: &mut String, most_letters: usize) -> bool {
        let (act, tick, Sizes { line, unit, .. }) = (self.act(), self.tick, Sizes::of(self.menu.page.line_height));
        if (self.has_focus() && self.menu.mode == Mode::Typing) || act.is_some() {
            let field =
                Field { typesetter: tick.typesetter(), font: self.menu.skin.font, width: VALUE_WIDTH * line, unit };
            self.menu.caret.edit(tick, field, text, most_letters, act);
        }
        self.add(Kind::Field, label, &text);
        act == Some(Act::Choose)
    }

    /// A button that opens another page, whose rows `fill` lists while it is open. The page ends with a row to go back.
    pub fn page(&mut self, label: impl Display, fill: impl FnOnce(&mut Self)) {
        self.bare_page(label, |page| {
            fill(page);
            page.add(Kind::Back, page.word("Back"), "");
        });
    }

    /// A button for what cannot be undone. It asks a question first, and returns whether the player said yes in this tick.
    pub fn confirm(&mut self, label: impl Display, question: impl Display) -> bool {
        let mut is_sure = false;
        self.bare_page(label, |page| {
            page.text(question);
            page.add(Kind::Back, page.word("No"), "");
            is_sure = page.button(page.word("Yes"));
        });
        self.menu.is_answered |= is_sure;
        is_sure
    }

    fn bare_page(&mut self, label: impl Display, fill: impl FnOnce(&mut Self)) {
        let is_entered = self.menu.path.get(self.depth) == Some(&self.count);
        self.add(Kind::Page, &label, "");
        if is_entered {
            let outer = std::mem::take(&mut self.count);
            self.depth += 1;
            self.set_title(label);
            fill(self);
            (self.depth, self.count) = (self.depth - 1, outer);
        }
    }

    /// Shows the rows and pages after this call in other words, such as `&[("Back", "Zurück"), ("Music", "Musik")]`.
    ///
    /// It rewords the engine's rows in a game with one language. For several, see [`tr`](crate::tr).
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

    /// One of the engine's words: as the game has reworded it, or else in the player's language.
    pub(super) fn word<W: Display>(&self, word: W) -> impl Display + use<W> {
        let reworded = self.words.iter().find(|(original, _)| reads_as(&word, original)).map(|(_, other)| *other);
        let has_languages = self.tick.assets().language_codes().len() > 0;
        fmt::from_fn(move |out| match reworded {
            Some(other) => out.write_str(other),
            None if has_languages => Word(&word).fmt(out),
            None => word.fmt(out),
        })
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
        if !matches!(kind, Kind::Slider(_)) {
            row.number.clear();
        }
        // What a player has typed is never translated.
        let value_words = if kind == Kind::Field { &[] } else { self.words };
        if rewrite(&mut row.label, label, self.words) | rewrite(&mut row.value, value, value_words) {
            self.make_room(self.menu.page.rows[index].width(self.menu.page.line_height, |text| self.width_of(text)));
        }
    }

    /// That of a translation is left out, so that the state is the same in every language.
    fn width_of(&self, text: &str) -> f32 {
        if is_translated(text) { 0.0 } else { self.tick.measure(text).font(self.menu.skin.font).size().x }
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
