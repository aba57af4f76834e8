//! A sprite's own effects.

use hoiho_draw::shader::Input;
use hoiho_draw::{Blend, Color, PixelRect, Sampling};

use super::{ColorSwaps, SpriteOptions};
use crate::assets::{Area, Frame};
use crate::base::math::{Rect, Vec2};
use crate::draw::canvas::effects::{Picture, Ready};
use crate::draw::canvas::{Canvas, Paint, corners_of};
use crate::draw::effect::fractions;
use crate::draw::{Amount, Effect};

/// A pixel centre exactly between two texels takes the earlier one, as without a shader. In texels.
const TIE_BREAK: f32 = 1.0 / 256.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    /// Straight, with the amount in place of the opacity.
    flash: [f32; 4],
    outline: Color,
    dissolve: f32,
    /// The start and end of its colour swaps among the frame's.
    swaps: [usize; 2],
    /// The last of its own among the frame's waiting effects.
    effect: Option<usize>,
    /// Made once the frame is known.
    pub shading: Option<usize>,
}

impl SpriteOptions<'_> {
    /// Mixes the picture with a colour, from 0 (as it is) to 1 (only its shape is left), as when it is hit.
    pub fn flash(&mut self, color: Color, amount: impl Amount) -> &mut Self {
        let [red, green, blue, opacity] = fractions(color);
        let amount = amount.amount(self.canvas) * opacity;
        if amount > 0.0 {
            self.look.get_or_insert_default().flash = [red, green, blue, amount.min(1.0)];
        }
        self
    }

    /// Eats the picture away, pixel by pixel, from 0 (whole) to 1 (gone).
    pub fn dissolve(&mut self, amount: impl Amount) -> &mut Self {
        let amount = amount.amount(self.canvas);
        if amount > 0.0 {
            self.look.get_or_insert_default().dissolve = amount;
        }
        self
    }

    /// Draws a line round the picture's shape, one of its own pixels wide.
    pub fn outline(&mut self, color: Color) -> &mut Self {
        if color.a > 0 {
            self.look.get_or_insert_default().outline = color;
        }
        self
    }

    /// Swaps colours, as a [`Palette`](crate::Palette) or pairs of an old and a new colour say. Others stay as they are.
    pub fn palette(&mut self, palette: impl ColorSwaps) -> &mut Self {
        let mut swaps = self.canvas.swaps.borrow_mut();
        let start = swaps.len();
        palette.swaps(self.canvas, &mut swaps);
        if swaps.len() > start {
            self.look.get_or_insert_default().swaps = [start, swaps.len()];
        }
        drop(swaps);
        self
    }

    /// Shows the picture through a [`Shader`](crate::Shader) or another effect, which stays within its frame.
    ///
    /// Effects follow each other. They come after the palette, and before the flash, the outline and the dissolve.
    pub fn effect(&mut self, effect: impl Into<Effect>) -> &mut Self {
        let effect = effect.into();
        if self.canvas.is_wanted(&effect) {
            let look = self.look.get_or_insert_default();
            look.effect = Some(self.canvas.keep(effect, look.effect));
        }
        self
    }

    /// Mixes the picture with what is behind it in another way than the canvas's.
    pub fn blend(&mut self, blend: Blend) -> &mut Self {
        self.paint.blend = Some(blend);
        self
    }

    /// Whether any of a sprite of this layout can be in view. Its look is not prepared otherwise.
    pub(super) fn may_show(&self, layout: &super::layout::Layout) -> bool {
        let corners =
            layout.corners(Rect { min: Vec2::ZERO, max: layout.size }.grown(layout.size.max_element() / 2.0 + 1.0));
        let bounds = crate::base::math::bounds_of(self.canvas.pen.transform.turned(corners));
        bounds.overlaps(self.canvas.pen.clip) && self.paint.tint.a > 0
    }

    /// Swaps the frame's colours, and makes the shading that its parts are drawn with.
    pub(super) fn prepare_look(&mut self, frame: &mut Frame, size: Vec2) {
        let (Some(look), canvas) = (&mut self.look, self.canvas) else { return };
        let texture = &mut self.paint.texture;
        let swaps = &canvas.swaps.borrow()[look.swaps[0]..look.swaps[1]];
        canvas.gather(texture, frame, &|texture, part| {
            let swapped = (!swaps.is_empty()).then(|| canvas.swapped(texture, part, swaps)).flatten();
            swapped.map_or((texture, part), |swapped| (swapped, PixelRect { x: 0, y: 0, ..part }))
        });
        let is_linear = self.paint.sampling == Sampling::Linear;
        let mut picture = Picture { input: input_of(*texture, frame, is_linear), size };
        look.shading = look.effect.and_then(|last| canvas.chain_up_to(last, picture));
        if look.flash[3] > 0.0 || look.outline.a > 0 || look.dissolve > 0.0 {
            picture.input = look.shading.map_or(picture.input, |first| canvas.baked(first, frame.size, is_linear));
            let ([a, b, c, d], [e, f, g, h]) = (look.flash, fractions(look.outline));
            look.shading = Some(canvas.ready(Ready::Sprite, picture, &[look.dissolve, a, b, c, d, e, f, g, h]));
        }
    }

    /// Stretches an area of the frame over a part of the sprite.
    pub(super) fn draw_shaded(
        &self,
        shading: usize,
        layout: &super::layout::Layout,
        frame: &Frame,
        area: Area,
        mut part: Rect,
    ) {
        let keeps_its_shape = self.look.is_some_and(|look| look.effect.is_none() && look.dissolve == 0.0);
        let plain = keeps_its_shape.then(|| layout.stored(frame, area, part)).flatten();
        let size = Vec2::from(frame.size.map(f32::from));
        let mut texels =
            Rect::new(area.corner.x as f32, area.corner.y as f32, area.size[0].into(), area.size[1].into());
        let is_one_part = part.size() == layout.size;
        if self.look.is_some_and(|look| look.outline.a > 0) {
            let (margin, zoom) = (1.0 / self.sheet.texel, part.size() / texels.size());
            let at_edge = |is_outer| Vec2::select(is_outer, margin, Vec2::ZERO);
            let (before, after) = (at_edge(part.min.cmple(Vec2::ZERO)), at_edge(part.max.cmpge(layout.size)));
            texels = Rect { min: texels.min - before, max: texels.max + after };
            part = Rect { min: part.min - before * zoom, max: part.max + after * zoom };
        }
        let corners = self.canvas.pen.transform.turned(layout.corners(part));
        let is_one_to_one = corners == corners_of(Rect { min: corners[0], max: corners[0] + texels.size() });
        let bias = if is_one_to_one || self.paint.sampling == Sampling::Linear { 0.0 } else { TIE_BREAK };
        let shading = if is_one_part { shading } else { self.canvas.copy_of(shading) };
        let paint = self.canvas.paint_of(shading, corners, [texels.min, texels.max].map(|texel| (texel - bias) / size));
        self.canvas.push_on_surface(corners, Paint { tint: self.paint.tint, blend: self.paint.blend, ..paint });
        if let Some((source, corners)) = plain {
            let pen = &self.canvas.pen;
            let quad = Paint { source, ..self.paint }.quad(pen.transform.turned(corners), pen.clip_index, pen.blend);
            self.canvas.effects.unshaded.borrow_mut().push((paint.texture, quad));
        }
    }
}

