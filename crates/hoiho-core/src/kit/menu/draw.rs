//! Draws a menu.

use hoiho_draw::Color;

use super::layout::Layout;
use super::{Kind, Menu, Mode, Row};
use crate::base::math::{Rect, Vec2, vec2};
use crate::draw::{Anchor, Canvas, Sprite};

impl Canvas {
    /// Draws a menu as its last [`update`](Menu::update) listed it. Call it outside any camera.
    pub fn menu(&mut self, menu: &Menu) {
        let (skin, page, layout) = (&menu.skin, &menu.page, Layout::of(menu, self.safe_area()));
        if page.rows().is_empty() {
            return;
        }
        let Layout { panel, title, list, unit, .. } = layout;
        self.clear(skin.shade);
        if !self.stretch(skin.panel_sprite, panel) {
            self.rounded(
                panel.moved(vec2(0.0, 2.0 * unit)),
                unit,
                Color::BLACK.opacity(f32::from(skin.panel.a) / 850.0),
            );
            self.rounded(panel, unit, skin.panel);
            self.rect_outline(panel.grown(-2.0 * unit), unit, skin.edge);
        }
        if !page.title.is_empty() {
            let color = if page.remark_ticks > 0 { skin.text } else { skin.accent };
            let place = vec2(title.center().x, title.min.y);
            self.text(&page.title, place).font(skin.font).anchor(Anchor::TOP).color(color);
            self.rect(Rect::new(title.min.x, title.max.y - 5.0 * unit, title.size().x, unit), skin.edge.opacity(0.6));
        }

        let scroll =
            if page.shown_focus.is_some() { page.shown_scroll.shown(self) } else { page.first_scroll(&layout) };
        let bar = page.focus().map(|row| page.shown_focus.map_or(row as f32, |shown| shown.shown(self)));
        let has_values = page.rows().iter().any(|row| row.kind.has_value());
        self.with_clip(list, |canvas| {
            if let Some(area) = bar.map(|bar| inset(layout.row(bar - scroll), vec2(0.0, unit)))
                && !canvas.stretch(skin.focus_sprite, area)
            {
                canvas.rounded(area, unit, skin.accent);
            }
            let seen = page.rows().iter().enumerate().skip(scroll as usize).take(layout.rows_seen as usize + 2);
            for (index, row) in seen {
                let is_lit = bar.is_some_and(|bar| bar.round() == index as f32);
                let [ink, accent] = if is_lit { [skin.on_accent; 2] } else { [skin.text, skin.accent] };
                let is_busy = menu.mode != Mode::Browsing && page.focus == index;
                let area = layout.row(index as f32 - scroll);
                RowPainter { canvas, menu, layout: &layout, area, ink, accent, is_busy }.draw(row, has_values);
            }
        });
        if layout.most_scroll > 0.0 {
            let height_of = |rows: f32| list.size().y * rows / page.rows().len() as f32;
            let thumb = Rect::new(list.max.x + 2.0 * unit, list.min.y + height_of(scroll), 2.0 * unit, 0.0);
            self.rect(Rect { max: thumb.max + vec2(0.0, height_of(layout.rows_seen).max(unit)), ..thumb }, skin.accent);
        }
    }

    /// Returns whether there was a picture to draw.
    fn stretch(&mut self, picture: Option<(Sprite, u16)>, area: Rect) -> bool {
        if let Some((sprite, border)) = picture {
            self.sprite(sprite, area.min).anchor(Anchor::TOP_LEFT).nine_slice(area.size(), border);
        }
        picture.is_some()
    }

    /// A rectangle that lacks its corners. Its parts do not overlap, so it can be see-through.
    fn rounded(&mut self, area: Rect, corner: f32, color: Color) {
        let narrow = inset(area, vec2(corner, 0.0));
        self.rect(Rect { max: vec2(narrow.max.x, area.min.y + corner), ..narrow }, color);
        self.rect(inset(area, vec2(0.0, corner)), color);
        self.rect(Rect { min: vec2(narrow.min.x, area.max.y - corner), ..narrow }, color);
    }
}

fn inset(area: Rect, by: Vec2) -> Rect {
    Rect { min: area.min + by, max: area.max - by }
}

impl Kind {
    fn has_value(self) -> bool {
        !matches!(self, Self::Text | Self::Button | Self::Page | Self::Back)
    }
}

struct RowPainter<'a> {
    canvas: &'a mut Canvas,
    menu: &'a Menu,
    layout: &'a Layout,
    area: Rect,
    ink: Color,
    accent: Color,
    /// Whether it waits for text or for a control.
    is_busy: bool,
}

