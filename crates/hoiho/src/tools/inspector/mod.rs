//! The inspector: any game's state as a tree, in which values can be found, changed and plotted.
//!
//! It reads the state's stored form, so a game needs no code for it. A change is input to the next tick, so a replay has it.

mod draw;
mod plot;
mod rows;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use hoiho_core::base::codec::{Branch, Edit, Leaf, encode};
use hoiho_core::input::DeviceEvent;
use hoiho_core::math::{Rect, Vec2};
use hoiho_core::{Key, MouseButton};
use plot::Plot;
use rows::{Path, Row, Tree};

use crate::driver::Driver;

pub const INSPECTOR_KEY: Key = Key::F9;
/// How long a key is held before it repeats, and then between repeats.
const REPEAT: [Duration; 2] = [Duration::from_millis(350), Duration::from_millis(60)];
/// A large state is read less often than every frame: once in the time that this many bytes are allowed.
const BYTES_A_SECOND: f64 = 20e6;

#[derive(Default)]
pub struct Inspector {
    pub is_open: bool,
    /// Whether keys go here, and not to the game.
    has_keys: bool,
    /// As it was last read, and at which tick, unless the rows must be made again.
    state: Vec<u8>,
    read_at: Option<u64>,
    next_reading: Duration,
    names: RefCell<BTreeMap<u64, Option<String>>>,
    rows: Vec<Row>,
    open: BTreeSet<Path>,
    search: String,
    /// Among the rows, as is the first that is shown.
    selected: usize,
    scroll: usize,
    /// What is being typed as the selected value, and whether the next letter replaces it all.
    typing: Option<(String, bool)>,
    /// Why the last edit was refused.
    refusal: Option<String>,
    plot: Option<Plot>,
    /// With the time of its next repeat.
    held: Option<(Key, Duration)>,
    pointer: Vec2,
}

