//! Which way the picture faces at each pixel.
//!
//! The quads under the lights are drawn a second time: those with a normal map as that, and all others in black, which
//! stands for flat. Red and green hold the tilt, and blue how much of the pixel has one.

use std::sync::Arc;

use hoiho_draw::shader::Input;
use hoiho_draw::{Blend, Color, DrawList, Pass, PixelRect, Quad, Source, Texture, premultiply, unpremultiply};

use crate::assets::Turn;
use crate::base::Error;
use crate::base::math::{Angle, Vec2, vec2};
use crate::draw::canvas::Canvas;
use crate::draw::canvas::sprite::Sheet;

/// A turned picture's normals are made for the nearest of this many angles.
const ANGLES: f32 = 64.0;

/// One texture of a picture, and the same of its normal map.
pub(super) struct Pair {
    picture: Arc<Texture>,
    normals: Arc<Texture>,
    /// The picture, if a packer has turned any of its frames, and this texture's page there.
    turned: Option<(Sheet, u32)>,
}

impl Canvas {
    pub(super) fn pair(&self, picture: Sheet, normals: Sheet, pairs: &mut Vec<Pair>) {
        let (start, frames) = (pairs.len(), self.frames_of(picture));
        let has_turns = frames.is_some_and(|frames| frames.iter().any(|frame| frame.turn.is_some()));
        self.each_texture(picture, |texture, page| {
            pairs.push(Pair {
                picture: texture.clone(),
                normals: texture.clone(),
                turned: has_turns.then_some((picture, page)),
            });
        });
        let (mut halves, mut agrees) = (pairs[start..].iter_mut(), true);
        self.each_texture(normals, |texture, _| match halves.next() {
            Some(pair) if pair.picture.rect() == texture.rect() && !Arc::ptr_eq(&pair.picture, texture) => {
                pair.normals = texture.clone();
            }
            _ => agrees = false,
        });
        if !agrees
            || halves.next().is_some()
            || frames.zip(self.frames_of(normals)).is_some_and(|(own, other)| own != other)
        {
            pairs.truncate(start);
            self.report(Error::new(
                "a normal map must be a second picture, with the same size and frames as the first",
            ));
        }
    }

    /// The pass of normals for what has been drawn, unless none of that has any.
    pub(super) fn normals(&mut self, pairs: &[Pair]) -> Option<Input> {
        let mut quads = (!pairs.is_empty()).then(|| self.passes.take())?;
        self.quads_so_far(&mut quads);
        let (mut list, mut has_any) = (self.list.borrow_mut(), false);
        let unshaded = self.effects.unshaded.borrow();
        quads.retain_mut(|quad| {
            if let Ok(index) = unshaded.binary_search_by_key(&quad.texture, |(source, _)| *source) {
                *quad = unshaded[index].1;
            }
            let (normals, opacity) = (self.normals_of(quad, pairs, &mut list), quad.tint >> 24);
            has_any |= normals.is_some();
            (quad.texture, quad.source, quad.tint) = match normals {
                Some(texture) => (texture, PixelRect { x: 0, y: 0, ..quad.source }, opacity * 0x0101_0101),
                None => (quad.texture, quad.source, opacity << 24),
            };
            has_any && quad.blend == Blend::Normal && opacity > 0
        });
        let whole = PixelRect { x: 0, y: 0, width: list.screen.width, height: list.screen.height };
        drop(list);
        if !has_any {
            self.passes.give_back(quads);
            return None;
        }
        Some(Input::of(self.add_pass(Pass { width: whole.width, height: whole.height, quads })?, whole, false))
    }

    /// The source of a quad's normals, turned and mirrored as it is.
    fn normals_of(&self, quad: &Quad, pairs: &[Pair], list: &mut DrawList) -> Option<u32> {
        let Source::Texture(texture) = list.sources.get(quad.texture as usize)? else { return None };
        let mut derived = self.derived.borrow_mut();
        let (texture, corner) = derived.original_of(quad.texture).unwrap_or((texture, PixelRect::default()));
        let Pair { picture, normals, turned } = pairs.iter().find(|pair| Arc::ptr_eq(&pair.picture, texture))?;
        let part = PixelRect { x: corner.x + quad.source.x, y: corner.y + quad.source.y, ..quad.source };

        let (across, down) = (quad.corners[1] - quad.corners[0], quad.corners[3] - quad.corners[0]);
        // A packer turns the pixels, but not the directions that they hold.
        let packed = turned.and_then(|(sheet, page)| {
            let mut turns = self.frames_of(sheet)?.iter().filter(|it| it.page == page).filter_map(|frame| frame.turn);
            let holds = |start: u16, length: u16, at: u16| (start..start + length).contains(&at);
            turns.find(|Turn { lying, .. }| holds(lying.x, lying.width, part.x) && holds(lying.y, lying.height, part.y))
        });
        let (across, down) =
            packed.map_or((across, down), |it| if it.clockwise { (down, -across) } else { (-down, across) });
        let is_upright = across.y == 0.0 && across.x > 0.0;
        let step =
            if is_upright { 0.0 } else { (Angle::of(across).to_degrees() / 360.0 * ANGLES).round().rem_euclid(ANGLES) };
        let up = if across.perp_dot(down) < 0.0 { 1.0 } else { -1.0 };
        let recipe = (step as u64) << 1 | u64::from(up > 0.0);
        let turn = std::cell::LazyCell::new(|| Angle::degrees(step * 360.0 / ANGLES).direction());
        let texel = |index: usize| {
            let Color { r, g, a, .. } = unpremultiply(normals.pixels()[index]);
            let tilt = if a == 0 { Vec2::ZERO } else { (vec2(r.into(), g.into()) - 127.5) * vec2(1.0, up) };
            let stored = turn.rotate(tilt).clamp_length_max(127.5) + 128.0;
            // A normal map often fills its whole rectangle, so the picture says what is there.
            premultiply(Color::rgba(stored.x as u8, stored.y as u8, 255, (picture.pixels()[index] >> 24) as u8))
        };
        Some(derived.get(list, ([normals, picture], part), recipe, &texel))
    }
}
