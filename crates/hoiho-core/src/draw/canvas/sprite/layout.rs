//! From a sprite's options to its quads.

use hoiho_draw::{Color, PixelRect};

use super::{Drawable, Fill, SpriteOptions};
use crate::assets::{Area, Frame};
use crate::base::math::{Angle, Rect, Vec2, bounds_of, ivec2, snap, vec2};
use crate::draw::Sprite;
use crate::draw::canvas::{Anchor, Canvas, Paint, corners_of};

impl Drop for SpriteOptions<'_> {
    /// Small enough to be inlined, where the options that a call leaves out fold away.
    #[inline(always)]
    fn drop(&mut self) {
        let is_whole =
            self.sheet.framed.is_none() & matches!(self.fill, Fill::Natural) & (self.sheet.texel == Vec2::ONE);
        let is_unchanged = (self.rotation == Angle::ZERO) & (self.flip == [false; 2]) & (self.scale == Vec2::ONE);
        let Paint { texture, source, tint, blend, .. } = self.paint;
        let is_plain = is_whole & is_unchanged & self.look.is_none() & blend.is_none();
        if !(is_plain && self.canvas.place_one_to_one(self.position, self.anchor, &self.stride, texture, source, tint))
        {
            self.draw();
        }
    }
}

impl Canvas {
    /// Draws a picture as it is, unless the camera or the order calls for more. Returns whether it did.
    ///
    /// The paint comes in pieces, which travel in registers. Read back whole just after being written, it stalls.
    #[inline(never)]
    fn place_one_to_one(
        &self,
        position: Vec2,
        anchor: Anchor,
        stride: &Option<Vec2>,
        texture: u32,
        source: PixelRect,
        tint: Color,
    ) -> bool {
        let (transform, size) = (&self.pen.transform, source.size());
        let suits = transform.scale == 1.0 && transform.turn.is_none() && !self.is_sorting();
        if suits {
            let min = transform.place_corner(position, stride, -anchor.0 * size);
            self.push_upright(Rect { min, max: min + size }, Paint { texture, source, ..Paint::plain(tint) });
        }
        suits
    }
}

impl Canvas {
    /// Stretches a frame over an area that has been placed, as part of whatever is being drawn.
    pub(in crate::draw::canvas) fn stretch_on_surface(&self, sprite: Sprite, frame: u32, area: Rect, tint: Color) {
        let sheet = sprite.sheet(self);
        let Some((texture, frame)) = self.frame_of(&sheet, frame, sheet.frame(frame)) else { return };
        let (size, whole) = (area.size(), Area { size: frame.size, ..Area::default() });
        let layout = Layout {
            size,
            flip: [false; 2],
            zoom: Vec2::ONE,
            top_left: Vec2::ZERO,
            turn: None,
            corner: area.min,
            anchor: area.min,
        };
        if let Some((source, corners)) = layout.stored(&frame, whole, Rect { min: Vec2::ZERO, max: size }) {
            self.push(corners, Paint { texture, source, tint, sampling: self.stage.config.sampling, blend: None });
        }
    }
}

/// From a sprite's own coordinates to the surface.
pub(super) struct Layout {
    pub size: Vec2,
    flip: [bool; 2],
    zoom: Vec2,
    /// From the anchor, before the turn.
    top_left: Vec2,
    turn: Option<Vec2>,
    /// Where the top left corner lands without a turn, in whole pixels.
    corner: Vec2,
    anchor: Vec2,
}

impl Layout {
    /// What the page holds of a frame's area, whose margins may be trimmed, and where that lands if it covers a part.
    pub fn stored(&self, frame: &Frame, area: Area, part: Rect) -> Option<(PixelRect, [Vec2; 4])> {
        let frame = if area.size == frame.size { frame } else { &frame.cut(area) };
        (frame.source.width > 0 && frame.source.height > 0).then(|| {
            let (before, whole) = (vec_of(frame.offset), vec_of(frame.size));
            let (after, texel) = (whole - before - frame.source.size(), part.size() / whole);
            frame.on_page(self.corners(Rect { min: part.min + before * texel, max: part.max - after * texel }))
        })
    }

    #[inline]
    pub fn corners(&self, mut part: Rect) -> [Vec2; 4] {
        for axis in [0, 1] {
            if self.flip[axis] {
                (part.min[axis], part.max[axis]) = (self.size[axis] - part.min[axis], self.size[axis] - part.max[axis]);
            }
        }
        let (min, max) = (part.min * self.zoom, part.max * self.zoom);
        match self.turn {
            // Snapped apart from the position, so that a sprite keeps its size as it moves.
            None => corners_of(Rect { min: snap(min), max: snap(max) }.moved(self.corner)),
            Some(turn) => corners_of(Rect { min, max }.moved(self.top_left)).map(|at| self.anchor + turn.rotate(at)),
        }
    }
}

