//! One widget, as it was last listed.

use std::panic::Location;

use hoiho_draw::Color;
use serde::{Deserialize, Serialize};

use crate::assets::font::Font;
use crate::base::math::Vec2;
use crate::draw::{Animation, Smooth, Sprite, Style};

/// A widget is known by its parent, its sort, and how many of that sort come before it there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Id(u64);

impl Id {
    pub fn child(self, sort: usize, number: u32) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64_with_seed(&(u64::from(number) << 8 | sort as u64).to_le_bytes(), self.0))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Node {
    pub id: Id,
    pub kind: Kind,
    /// How many nodes are inside it.
    pub inside: usize,
    pub label: String,
    pub value: String,
    pub options: Options,
    pub motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Kind {
    /// These three float in the safe area, and take no room in their parent. This one lies at an anchor.
    Layer(Vec2),
    Question,
    Dialogue,
    Panel,
    Scroll,
    Column,
    Row,
    Columns(u32),
    Card,
    Tabs,
    /// With whether it is the chosen one.
    Tab(bool),
    Text,
    Picture,
    Custom(u32),
    Space,
    Bar,
    Button,
    Switch(bool),
    Slider(f32),
    Choice,
    Field,
    /// With whether it can be dragged.
    Cell(bool),
    /// With whether it waits for a press, and not for an answer.
    Speech(bool),
}

/// What the calls before a widget have said about it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Options {
    pub tooltip: String,
    pub icon: Option<Sprite>,
    pub frame: u32,
    pub animation: Option<Animation>,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub color: Option<Color>,
    pub font: Option<Font>,
    pub offset: Vec2,
    pub is_disabled: bool,
    pub is_centered: bool,
    pub has_markup: bool,
    /// Where the game asked for that. Only messages use it.
    #[serde(skip)]
    pub caller: Option<&'static Location<'static>>,
}

/// What a widget keeps from tick to tick.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Motion {
    /// In ticks.
    pub age: u32,
    /// From 0 to 1, as it gains the focus.
    pub lit: Smooth<f32>,
    /// How far it should be scrolled, or how full a bar is, and how far that has come.
    pub wanted: f32,
    pub shown: Smooth<f32>,
}

impl Options {
    pub fn only_markup(&self) -> Self {
        Self { has_markup: self.has_markup, caller: self.caller, ..Self::default() }
    }
}

impl Kind {
    pub const SORTS: usize = 23;

    /// A number for each variant.
    pub fn sort(self) -> usize {
        use Kind::*;
        const ALL: [Kind; Kind::SORTS] = [
            Layer(Vec2::ZERO),
            Question,
            Dialogue,
            Panel,
            Scroll,
            Column,
            Row,
            Columns(0),
            Card,
            Tabs,
            Tab(false),
            Text,
            Picture,
            Custom(0),
            Space,
            Bar,
            Button,
            Switch(false),
            Slider(0.0),
            Choice,
            Field,
            Cell(false),
            Speech(false),
        ];
        ALL.iter().position(|other| std::mem::discriminant(other) == std::mem::discriminant(&self)).unwrap_or(0)
    }

    pub fn floats(self) -> bool {
        matches!(self, Self::Layer(_) | Self::Question | Self::Dialogue)
    }

    /// Whether what is inside it scrolls, if it does not fit.
    pub fn scrolls(self) -> bool {
        self.floats() || matches!(self, Self::Panel | Self::Scroll)
    }

    /// Whether Left and Right change it.
    pub fn steps(self) -> bool {
        matches!(self, Self::Slider(_) | Self::Choice | Self::Tabs)
    }
}

impl Node {
    /// One that is disabled takes it too, so that its tooltip can say why.
    pub fn takes_focus(&self) -> bool {
        use Kind::*;
        let is_control =
            matches!(self.kind, Card | Tabs | Button | Switch(_) | Slider(_) | Choice | Field | Cell(_) | Speech(true));
        is_control || !self.options.tooltip.is_empty()
    }

    pub fn style(&self, font: Font) -> Style {
        let markup = self.options.has_markup.then(|| self.options.caller.unwrap_or(Location::caller()));
        Style { markup, ..Style::of(self.options.font.unwrap_or(font)) }
    }
}

/// The place after the last node inside one.
pub(super) fn end_of(nodes: &[Node], index: usize) -> usize {
    (index + 1).saturating_add(nodes[index].inside).min(nodes.len())
}

/// The places of the nodes that lie directly in one.
pub(super) fn children(nodes: &[Node], parent: usize) -> impl Iterator<Item = usize> + Clone {
    let end = end_of(nodes, parent);
    let inside = move |index: usize| (index < end).then_some(index);
    let all = std::iter::successors(inside(parent + 1), move |index| inside(end_of(nodes, *index)));
    all.filter(|index| !nodes[*index].kind.floats())
}
