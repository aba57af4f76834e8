//! Draws the inspector.

use hoiho_core::math::{Rect, vec2};
use hoiho_core::sim::ConfigValues;
use hoiho_core::{Anchor, Canvas, Color};

use super::Inspector;
use crate::tools::scrubber::{self, Place};

pub const LINE: f32 = 12.0;
const WIDTH: f32 = 232.0;
const MARGIN: f32 = 4.0;
const INDENT: f32 = 8.0;

impl Inspector {
    fn area_of_plot(&self, config: &ConfigValues) -> Rect {
        let (below, height) =
            (scrubber::area(config), if self.plot.is_some() { (config.height / 5) as f32 } else { 0.0 });
        Rect::new(0.0, below.min.y - height, below.width(), height)
    }

    /// As high as its rows need, between a line for the search and one for hints.
    pub(super) fn area(&self, config: &ConfigValues) -> Rect {
        let lines = (self.area_of_plot(config).min.y / LINE).floor().min(self.rows.len() as f32 + 2.0).max(3.0);
        Rect::new(0.0, 0.0, WIDTH.min(config.width as f32), lines * LINE)
    }

    pub(super) fn rows_seen(area: Rect) -> usize {
        (area.height() / LINE) as usize - 2
    }

    pub fn draw(&self, canvas: &mut Canvas, config: &ConfigValues, place: &Place) {
        self.plot.iter().for_each(|plot| plot.draw(canvas, self.area_of_plot(config), place.now, &place.reach));
        if !self.is_open {
            return;
        }
        let area = self.area(config);
        let line = |index: usize| Rect::new(MARGIN, index as f32 * LINE, area.width() - 2.0 * MARGIN, LINE);
        canvas.rect(area, Color::BLACK.opacity(if self.has_keys { 0.85 } else { 0.6 }));
        match (self.has_keys, &self.search) {
            (_, search) if !search.is_empty() => {
                canvas.text(format_args!("search: {search}"), line(0).min).color(Color::GOLD)
            }
            (true, _) => canvas.text("type to search   Tab: play", line(0).min).color(Color::GRAY),
            (false, _) => canvas.text("state", line(0).min).color(Color::GRAY),
        };
        for (index, row) in self.rows.iter().enumerate().skip(self.scroll).take(Self::rows_seen(area)) {
            let (line, typing) =
                (line(index - self.scroll + 1), self.typing.as_ref().filter(|_| index == self.selected));
            if index == self.selected {
                canvas.rect(
                    Rect::new(0.0, line.min.y, area.width(), LINE),
                    Color::BLUE.opacity(if self.has_keys { 0.6 } else { 0.25 }),
                );
            }
            let (value, color) =
                typing.map_or((row.value.clone(), Color::SKY), |(text, _)| (format!("{text}_"), Color::GOLD));
            let start = line.min.x + (row.depth as f32 * INDENT).min(line.width() / 3.0);
            let [name, wide] = [&row.name, &value].map(|text| canvas.measure(text).size().x);
            // Where both do not fit, the name shows its end, and so does a value that is being typed.
            let middle = (start + INDENT + name).min((line.max.x - wide - MARGIN).max(line.center().x));
            canvas
                .text(row.is_open.map_or("", |is_open| if is_open { "-" } else { "+" }), vec2(start, line.min.y))
                .color(Color::GRAY);
            canvas.with_clip(Rect { min: vec2(start + INDENT, line.min.y), max: vec2(middle, line.max.y) }, |canvas| {
                canvas.text(&row.name, vec2(middle, line.min.y)).anchor(Anchor::TOP_RIGHT);
            });
            let left = if typing.is_some() { line.max.x - wide } else { (line.max.x - wide).max(middle + MARGIN) };
            canvas.with_clip(Rect { min: vec2(middle + MARGIN, line.min.y), ..line }, |canvas| {
                canvas.text(&value, vec2(left, line.min.y)).color(color);
            });
        }
        let last = line(Self::rows_seen(area) + 1);
        let hint =
            if self.has_keys { "Enter: edit   ← →: change   Space: plot" } else { "F9: back to the inspector" };
        let (text, color) = self.refusal.as_deref().map_or((hint, Color::GRAY), |refusal| (refusal, Color::ORANGE));
        canvas.text(text, last.min).color(color).outline(Color::BLACK);
    }
}
