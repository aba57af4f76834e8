//! Effects on a layer or on all that has been drawn.
//!
//! What an effect changes is first drawn in a pass of its own. The effect is then one shaded quad that reads that pass,
//! after any smaller passes that it needs.

mod blur;
mod ready;
mod shading;

use std::cell::RefCell;

use hoiho_draw::shader::Input;
use hoiho_draw::{Blend, Color, Pass, PixelRect, Quad, Sampling, Source};
pub(in crate::draw) use ready::Ready;
pub(super) use shading::{Picture, WHOLE};

use super::{Canvas, Paint, corners_of, pixels_of};
use crate::base::math::{Rect, Vec2, vec2};
use crate::draw::effect::{Code, Effect};

/// The source of a quad that only marks the place of a [`Canvas::effect`], whose number is its tint.
const MARK: PixelRect = PixelRect { x: u16::MAX, y: 0, width: 0, height: 0 };

#[derive(Default)]
pub(super) struct Effects {
    programs: ready::Programs,
    /// Those of this frame that are carried out later than they are given, each with the one that comes before it.
    pub waiting: RefCell<Vec<(Effect, Option<usize>)>>,
    /// For the normals' sake: how this frame's sprites with a flash or an outline would be drawn without, by their source.
    pub unshaded: RefCell<Vec<(u32, Quad)>>,
    /// Whether the pass being drawn has a mark.
    pub is_marked: bool,
}

impl Canvas {
    /// Draws on a transparent layer, and then shows that through an effect. The camera and the clip stay as they are.
    ///
    /// The effect works on the whole clip, however little is drawn. For one sprite, use that sprite's own `effect`.
    pub fn with_effect(&mut self, effect: impl Into<Effect>, draw: impl FnOnce(&mut Self)) {
        let (effect, layer) = (effect.into(), self.record_layer(draw));
        self.show_through(&effect, layer);
    }

    fn show_through(&mut self, effect: &Effect, layer: Pass) {
        self.stand_on_lowest(layer.quads.iter().flat_map(|quad| quad.corners));
        let needs_a_picture =
            matches!(effect.code, Code::Ready(ready) if !matches!(ready, Ready::Crt | Ready::Vignette));
        let is_idle = !self.is_wanted(effect) || needs_a_picture && layer.quads.is_empty();
        let mixes_alike = self.pen.blend == Blend::Normal && layer.quads.iter().all(|it| it.blend != Blend::Multiply);
        if is_idle && mixes_alike {
            self.list.get_mut().screen.quads.extend(&layer.quads);
            self.passes.give_back(layer.quads);
        } else {
            self.show_layer(self.add_pass(layer), (!is_idle).then_some(effect));
        }
    }

    /// Changes all that lies under this call: what was drawn before it on this layer, and what is on lower layers.
    ///
    /// Call it last for an effect on the whole screen, or before drawing the score to leave that alone.
    pub fn effect(&mut self, effect: impl Into<Effect>) {
        let effect = effect.into();
        if self.is_wanted(&effect) {
            self.stand_on(f32::INFINITY);
            let (tint, clip) = (self.keep(effect, None) as u32, self.pen.clip_index);
            let (corners, blend, sampling) = (corners_of(self.pen.clip), Blend::Normal, Sampling::Nearest);
            let mark = Quad { corners, source: MARK, texture: Quad::PLAIN, tint, clip, blend, sampling };
            self.list.get_mut().screen.quads.push(mark);
            self.effects.is_marked = true;
        }
    }

    pub(super) fn is_wanted(&self, effect: &Effect) -> bool {
        effect.detail.is_none_or(|detail| self.detail(detail))
    }

    /// Returns its index among those waiting.
    pub(super) fn keep(&self, effect: Effect, after: Option<usize>) -> usize {
        let mut waiting = self.effects.waiting.borrow_mut();
        waiting.push((effect, after));
        waiting.len() - 1
    }

    /// Fills the clip with the same part of a pass of the surface's size.
    pub(super) fn show_layer(&self, layer: Option<u32>, effect: Option<&Effect>) {
        let (Some(texture), clip) = (layer, self.pen.clip) else { return };
        let picture = Picture {
            input: Input::of(texture, pixels_of(clip), false),
            size: clip.size() / self.pen.to_surface.scale,
        };
        let paint = match effect.and_then(|effect| self.shading_for(effect, picture)) {
            Some(shading) => self.paint_of(shading, corners_of(clip), WHOLE),
            None => Paint { texture, source: pixels_of(clip), ..Paint::plain(Color::WHITE) },
        };
        self.push_upright(clip, paint);
    }

    /// Once a pass is in order: moves what lies under each mark to a pass of its own, and shows that through the effect.
    pub(super) fn carry_out_marks(&mut self) {
        let (pen, all) = (self.pen, std::mem::replace(&mut self.list.get_mut().screen.quads, self.passes.take()));
        let (width, height) = (self.list.get_mut().screen.width, self.list.get_mut().screen.height);
        let surface = Rect { min: Vec2::ZERO, max: vec2(width.into(), height.into()) };
        // The screen is never cleared but by its background, so that stays under whatever an effect leaves open.
        let is_background =
            |quad: &&Quad| quad.texture == Quad::PLAIN && quad.tint >> 24 == 255 && quad.corners == corners_of(surface);
        let background = all.first().filter(is_background).copied();
        for quads in all.split_inclusive(|quad| quad.source == MARK) {
            let mark = quads.last().filter(|quad| quad.source == MARK);
            let list = self.list.get_mut();
            list.screen.quads.extend(&quads[..quads.len() - usize::from(mark.is_some())]);
            let Some(mark) = mark else { continue };
            let under = std::mem::replace(&mut list.screen.quads, self.passes.take());
            list.screen.quads.extend(background);
            let layer = self.add_pass(Pass { width, height, quads: under });
            let (min, max, end) = (mark.corners[0], mark.corners[2], surface.max);
            let effect = self.effects.waiting.get_mut()[mark.tint as usize].0.clone();
            let parts = [
                (min, max, Some(&effect)),
                (Vec2::ZERO, vec2(end.x, min.y), None),
                (vec2(0.0, min.y), vec2(min.x, max.y), None),
                (vec2(max.x, min.y), vec2(end.x, max.y), None),
                (vec2(0.0, max.y), end, None),
            ];
            for (min, max, effect) in parts.into_iter().filter(|(min, max, _)| min.cmplt(*max).all()) {
                (self.pen.clip, self.pen.blend) = (surface, Blend::Normal);
                self.clip_on_surface(Rect { min, max });
                self.show_layer(layer, effect);
            }
            self.drop_hidden_background(background);
        }
        self.pen = pen;
        self.passes.give_back(all);
    }

    /// Under an effect that is opaque from edge to edge, it would only cost time.
    fn drop_hidden_background(&mut self, background: Option<Quad>) {
        let list = self.list.get_mut();
        if let (Some(background), [_, quad]) = (background, &list.screen.quads[..])
            && let Some(Source::Shading(index)) = list.sources.get(quad.texture as usize)
            && quad.corners == background.corners
            && list.shadings[*index].program.is_opaque()
        {
            list.screen.quads.remove(0);
        }
    }
}
