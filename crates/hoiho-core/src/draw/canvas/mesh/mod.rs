//! Triangles. They keep their fractions of a pixel, and are not snapped as sprites are.

mod smooth;
mod stroke;

use std::cell::Cell;

use hoiho_draw::shader::{Input, Mesh, MeshVertex};
use hoiho_draw::{Blend, Color, Sampling, Source, premultiply};
use serde::{Deserialize, Serialize};
pub use stroke::RibbonOptions;

use super::effects::{Picture, Ready};
use super::sprite::Sheet;
use super::{Canvas, Drawable, Paint};
use crate::base::Error;
use crate::base::math::{Rect, Vec2, bounds_of, vec2};

/// A renderer looks at every triangle of a quad in each band that the quad touches, so a quad has only a few.
const TRIANGLES_IN_A_QUAD: usize = 64;

/// A corner of a [mesh](Canvas::mesh)'s triangles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vertex {
    /// Where it is.
    pub position: Vec2,
    /// The point of the picture that lies here, from 0, 0 at its top left to 1, 1. Beyond that, the picture repeats.
    pub uv: Vec2,
    /// Its colour, or with a picture, the tint.
    pub color: Color,
}

impl Vertex {
    /// A white corner.
    pub const fn at(position: Vec2) -> Self {
        Self { position, uv: Vec2::ZERO, color: Color::WHITE }
    }

    /// The same with a point of the picture.
    pub const fn uv(self, u: f32, v: f32) -> Self {
        Self { uv: vec2(u, v), ..self }
    }

    /// The same with a colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }
}

#[derive(Default)]
pub(super) struct Scratch {
    triangles: Cell<Vec<[MeshVertex; 3]>>,
    points: Cell<Vec<Vec2>>,
    /// What the latest mesh of this frame was shaded with, which the next can often share.
    pub last: Cell<Option<(Option<Input>, bool, usize)>>,
}

/// The options of one [`Canvas::mesh`] or [`Canvas::textured_polygon`] call. It is drawn at the end of the statement.
pub struct MeshOptions<'a> {
    canvas: &'a Canvas,
    triangles: Vec<[MeshVertex; 3]>,
    picture: Option<(Sheet, u32)>,
    /// Whether the points are in logical pixels, and not yet shares of the picture.
    is_in_pixels: bool,
    paint: Paint,
}

impl Canvas {
    /// Draws triangles, each given as the indices of its three corners. Colours blend from corner to corner.
    ///
    /// Triangles that share an edge leave no gap and do not overlap.
    pub fn mesh(&self, vertices: &[Vertex], triangles: &[[u32; 3]]) -> MeshOptions<'_> {
        let mut mesh = self.begin_mesh();
        for indices in triangles {
            let [Some(a), Some(b), Some(c)] = indices.map(|index| vertices.get(index as usize)) else {
                self.warn_once(u64::MAX, |_| {
                    Error::new(format_args!("a mesh of {} vertices has the triangle {indices:?}", vertices.len()))
                });
                continue;
            };
            mesh.triangles.push([a, b, c].map(|&Vertex { position, uv, color }| MeshVertex {
                position: self.pen.transform.exactly(position),
                point: uv,
                color: premultiply(color),
            }));
        }
        mesh
    }

    /// Fills the pixels that [`polygon`](Self::polygon) would with a picture, which repeats from the point 0, 0.
    pub fn textured_polygon(&self, corners: impl IntoIterator<Item = Vec2>, picture: impl Drawable) -> MeshOptions<'_> {
        let (mut mesh, transform) = (self.begin_mesh(), self.pen.transform);
        self.polygon_rows(corners, |span| {
            let [a, b, c, d] = super::corners_of(span).map(|position| MeshVertex {
                position,
                point: transform.undone(position),
                color: u32::MAX,
            });
            mesh.triangles.extend([[a, b, c], [a, c, d]]);
        });
        mesh.sprite(picture).is_in_pixels = true;
        mesh
    }

    fn begin_mesh(&self) -> MeshOptions<'_> {
        let paint = Paint { sampling: self.stage.config.sampling, ..Paint::plain(Color::WHITE) };
        MeshOptions { canvas: self, triangles: self.meshes.triangles.take(), picture: None, is_in_pixels: false, paint }
    }

    fn mesh_shading(&self, input: Option<Input>, repeats: bool) -> usize {
        let known = self.meshes.last.get().filter(|last| (last.0, last.1) == (input, repeats));
        let shading = known.map(|(.., shading)| shading).unwrap_or_else(|| {
            let flags = [input.is_some(), repeats].map(|flag| u8::from(flag).into());
            self.ready(Ready::Mesh, Picture { input: input.unwrap_or(Input::NONE), ..Picture::NONE }, &flags)
        });
        self.meshes.last.set(Some((input, repeats, shading)));
        shading
    }
}

