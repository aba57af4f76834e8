//! Where a menu's parts lie. Drawing and pointing both go through it, so they cannot disagree.

use super::{Kind, Menu, Row};
use crate::base::math::{Rect, Vec2, vec2};
use crate::draw::{Style, Typesetter, is_translated};
use crate::kit::ui::paint::{LEAST_OF_A_FINGER, Mirror, Sizes, VALUE_WIDTH, size_of};

/// The width that a row needs besides its label and its value, in heights of a line.
pub(super) const SPARE_WIDTH: f32 = 4.0;
/// How much of that a slider's number can take, and still stand clear of the label.
const ROOM_FOR_A_NUMBER: f32 = 1.0;

pub(super) struct Layout {
    pub panel: Rect,
    /// It has no height on a page with no title.
    pub title: Rect,
    /// The window through which the rows are seen.
    pub list: Rect,
    pub sizes: Sizes,
    pub mirror: Mirror,
    pub row_height: f32,
    /// How many rows are seen at once, and how many more there are.
    pub rows_seen: f32,
    pub most_scroll: f32,
}

impl Row {
    /// Of its label and its value.
    pub(super) fn width(&self, line: f32, width_of: impl Fn(&str) -> f32) -> f32 {
        let value = match self.kind {
            Kind::Text | Kind::Button | Kind::Page | Kind::Back => 0.0,
            Kind::Switch(_) | Kind::Slider(_) | Kind::Field => VALUE_WIDTH * line,
            Kind::Choice | Kind::Rebind => (width_of(&self.value) + 1.5 * line).max(VALUE_WIDTH * line),
        };
        width_of(&self.label) + value
    }
}

/// What a page needs for translations and for long numbers, which the state does not hold.
fn further_width(menu: &Menu, typesetter: &Typesetter<'_>, line: f32) -> f32 {
    let width_of = |text: &str| size_of(typesetter, text, &Style::of(menu.skin.font)).x;
    let digits = |row: &Row| row.number.chars().filter(|it| *it != '.').count().max(3);
    let for_number = |row: &Row| (digits(row) as f32 * width_of("00") / 2.0 - ROOM_FOR_A_NUMBER * line).max(0.0);
    let rows = menu
        .page
        .rows()
        .iter()
        .filter(|row| is_translated(&row.label) || is_translated(&row.value) || !row.number.is_empty());
    let widths = rows.map(|row| row.width(line, width_of) + if row.number.is_empty() { 0.0 } else { for_number(row) });
    let title = is_translated(&menu.page.title).then(|| width_of(&menu.page.title));
    widths.chain(title).map(|width| width + SPARE_WIDTH * line).fold(0.0, f32::max)
}

/// Rows move a little closer together, if that spares the player from scrolling.
fn row_height_for(menu: &Menu, line: f32, finger: f32, room: f32) -> f32 {
    let (usual, least) = menu.skin.row_height.map_or((line * 5.0 / 3.0, line * 4.0 / 3.0), |own| (own, own));
    let (usual, least) = (usual.max(finger), least.max(finger * LEAST_OF_A_FINGER));
    if room.floor() >= least { usual.min(room.floor()) } else { usual }
}

impl Layout {
    pub fn of(menu: &Menu, typesetter: &Typesetter<'_>, safe_area: Rect, finger: f32) -> Self {
        let (page, sizes @ Sizes { line, unit, margin, .. }) = (&menu.page, Sizes::of(menu.page.line_height));
        let title_height = if page.title.is_empty() { 0.0 } else { sizes.title };
        let (room, count) = (safe_area.grown(-2.0 * unit), page.rows().len() as f32);
        let room_for_rows = room.size().y - title_height - 2.0 * margin;
        let row_height = row_height_for(menu, line, finger, room_for_rows / count).round().max(1.0);
        let fitting = (room_for_rows / row_height).max(1.0);
        // Half a row at the bottom shows that there is more.
        let rows_seen = if count <= fitting { count } else { ((fitting - 0.5).floor() + 0.5).max(1.0) };
        let width = page.width.max(menu.skin.width).max(further_width(menu, typesetter, line)).min(room.size().x);
        let size = vec2(width, title_height + rows_seen * row_height + 2.0 * margin).round();
        let min = (menu.center.unwrap_or(room.center()) - size / 2.0).min(room.max - size).max(room.min).floor();
        let (panel, inside) = (Rect { min, max: min + size }, Rect { min, max: min + size }.grown(-margin));
        let title = Rect { max: vec2(inside.max.x, inside.min.y + title_height), ..inside };
        let list = Rect { min: vec2(inside.min.x, title.max.y), ..inside };
        let mirror = Mirror::within(panel, typesetter);
        Self { panel, title, list, sizes, mirror, row_height, rows_seen, most_scroll: count - rows_seen }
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
}
