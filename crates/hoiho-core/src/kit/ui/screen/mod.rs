//! Screens of any shape: a tree of widgets.

mod controls;
mod dialogue;
mod draw;
mod grid;
mod layout;
mod navigate;
mod node;
mod pointer;
mod widgets;

pub use grid::{Cell, Grid};
use node::{Id, Kind, Node};
use serde::{Deserialize, Serialize};
pub use widgets::Widgets;

use super::Skin;
use super::edit::Caret;
use super::keys::Repeat;
use crate::sim::{LastChange, Tick};

/// A screen of widgets that works with keys, pads, the mouse and touch. Keep it in the game's state, call
/// [`update`](Self::update) in every tick in which it is open, and draw it with [`Canvas::ui`](crate::Canvas::ui).
///
/// ```
/// # use hoiho_core::*;
/// # struct Item { icon: Sprite, name: String }
/// # struct Game { ui: Ui, bag: [Option<Item>; 15] }
/// # impl Game { fn update(&mut self, tick: &Tick) {
/// self.ui.update(tick).panel("Bag", |ui| {
///     ui.slots(5, &mut self.bag, |cell, item| cell.icon(item.icon).tooltip(&item.name).draggable());
///     if ui.confirm("Empty", "Throw it all away?") {
///         self.bag = Default::default();
///     }
/// });
/// # } }
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ui {
    skin: Skin,
    ignores_keys: bool,
    /// Each comes before those inside it. The first holds all.
    nodes: Vec<Node>,
    focus: Option<Id>,
    /// Where the focus was before a question or a dialogue took it.
    focus_behind: Option<Id>,
    /// For how many ticks the focus has rested, unless the pointer has left it.
    rested: Option<u32>,
    repeat: Repeat,
    press: Option<pointer::Press>,
    /// The cell that has been picked up.
    carried: Option<Id>,
    /// The text field that is being edited.
    editing: Option<(Id, Caret)>,
    /// The button whose question is open.
    asking: Option<Id>,
    speech: Option<dialogue::Speech>,
    updated: Option<LastChange>,
    was_left: bool,
    covers_pointer: bool,
}

impl Ui {
    /// A screen with this look.
    pub fn new(skin: Skin) -> Self {
        Self { skin, ..Self::default() }
    }

    /// The same, but only the mouse and fingers work it, as for buttons that stay on the screen during play.
    #[must_use]
    pub fn pointer_only(self) -> Self {
        Self { ignores_keys: true, ..self }
    }

    /// Makes it [pointer-only](Self::pointer_only) or not, to lend the keys and pads to the world for a while.
    pub fn set_pointer_only(&mut self, is_pointer_only: bool) {
        self.ignores_keys = is_pointer_only;
    }

    /// Reads this tick's input. List the widgets on what it returns: they go in a column, in the middle of the safe area.
    ///
    /// In the tick in which a screen opens it reads nothing, and a press that it has used is no longer
    /// [`pressed`](crate::Player::pressed) for the game, nor among its [taps](Tick::taps).
    pub fn update<'a>(&'a mut self, tick: &'a Tick) -> Widgets<'a> {
        let was_open =
            self.updated.replace(LastChange::now(tick)).is_some_and(|last| tick.begun().wrapping_sub(last.0) == 1);
        if !was_open {
            let (skin, ignores_keys, nodes) = (self.skin, self.ignores_keys, std::mem::take(&mut self.nodes));
            let (focus, updated) = (self.focus_behind.or(self.focus), self.updated);
            // After a click, a tooltip would show where the pointer is not.
            let rested = super::presses(tick).next().is_none().then_some(0);
            *self = Self { skin, ignores_keys, nodes, focus, updated, rested, ..Self::default() };
            self.nodes.iter_mut().for_each(|node| node.motion.age = 0);
        }
        let takes_shortcuts = was_open && self.editing.is_none() && self.modal().is_none();
        let deed = if was_open { self.navigate(tick) } else { navigate::Deed::None };
        Widgets::begin(self, tick, deed, takes_shortcuts)
    }

    /// The label of the widget that has the focus, or else its tooltip, to check in a test.
    pub fn focus(&self) -> &str {
        let node = self.index_of(self.focus).map(|index| &self.nodes[index]);
        node.map_or("", |node| if node.label.is_empty() { &node.options.tooltip } else { &node.label })
    }

    /// Whether the mouse, or a finger that has just landed, was on it in the last update.
    pub fn covers_pointer(&self) -> bool {
        self.covers_pointer
    }

    fn index_of(&self, id: Option<Id>) -> Option<usize> {
        id.and_then(|id| self.nodes.iter().position(|node| node.id == id))
    }

    /// The question or dialogue on top, if there is one. Nothing outside it can be used.
    fn modal(&self) -> Option<usize> {
        self.nodes.iter().rposition(|node| matches!(node.kind, Kind::Question | Kind::Dialogue))
    }

    /// The places of the nodes that can be used.
    fn scope(&self) -> std::ops::Range<usize> {
        self.modal().map_or(0..self.nodes.len(), |modal| modal..node::end_of(&self.nodes, modal))
    }

    fn focusable(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.scope().filter(|index| self.nodes[*index].takes_focus())
    }
}
