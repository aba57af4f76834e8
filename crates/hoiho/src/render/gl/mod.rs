//! The GL renderer: one path for GL 3.3, GLES 3 and WebGL2.
//!
//! Every pass is drawn into a texture whose first row is the top one, as on the CPU. Only the final copy to the window
//! is turned over. `device` holds all the calls to GL, `atlas` decides where pictures live, `programs` and `glsl` see to
//! shaders, and this module makes batches.

mod atlas;
#[allow(unsafe_code)]
mod device;
mod glsl;
mod programs;
#[cfg(target_family = "wasm")]
#[allow(unsafe_code)]
pub mod webgl;

use atlas::{Atlas, Place};
pub use device::Device;
#[cfg(target_family = "wasm")]
pub use device::swap_red_and_blue;
use device::{Batch, Target, Vertex};
use glam::Vec2;
use hoiho_draw::shader::MeshVertex;
use hoiho_draw::{Blend, DrawList, Pass, PixelRect, Quad, Sampling, Source, Texture, Viewport};
use programs::Programs;

/// A pixel centre exactly between two texels takes the earlier one, as on the CPU. Cards work in 256ths of a texel.
const NEAREST_BIAS: f32 = -1.0 / 384.0;

pub struct GlRenderer {
    device: Device,
    atlas: Atlas,
    programs: Programs,
    offscreen: Vec<Option<Target>>,
    screen: Option<Target>,
    /// For each of the frame's sources.
    places: Vec<Option<Place>>,
    vertices: Vec<[Vertex; 4]>,
    batches: Vec<Batch>,
}

