//! Turns a tick's input into moves of the focus, and into what was done to a widget.

use super::Ui;
use super::layout::Layout;
use super::node::{Id, Kind};
use crate::base::math::{Rect, Vec2};
use crate::input::{Key, PLAYERS, PadButton, Switch};
use crate::kit::ui::edit::Caret;
use crate::kit::ui::keys::{Command, Repeat};
use crate::kit::ui::skin::Cue;
use crate::kit::ui::{Act, presses};
use crate::sim::Tick;

/// What is left for the game's widgets to act on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Deed {
    None,
    On(Id, Act),
    /// A cell was carried to another, or let go where the screen has nothing.
    Drop(Id, Option<Id>),
    /// A press that began on a widget ended at this point, where the screen has nothing.
    LetGo(Id, Vec2),
    Back,
}

impl Ui {
    pub(super) fn layout(&self, tick: &Tick) -> Layout {
        let typesetter = tick.typesetter();
        Layout::empty(self, &typesetter, tick.safe_area(), tick.finger_size()).fill(
            self,
            &typesetter,
            Vec::new(),
            &|scroll| scroll.get(),
        )
    }

    pub(super) fn reads_keys(&self) -> bool {
        !self.ignores_keys || self.modal().is_some() || self.editing.is_some()
    }

    pub(super) fn navigate(&mut self, tick: &Tick) -> Deed {
        let layout = self.layout(tick);
        self.rested = self.rested.map(|ticks| ticks.saturating_add(1));
        presses(tick).filter(|(_, at)| self.is_covered(&layout, *at)).for_each(|(_, at)| tick.swallow_tap(at));
        let was_editing = self.editing.is_some();
        let deed = match self.index_of(self.editing.map(|(id, _)| id)) {
            Some(field) => self.read_typing(tick, &layout, field),
            None => self.read_pointer(tick, &layout).or_else(|| self.read_keys(tick, &layout)).unwrap_or(Deed::None),
        };
        for (node, place) in self.nodes.iter_mut().zip(&layout.places).filter(|(node, _)| node.kind.scrolls()) {
            node.motion.wanted = node.motion.wanted.min(place.most_scroll).max(0.0);
        }
        if was_editing || matches!(deed, Deed::On(_, Act::Choose) | Deed::Drop(..)) {
            tick.swallow_presses();
        }
        // If the game closed the screen a tick ago, this same key has just opened it again.
        if std::mem::take(&mut self.was_left) && deed == Deed::Back { Deed::None } else { deed }
    }

    fn read_typing(&mut self, tick: &Tick, layout: &Layout, field: usize) -> Deed {
        let typed = self.repeat.read(&tick.input(), true, tick.rate()).map(|(command, _)| command.when_typing());
        let area = layout.mirror.rect(layout.field_of(&self.nodes[field], field));
        let act = self.point_in_field(tick, area).or(typed);
        act.map_or(Deed::None, |act| Deed::On(self.nodes[field].id, act))
    }

    /// Chooses a node, unless it is disabled. A field begins to be edited.
    pub(super) fn choose(&mut self, tick: &Tick, index: usize) -> Deed {
        let node = &self.nodes[index];
        match node.kind {
            _ if node.options.is_disabled => {}
            Kind::Field => {
                (self.editing, self.repeat) = (Some((node.id, Caret::AT_THE_END)), Repeat::NONE);
                self.skin.play(tick, Cue::Choose);
            }
            _ => return Deed::On(node.id, Act::Choose),
        }
        tick.swallow_presses();
        Deed::None
    }

    pub(super) fn set_focus(&mut self, tick: &Tick, index: usize) {
        if self.focus.replace(self.nodes[index].id) != self.focus {
            self.skin.play(tick, Cue::Move);
            self.rested = None;
        }
        self.rested = self.rested.or(Some(0));
    }

    fn read_keys(&mut self, tick: &Tick, layout: &Layout) -> Option<Deed> {
        if !self.reads_keys() {
            return None;
        }
        if let Some(deed) = self.turn_tabs(tick, layout) {
            return Some(deed);
        }
        let (command, _) = self.repeat.read(&tick.input(), false, tick.rate())?;
        let (command, focus) = (command.mirrored(layout.mirror.is_on()), self.index_of(self.focus));
        if self.press.take().is_some() {
            self.carried = None;
        }
        let way = match command {
            Command::Back if self.carried.take().is_some() => {
                tick.swallow_presses();
                self.skin.play(tick, Cue::Back);
                return None;
            }
            Command::Back => return Some(Deed::Back),
            Command::Choose => return Some(self.choose_or_carry(tick, focus?)),
            Command::Left => Vec2::NEG_X,
            Command::Right => Vec2::X,
            Command::Up | Command::Erase => Vec2::NEG_Y,
            Command::Down => Vec2::Y,
        };
        if let Some(node) = focus.map(|index| &self.nodes[index]).filter(|node| way.x != 0.0 && node.kind.steps()) {
            return (!node.options.is_disabled).then_some(Deed::On(node.id, Act::Step(way.x as i32)));
        }
        self.go(tick, layout, focus, way);
        None
    }

