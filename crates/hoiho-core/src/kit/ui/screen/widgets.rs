//! Listing a screen: the options of a widget, and the widgets that hold others.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::panic::Location;

use hoiho_draw::Color;

use super::Ui;
use super::layout::Layout;
use super::navigate::Deed;
use super::node::{Id, Kind, Motion, Node, Options};
use crate::assets::font::Font;
use crate::base::math::{Rect, Vec2};
use crate::draw::{Anchor, Animation, Sprite};
use crate::kit::ui::skin::Cue;
use crate::kit::ui::{Act, glide};
use crate::sim::Tick;

/// A screen during one tick. Each call adds a widget after the last, and says what the player did to it.
///
/// Options go before their widget, as in `ui.tooltip("Costs 5").enabled(gold >= 5).button("Buy")`.
pub struct Widgets<'a> {
    pub(super) ui: &'a mut Ui,
    pub(super) tick: &'a Tick,
    pub(super) deed: Deed,
    /// The screen as the player saw it, and the places of its nodes.
    earlier: Ui,
    places: BTreeMap<Id, usize>,
    layout: std::cell::OnceCell<Layout>,
    /// What is being filled, and how many of each sort it has so far.
    parent: (Id, [u32; Kind::SORTS]),
    latest: Id,
    pub(super) options: Options,
    pub(super) has_spoken: bool,
    takes_shortcuts: bool,
    /// Whether that of the next widget was pressed.
    shortcut: bool,
}

impl<'a> Widgets<'a> {
    pub(super) fn begin(ui: &'a mut Ui, tick: &'a Tick, deed: Deed, takes_shortcuts: bool) -> Self {
        let earlier = Ui { nodes: std::mem::take(&mut ui.nodes), skin: ui.skin, ..Ui::default() };
        let places = earlier.nodes.iter().enumerate().map(|(index, node)| (node.id, index)).collect();
        let (parent, latest, options, layout) =
            ((Id::default(), [0; _]), Id::default(), Options::default(), Default::default());
        let (has_spoken, shortcut) = (false, false);
        let mut widgets = Self {
            ui,
            tick,
            deed,
            earlier,
            places,
            layout,
            parent,
            latest,
            options,
            has_spoken,
            takes_shortcuts,
            shortcut,
        };
        widgets.add(Kind::Layer(Vec2::splat(0.5)), "", "");
        widgets.parent = (widgets.latest, [0; _]);
        widgets
    }

    pub(super) fn next_id(&self, kind: Kind) -> Id {
        self.parent.0.child(kind.sort(), self.parent.1[kind.sort()])
    }

    /// What was done to the next widget, which will be of this sort.
    pub(super) fn act(&self, kind: Kind) -> Option<Act> {
        match self.deed {
            _ if self.options.is_disabled => None,
            Deed::On(id, act) if id == self.next_id(kind) => Some(act),
            _ if self.shortcut && matches!(kind, Kind::Button | Kind::Card | Kind::Switch(_)) => {
                self.tick.swallow_presses();
                Some(Act::Choose)
            }
            _ => None,
        }
    }

    pub(super) fn add(&mut self, kind: Kind, label: impl Display, value: impl Display) -> &mut Node {
        let (id, options) = (self.next_id(kind), std::mem::take(&mut self.options));
        let motion = self.places.get(&id).map_or_else(Motion::default, |index| self.earlier.nodes[*index].motion);
        self.parent.1[kind.sort()] += 1;
        (self.latest, self.shortcut) = (id, false);
        self.ui.nodes.push(Node {
            id,
            kind,
            inside: 0,
            label: label.to_string(),
            value: value.to_string(),
            options,
            motion,
        });
        self.ui.nodes.last_mut().expect("one was just added")
    }

    pub(super) fn hold<T>(&mut self, kind: Kind, label: impl Display, fill: impl FnOnce(&mut Self) -> T) -> T {
        let (index, id) = (self.ui.nodes.len(), self.add(kind, label, "").id);
        let outer = std::mem::replace(&mut self.parent, (id, [0; _]));
        let answer = fill(self);
        self.ui.nodes[index].inside = self.ui.nodes.len() - index - 1;
        (self.parent, self.latest, self.options) = (outer, id, Options::default());
        answer
    }

    pub(super) fn cue_if(&self, happened: bool, cue: Cue) -> bool {
        if happened {
            self.ui.skin.play(self.tick, cue);
        }
        happened
    }

