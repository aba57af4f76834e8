//! Where a menu's parts lie. Drawing and pointing both go through it, so they cannot disagree.

use super::Menu;
use crate::base::math::{Rect, Vec2, vec2};

/// The least width of a slider, choice, text field or binding, in heights of a line.
pub(super) const VALUE_WIDTH: f32 = 7.5;
/// The width that a row needs besides its label and its value, likewise.
pub(super) const SPARE_WIDTH: f32 = 4.0;

pub(super) struct Layout {
    pub panel: Rect,
    /// It has no height on a page with no title.
    pub title: Rect,
    /// The window through which the rows are seen.
    pub list: Rect,
    pub line: f32,
    /// The thickness of a thin line.
    pub unit: f32,
    pub row_height: f32,
    /// How many rows are seen at once, and how many more there are.
    pub rows_seen: f32,
    pub most_scroll: f32,
}

/// Rows move a little closer together, if that spares the player from scrolling.
fn row_height_for(line: f32, room: f32) -> f32 {
    let (usual, least) = (line * 5.0 / 3.0, line * 4.0 / 3.0);
    if room.floor() >= least { usual.min(room.floor()) } else { usual }
}

impl Layout {
    pub fn of(menu: &Menu, safe_area: Rect) -> Self {
        let (page, line) = (&menu.page, menu.page.line_height.max(1.0));
        let (unit, margin) = ((line / 12.0).round().max(1.0), (line * 2.0 / 3.0).round());
        let title_height = if page.title.is_empty() { 0.0 } else { (line * 1.75).round() };
        let (room, count) = (safe_area.grown(-2.0 * unit), page.rows().len() as f32);
        let room_for_rows = room.size().y - title_height - 2.0 * margin;
        let row_height = menu.skin.row_height.unwrap_or(row_height_for(line, room_for_rows / count)).round().max(1.0);
        let fitting = (room_for_rows / row_height).max(1.0);
        // Half a row at the bottom shows that there is more.
        let rows_seen = if count <= fitting { count } else { ((fitting - 0.5).floor() + 0.5).max(1.0) };
        let width = page.width.max(menu.skin.width).min(room.size().x);
        let size = vec2(width, title_height + rows_seen * row_height + 2.0 * margin).round();
        let min = (menu.center.unwrap_or(room.center()) - size / 2.0).min(room.max - size).max(room.min).floor();
        let (panel, inside) = (Rect { min, max: min + size }, Rect { min, max: min + size }.grown(-margin));
        let title = Rect { max: vec2(inside.max.x, inside.min.y + title_height), ..inside };
        let list = Rect { min: vec2(inside.min.x, title.max.y), ..inside };
        Self { panel, title, list, line, unit, row_height, rows_seen, most_scroll: count - rows_seen }
    }

    /// The place of a row, this many rows below the top of the list.
    pub fn row(&self, rows_down: f32) -> Rect {
        let top = (self.list.min.y + rows_down * self.row_height).round();
        Rect { min: vec2(self.list.min.x, top), max: vec2(self.list.max.x, top + self.row_height) }
    }

    /// How many rows below the top of the list a point in it is.
    pub fn rows_down(&self, point: Vec2) -> Option<f32> {
        self.list.contains(point).then(|| (point.y - self.list.min.y) / self.row_height)
    }

    /// The part of a row that its contents may fill.
    pub fn contents(&self, row: Rect) -> Rect {
        let inset = vec2((self.line / 2.0).round(), 0.0);
        Rect { min: row.min + inset, max: row.max - inset }
    }

    /// The part of a row for its slider or its text field.
    pub fn value(&self, row: Rect) -> Rect {
        let Rect { min, max } = self.contents(row);
        Rect { min: vec2((max.x - self.line * VALUE_WIDTH).round().max(min.x), min.y), max }
    }
}