    /// The shoulder buttons and the page keys turn the first tabs, wherever the focus is.
    fn turn_tabs(&self, tick: &Tick, layout: &Layout) -> Option<Deed> {
        let pressed = tick.input().edges.pressed;
        let on_a_pad = |button| (0..PLAYERS).any(|seat| pressed.contains(Switch::pad(seat, button)));
        let of_pads = i32::from(on_a_pad(PadButton::RightBumper)) - i32::from(on_a_pad(PadButton::LeftBumper));
        let of_keys = i32::from(tick.any_player().keyboard().pressed(Key::PageDown))
            - i32::from(tick.any_player().keyboard().pressed(Key::PageUp));
        let steps = of_keys + if layout.mirror.is_on() { -of_pads } else { of_pads };
        let tabs = self.scope().find(|index| steps != 0 && self.nodes[*index].kind == Kind::Tabs)?;
        Some(Deed::On(self.nodes[tabs].id, Act::Step(steps)))
    }

    /// A cell that can be dragged is picked up at the first press. A second on the same cell chooses it.
    fn choose_or_carry(&mut self, tick: &Tick, index: usize) -> Deed {
        let node = &self.nodes[index];
        match (self.carried.take(), node.kind) {
            (Some(from), Kind::Cell(_)) if from != node.id && !node.options.is_disabled => {
                Deed::Drop(from, Some(node.id))
            }
            (None, Kind::Cell(true)) if !node.options.is_disabled => {
                self.carried = Some(node.id);
                self.skin.play(tick, Cue::Choose);
                tick.swallow_presses();
                Deed::None
            }
            _ => self.choose(tick, index),
        }
    }

    /// Moves the focus one way, or scrolls through what lies before the next that can take it.
    fn go(&mut self, tick: &Tick, layout: &Layout, focus: Option<usize>, way: Vec2) {
        let places = &layout.places;
        let others =
            self.focusable().filter(|index| self.carried.is_none() || matches!(self.nodes[*index].kind, Kind::Cell(_)));
        let next = match focus {
            Some(focus)
                if tick.any_player().keyboard().pressed(Key::Tab) && tick.any_player().keyboard().has_shift() =>
            {
                others.clone().rfind(|index| *index < focus).or(others.max())
            }
            Some(focus)
                if tick.any_player().keyboard().held(Key::Tab) || tick.any_player().keyboard().pressed(Key::Tab) =>
            {
                others.clone().find(|index| *index > focus).or(others.min())
            }
            Some(focus) => {
                let costs =
                    others.filter_map(|index| Some((cost(places[focus].area, places[index].area, way)?, index)));
                // What is scrolled out of sight comes before what lies outside the list.
                let leaves = |index: usize| places[index].scroller != places[focus].scroller;
                costs.min_by(|a, b| leaves(a.1).cmp(&leaves(b.1)).then(a.0.total_cmp(&b.0))).map(|(_, index)| index)
            }
            None => others.min(),
        };
        let beside =
            || self.scope().find(|index| places[*index].most_scroll > 0.0 && self.can_scroll(layout, *index, way.y));
        let own = focus.and_then(|focus| places[focus].scroller);
        let is_near = |scroller: &usize| {
            let reach = places[*scroller].window.grown(2.0 * layout.row);
            next.is_some_and(|next| places[next].scroller == Some(*scroller) && places[next].area.overlaps(reach))
        };
        let own = own.filter(|scroller| self.can_scroll(layout, *scroller, way.y) && !is_near(scroller));
        if let Some(scroller) = own
            .or_else(|| beside().filter(|_| next.is_none()))
            .filter(|_| !tick.any_player().keyboard().pressed(Key::Tab))
        {
            self.nodes[scroller].motion.wanted += way.y * layout.row;
        } else if let Some(next) = next {
            self.set_focus(tick, next);
            self.show(layout, next);
        }
    }

    fn can_scroll(&self, layout: &Layout, index: usize, down: f32) -> bool {
        let scroll = self.nodes[index].motion.wanted;
        down < 0.0 && scroll > 0.0 || down > 0.0 && scroll < layout.places[index].most_scroll
    }

    /// Scrolls all that is round a node until it can be seen, with a little of what lies beyond it.
    fn show(&mut self, layout: &Layout, index: usize) {
        let (mut area, mut next) = (layout.places[index].area.grown(layout.row / 2.0), layout.places[index].scroller);
        while let Some(scroller) = next {
            let (place, motion) = (layout.places[scroller], &mut self.nodes[scroller].motion);
            let shown = motion.shown.get();
            let (least, most) = (shown + area.max.y - place.window.max.y, shown + area.min.y - place.window.min.y);
            motion.wanted = motion.wanted.max(least).min(most).min(place.most_scroll).max(0.0);
            (area, next) = (area.moved(Vec2::Y * (shown - motion.wanted)), place.scroller);
        }
    }
}

/// How far it is to something that lies this way. What is straight ahead is much nearer than what is off to a side.
fn cost(from: Rect, to: Rect, way: Vec2) -> Option<f32> {
    let apart = (to.min - from.max).max(from.min - to.max);
    let (ahead, side) = (way.abs(), way.perp().abs());
    let is_ahead = (to.center() - from.center()).dot(way) > 0.0 && apart.dot(ahead) >= 0.0;
    let off_centre = (to.center() - from.center()).abs().dot(side);
    is_ahead.then(|| apart.dot(ahead) + 8.0 * (apart.dot(side) + 1.0).max(0.0) + off_centre / 64.0)
}