impl MeshOptions<'_> {
    /// Covers it with a picture.
    pub fn sprite(&mut self, picture: impl Drawable) -> &mut Self {
        self.picture = Some((picture.sheet(self.canvas), self.picture.map_or(0, |(_, frame)| frame)));
        self
    }

    /// Takes one frame of the picture that has been given.
    pub fn frame(&mut self, frame: u32) -> &mut Self {
        self.picture = self.picture.map(|(sheet, _)| (sheet, frame));
        self
    }

    /// Multiplies it by a colour.
    pub fn tint(&mut self, tint: Color) -> &mut Self {
        self.paint.tint = self.paint.tint.tinted(tint);
        self
    }

    /// Mixes it with what is behind it in another way than the canvas's.
    pub fn blend(&mut self, blend: Blend) -> &mut Self {
        self.paint.blend = Some(blend);
        self
    }

    /// Reads the picture in another way than [`Config::sampling`](crate::Config::sampling) says.
    pub fn sampling(&mut self, sampling: Sampling) -> &mut Self {
        self.paint.sampling = sampling;
        self
    }

    /// Joins two rows of corners with two triangles between each pair of neighbours.
    fn join<const N: usize>(&mut self, from: &[MeshVertex; N], to: &[MeshVertex; N]) {
        for (from, to) in from.windows(2).zip(to.windows(2)) {
            self.triangles.extend([[from[0], from[1], to[1]], [from[0], to[1], to[0]]]);
        }
    }
}

impl Drop for MeshOptions<'_> {
    fn drop(&mut self) {
        let (canvas, mut triangles) = (self.canvas, std::mem::take(&mut self.triangles));
        let bounds =
            |triangles: &[[MeshVertex; 3]]| bounds_of(triangles.as_flattened().iter().map(|vertex| vertex.position));
        // A polygon has stood on its corners, which may be out of view.
        if !self.is_in_pixels {
            canvas.stand_on_lowest(triangles.as_flattened().iter().map(|vertex| vertex.position));
        }
        triangles.retain(|triangle @ [a, b, c]| {
            let area = (b.position - a.position).perp_dot(c.position - a.position);
            area.is_finite() && area != 0.0 && bounds(&[*triangle]).overlaps(canvas.pen.clip)
        });
        if !triangles.is_empty() {
            let input = self.picture.map(|(sheet, frame)| canvas.input_of(sheet, frame, self.paint.sampling));
            let vertices = triangles.as_flattened_mut();
            if let Some((input, (sheet, _))) = input.zip(self.picture).filter(|_| self.is_in_pixels) {
                let size = Vec2::from(input.size.map(f32::from)) * sheet.texel;
                // Far from the origin, a float would not tell one texel from the next.
                let start = (vertices[0].point / size).floor() * size;
                vertices.iter_mut().for_each(|vertex| vertex.point = (vertex.point - start) / size);
            }
            let repeats = vertices.iter().any(|vertex| vertex.point != vertex.point.clamp(Vec2::ZERO, Vec2::ONE));
            let shading = canvas.mesh_shading(input, repeats);
            for some in triangles.chunks(TRIANGLES_IN_A_QUAD) {
                let mut list = canvas.list.borrow_mut();
                let start = list.triangles.len();
                list.triangles.extend(some);
                let texture = list.add(Source::Mesh(Mesh { triangles: start..start + some.len(), shading }));
                drop(list);
                let Rect { min, max } = bounds(some);
                canvas.push_upright(Rect { min: min.floor(), max: max.ceil() }, Paint { texture, ..self.paint });
            }
        }
        triangles.clear();
        canvas.meshes.triangles.set(triangles);
    }
}