impl Inspector {
    /// Acts on an event, and says whether it belongs here. Points are logical.
    pub fn event(&mut self, driver: &mut Driver, event: DeviceEvent) -> bool {
        let is_under_pointer = self.is_open && self.area(driver.config()).contains(self.pointer);
        match event {
            DeviceEvent::Key(INSPECTOR_KEY, true) => {
                self.is_open = !(self.is_open && self.has_keys);
                (self.has_keys, self.typing, self.read_at) = (self.is_open, None, None);
                self.names.get_mut().clear();
            }
            DeviceEvent::Pointer(point) => {
                self.pointer = point;
                return false;
            }
            DeviceEvent::MouseButton(MouseButton::Left, true) if self.is_open => {
                (self.has_keys, self.typing) = (is_under_pointer, None);
                let row = self.row_under_pointer(self.area(driver.config())).filter(|_| is_under_pointer);
                if row.is_some_and(|row| {
                    std::mem::replace(&mut self.selected, row) == row || self.rows[row].is_open.is_some()
                }) {
                    self.key(driver, Key::Enter);
                }
                return is_under_pointer;
            }
            DeviceEvent::Wheel(notches) if is_under_pointer => {
                self.select(self.selected.saturating_add_signed((-3.0 * notches) as isize))
            }
            DeviceEvent::Key(key, false) => {
                self.held.take_if(|(held, _)| *held == key);
                return false;
            }
            DeviceEvent::FocusLost => {
                self.held = None;
                return false;
            }
            _ if !(self.is_open && self.has_keys) => return false,
            DeviceEvent::Text(letter) => self.type_letter(letter),
            // Those of the overlay and the timeline.
            DeviceEvent::Key(key, true) if key.name().starts_with(['F', 'P']) && key != Key::Period => return false,
            DeviceEvent::Key(key, true) => {
                let repeats =
                    matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight | Key::Backspace);
                self.held = repeats.then(|| (key, driver.clock.now() + REPEAT[0]));
                self.key(driver, key);
            }
            _ => return false,
        }
        self.refresh(driver);
        true
    }

    fn type_letter(&mut self, letter: char) {
        match &mut self.typing {
            Some((text, is_fresh)) => {
                text.truncate(if std::mem::take(is_fresh) { 0 } else { text.len() });
                text.push(letter);
            }
            None if letter != ' ' => self.search_for(|search| search.extend(letter.to_lowercase())),
            None => {}
        }
    }

    fn search_for(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.search);
        (self.selected, self.read_at, self.refusal) = (0, None, None);
    }

    fn select(&mut self, row: usize) {
        (self.selected, self.typing, self.refusal) = (row.min(self.rows.len().saturating_sub(1)), None, None);
    }

    fn key(&mut self, driver: &mut Driver, key: Key) {
        let is_open = self.rows.get(self.selected).and_then(|row| row.is_open);
        match (key, &mut self.typing) {
            (Key::Escape, Some(_)) => self.select(self.selected),
            (Key::Escape, None) if self.search.is_empty() => self.is_open = false,
            (Key::Escape, None) => self.search_for(String::clear),
            (Key::Tab, _) => (self.has_keys, self.typing) = (false, None),
            (Key::Backspace, Some((text, is_fresh))) => *is_fresh &= text.pop().is_none(),
            (Key::Backspace, None) => self.search_for(|search| _ = search.pop()),
            (Key::ArrowUp, _) => self.select(self.selected.saturating_sub(1)),
            (Key::ArrowDown, _) => self.select(self.selected + 1),
            (Key::Enter | Key::NumpadEnter, Some((text, _))) => {
                let text = text.clone();
                self.edit(driver, |_, _| Some(text));
            }
            (_, Some(_)) => {}
            (Key::Enter | Key::NumpadEnter | Key::ArrowLeft | Key::ArrowRight, None) if is_open.is_some() => {
                let opens = key == Key::ArrowRight || key != Key::ArrowLeft && is_open == Some(false);
                self.path().map(|path| if opens { self.open.insert(path) } else { self.open.remove(&path) });
                self.read_at = None;
            }
            (Key::Enter | Key::NumpadEnter, None) => self.begin_typing(driver),
            (Key::ArrowLeft | Key::ArrowRight, None) => {
                self.edit(driver, |tree, leaf| tree.nudged(leaf, if key == Key::ArrowLeft { -1 } else { 1 }));
            }
            (Key::Space, None) => self.turn_plot(driver),
            _ => {}
        }
    }

    fn path(&self) -> Option<Path> {
        self.rows.get(self.selected)?.path.clone()
    }

    fn leaf(&self) -> Option<Leaf<'_>> {
        Some(Branch::root(&self.state).at(&self.path()?)?.leaf())
    }

    fn tree<'a>(&'a self, driver: &'a Driver) -> Tree<'a> {
        Tree { assets: &driver.painter.stage().assets, names: &self.names }
    }

    /// A switch is turned over at once.
    fn begin_typing(&mut self, driver: &mut Driver) {
        match self.leaf() {
            Some(Leaf::Bool(value)) => self.edit(driver, |_, _| Some((!value).to_string())),
            leaf => self.typing = leaf.and_then(|leaf| self.tree(driver).typed(leaf)).map(|text| (text, true)),
        }
    }

    /// Gives the selected value another, as a function spells it.
    fn edit(&mut self, driver: &mut Driver, spell: impl FnOnce(&Tree<'_>, Leaf<'_>) -> Option<String>) {
        let Some((path, leaf)) = self.path().zip(self.leaf()) else { return };
        let Some(text) = spell(&self.tree(driver), leaf) else { return };
        let encoded = self.tree(driver).parse(leaf, &text).and_then(|value| {
            let edit = Edit { path, value: value.into() };
            let fits = driver.ticker.shown().snapshot.try_edit(&edit).and_then(|()| encode(&edit));
            // The path is in sight already.
            let cause =
                |message: String| message.split_once(": ").map_or(message.clone(), |(_, cause)| cause.to_owned());
            let is_playing = "a replay or a script is playing; pause it and take over first";
            if driver.is_hands_off() {
                Err(is_playing.to_owned())
            } else {
                fits.map_err(|error| cause(error.to_string()))
            }
        });
        self.refusal = encoded.as_ref().err().cloned();
        if let Ok(encoded) = encoded {
            driver.mail.lock().input.push_edit(Duration::ZERO, encoded.into());
            self.typing = None;
            if driver.is_paused() {
                driver.ticker.step_once();
            }
        }
    }

    /// From none to the last seconds, to the whole timeline, and to none again.
    fn turn_plot(&mut self, driver: &mut Driver) {
        let Some(path) = self.path().filter(|_| self.leaf().and_then(rows::number).is_some()) else { return };
        self.plot = match self.plot.take().filter(|plot| plot.path == path) {
            Some(mut plot) => (!std::mem::replace(&mut plot.is_whole, true)).then_some(plot),
            None => Some(driver.ticker.with_runner(|runner| Plot::of(path, &runner.timeline, self.state.len()))),
        };
    }

    /// Repeats a held key, and keeps up with the game. Called once a frame.
    pub fn frame(&mut self, driver: &mut Driver) {
        let now = driver.clock.now();
        if let Some((key, _)) = self.held.filter(|(_, due)| self.is_open && self.has_keys && *due <= now) {
            self.held = Some((key, now + REPEAT[1]));
            self.key(driver, key);
        }
        self.refresh(driver);
    }

    fn refresh(&mut self, driver: &Driver) {
        let (snapshot, now) = (&driver.ticker.shown().snapshot, driver.clock.now());
        let is_stale = self.read_at.is_none_or(|tick| tick != snapshot.ticks() && now >= self.next_reading);
        if is_stale && (self.is_open || self.plot.is_some()) {
            self.state =
                snapshot.encode_game().map_err(|error| self.refusal = Some(error.to_string())).unwrap_or_default();
            // Searching spells out every path, which takes far longer than reading.
            let work = self.state.len() as f64 * if self.search.is_empty() { 1.0 } else { 20.0 };
            self.next_reading = now + Duration::from_secs_f64(work / BYTES_A_SECOND);
            if let Some(plot) = &mut self.plot {
                plot.note(snapshot.ticks(), &self.state, !driver.is_paused());
                plot.forget_before(driver.mail.lock().reach.0);
            }
            self.make_rows(driver, self.read_at.is_some());
            self.read_at = Some(snapshot.ticks());
        }
        let seen = Self::rows_seen(self.area(driver.config()));
        self.scroll = self
            .scroll
            .min(self.selected)
            .min(self.rows.len().saturating_sub(seen))
            .max((self.selected + 1).saturating_sub(seen));
    }

    /// `follows` keeps the selection on its value, while rows come and go above it.
    fn make_rows(&mut self, driver: &Driver, follows: bool) {
        let (tree, mut path, mut rows, selected) = (self.tree(driver), rows::root(), Vec::new(), self.path());
        match Branch::root(&self.state).at(&path).filter(|_| self.is_open) {
            Some(game) if self.search.is_empty() => tree.list(game, &mut path, 0, &self.open, &mut rows),
            Some(game) => tree.search(game, (&mut path, ""), &self.search, &self.open, &mut rows),
            None => {}
        }
        self.rows = rows;
        match self.rows.iter().position(|row| follows && row.path == selected) {
            Some(row) => self.selected = row,
            None => (self.selected, self.typing) = (self.selected.min(self.rows.len().saturating_sub(1)), None),
        }
    }

    fn row_under_pointer(&self, area: Rect) -> Option<usize> {
        let row = (((self.pointer.y - area.min.y) / draw::LINE) as usize).checked_sub(1)?;
        Some(self.scroll + row).filter(|index| row < Self::rows_seen(area) && *index < self.rows.len())
    }
}
