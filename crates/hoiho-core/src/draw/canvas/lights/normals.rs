//! Which way the picture faces at each pixel.
//!
//! The quads under the lights are drawn a second time: those with a normal map as that, and all others in black, which
//! stands for flat. Red and green hold the tilt, and blue how much of the pixel has one.

use std::sync::Arc;

use hoiho_draw::shader::Input;
use hoiho_draw::{Blend, Color, DrawList, Pass, PixelRect, Quad, Source, Texture, premultiply, unpremultiply};

use crate::base::Error;
use crate::base::math::{Angle, Vec2, vec2};
use crate::draw::canvas::Canvas;
use crate::draw::canvas::sprite::Sheet;

/// A turned picture's normals are made for the nearest of this many angles.
const ANGLES: f32 = 64.0;

/// A picture and its normal map.
pub(super) type Pair = [Arc<Texture>; 2];

impl Canvas {
    pub(super) fn pair(&self, picture: Sheet, normals: Sheet, pairs: &mut Vec<Pair>) {
        let start = pairs.len();
        let frames = self.each_texture(picture, |texture| pairs.push([texture.clone(), texture.clone()]));
        let (mut halves, mut agrees) = (pairs[start..].iter_mut(), true);
        let normal_frames = self.each_texture(normals, |texture| match halves.next() {
            Some([own, other]) if own.rect() == texture.rect() => *other = texture.clone(),
            _ => agrees = false,
        });
        if !agrees || halves.next().is_some() || frames.zip(normal_frames).is_some_and(|(own, other)| own != other) {
            pairs.truncate(start);
            self.report(Error::new("a normal map must have the same size and frames as its picture"));
        }
    }

    /// The pass of normals for what has been drawn, unless none of that has any.
    pub(super) fn normals(&mut self, pairs: &[Pair]) -> Option<Input> {
        let mut quads = (!pairs.is_empty()).then(|| self.passes.take())?;
        self.quads_so_far(&mut quads);
        let (mut list, mut has_any) = (self.list.borrow_mut(), false);
        quads.retain_mut(|quad| {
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
        let [picture, normals] = pairs.iter().find(|[picture, _]| Arc::ptr_eq(picture, texture))?;
        let part = PixelRect { x: corner.x + quad.source.x, y: corner.y + quad.source.y, ..quad.source };

        let (across, down) = (quad.corners[1] - quad.corners[0], quad.corners[3] - quad.corners[0]);
        let is_upright = across.y == 0.0 && across.x > 0.0;
        let step =
            if is_upright { 0.0 } else { (Angle::of(across).to_degrees() / 360.0 * ANGLES).round().rem_euclid(ANGLES) };
        let up = if across.perp_dot(down) < 0.0 { 1.0 } else { -1.0 };
        let recipe = (Arc::as_ptr(picture).addr() as u64) << 8 | (step as u64) << 1 | u64::from(up > 0.0);
        let turn = std::cell::LazyCell::new(|| Angle::degrees(step * 360.0 / ANGLES).direction());
        let texel = |index: usize| {
            let Color { r, g, a, .. } = unpremultiply(normals.pixels()[index]);
            let tilt = if a == 0 { Vec2::ZERO } else { (vec2(r.into(), g.into()) - 127.5) * vec2(1.0, up) };
            let stored = turn.rotate(tilt).clamp_length_max(127.5) + 128.0;
            // A normal map often fills its whole rectangle, so the picture says what is there.
            premultiply(Color::rgba(stored.x as u8, stored.y as u8, 255, (picture.pixels()[index] >> 24) as u8))
        };
        Some(derived.get(list, (normals, part), recipe, &texel))
    }
}
