//! The GL renderer: one path for GL 3.3, GLES 3 and WebGL2.
//!
//! Every pass is drawn into a texture whose first row is the top one, as on the CPU. Only the final copy to the window
//! is turned over. `device` holds all the calls to GL, `atlas` decides where pictures live, and this module makes
//! batches.

mod atlas;
#[allow(unsafe_code)]
mod device;
#[cfg(target_family = "wasm")]
#[allow(unsafe_code)]
pub mod webgl;

use atlas::{Atlas, Place};
pub use device::Device;
#[cfg(target_family = "wasm")]
pub use device::swap_red_and_blue;
use device::{Batch, Target, Vertex};
use glam::Vec2;
use hoiho_draw::{Blend, DrawList, Pass, PixelRect, Quad, Sampling, Source, Texture, Viewport};

/// A pixel centre exactly between two texels takes the earlier one, as on the CPU. Cards work in 256ths of a texel.
const NEAREST_BIAS: f32 = -1.0 / 384.0;

pub struct GlRenderer {
    device: Device,
    atlas: Atlas,
    offscreen: Vec<Option<Target>>,
    screen: Option<Target>,
    /// For each of the frame's sources.
    places: Vec<Option<Place>>,
    vertices: Vec<[Vertex; 4]>,
    batches: Vec<Batch>,
}

impl GlRenderer {
    pub fn new(device: Device) -> Self {
        let (places, vertices, batches) = Default::default();
        Self { device, atlas: Atlas::default(), offscreen: Vec::new(), screen: None, places, vertices, batches }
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
        }));

        for (index, pass) in list.offscreen.iter().chain([&list.screen]).enumerate() {
            self.batch(list, pass);
            if let Some(target) = self.offscreen.get(index).copied().unwrap_or(self.screen) {
                self.device.draw(target, &self.vertices, &self.batches);
            }
        }
    }

    /// Turns quads into vertices, in as few runs of the same state as their order allows.
    fn batch(&mut self, list: &DrawList, pass: &Pass) {
        self.vertices.clear();
        self.batches.clear();
        for quad in &pass.quads {
            let Some(&clip) = list.clips.get(quad.clip as usize) else { continue };
            let (place, source) = if quad.texture == Quad::PLAIN {
                let in_use = self.batches.last().map(|batch| batch.image);
                (self.atlas.white(&self.device, in_use), PixelRect { x: 0, y: 0, width: 1, height: 1 })
            } else {
                (self.places.get(quad.texture as usize).copied().flatten(), quad.source)
            };
            let Some((place, vertices)) = place.and_then(|place| Some((place, vertices(quad, place, source, pass)?)))
            else {
                continue;
            };
            let linear = quad.sampling == Sampling::Linear && quad.texture != Quad::PLAIN;
            let batch = Batch { image: place.image, linear, multiply: quad.blend == Blend::Multiply, clip, quads: 1 };
            match self.batches.last_mut() {
                Some(last) if Batch { quads: 1, ..*last } == batch => last.quads += 1,
                _ => self.batches.push(batch),
            }
            self.vertices.push(vertices);
        }
    }

    /// Copies the last frame to its place in the window. It fails if the context is lost or out of memory.
    pub fn show(&self, viewport: &Viewport) -> Result<(), String> {
        self.screen.inspect(|screen| self.device.copy_to_window(*screen, viewport));
        self.device.check()
    }

    pub fn read(&self) -> Texture {
        self.screen.map_or_else(|| Texture::new(0, 0, []), |screen| self.device.read(screen))
    }
}

/// A quad's corners for GL, or nothing if they are not numbers.
#[inline]
fn vertices(quad: &Quad, place: Place, source: PixelRect, pass: &Pass) -> Option<[Vertex; 4]> {
    let [a, b, c, d] = quad.corners;
    if !(a.is_finite() && b.is_finite() && c.is_finite() && d.is_finite()) {
        return None;
    }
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
    // Premultiplied colour with no opacity adds its light and takes none away, so adding needs no batch of its own.
    let tint = device::swap_red_and_blue(if quad.blend == Blend::Add { quad.tint & 0x00ff_ffff } else { quad.tint });
    let points = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)];
    Some(std::array::from_fn(|index| {
        let (corner, point) = (corners[index] * (2.0 / size) - 1.0, points[index]);
        let [x, y, u, v, left, top, right, bottom] =
            [corner.x, corner.y, point.x, point.y, first.x, first.y, last.x, last.y].map(f32::to_bits);
        [x, y, u, v, left, top, right, bottom, tint]
    }))
}
