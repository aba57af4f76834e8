//! How far a light gets in each direction. A pixel then needs only one look into that table, however many walls there are.
//!
//! Directions are counted round a diamond, and not a circle, which takes one division and no arc tangent.

use std::sync::Arc;

use hoiho_draw::shader::Input;
use hoiho_draw::{DrawList, PixelRect, Source, Texture};

use super::Light;
use crate::base::math::{Rect, Vec2, vec2};
use crate::draw::Canvas;
use crate::draw::canvas::corners_of;

/// A page of tables, which fits the GL renderer's atlas. A larger light gets a wider page.
const PAGE: [u16; 2] = [1024, 32];
const MOST_RAYS: usize = 4096;
/// For each direction the table has this many rays, in the channels of two texels.
const TAPS: usize = 8;
/// The width of the softest shadow's edge, in radians.
const SOFTEST: f32 = 0.3;

/// What can cast a shadow: a `&`[`TileMap`](crate::TileMap), a [`Rect`], or the corners of a polygon. Two corners are a thin wall.
pub trait Occluder {
    /// Adds at least the edges that reach into an area. They run clockwise round what is solid.
    #[doc(hidden)]
    fn edges(&self, canvas: &Canvas, area: Rect, edges: &mut Vec<[Vec2; 2]>);
}

impl Occluder for [Vec2] {
    fn edges(&self, _: &Canvas, _: Rect, edges: &mut Vec<[Vec2; 2]>) {
        let all = self.iter().zip(self.iter().cycle().skip(1));
        let is_clockwise = all.clone().map(|(a, b)| (a - self[0]).perp_dot(b - self[0])).sum::<f32>() > 0.0;
        edges.extend(all.map(|(&a, &b)| if is_clockwise { [a, b] } else { [b, a] }));
    }
}

impl<const N: usize> Occluder for [Vec2; N] {
    fn edges(&self, canvas: &Canvas, area: Rect, edges: &mut Vec<[Vec2; 2]>) {
        self[..].edges(canvas, area, edges);
    }
}

impl Occluder for Vec<Vec2> {
    fn edges(&self, canvas: &Canvas, area: Rect, edges: &mut Vec<[Vec2; 2]>) {
        self[..].edges(canvas, area, edges);
    }
}

impl Occluder for Rect {
    fn edges(&self, canvas: &Canvas, area: Rect, edges: &mut Vec<[Vec2; 2]>) {
        corners_of(*self).edges(canvas, area, edges);
    }
}

impl<T: Occluder + ?Sized> Occluder for &T {
    fn edges(&self, canvas: &Canvas, area: Rect, edges: &mut Vec<[Vec2; 2]>) {
        T::edges(self, canvas, area, edges);
    }
}

#[derive(Default)]
pub(in crate::draw::canvas) struct Tables {
    /// Each with its source while it is being filled.
    pages: Vec<(Arc<Texture>, Option<u32>)>,
    /// How many this frame has used.
    pub used: usize,
    /// Where the next table goes in the last of those.
    next: [u16; 2],
    distances: Vec<u8>,
}

impl Tables {
    /// A light's table, unless nothing stops it.
    pub(super) fn add(&mut self, list: &mut DrawList, light: &Light, edges: &[[Vec2; 2]]) -> Option<Input> {
        // Neighbouring rays are about a pixel apart where the light is still bright.
        let rays = ((light.radius * 1.5) as usize).clamp(16, MOST_RAYS / 4) * 4;
        self.distances.clear();
        self.distances.resize(rays, u8::MAX);
        let (center, mut is_stopped) = (off_the_edges(light.center, edges), false);
        for edge in edges {
            let [a, b] = edge.map(|end| (end - center) / light.radius);
            // Only an edge that faces the light stops it, so a light inside a wall shines out.
            if a.min(b).cmplt(Vec2::ONE).all() && a.max(b).cmpgt(Vec2::NEG_ONE).all() && b.perp_dot(a) > 0.0 {
                cast(b, a, &mut self.distances);
                is_stopped = true;
            }
        }
        is_stopped.then(|| self.store(list, light.softness * SOFTEST / TAPS as f32))
    }

