//! Fills quads and triangles with what a shader gives.
//!
//! Each operation runs over a batch of pixels that stays in the first-level cache, so the cost of choosing it is spread
//! thin. A batch is packed from as many rows as fit, which makes a small sprite as cheap for each pixel as a whole screen.

mod cover;
mod fetch;
mod operate;
mod plan;
mod tint;

use cover::Rows;
use hoiho_draw::shader::{Shading, Varying};
use hoiho_draw::{Quad, Source};
use plan::{BATCH, Plan};

use crate::band::Band;
use crate::bins::Item;
use crate::bitmap::LINE;
use crate::mix::{Brush, Mode, with_mix};
use crate::rows::Lines;
use crate::scene::Scene;
use crate::simd::{Floats, apart, first_lanes, inlined};

/// One thread's memory for shading.
#[derive(Default)]
pub struct Shader {
    plan: Plan,
    /// Which of the frame's shadings the plan is for.
    planned: Option<usize>,
    /// The stretches of the band that the batch holds so far, each as its first pixel and its length.
    runs: Vec<(usize, usize)>,
    filled: usize,
}

/// Each varying as a function of the pixel: its value at the surface's corner, and what a column and a row add.
type Planes = [[f64; 3]; Varying::COUNT];

/// One item being shaded.
struct Job<'a, 'b> {
    shader: &'a mut Shader,
    band: &'a mut Band<'b>,
    scene: Scene<'a>,
    shading: &'a Shading,
    brush: Brush,
}

impl Shader {
    /// Must be called between draw lists.
    pub fn forget(&mut self) {
        self.planned = None;
    }

    #[inline(never)]
    pub fn paint<S: Floats>(&mut self, simd: S, band: &mut Band<'_>, scene: Scene<'_>, item: &Item) {
        let (list, quad): (_, &Quad) = (scene.list, &scene.pass.quads[item.index as usize]);
        let (index, triangles) = match &list.sources[quad.texture as usize] {
            Source::Shading(index) => (*index, None),
            Source::Mesh(mesh) => (mesh.shading, Some(&list.triangles[mesh.triangles.clone()])),
            Source::Texture(_) | Source::Pass(_) => return,
        };
        let (shading, top) = (&list.shadings[index], band.top);
        if self.planned.replace(index) != Some(index) {
            self.plan.make(&shading.program, &list.numbers[shading.numbers.clone()]);
        }
        let (mut job, mut rows) = (Job { shader: self, band, scene, shading, brush: item.brush() }, Rows::NONE);
        apart!(simd, {
            let is_direct = job.shader.plan.only_passes_colors();
            for shape in 0..triangles.map_or(1, <[_]>::len) {
                match triangles {
                    Some(triangles) => rows.cover_triangle(&triangles[shape], item, top),
                    None => rows.cover_quad(quad, shading.points, item, top),
                }
                match rows.count {
                    0 => {}
                    _ if is_direct => tint::paint(simd, job.band, &rows, job.brush),
                    _ => job.add(simd, &rows),
                }
            }
        });
        job.finish_batch(simd);
    }
}

impl Job<'_, '_> {
    #[inline(always)]
    fn add<S: Floats>(&mut self, simd: S, rows: &Rows) {
        for (y, mut x, mut rest) in rows.runs() {
            while rest > 0 {
                let Shader { plan, runs, filled, .. } = &mut *self.shader;
                let (at, length) = ((y - self.band.top) * self.band.stride + x, rest.min(BATCH - *filled));
                fill_varyings(simd, plan, &rows.planes, [x, y], *filled, length);
                let start = self.band.pixels[at..].as_ptr().addr();
                (0..length).step_by(LINE).for_each(|pixel| simd.prefetch(start + pixel * size_of::<u32>()));
                runs.push((at, length));
                (*filled, x, rest) = (*filled + length, x + length, rest - length);
                if *filled == BATCH {
                    self.finish_batch(simd);
                }
            }
        }
    }

    #[inline(always)]
    fn finish_batch<S: Floats>(&mut self, simd: S) {
        apart!(simd, run_batch(simd, self));
    }
}

/// The columns of a vector of pixels, as floats.
#[inline(always)]
fn columns_from<S: Floats>(simd: S, x: usize) -> S::Vector {
    static COLUMNS: [u32; LINE] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    simd.floats_of(simd.add_lanes(simd.load(&COLUMNS), simd.splat(x as u32)))
}

/// The last vector may reach past the run, into what the next one will write.
#[inline(always)]
fn fill_varyings<S: Floats>(simd: S, plan: &mut Plan, planes: &Planes, [x, y]: [usize; 2], at: usize, length: usize) {
    let first = columns_from(simd, x);
    for &(varying, register) in &plan.varyings {
        let [at_corner, across, down] = planes[varying];
        let (start, step) = (simd.number((at_corner + down * y as f64) as f32), simd.number(across as f32));
        let (mut columns, lanes) = (first, &mut plan.memory.lanes()[register + at..]);
        for vector in lanes[..length.next_multiple_of(S::LANES)].chunks_exact_mut(S::LANES) {
            simd.store(simd.add(simd.multiply(columns, step), start), vector);
            columns = simd.add(columns, simd.number(S::LANES as f32));
        }
    }
}

#[inline(always)]
fn run_batch<S: Floats>(simd: S, job: &mut Job<'_, '_>) {
    let Shader { plan, runs, filled, .. } = &mut *job.shader;
    let lines = std::mem::take(filled).div_ceil(LINE);
    if lines == 0 {
        return;
    }
    let memory = plan.memory.lanes();
    for step in &plan.steps {
        operate::run(simd, step, memory, lines, job.scene, job.shading);
    }
    Lines::new(memory, plan.outputs, plan::PIXELS, lines).each(simd, inlined!(|all| operate::pixels_of(simd, all)));

    let (mut colors, pixels) = (&memory[plan::PIXELS..], &mut *job.band.pixels);
    let is_copy = job.brush.mode == Mode::Copy;
    with_mix!(simd, job.brush, |mix| for &(at, length) in &*runs {
        let whole = length - length % S::LANES;
        let (run, end) = pixels[at..].split_at_mut(whole);
        for (pixels, colors) in run.chunks_exact_mut(S::LANES).zip(colors.chunks_exact(S::LANES)) {
            simd.store(if is_copy { simd.load(colors) } else { mix(simd.load(colors), simd.load(pixels)) }, pixels);
        }
        if whole < length {
            let last = simd.and(simd.load(&colors[whole..]), first_lanes(simd, length - whole, 0));
            simd.store(mix(last, simd.load(end)), end);
        }
        colors = &colors[length..];
    });
    runs.clear();
}