impl RowPainter<'_> {
    /// A page of plain buttons is centred. Among values, labels line up on the left.
    fn draw(&mut self, row: &Row, among_values: bool) {
        let (contents, value) = (self.layout.contents(self.area), self.layout.value(self.area));
        match row.kind {
            Kind::Text => self.write(&row.label, contents.center().x, Anchor::CENTER, self.ink.opacity(0.75)),
            _ if among_values => self.write(&row.label, contents.min.x, Anchor::LEFT, self.ink),
            _ => self.write(&row.label, contents.center().x, Anchor::CENTER, self.ink),
        }
        match row.kind {
            Kind::Page if among_values => self.arrow(value.max.x, 1.0),
            Kind::Text | Kind::Button | Kind::Page | Kind::Back => {}
            Kind::Switch(on) => self.switch(value, on),
            Kind::Slider(share) => self.slider(value, share),
            Kind::Choice => {
                let width = (self.width_of(&row.value) + 1.5 * self.layout.line).max(value.size().x);
                self.arrow((value.max.x - width).round(), -1.0);
                self.write(&row.value, value.max.x - width / 2.0, Anchor::CENTER, self.accent);
                self.arrow(value.max.x, 1.0);
            }
            Kind::Field => self.field(value, &row.value),
            Kind::Rebind => {
                let opacity = if self.is_busy && !self.blinks() { 0.45 } else { 1.0 };
                self.write(&row.value, value.max.x, Anchor::RIGHT, self.accent.opacity(opacity));
            }
        }
    }

    fn write(&mut self, text: &str, x: f32, anchor: Anchor, color: Color) {
        self.canvas.text(text, vec2(x, self.area.center().y)).font(self.menu.skin.font).anchor(anchor).color(color);
    }

    fn width_of(&self, text: &str) -> f32 {
        self.canvas.measure(text).font(self.menu.skin.font).size().x
    }

    /// On and off twice a second, by the ticks, since the world clock may be paused.
    fn blinks(&self) -> bool {
        (self.canvas.clocks().ticks.wrapping_mul(3) / u64::from(self.canvas.stage.config.tick_rate)).is_multiple_of(2)
    }

    /// A rectangle in the middle of the row's height, so many units high.
    fn strip(&self, left: f32, right: f32, units: f32) -> Rect {
        let (height, middle) = (units * self.layout.unit, self.area.center().y);
        Rect::new(left, (middle - height / 2.0).round(), right - left, height)
    }

    /// With its tip at `x`, pointing right (1) or left (-1).
    fn arrow(&mut self, x: f32, way: f32) {
        for column in [0.0, 1.0, 2.0, 3.0] {
            let [near, far] = [column, column + 1.0].map(|units| x - way * units * self.layout.unit);
            self.canvas.rect(self.strip(near.min(far), near.max(far), 2.0 * column + 1.0), self.accent);
        }
    }

    fn switch(&mut self, value: Rect, on: bool) {
        let unit = self.layout.unit;
        let track = self.strip(value.max.x - 22.0 * unit, value.max.x, 10.0);
        self.canvas.rounded(track, unit, if on { self.accent } else { self.ink.opacity(0.25) });
        let left = if on { track.max.x - 10.0 * unit } else { track.min.x + 2.0 * unit };
        let skin = &self.menu.skin;
        let on_color = if self.accent == skin.accent { skin.on_accent } else { skin.accent };
        self.canvas.rect(self.strip(left, left + 8.0 * unit, 6.0), if on { on_color } else { self.ink.opacity(0.8) });
    }

    fn slider(&mut self, value: Rect, share: f32) {
        let unit = self.layout.unit;
        let knob = (value.min.x + (value.size().x - 4.0 * unit) * share).round();
        self.canvas.rect(self.strip(knob, value.max.x, 4.0), self.ink.opacity(0.25));
        self.canvas.rect(self.strip(value.min.x, knob, 4.0), self.accent);
        self.canvas.rounded(self.strip(knob, knob + 4.0 * unit, 10.0), unit, self.ink);
    }

    /// A text that is too long shows its end, where the typing is.
    fn field(&mut self, value: Rect, text: &str) {
        let (unit, width) = (self.layout.unit, self.width_of(text));
        let left = (value.min.x + 3.0 * unit).min(value.max.x - 4.0 * unit - width).round();
        let (font, color, middle) = (self.menu.skin.font, self.accent, self.area.center().y);
        self.canvas.rounded(self.strip(value.min.x, value.max.x, 14.0), unit, self.ink.opacity(0.18));
        self.canvas.with_clip(inset(value, vec2(unit, 0.0)), |canvas| {
            canvas.text(text, vec2(left, middle)).font(font).anchor(Anchor::LEFT).color(color);
        });
        if self.is_busy && self.blinks() {
            self.canvas.rect(self.strip(left + width + unit, left + width + 2.0 * unit, 10.0), self.ink);
        }
    }
}