impl SpriteOptions<'_> {
    #[inline(never)]
    fn draw(&mut self) {
        let natural = self.paint.source.size() * self.sheet.texel;
        let size = match (self.fill, self.sheet.framed.is_some() || self.look.is_some()) {
            (Fill::Natural, false) => natural,
            (Fill::Stretched(size), false) => size,
            _ => return self.draw_in_parts(),
        };
        if natural.x != 0.0 && natural.y != 0.0 {
            let layout = self.stand(size);
            self.canvas.push(layout.corners(Rect { min: Vec2::ZERO, max: size }), self.paint);
        }
    }

    /// Lays the sprite out at this size, and notes where it stands.
    #[inline]
    fn stand(&mut self, size: Vec2) -> Layout {
        let transform = &self.canvas.pen.transform;
        let (zoom, turn) =
            (self.scale * transform.scale, (self.rotation != Angle::ZERO).then(|| self.rotation.direction()));
        let top_left = -self.anchor.0 * size * zoom;
        let corner = transform.place_corner(self.position, &self.stride, top_left);
        // An odd size turns about the middle of a pixel. Any other fraction comes of scaling, and must not make it wobble.
        let is_on_the_grid = (top_left * 2.0).cmpeq(snap(top_left * 2.0));
        let anchor = Vec2::select(is_on_the_grid, corner - top_left, transform.place(self.position));
        self.canvas.stand_on(anchor.y + top_left.y + size.y * zoom.y);
        Layout { size, flip: self.flip, zoom, top_left, turn, corner, anchor }
    }

    /// Draws any sprite. It is kept out of line so that the plain one stays small.
    #[inline(never)]
    fn draw_in_parts(&mut self) {
        let found = self.canvas.frame_of(&self.sheet, self.frame, self.paint.source);
        let Some((texture, mut frame)) = found.filter(|(_, frame)| !frame.size.contains(&0)) else { return };
        self.paint.texture = texture;
        let natural = vec_of(frame.size) * self.sheet.texel;
        if let Some(pivot) = frame.pivot.filter(|_| !self.anchor_is_chosen) {
            let pivot = pivot / natural;
            self.anchor = Anchor(Vec2::select(self.flip.into(), Vec2::ONE - pivot, pivot));
        }
        let layout = self.stand(match self.fill {
            Fill::Natural => natural,
            Fill::Stretched(size) | Fill::Tiled(size) | Fill::NineSlice(size, _) => size,
        });
        if self.look.is_some() {
            if !self.may_show(&layout) {
                return;
            }
            self.prepare_look(&mut frame, natural);
        }
        match (self.fill, frame.center) {
            (Fill::Tiled(_), _) => self.draw_tiled(&layout, &frame, natural),
            (Fill::NineSlice(_, border), _) => {
                let [left, top] = frame.size.map(|side| border.min((side - 1) / 2));
                let size = [frame.size[0] - 2 * left, frame.size[1] - 2 * top];
                self.draw_nine_slices(&layout, &frame, Area { corner: ivec2(left.into(), top.into()), size });
            }
            (Fill::Stretched(_), Some(center)) => self.draw_nine_slices(&layout, &frame, center),
            _ => self.draw_part(
                &layout,
                &frame,
                Area { size: frame.size, ..Area::default() },
                Rect { min: Vec2::ZERO, max: layout.size },
            ),
        }
    }

    /// Stretches an area of a frame over a part of the sprite.
    fn draw_part(&mut self, layout: &Layout, frame: &Frame, area: Area, part: Rect) {
        if let Some(shading) = self.look.and_then(|look| look.shading).filter(|_| !area.size.contains(&0)) {
            return self.draw_shaded(shading, layout, frame, area, part);
        }
        if let Some((source, corners)) = layout.stored(frame, area, part) {
            self.canvas.push(corners, Paint { source, ..self.paint });
        }
    }

    fn draw_tiled(&mut self, layout: &Layout, frame: &Frame, tile: Vec2) {
        /// More copies than this in view are each smaller than a pixel, and are left out.
        const MOST_COPIES: f32 = 4_194_304.0;

        let transform = self.canvas.pen.transform;
        let view = corners_of(transform.place_rect(self.canvas.view()).grown(1.0));
        let back = layout.turn.unwrap_or(Vec2::X) * vec2(1.0, -1.0);
        let mirror = |at: Vec2| Vec2::select(layout.flip.into(), layout.size - at, at);
        let seen = view.map(|at| mirror((back.rotate(at - layout.anchor) - layout.top_left) / layout.zoom));
        let seen = bounds_of(seen);
        let first = (seen.min.max(Vec2::ZERO) / tile).floor();
        let count = ((seen.max.min(layout.size) / tile).ceil() - first).max(Vec2::ZERO);
        if !(1.0..=MOST_COPIES).contains(&count.element_product()) {
            return;
        }
        for (column, row) in (0..count.y as u32).flat_map(|row| (0..count.x as u32).map(move |column| (column, row))) {
            let cell = first + vec2(column as f32, row as f32);
            let part = Rect { min: cell * tile, max: ((cell + 1.0) * tile).min(layout.size) };
            let texels = (part.size() / self.sheet.texel).round();
            let size = [0, 1].map(|axis| (texels[axis] as u16).clamp(1, frame.size[axis]));
            self.draw_part(layout, frame, Area { size, ..Area::default() }, part);
        }
    }

    fn draw_nine_slices(&mut self, layout: &Layout, frame: &Frame, center: Area) {
        let [across, down] = [0, 1].map(|axis| {
            let (length, size) = (frame.size[axis], layout.size[axis]);
            let start = center.corner[axis].clamp(0, length.into()) as u16;
            let end = start.saturating_add(center.size[axis]).min(length);
            let [before, after] = [start, length - end].map(|border| f32::from(border) * self.sheet.texel[axis]);
            // Borders that do not both fit shrink together.
            let fit = if size < before + after { size.max(0.0) / (before + after) } else { 1.0 };
            [(0, 0.0), (start, before * fit), (end, size - after * fit), (length, size)]
        });
        for (x, y) in down.windows(2).flat_map(|y| across.windows(2).map(move |x| (x, y))) {
            let area = Area { corner: ivec2(x[0].0.into(), y[0].0.into()), size: [x[1].0 - x[0].0, y[1].0 - y[0].0] };
            self.draw_part(layout, frame, area, Rect { min: vec2(x[0].1, y[0].1), max: vec2(x[1].1, y[1].1) });
        }
    }
}

fn vec_of(pair: [u16; 2]) -> Vec2 {
    pair.map(f32::from).into()
}