    pub(super) fn had_modal(&self) -> bool {
        self.earlier.modal().is_some()
    }

    /// Where a widget lay as the player last saw it.
    pub(super) fn area_of(&self, id: Id) -> Option<Rect> {
        let layout = self.layout.get_or_init(|| self.earlier.layout(self.tick));
        Some(layout.mirror.rect(layout.places[*self.places.get(&id)?].area))
    }

    fn with(&mut self, change: impl FnOnce(&mut Options)) -> &mut Self {
        change(&mut self.options);
        self
    }
}

/// The options of the next widget.
impl Widgets<'_> {
    /// Makes it this wide. A text then breaks its lines to fit.
    pub fn width(&mut self, width: f32) -> &mut Self {
        self.with(|options| options.width = Some(width))
    }

    /// Makes it this high.
    pub fn height(&mut self, height: f32) -> &mut Self {
        self.with(|options| options.height = Some(height))
    }

    /// A text that shows once the focus or the pointer has rested on it.
    pub fn tooltip(&mut self, text: impl Display) -> &mut Self {
        self.with(|options| options.tooltip = text.to_string())
    }

    /// With `false`, it is dimmed and cannot be used.
    pub fn enabled(&mut self, enabled: bool) -> &mut Self {
        self.with(|options| options.is_disabled = !enabled)
    }

    /// With `true`, a button, card or switch is chosen, wherever the focus is: `ui.shortcut(tick.pressed(Key::KeyB))`.
    /// It does nothing while a question or a dialogue is open, or while the player types in a field.
    pub fn shortcut(&mut self, is_pressed: bool) -> &mut Self {
        self.shortcut = is_pressed && self.takes_shortcuts;
        self
    }

    /// A picture beside a button's label, or the portrait in a dialogue box.
    pub fn icon(&mut self, sprite: Sprite) -> &mut Self {
        self.with(|options| options.icon = Some(sprite))
    }

    /// One frame of its picture.
    pub fn frame(&mut self, frame: u32) -> &mut Self {
        self.with(|options| options.frame = frame)
    }

    /// An animation of its picture.
    pub fn animation(&mut self, animation: Animation) -> &mut Self {
        self.with(|options| options.animation = Some(animation))
    }

    /// The colour of its text or its bar, or the tint of a picture.
    pub fn color(&mut self, color: Color) -> &mut Self {
        self.with(|options| options.color = Some(color))
    }

    /// Another font for its text than the skin's.
    pub fn font(&mut self, font: Font) -> &mut Self {
        self.with(|options| options.font = Some(font))
    }

    /// Centres the lines of a text, or what is in a row.
    pub fn centered(&mut self) -> &mut Self {
        self.with(|options| options.is_centered = true)
    }

    /// Moves it from its place, with all that is in it, to slide or shake it.
    pub fn offset(&mut self, offset: Vec2) -> &mut Self {
        self.with(|options| options.offset = offset)
    }

    /// Reads [markup](crate::TextOptions::markup) in its text and its tooltip.
    #[track_caller]
    pub fn markup(&mut self) -> &mut Self {
        let caller = Some(Location::caller());
        self.with(|options| (options.has_markup, options.caller) = (true, caller))
    }
}

