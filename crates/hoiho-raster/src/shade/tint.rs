//! Triangles with no picture. Their colours need no program, and so go straight into the band.

use hoiho_draw::shader::Varying;

use super::columns_from;
use super::cover::Rows;
use super::operate::pixels_of;
use crate::band::Band;
use crate::mix::{Brush, with_mix};
use crate::simd::{Floats, first_lanes, inlined};

#[inline(always)]
pub fn paint<S: Floats>(simd: S, band: &mut Band<'_>, rows: &Rows, brush: Brush) {
    let planes = &rows.planes[Varying::Red as usize..];
    let is_flat = planes.iter().fold(true, |all, [_, across, down]| all & (*across == 0.0) & (*down == 0.0));
    let colors_at = inlined!(|x: usize, y: usize| {
        let channel = inlined!(|[at_corner, across, down]: [f64; 3]| {
            let start = simd.number((at_corner + down * y as i32 as f64) as f32);
            simd.add(simd.multiply(columns_from(simd, x), simd.number(across as f32)), start)
        });
        pixels_of(simd, [channel(planes[0]), channel(planes[1]), channel(planes[2]), channel(planes[3])])
    });
    let flat = colors_at(0, 0);
    with_mix!(simd, brush, |mix| for (y, x, length) in rows.runs() {
        let pixels = &mut band.pixels[(y - band.top) * band.stride + x..];
        for done in (0..length).step_by(S::LANES) {
            let colors = if is_flat { flat } else { colors_at(x + done, y) };
            let inside = simd.and(colors, first_lanes(simd, length - done, 0));
            simd.store(mix(inside, simd.load(&pixels[done..])), &mut pixels[done..]);
        }
    });
}
