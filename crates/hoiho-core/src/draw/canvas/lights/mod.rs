//! Lights. They are added up on a layer that starts in the ambient colour, and what lies under it is multiplied by that.

mod normals;
mod shadows;

use std::ops::Range;

use hoiho_draw::shader::Input;
use hoiho_draw::{Blend, Color};
pub use shadows::Occluder;

use super::effects::{Picture, Ready};
use super::{Canvas, Drawable, Position, corners_of};
use crate::base::Error;
use crate::base::math::{Angle, Rect, Vec2, bounds_of};
use crate::draw::Amount;
use crate::draw::effect::fractions;

/// The share of a cone's width over which its edges fade.
const CONE_FADE: f32 = 0.3;

/// All lengths are in pixels of the surface.
struct Light {
    center: Vec2,
    radius: f32,
    color: Color,
    /// As `light.wgsl` takes it.
    cone: [f32; 4],
    softness: f32,
    height: f32,
    /// Those that stop it.
    edges: Range<usize>,
}

#[derive(Default)]
pub(super) struct Scratch {
    lights: Vec<Light>,
    edges: Vec<[Vec2; 2]>,
    pairs: Vec<normals::Pair>,
    pub tables: shadows::Tables,
}

/// The lights of one [`Canvas::lights`] call.
pub struct Lights<'a> {
    canvas: &'a mut Canvas,
    scratch: &'a mut Scratch,
    /// The first of the lights that `shadows` would be for, and the first of their edges once it has been called.
    group: (usize, Option<usize>),
    /// Whether the latest light was kept. One that is out of view is not.
    has_latest: bool,
    has_any: bool,
    depth: f32,
}

impl Canvas {
    /// Darkens all that lies under this call to the `ambient` colour, except where the lights that `place` adds fall.
    pub fn lights(&mut self, ambient: Color, place: impl FnOnce(&mut Lights<'_>)) {
        let (mut scratch, mut depth) = (std::mem::take(&mut self.scratch.lights), 0.0);
        scratch.lights.clear();
        scratch.edges.clear();
        let layer = self.record_layer(|canvas| {
            canvas.with_layer(i32::MIN, |canvas| canvas.clear(Color { a: 255, ..ambient }));
            canvas.pen.blend = Blend::Add;
            let mut lights = Lights {
                canvas,
                scratch: &mut scratch,
                group: (0, None),
                has_latest: false,
                has_any: false,
                depth: 6.0,
            };
            place(&mut lights);
            depth = lights.depth;
        });
        self.shine(layer, &mut scratch, depth * self.pen.transform.scale);
        self.scratch.lights = scratch;
    }

    fn shine(&mut self, mut layer: hoiho_draw::Pass, scratch: &mut Scratch, depth: f32) {
        let normals = self.normals(&scratch.pairs);
        scratch.pairs.clear();
        for light in &scratch.lights {
            let edges = &scratch.edges[light.edges.clone()];
            let walls = scratch.tables.add(self.list.get_mut(), light, edges);
            let ([red, green, blue, strength], [across, down, edge, slope]) = (fractions(light.color), light.cone);
            let values = [
                walls.map_or(0.0, |_| 1.0),
                if light.softness > 0.0 { 1.0 } else { 0.0 },
                // The table's distances have eight bits, whose steps must not show.
                (depth / light.radius).max(2.0 / 255.0),
                normals.map_or(0.0, |_| (light.height / light.radius).max(0.01)),
                red * strength,
                green * strength,
                blue * strength,
                across,
                down,
                edge,
                slope,
            ];
            let shading = self.ready(Ready::Light, Picture::NONE, &values);
            self.set_input(shading, 1, walls.unwrap_or(Input::NONE));
            self.set_input(shading, 2, normals.unwrap_or(Input::NONE));
            let corners = corners_of(light.square());
            layer.quads.push(self.paint_of(shading, corners, [Vec2::NEG_ONE, Vec2::ONE]).quad(
                corners,
                self.pen.clip_index,
                Blend::Normal,
            ));
        }
        scratch.tables.finish(self.list.get_mut());
        let layer = self.add_pass(layer);
        self.stand_on(f32::INFINITY);
        self.with_blend(Blend::Multiply, |canvas| canvas.show_layer(layer, None));
    }
}

impl Light {
    fn square(&self) -> Rect {
        Rect::around(self.center, Vec2::splat(2.0 * self.radius))
    }
}

impl Lights<'_> {
    /// A light that shines every way, and fades to nothing at its radius. A see-through colour is dimmer.
    pub fn point(&mut self, at: impl Position, radius: impl Amount, color: Color) -> &mut Self {
        if self.group.1.is_some() {
            self.group = (self.scratch.lights.len(), None);
        }
        let (canvas, transform) = (&*self.canvas, self.canvas.pen.transform);
        // It lands where a sprite would, or its shadows would swim as the camera moves.
        let ([center], radius) =
            (transform.turned([transform.place(at.shown(canvas))]), radius.amount(canvas) * transform.scale);
        let light = Light { center, radius, color, cone: [0.0; 4], softness: 0.0, height: radius / 3.0, edges: 0..0 };
        self.has_any = true;
        self.has_latest = radius > 0.0 && light.square().size().is_finite() && light.square().overlaps(canvas.pen.clip);
        self.scratch.lights.extend(self.has_latest.then_some(light));
        self
    }