impl GlRenderer {
    pub fn new(device: Device) -> Self {
        let (atlas, programs, places, vertices, batches) = Default::default();
        Self { device, atlas, programs, offscreen: Vec::new(), screen: None, places, vertices, batches }
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    pub fn draw(&mut self, list: &DrawList) {
        let device = &self.device;
        self.offscreen
            .drain(list.offscreen.len().min(self.offscreen.len())..)
            .flatten()
            .for_each(|old| device.delete_target(old));
        self.offscreen.resize(list.offscreen.len(), None);
        let passes = self.offscreen.iter_mut().zip(&list.offscreen).chain([(&mut self.screen, &list.screen)]);
        for (target, pass) in passes {
            let size = [pass.width.max(1), pass.height.max(1)];
            if target.is_none_or(|target| target.image.size != size) {
                std::mem::replace(target, device.create_target(size))
                    .into_iter()
                    .for_each(|old| device.delete_target(old));
            }
        }
        self.atlas.forget_dropped(device);
        self.places.clear();
        self.places.extend(list.sources.iter().map(|source| match source {
            Source::Texture(texture) => self.atlas.place(device, texture),
            Source::Pass(index) => Some(Place::whole(self.offscreen.get(*index).copied()??.image)),
            Source::Shading(_) | Source::Mesh(_) => None,
        }));
        self.programs.bind(device, list, &self.places);

        for (index, pass) in list.offscreen.iter().chain([&list.screen]).enumerate() {
            self.batch(list, pass);
            if let Some(target) = self.offscreen.get(index).copied().unwrap_or(self.screen) {
                self.device.draw(
                    target,
                    &self.vertices,
                    &self.batches,
                    &self.programs.bindings,
                    &self.programs.numbers,
                );
            }
        }
    }

    /// Turns quads into vertices, in as few runs of the same state as their order allows.
    fn batch(&mut self, list: &DrawList, pass: &Pass) {
        self.vertices.clear();
        self.batches.clear();
        for quad in &pass.quads {
            let Some(&clip) = list.clips.get(quad.clip as usize) else { continue };
            let (shading, triangles) = match list.sources.get(quad.texture as usize) {
                Some(Source::Shading(shading)) => (Some(*shading), None),
                Some(Source::Mesh(mesh)) => (Some(mesh.shading), Some(&list.triangles[mesh.triangles.clone()])),
                _ => (None, None),
            };
            let is_plain = quad.texture == Quad::PLAIN || shading.is_some();
            let (place, source) = if is_plain {
                let in_use = self.batches.last().map(|batch| batch.image);
                (self.atlas.white(&self.device, in_use), PixelRect { x: 0, y: 0, width: 1, height: 1 })
            } else {
                (self.places.get(quad.texture as usize).copied().flatten(), quad.source)
            };
            let is_drawable = quad.corners.iter().all(|corner| corner.is_finite())
                && shading.is_none_or(|shading| self.programs.bindings[shading].is_some());
            let (Some(place), true, before) = (place, is_drawable, self.vertices.len()) else { continue };
            match (shading, triangles) {
                (_, Some(triangles)) => {
                    self.vertices.extend(triangles.iter().map(|&[a, b, c]| shaded([a, b, c, c], quad, pass)));
                }
                (Some(shading), None) => {
                    let [first, last] = list.shadings[shading].points;
                    let points = [first, first.with_x(last.x), last, first.with_y(last.y)];
                    let corners = [0, 1, 2, 3].map(|at| MeshVertex {
                        position: quad.corners[at],
                        point: points[at],
                        color: u32::MAX,
                    });
                    self.vertices.push(shaded(corners, quad, pass));
                }
                (None, None) => self.vertices.push(vertices(quad, place, source, pass)),
            }
            let (linear, multiply) = (quad.sampling == Sampling::Linear && !is_plain, quad.blend == Blend::Multiply);
            let batch =
                Batch { image: place.image, shading, linear, multiply, clip, quads: self.vertices.len() - before };
            match self.batches.last_mut() {
                Some(last) if Batch { quads: batch.quads, ..*last } == batch => last.quads += batch.quads,
                _ => self.batches.push(batch),
            }
        }
    }

    /// Copies the last frame to its place in the window. It fails if the context is lost, out of memory, or has
    /// refused a shader.
    pub fn show(&self, viewport: &Viewport) -> Result<(), String> {
        self.screen.inspect(|screen| self.device.copy_to_window(*screen, viewport));
        self.programs.refusal().cloned().map_or_else(|| self.device.check(), Err)
    }

    pub fn read(&self) -> Texture {
        self.screen.map_or_else(|| Texture::new(0, 0, []), |screen| self.device.read(screen))
    }
}

/// Premultiplied colour with no opacity adds its light and takes none away, so adding needs no batch of its own.
#[inline]
fn tint_of(quad: &Quad) -> u32 {
    device::swap_red_and_blue(if quad.blend == Blend::Add { quad.tint & 0x00ff_ffff } else { quad.tint })
}

/// Four corners that a shader fills. A triangle has its last twice.
fn shaded(corners: [MeshVertex; 4], quad: &Quad, pass: &Pass) -> [Vertex; 4] {
    corners.map(|MeshVertex { position, point, color }| {
        let corner = position * (2.0 / Vec2::new(pass.width.into(), pass.height.into())) - 1.0;
        let [alpha, red, green, blue] = color.to_be_bytes().map(|channel| f32::from(channel) / 255.0);
        let [x, y, u, v, red, green, blue, alpha] =
            [corner.x, corner.y, point.x, point.y, red, green, blue, alpha].map(f32::to_bits);
        [x, y, u, v, red, green, blue, alpha, tint_of(quad)]
    })
}

/// A quad's corners for GL.
#[inline]
fn vertices(quad: &Quad, place: Place, source: PixelRect, pass: &Pass) -> [Vertex; 4] {
    let [a, b, c, _] = quad.corners;
    let size = Vec2::new(pass.width.into(), pass.height.into());
    // A plain rectangle is often made huge to mean "everywhere", and GL's clipping loses precision on those.
    let upright = quad.texture == Quad::PLAIN && a.y == b.y && b.x == c.x;
    let corners = if upright { quad.corners.map(|corner| corner.clamp(Vec2::ZERO, size)) } else { quad.corners };

    let texel = 1.0 / Vec2::new(place.image.size[0].into(), place.image.size[1].into());
    let min = Vec2::new((place.origin[0] + source.x).into(), (place.origin[1] + source.y).into());
    let max = min + source.size();
    let (first, last) = ((min + 0.5) * texel, (max - 0.5) * texel);
    let bias = if quad.sampling == Sampling::Linear { 0.0 } else { NEAREST_BIAS };
    let (min, max) = ((min + bias) * texel, (max + bias) * texel);
    let tint = tint_of(quad);
    let points = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)];
    std::array::from_fn(|index| {
        let (corner, point) = (corners[index] * (2.0 / size) - 1.0, points[index]);
        let [x, y, u, v, left, top, right, bottom] =
            [corner.x, corner.y, point.x, point.y, first.x, first.y, last.x, last.y].map(f32::to_bits);
        [x, y, u, v, left, top, right, bottom, tint]
    })
}
