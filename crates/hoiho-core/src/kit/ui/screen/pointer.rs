//! Reads the mouse and fingers for a screen. A press chooses a widget only when it ends there without having been a drag.

use serde::{Deserialize, Serialize};

use super::Ui;
use super::layout::Layout;
use super::navigate::Deed;
use super::node::{Id, Kind, Node, children};
use crate::base::math::{Rect, Vec2};
use crate::kit::ui::skin::Cue;
use crate::kit::ui::{Act, follow_press, presses};
use crate::sim::Tick;

/// A press that strays this many rows' heights is a drag.
const STRAY: f32 = 0.3;
/// A finger that rests for this many seconds asks for the tooltip, and chooses nothing.
const LONG_PRESS: f32 = 0.5;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Press {
    /// None for the mouse.
    pub finger: Option<u32>,
    /// These two are not mirrored.
    start: Vec2,
    pub at: Vec2,
    on: Option<Id>,
    /// What it would scroll, and how far that was scrolled.
    scroller: Option<(Id, f32)>,
    gesture: Gesture,
    ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Gesture {
    Tap,
    Scroll,
    /// Of the bar beside a list.
    Thumb,
    Slide,
    Drag,
}

impl Layout {
    /// The box of a text field. One with no label is all box.
    pub(super) fn field_of(&self, node: &Node, index: usize) -> Rect {
        let area = self.places[index].area;
        if node.label.is_empty() && node.kind == Kind::Field { area } else { self.sizes.value(area) }
    }
}

impl Ui {
    /// Where a press that began on this widget is, while it is off the screen's widgets.
    pub(super) fn dragged(&self, layout: &Layout, press: Press, id: Id) -> Option<Vec2> {
        let press = Some(press).filter(|press| press.on == Some(id) && press.gesture == Gesture::Tap)?;
        let is_enabled = !self.nodes[self.index_of(press.on)?].options.is_disabled;
        (is_enabled && !self.is_covered(layout, press.at)).then_some(press.at)
    }

    /// The innermost node of the top layer under a point of the screen that passes a test.
    fn node_at(&self, layout: &Layout, point: Vec2, suits: impl Fn(usize) -> bool) -> Option<usize> {
        let (point, places) = (layout.mirror.pixel(point), &layout.places);
        let is_under = |index: &usize| places[*index].area.contains(point) && places[*index].clip.contains(point);
        let is_solid = |index: &usize| {
            self.nodes[*index].takes_focus() || matches!(self.nodes[*index].kind, Kind::Panel | Kind::Scroll)
        };
        let top = self.scope().filter(is_under).filter(is_solid).map(|index| places[index].layer).max()?;
        self.scope().filter(is_under).rfind(|index| places[*index].layer == top && suits(*index))
    }

    fn control_at(&self, layout: &Layout, point: Vec2) -> Option<usize> {
        let speech = || self.scope().find(|index| self.nodes[*index].kind == Kind::Speech(true));
        self.node_at(layout, point, |index| self.nodes[index].takes_focus()).or_else(speech)
    }

    pub(super) fn is_covered(&self, layout: &Layout, point: Vec2) -> bool {
        self.modal().is_some() || self.node_at(layout, point, |_| true).is_some()
    }

    pub(super) fn read_pointer(&mut self, tick: &Tick, layout: &Layout) -> Option<Deed> {
        let mouse = tick.any_player().mouse();
        let scroller_at = |ui: &Self, point| ui.node_at(layout, point, |index| layout.places[index].most_scroll > 0.0);
        if let Some(scroller) = scroller_at(self, mouse.position()).filter(|_| mouse.wheel() != 0) {
            self.nodes[scroller].motion.wanted -= 2.0 * layout.row * mouse.wheel() as f32;
        }
        let landed = presses(tick).find(|(_, start)| self.press.is_none() && self.is_covered(layout, *start));
        if let Some((finger, start)) = landed {
            let (on, scroller) = (self.control_at(layout, start), scroller_at(self, start));
            let is_on_thumb = scroller.is_some_and(|it| layout.mirror.pixel(start).x >= layout.places[it].window.max.x);
            let gesture = if is_on_thumb && finger.is_none() { Gesture::Thumb } else { Gesture::Tap };
            let scroller = scroller.map(|index| (self.nodes[index].id, self.nodes[index].motion.shown.get()));
            self.press = Some(Press {
                finger,
                start,
                at: start,
                on: on.map(|it| self.nodes[it].id),
                scroller,
                gesture,
                ticks: 0,
            });
            self.carried = None;
            on.inspect(|index| self.set_focus(tick, *index));
            tick.swallow_presses();
        }
        let has_finger = tick.any_player().touches().next().is_some();
        self.covers_pointer = self.press.is_some() || !has_finger && self.is_covered(layout, mouse.position());

        let Some(mut press) = self.press.take() else {
            // A mouse that lies still must not take the focus from the keys.
            if tick.input().edges.pointer_moved {
                self.hover(tick, layout, mouse.position());
            }
            return None;
        };
        let Some((at, has_ended)) = follow_press(tick, press.finger) else {
            self.carried = None;
            return None;
        };
        (press.at, press.ticks) = (at, press.ticks.saturating_add(1));
        let deed = self.follow(tick, layout, &mut press, has_ended);
        self.press = (!has_ended).then_some(press);
        deed
    }

    fn hover(&mut self, tick: &Tick, layout: &Layout, point: Vec2) {
        match self.control_at(layout, point) {
            Some(index) => self.set_focus(tick, index),
            None if self.reads_keys() => self.rested = None,
            None => self.focus = None,
        }
    }

    fn follow(&mut self, tick: &Tick, layout: &Layout, press: &mut Press, has_ended: bool) -> Option<Deed> {
        let (on, moved, x) = (self.index_of(press.on), press.at - press.start, layout.mirror.pixel(press.at).x);
        let kind = on.map(|index| &self.nodes[index]).filter(|node| !node.options.is_disabled).map(|node| node.kind);
        let value = on.map_or(Rect::default(), |index| layout.field_of(&self.nodes[index], index));
        if press.gesture == Gesture::Tap {
            let strays = moved.abs().max_element() > STRAY * layout.row;
            let is_on_track = layout.mirror.pixel(press.start).x >= value.min.x - layout.sizes.line / 2.0;
            // A finger that lands on a slider may mean to scroll. The mouse has its wheel for that.
            let means_to_slide =
                press.finger.is_none() || if strays { moved.x.abs() > moved.y.abs() } else { has_ended };
            match kind {
                Some(Kind::Slider(_)) if is_on_track && means_to_slide => press.gesture = Gesture::Slide,
                Some(Kind::Cell(true)) if strays => {
                    (press.gesture, self.carried) = (Gesture::Drag, press.on);
                    self.skin.play(tick, Cue::Choose);
                }
                _ if strays && press.scroller.is_some() => (press.gesture, self.rested) = (Gesture::Scroll, None),
                _ => {}
            }
        }
        match press.gesture {
            Gesture::Slide => Some(Deed::On(press.on?, Act::Slide((x - value.min.x) / value.width().max(1.0)))),
            Gesture::Scroll | Gesture::Thumb => {
                let (id, start) = press.scroller?;
                let index = self.index_of(Some(id))?;
                let place = layout.places[index];
                let gearing = if press.gesture == Gesture::Thumb {
                    1.0 + place.most_scroll / place.window.height().max(1.0)
                } else {
                    -1.0
                };
                self.nodes[index].motion.wanted = start + gearing * moved.y;
                None
            }
            Gesture::Drag => self.drag(tick, layout, press, has_ended),
            Gesture::Tap if has_ended && !self.is_covered(layout, press.at) => {
                kind.and(press.on).map(|id| Deed::LetGo(id, press.at))
            }
            Gesture::Tap => {
                let index = on.filter(|_| has_ended && self.control_at(layout, press.at) == on)?;
                let (node, is_long) = (&self.nodes[index], press.ticks as f32 > LONG_PRESS * tick.rate() as f32);
                if press.finger.is_some() && is_long && !node.options.tooltip.is_empty() {
                    return None;
                }
                Some(match kind? {
                    Kind::Choice if layout.sizes.is_on_first_arrow(value, x) => Deed::On(node.id, Act::Step(-1)),
                    Kind::Tabs => {
                        let tab =
                            children(&self.nodes, index).find(|tab| x < layout.places[*tab].area.max.x + layout.gap)?;
                        Deed::On(self.nodes[tab].id, Act::Choose)
                    }
                    _ => self.choose(tick, index),
                })
            }
        }
    }

    fn drag(&mut self, tick: &Tick, layout: &Layout, press: &Press, has_ended: bool) -> Option<Deed> {
        let is_cell =
            |index: usize| matches!(self.nodes[index].kind, Kind::Cell(_)) && !self.nodes[index].options.is_disabled;
        let over = self.node_at(layout, press.at, is_cell);
        over.inspect(|cell| self.set_focus(tick, *cell));
        // Near a list's upper or lower edge, that list scrolls.
        if let Some(scroller) = self.node_at(layout, press.at, |index| layout.places[index].most_scroll > 0.0) {
            let (window, edge) = (layout.places[scroller].window, layout.row / 2.0);
            let way = f32::from(press.at.y > window.max.y - edge) - f32::from(press.at.y < window.min.y + edge);
            self.nodes[scroller].motion.wanted += way * 8.0 * layout.row / tick.rate() as f32;
        }
        let from = self.carried.take_if(|_| has_ended)?;
        match over.map(|cell| self.nodes[cell].id) {
            Some(to) => (to != from).then_some(Deed::Drop(from, Some(to))),
            // A near miss, as in the gap between two panels, must lose nothing.
            None => {
                let (point, mut all) = (layout.mirror.pixel(press.at), self.nodes.iter().zip(&layout.places));
                let is_solid = |node: &Node| node.takes_focus() || matches!(node.kind, Kind::Panel | Kind::Scroll);
                let is_near = all.any(|(node, place)| is_solid(node) && place.area.grown(layout.row).contains(point));
                (!is_near).then_some(Deed::Drop(from, None))
            }
        }
    }

    /// A press in the field that is being edited moves its caret, and one elsewhere ends the editing.
    pub(super) fn point_in_field(&mut self, tick: &Tick, field: Rect) -> Option<Act> {
        if let Some((finger, start)) = presses(tick).next() {
            let press = Press { finger, start, at: start, on: None, scroller: None, gesture: Gesture::Slide, ticks: 0 };
            self.press = field.contains(start).then_some(press);
            return Some(self.press.map_or(Act::Choose, |_| Act::Point(start.x - field.min.x, false)));
        }
        let press = self.press.take()?;
        let (at, has_ended) = follow_press(tick, press.finger)?;
        self.press = (!has_ended).then_some(press);
        (at != press.start).then_some(Act::Point(at.x - field.min.x, true))
    }
}
