//! From a layout's lines to quads.

use hoiho_draw::Color;

use super::glyph::Stamp;
use super::{Align, TextOptions};
use crate::assets::font::Shapes;
use crate::base::math::{Angle, Rect, Vec2, snap, vec2};
use crate::draw::canvas::{Paint, corners_of};
use crate::draw::{Face, Layout, Line, Look, Piece, Role};

/// No glyph that is meant to be read reaches further from its pen than this many times the size or the line height.
const REACH: f32 = 4.0;
const WAVES_A_SECOND: f32 = 1.25;
const SHAKES_A_SECOND: f32 = 20.0;

/// One line on its way to the surface.
#[derive(Clone, Copy)]
struct Row<'a> {
    layout: &'a Layout,
    pieces: &'a [Piece],
    /// Of its baseline, in whole pixels of the surface.
    start: Vec2,
    zoom: f32,
    /// The first letter that is not shown.
    end: u32,
}

impl TextOptions<'_> {
    pub(super) fn draw(&self, layout: &Layout, zoom: f32) {
        let lines = layout.shown(&self.style);
        let size = layout.size_of(lines);
        let size = vec2(self.style.wrap.filter(|width| width.is_finite()).unwrap_or(size.x), size.y);
        let (origin, top_left) = (self.canvas.pen.transform.place(self.position), -size * self.anchor.0);
        self.canvas.stand_on(origin.y + (top_left.y + size.y) * zoom);
        let reach = REACH * layout.size.max(layout.line_height) * zoom;
        let view = self.canvas.pen.transform.place_rect(self.canvas.view()).grown(reach);
        let end = lines.first().map_or(0, |line| line.letters.start.saturating_add(self.reveal));

        // All outlines go first, or one would cut into the letter before it.
        for outline in self.outline.map(Some).into_iter().chain([None]).filter(|it| it.unwrap_or(self.color).a > 0) {
            for (index, line) in lines.iter().enumerate() {
                let corner =
                    top_left + vec2((size.x - line.width) * self.across(line), index as f32 * layout.line_step);
                let corner = if layout.is_pixel_font && layout.size >= 4.0 { snap(corner) } else { corner };
                let start = origin + snap((corner + vec2(0.0, layout.baseline)) * zoom);
                if (view.min.y..view.max.y).contains(&start.y) && start.x + line.width * zoom > view.min.x {
                    let row = Row { layout, pieces: &layout.pieces[line.pieces.clone()], start, zoom, end };
                    self.draw_row(row, view, outline);
                }
            }
        }
    }

    /// The share of its spare room that lies left of a line.
    fn across(&self, line: &Line) -> f32 {
        match self.align {
            Some(Align::Left) => 0.0,
            Some(Align::Center) => 0.5,
            Some(Align::Right) => 1.0,
            None if line.is_rtl && self.anchor.0.x == 0.0 => 1.0,
            None => self.anchor.0.x,
        }
    }

    fn draw_row(&self, row @ Row { layout, start, zoom, end, .. }: Row<'_>, view: Rect, outline: Option<Color>) {
        if outline.is_none() && !layout.looks.is_empty() {
            self.draw_prompts(row);
        }
        let is_seen =
            |piece: &&Piece| piece.letter < end && (view.min.x..view.max.x).contains(&(start.x + piece.x * zoom));
        for piece in row.pieces.iter().filter(is_seen) {
            let (face, look) = (&layout.faces[usize::from(piece.face)], layout.look_of(piece));
            let moved =
                if look.waves || look.shakes { self.motion(look, piece.letter, layout.size) } else { Vec2::ZERO };
            let place = vec2(piece.x, 0.0) + piece.offset * face.unit + moved;
            match (piece.role, look.sprite, outline) {
                (Role::Glyph, ..) => {
                    let width = outline.map(|_| self.outline_width_for(face, layout.size));
                    let tint = outline.unwrap_or_else(|| self.color_of(look));
                    let stamp = Stamp { face, glyph: piece.glyph, line: start, place, zoom, tint, outline: width };
                    if width.is_none_or(|width| width > 0.0) {
                        self.canvas.draw_glyph(stamp);
                    }
                }
                (Role::Sprite(size), Some((sprite, frame)), None) => {
                    let top = ((layout.line_height - size.y) / 2.0).round() - layout.baseline;
                    let area = Rect { min: place + vec2(0.0, top), max: place + vec2(size.x, top + size.y) };
                    let area = Rect { min: snap(area.min * zoom), max: snap(area.max * zoom) }.moved(start);
                    self.canvas.stretch_on_surface(sprite, frame, area, Color { a: self.color.a, ..Color::WHITE });
                }
                _ => {}
            }
        }
    }

    /// A frame round the name of each key or button.
    fn draw_prompts(&self, Row { layout, pieces, start, zoom, end }: Row<'_>) {
        for same in pieces.chunk_by(|a, b| a.look == b.look).filter(|same| layout.look_of(&same[0]).is_prompt) {
            let (first, last) = (same[0], same[same.len() - 1]);
            let (Face { font, unit, .. }, thickness) =
                (&layout.faces[usize::from(last.face)], (layout.size / 16.0).round().max(1.0));
            let min = vec2(first.x, thickness - layout.baseline);
            let max = vec2(last.x + (last.advance - font.gap) * unit, layout.line_height - layout.baseline);
            let area = Rect { min: snap(min * zoom), max: snap(max * zoom) }.moved(start);
            let (color, edge) = (self.color_of(layout.look_of(&first)), snap(Vec2::splat(thickness * zoom)));
            let parts = [
                (Rect { min: area.min + edge * Vec2::X, max: area.max - edge * Vec2::X }, 0.18),
                (Rect { min: area.min + edge * Vec2::Y, max: area.max - edge * Vec2::Y }, 0.18),
            ];
            for (part, opacity) in parts.into_iter().filter(|_| first.letter.min(last.letter) < end) {
                self.canvas.push(corners_of(part), Paint::plain(color.opacity(opacity)));
            }
        }
    }

    fn color_of(&self, look: Look) -> Color {
        look.color.map_or(self.color, |color| color.tinted(Color { a: self.color.a, ..Color::WHITE }))
    }

    /// How far a letter that waves or shakes is from its place. It follows the ticks, since the world may be paused.
    fn motion(&self, look: Look, letter: u32, size: f32) -> Vec2 {
        let (seconds, reach) = ((self.canvas.seconds() % 3600.0) as f32, (size / 12.0).max(1.0));
        let wave = Angle::degrees(360.0 * (seconds * WAVES_A_SECOND).fract() - 35.0 * letter as f32).direction().y;
        let mut random = crate::base::Random::new(u64::from(letter) << 32 | (seconds * SHAKES_A_SECOND) as u64);
        let shake = vec2(random.fraction(), random.fraction()) * 1.6 - 0.8;
        (vec2(0.0, 1.5 * wave) * f32::from(look.waves) + shake * f32::from(look.shakes)) * reach
    }

    fn outline_width_for(&self, face: &Face, size: f32) -> f32 {
        let usual = if matches!(face.font.shapes, Shapes::Bitmaps(_)) { face.unit } else { (size / 16.0).max(1.0) };
        self.outline_width.unwrap_or(usual).clamp(0.0, size)
    }
}