/// Widgets that hold others. Each returns what its closure does.
impl Widgets<'_> {
    /// One below the other, all of one width.
    pub fn column<T>(&mut self, fill: impl FnOnce(&mut Self) -> T) -> T {
        self.hold(Kind::Column, "", fill)
    }

    /// One beside the other. Buttons, bars and spaces share the room that is left.
    pub fn row<T>(&mut self, fill: impl FnOnce(&mut Self) -> T) -> T {
        self.hold(Kind::Row, "", fill)
    }

    /// A table with so many columns, whose places all have one size.
    pub fn columns<T>(&mut self, count: usize, fill: impl FnOnce(&mut Self) -> T) -> T {
        self.hold(Kind::Columns(count.min(u16::MAX.into()) as u32), "", fill)
    }

    /// A column on the skin's panel. An empty title takes no room. It scrolls if it does not fit the screen.
    pub fn panel<T>(&mut self, title: impl Display, fill: impl FnOnce(&mut Self) -> T) -> T {
        self.hold(Kind::Panel, title, fill)
    }

    /// A column that is this high, and scrolls.
    pub fn scroll<T>(&mut self, height: f32, fill: impl FnOnce(&mut Self) -> T) -> T {
        self.height(height).hold(Kind::Scroll, "", fill)
    }

    /// A column at a corner or an edge of the safe area, on top of the rest.
    pub fn at<T>(&mut self, anchor: Anchor, fill: impl FnOnce(&mut Self) -> T) -> T {
        self.hold(Kind::Layer(anchor.0), "", fill)
    }

    /// Whether the player asked to leave in this tick: by Esc, a phone's Back, or a pad's East or Start.
    pub fn back(&mut self) -> bool {
        let is_leaving = self.deed == Deed::Back && !self.had_modal();
        self.take_back_if(is_leaving)
    }

    pub(super) fn take_back_if(&mut self, is_taken: bool) -> bool {
        if is_taken {
            self.ui.was_left = true;
            self.tick.swallow_presses();
        }
        self.cue_if(is_taken, Cue::Back)
    }

    /// Whether the widget before this call has the focus, to show more about it.
    pub fn has_focus(&self) -> bool {
        self.ui.focus == Some(self.latest)
    }

    /// Gives the focus to the widget before this call.
    pub fn take_focus(&mut self) {
        (self.ui.focus, self.ui.rested) = (Some(self.latest), None);
    }

    /// Where the mouse or a finger is, while it drags from the card or button before this call out over the world.
    pub fn dragged(&self) -> Option<Vec2> {
        let press = self.ui.press?;
        self.earlier.dragged(self.layout.get_or_init(|| self.earlier.layout(self.tick)), press, self.latest)
    }

    /// Where such a drag ended, in the tick in which it did.
    pub fn dropped(&self) -> Option<Vec2> {
        match self.deed {
            Deed::LetGo(id, at) if id == self.latest => Some(at),
            _ => None,
        }
    }

    /// Where the widget before this call was last shown, to point a tutorial or a test at it.
    pub fn area(&self) -> Option<Rect> {
        self.area_of(self.latest)
    }
}

impl Drop for Widgets<'_> {
    fn drop(&mut self) {
        let (ui, tick) = (&mut *self.ui, self.tick);
        ui.nodes[0].inside = ui.nodes.len() - 1;
        ui.speech = ui.speech.filter(|_| self.has_spoken);
        ui.editing = ui.editing.filter(|(id, _)| ui.index_of(Some(*id)).is_some());
        ui.asking = ui.asking.filter(|id| ui.index_of(Some(*id)).is_some());
        ui.carried = ui
            .carried
            .filter(|id| ui.index_of(Some(*id)).is_some_and(|index| ui.nodes[index].kind == Kind::Cell(true)));

        // Widgets come and go, so the focus may have to go back to where it was, or on to a neighbour.
        let usable = |id| ui.index_of(id).filter(|index| ui.scope().contains(index) && ui.nodes[*index].takes_focus());
        if usable(ui.focus).is_none() {
            let was_at =
                ui.focus.and_then(|id| self.places.get(&id)).filter(|_| ui.modal().is_none()).map_or(0, |index| *index);
            let turned = if let Deed::On(id, Act::Step(_)) = self.deed { ui.index_of(Some(id)) } else { None };
            let was_at = turned.filter(|index| ui.nodes[*index].kind == Kind::Tabs).map_or(was_at, |tabs| tabs + 1);
            let neighbour = || ui.focusable().find(|index| *index >= was_at).or(ui.focusable().next_back());
            let next =
                usable(ui.focus_behind).or_else(neighbour).filter(|_| ui.reads_keys()).map(|index| ui.nodes[index].id);
            ui.focus_behind = ui.focus_behind.or(ui.focus).filter(|_| ui.modal().is_some());
            (ui.focus, ui.rested) = (next, Some(0));
        }
        if ui.reads_keys() && ui.focus.is_some() {
            tick.claim_screen();
        }
        for Node { id, kind, motion, .. } in &mut ui.nodes {
            let (lit, near) = (f32::from(ui.focus == Some(*id)), if *kind == Kind::Bar { 0.002 } else { 0.5 });
            if motion.age == 0 {
                (motion.lit, motion.shown) = (lit.into(), motion.wanted.into());
            }
            for (shown, wanted, near) in [(&mut motion.lit, lit, 0.1), (&mut motion.shown, motion.wanted, near)] {
                if shown.get() != wanted {
                    glide(shown, tick, wanted, near);
                }
            }
            motion.age = motion.age.saturating_add(1);
        }
    }
}
