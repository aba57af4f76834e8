//! Reads the mouse and fingers for a menu. A press chooses a row only when it ends there without having been a drag.

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::skin::Cue;
use super::{Act, Kind, Menu};
use crate::base::math::Vec2;
use crate::input::MouseButton;
use crate::sim::Tick;

/// A press that strays this many rows' heights is a drag.
const STRAY: f32 = 0.35;

/// A press that began on the list.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Press {
    /// None for the mouse.
    finger: Option<u32>,
    start: Vec2,
    row: usize,
    scroll: f32,
    gesture: Gesture,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Gesture {
    Tap,
    Scroll,
    Slide,
}

/// Whether a click or a touch began in this tick.
pub(super) fn is_pressed(tick: &Tick) -> bool {
    tick.mouse().pressed(MouseButton::Left) || tick.touches().any(|touch| touch.pressed())
}

impl Menu {
    pub(super) fn read_pointer(&mut self, tick: &Tick, layout: &Layout) -> Option<Act> {
        let mouse = tick.mouse();
        self.page.scroll = (self.page.scroll - 2.0 * mouse.wheel() as f32).clamp(0.0, layout.most_scroll);
        if self.press.is_none() {
            let fingers = tick.touches().filter(|touch| touch.pressed()).map(|touch| (Some(touch.id()), touch.start()));
            let click = mouse.pressed(MouseButton::Left).then_some((None, mouse.position()));
            self.press = fingers.chain(click).find_map(|(finger, start)| {
                let (row, scroll) = (self.row_at(start, layout)?, self.page.shown_scroll.get());
                Some(Press { finger, start, row, scroll, gesture: Gesture::Tap })
            });
        }
        let Some(mut press) = self.press.take() else {
            // A mouse that lies still must not take the focus from the keys.
            let has_moved = tick.input().edges.pointer_moved;
            let hovered = self.row_at(mouse.position(), layout).filter(|_| has_moved)?;
            if self.page.can_focus(hovered) && std::mem::replace(&mut self.page.focus, hovered) != hovered {
                self.skin.play(tick, Cue::Move);
            }
            return None;
        };
        let (at, has_ended) = match press.finger {
            None => (mouse.position(), !mouse.held(MouseButton::Left)),
            Some(id) => {
                let touch = tick.touches().find(|touch| touch.id() == id && !touch.cancelled())?;
                (touch.position(), touch.released())
            }
        };
        let act = self.follow(&mut press, at, has_ended, layout);
        self.press = (!has_ended).then_some(press);
        act
    }

    fn row_at(&self, point: Vec2, layout: &Layout) -> Option<usize> {
        layout.rows_down(point).map(|rows| (rows + self.page.shown_scroll.get()) as usize)
    }

    fn follow(&mut self, press: &mut Press, at: Vec2, has_ended: bool, layout: &Layout) -> Option<Act> {
        let (kind, moved, value) = (self.page.rows().get(press.row)?.kind, at - press.start, layout.value(layout.list));
        let is_on_slider = matches!(kind, Kind::Slider(_)) && press.start.x >= value.min.x - layout.line / 2.0;
        if self.page.can_focus(press.row) {
            self.page.focus = press.row;
        }
        if press.gesture == Gesture::Tap {
            let strays = moved.abs().max_element() > STRAY * layout.row_height;
            // A finger that lands on a slider may mean to scroll. The mouse has its wheel for that.
            if is_on_slider
                && (press.finger.is_none() || if strays { moved.x.abs() > moved.y.abs() } else { has_ended })
            {
                press.gesture = Gesture::Slide;
            } else if moved.y.abs() > STRAY * layout.row_height && layout.most_scroll > 0.0 {
                press.gesture = Gesture::Scroll;
            }
        }
        match press.gesture {
            Gesture::Slide => Some(Act::Slide((at.x - value.min.x) / value.size().x.max(1.0))),
            Gesture::Scroll => {
                self.page.scroll = (press.scroll - moved.y / layout.row_height).clamp(0.0, layout.most_scroll);
                None
            }
            Gesture::Tap if !has_ended || kind == Kind::Text || self.row_at(at, layout) != Some(press.row) => None,
            Gesture::Tap => {
                let is_on_left_arrow = (value.min.x - layout.line..value.min.x + 2.0 * layout.line).contains(&at.x);
                Some(if kind == Kind::Choice && is_on_left_arrow { Act::Step(-1) } else { Act::Choose })
            }
        }
    }
}