    /// The same, in a fan of this whole width round a direction, as of a torch. Up is -90 degrees.
    pub fn cone(
        &mut self,
        at: impl Position,
        radius: impl Amount,
        color: Color,
        direction: Angle,
        spread: Angle,
    ) -> &mut Self {
        let way = self.canvas.pen.transform.axis().rotate(direction.direction());
        let half = Angle::degrees(spread.to_degrees().abs().min(360.0) / 2.0);
        let (edge, whole) = (half.direction().x, (half * (1.0 - CONE_FADE)).direction().x);
        let slope = if half.to_degrees() < 180.0 { 1.0 / (whole - edge).max(1e-6) } else { 0.0 };
        self.point(at, radius, color).change_latest(|light| light.cone = [way.x, way.y, edge, slope])
    }

    /// Softens the edges of the latest light's shadows, from 0 (hard, as they are) to 1.
    pub fn soft(&mut self, softness: f32) -> &mut Self {
        self.change_latest(|light| light.softness = softness.clamp(0.0, 1.0))
    }

    /// How far above the picture the latest light is, for [normal maps](Self::normal_map). It is a third of its radius.
    pub fn height(&mut self, height: f32) -> &mut Self {
        let height = height * self.canvas.pen.transform.scale;
        self.change_latest(|light| light.height = height)
    }

    /// How far light reaches into what stops it, so that the faces of walls can be seen. It is 6 pixels.
    pub fn depth(&mut self, depth: f32) -> &mut Self {
        self.depth = depth;
        self
    }

    fn change_latest(&mut self, change: impl FnOnce(&mut Light)) -> &mut Self {
        self.scratch.lights.last_mut().filter(|_| self.has_latest).map(change);
        self
    }

    /// Makes something cast shadows from the lights just before this call: a map's solids, a [`Rect`], or a polygon.
    ///
    /// Several calls in a row are for the same lights. A light that no call follows shines through everything.
    pub fn shadows(&mut self, occluder: impl Occluder) {
        if !self.has_any {
            self.canvas.report(Error::new("`shadows` is for the lights before it, and there are none"));
        }
        let (canvas, transform, Scratch { lights, edges, .. }) =
            (&*self.canvas, self.canvas.pen.transform, &mut *self.scratch);
        let (lights, start, first) =
            (&mut lights[self.group.0..], edges.len(), *self.group.1.get_or_insert(edges.len()));
        if lights.is_empty() {
            return;
        }
        // Only what is in a light's reach, and between it and the view, can matter.
        let reach = bounds_of(lights.iter().flat_map(|light| [light.square().min, light.square().max]));
        let between = bounds_of(lights.iter().map(|light| light.center).chain(corners_of(canvas.pen.clip)));
        let area = Rect { min: reach.min.max(between.min), max: reach.max.min(between.max) };
        occluder.edges(canvas, transform.seen_through(area.grown(2.0)), edges);
        edges[start..].iter_mut().for_each(|edge| *edge = transform.turned(edge.map(|end| transform.place(end))));
        lights.iter_mut().for_each(|light| light.edges = first..edges.len());
    }

    /// The same for a circle.
    pub fn round_shadow(&mut self, center: impl Position, radius: f32) {
        let center = center.shown(self.canvas);
        self.shadows(std::array::from_fn::<_, 16, _>(|step| {
            center + Angle::degrees(22.5 * step as f32).direction() * radius
        }));
    }

    /// Gives a picture a normal map, wherever it has been drawn as a sprite or as tiles, so that lights bring out its bumps.
    ///
    /// The two have the same size and layout. Red faces right and green faces up, as for OpenGL.
    pub fn normal_map(&mut self, picture: impl Drawable, normals: impl Drawable) {
        self.canvas.pair(picture.sheet(self.canvas), normals.sheet(self.canvas), &mut self.scratch.pairs);
    }

    /// Draws light of any shape, such as daylight above a line. Whatever is drawn here is added, and casts no shadow.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) {
        draw(self.canvas);
    }

    /// The canvas, to read its clock or its view, or to show a [`Smooth`](crate::Smooth).
    pub fn canvas(&self) -> &Canvas {
        self.canvas
    }
}