    /// `apart` is the angle between two taps.
    fn store(&mut self, list: &mut DrawList, apart: f32) -> Input {
        let rays = self.distances.len();
        let (source, part) = self.make_room(list, rays as u16);
        let page = Arc::make_mut(&mut self.pages[self.used - 1].0);
        let stride = usize::from(page.rect().width);
        let (first, second) =
            page.pixels_mut()[usize::from(part.y) * stride + usize::from(part.x)..].split_at_mut(stride);
        if apart > 0.0 {
            // Three times round, so that no tap has to wrap.
            self.distances.extend_from_within(..);
            self.distances.extend_from_within(..rays);
            for (ray, (first, second)) in first.iter_mut().zip(second).take(rays).enumerate() {
                let step = (apart * direction(ray, rays).length_squared() * rays as f32 * 64.0) as usize;
                let start = ((rays + ray) << 8) + 128 - step * (TAPS - 1) / 2;
                let tap = |tap: usize| u32::from(self.distances[(start + step * tap) >> 8]);
                let four =
                    |first: usize| tap(first) | tap(first + 1) << 8 | tap(first + 2) << 16 | tap(first + 3) << 24;
                (*first, *second) = (four(0), four(4));
            }
        } else {
            first.iter_mut().zip(&self.distances).for_each(|(texel, distance)| *texel = u32::from(*distance) << 16);
        }
        Input::of(source, part, false)
    }

    fn make_room(&mut self, list: &mut DrawList, width: u16) -> (u32, PixelRect) {
        let open = self.used.checked_sub(1).and_then(|last| Some((self.pages[last].0.rect(), self.pages[last].1?)));
        if let Some((page, source)) = open {
            let [x, y] = if self.next[0] + width <= page.width { self.next } else { [0, self.next[1] + 2] };
            if y < page.height && width <= page.width {
                self.next = [x + width, y];
                return (source, PixelRect { x, y, width, height: 2 });
            }
        }
        let fits = self.pages.get(self.used).is_some_and(|(page, _)| page.rect().width >= width);
        if !fits {
            let page_width = if width <= PAGE[0] { PAGE[0].into() } else { MOST_RAYS as u32 };
            self.pages.truncate(self.used);
            self.pages.push((Arc::new(Texture::new(page_width, PAGE[1].into(), [])), None));
        }
        // Its place is held until it is finished, since a texture that is shared cannot be written to.
        let source = list.add(Source::Pass(usize::MAX));
        (self.pages[self.used].1, self.used, self.next) = (Some(source), self.used + 1, [width, 0]);
        (source, PixelRect { x: 0, y: 0, width, height: 2 })
    }

    pub(super) fn finish(&mut self, list: &mut DrawList) {
        for (page, source) in &mut self.pages {
            source.take().inspect(|source| list.sources[*source as usize] = Source::Texture(page.clone()));
        }
    }
}

/// A light that lies on an edge, as at a body's feet, is moved just outside it, so that the edge faces it.
fn off_the_edges(light: Vec2, edges: &[[Vec2; 2]]) -> Vec2 {
    const NEAR: f32 = 1.0 / 16.0;
    let outwards = edges.iter().filter(|[a, b]| (a - light).dot(b - light) <= NEAR).filter_map(|[a, b]| {
        let outwards = (a - b).try_normalize()?.perp();
        (outwards.dot(light - a).abs() < NEAR).then_some(outwards)
    });
    light + outwards.sum::<Vec2>().normalize_or_zero() * (4.0 * NEAR)
}

/// From 0 to 4, clockwise from the right.
fn turn_of(point: Vec2) -> f32 {
    let across = point.x / point.abs().element_sum();
    if point.y < 0.0 { 3.0 + across } else { 1.0 - across }
}

/// The point of the diamond that a ray goes through.
#[inline]
fn direction(ray: usize, rays: usize) -> Vec2 {
    let turn = (ray as f32 + 0.5) * (4.0 / rays as f32);
    let across = (turn - 2.0).abs() - 1.0;
    vec2(across, (1.0 - across.abs()).copysign(2.0 - turn))
}

/// Shortens the rays that meet an edge, whose ends are in clockwise order as the light sees them.
fn cast(from: Vec2, to: Vec2, distances: &mut [u8]) {
    let rays = distances.len();
    // Two edges that share an end round it alike, so no ray slips between them.
    let [first, end] = [from, to].map(|end| (turn_of(end) * rays as f32 / 4.0 + 0.5) as usize);
    let (along, area) = (to - from, from.perp_dot(to) * 255.0);
    let parts = if first <= end { [first..end, 0..0] } else { [first..rays, 0..end] };
    // An edge that is seen end on may have its ends rounded the wrong way round.
    if parts[0].len() + parts[1].len() > rays / 2 + 1 {
        return;
    }
    for part in parts {
        for (ray, distance) in part.clone().zip(&mut distances[part]) {
            let way = direction(ray, rays);
            *distance = (*distance).min(((area * way.length() / way.perp_dot(along)).abs() + 0.5) as u8);
        }
    }
}
