//! Scales a finished frame to a window. Each row is widened once, and copied for the rows that repeat it.

use hoiho_draw::Viewport;

use crate::Bitmap;
use crate::simd::{Sampler, lane_numbers};

#[inline(always)]
pub fn enlarge<S: Sampler>(simd: S, bitmap: &Bitmap, viewport: &Viewport, window: &mut [u32]) {
    let [stride, left, width] = [viewport.window.x, viewport.origin.x, viewport.size.x].map(|value| value as usize);
    let [top, height] = [viewport.origin.y, viewport.size.y].map(|value| value as usize);
    if bitmap.width() == 0 || bitmap.height() == 0 {
        return window.fill(0);
    }
    window[..top * stride].fill(0);
    window[(top + height) * stride..].fill(0);
    let source_row = |y: usize| ((2 * y as u64 + 1) * u64::from(bitmap.height()) / (2 * height as u64)) as usize;
    for y in 0..height {
        let start = (top + y) * stride;
        if y > 0 && source_row(y) == source_row(y - 1) {
            window.copy_within(start - stride..start, start);
        } else {
            let row = &mut window[start..start + stride];
            row[..left].fill(0);
            row[left + width..].fill(0);
            let source = &bitmap.padded()[source_row(y) * bitmap.stride()..];
            widen(simd, source, bitmap.width(), &mut row[left..left + width]);
        }
    }
}

#[inline(always)]
fn widen<S: Sampler>(simd: S, source: &[u32], source_width: u32, row: &mut [u32]) {
    /// Bits of fraction: as many as the widest bitmap leaves.
    const FRACTION: u32 = 18;
    const RGB: u32 = 0x00ff_ffff;

    let step = ((u64::from(source_width) << FRACTION) / row.len().max(1) as u64) as u32;
    let mut done = 0;
    if step <= 1 << FRACTION {
        let mut places = simd.load(&lane_numbers::<8>(step / 2, step));
        for pixels in row.chunks_exact_mut(S::LANES) {
            let texels = simd.gather_near(source, simd.lanes_right(places, FRACTION), false);
            simd.store(simd.and(texels, simd.splat(RGB)), pixels);
            places = simd.add_lanes(places, simd.splat(step * S::LANES as u32));
        }
        done = row.len() - row.len() % S::LANES;
    }
    for (x, pixel) in row.iter_mut().enumerate().skip(done) {
        *pixel = source[((step / 2 + x as u32 * step) >> FRACTION) as usize] & RGB;
    }
}