impl Canvas {
    /// The shading that shows a picture through a waiting effect, and first through those that come before it.
    fn chain_up_to(&self, last: usize, mut picture: Picture) -> Option<usize> {
        let (effect, before) = &self.effects.waiting.borrow()[last];
        let earlier = before.and_then(|before| self.chain_up_to(before, picture));
        let Input { size, is_linear, .. } = picture.input;
        picture.input = earlier.map_or(picture.input, |earlier| self.baked(earlier, size, is_linear));
        let plain = || earlier.map(|_| self.ready(Ready::Sprite, picture, &[]));
        self.shading_for(effect, picture).or_else(plain)
    }
}

/// A frame of a texture, as a shader reads it.
pub(super) fn input_of(texture: u32, frame: &Frame, is_linear: bool) -> Input {
    let (PixelRect { x, y, width, height }, _) = frame.on_page([Vec2::ZERO; 4]);
    let (origin, axes) = match frame.turn.map(|turn| turn.clockwise) {
        None => ([x, y], [[1, 0], [0, 1]]),
        Some(true) => ([(x + width).saturating_sub(1), y], [[0, 1], [-1, 0]]),
        Some(false) => ([x, (y + height).saturating_sub(1)], [[0, -1], [1, 0]]),
    };
    let kept = PixelRect { x: frame.offset[0], y: frame.offset[1], ..frame.source };
    Input { source: texture, size: frame.size, kept, origin, axes, is_linear }
}
