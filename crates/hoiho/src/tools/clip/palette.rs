//! Chooses a frame's colours.
//!
//! Each next colour is the one that is worst served so far, weighed by how often it occurs. So the colours chosen are
//! real ones: pixel art stays exact, and a flat area does not flicker from frame to frame as an average would.

use std::collections::BTreeMap;

use hoiho_draw::unpremultiply;

/// The index of a pixel that stays as it was.
pub const UNCHANGED: u8 = 0;

struct Shade {
    rgb: [u8; 3],
    count: u64,
    /// The squared distance to the nearest colour chosen, and its index.
    distance: u64,
    index: u8,
}

/// The palette, three bytes to a colour, and each pixel's index in it.
pub fn reduce(pixels: &[Option<u32>]) -> (Vec<u8>, Vec<u8>) {
    let runs = || pixels.chunk_by(|a, b| a == b).map(|run| (run[0], run.len()));
    let mut counts = BTreeMap::<u32, u64>::new();
    for (pixel, length) in runs().filter_map(|(pixel, length)| Some((pixel?, length))) {
        *counts.entry(pixel).or_default() += length as u64;
    }
    let shade = |(pixel, count): (&u32, &u64)| {
        let color = unpremultiply(*pixel);
        Shade { rgb: [color.r, color.g, color.b], count: *count, distance: 1 << 20, index: UNCHANGED }
    };
    let mut shades: Vec<Shade> = counts.iter().map(shade).collect();
    let mut palette = vec![0; 3];
    for index in 1..=u8::MAX {
        let worst = shades.iter().filter(|shade| shade.distance > 0).max_by_key(|shade| shade.distance * shade.count);
        let Some(&Shade { rgb, .. }) = worst else { break };
        palette.extend(rgb);
        for shade in &mut shades {
            let distance = shade.rgb.iter().zip(rgb).map(|(a, b)| u64::from(a.abs_diff(b)).pow(2)).sum();
            if distance < shade.distance {
                (shade.distance, shade.index) = (distance, index);
            }
        }
    }
    let sorted: Vec<u32> = counts.into_keys().collect();
    let index_of = |pixel: u32| shades[sorted.partition_point(|other| *other < pixel)].index;
    let indices = runs().flat_map(|(pixel, length)| std::iter::repeat_n(pixel.map_or(UNCHANGED, index_of), length));
    (palette, indices.collect())
}

#[cfg(test)]
mod tests {
    use hoiho_core::Color;
    use hoiho_draw::premultiply;

    use super::*;

    fn worst_error(colors: &[Color]) -> u8 {
        let (palette, indices) = reduce(&colors.iter().map(|color| Some(premultiply(*color))).collect::<Vec<_>>());
        let errors = colors.iter().zip(indices).flat_map(|(color, index)| {
            let got = &palette[usize::from(index) * 3..];
            [color.r.abs_diff(got[0]), color.g.abs_diff(got[1]), color.b.abs_diff(got[2])]
        });
        errors.max().unwrap()
    }

    #[test]
    fn up_to_255_colours_are_exact_and_more_are_near() {
        let colors: Vec<Color> =
            (0..4096).map(|n| Color::rgba((n % 64 * 4) as u8, (n / 64 * 4) as u8, 9, 255)).collect();
        assert_eq!(worst_error(&colors[..255]), 0);
        assert!((1..=16).contains(&worst_error(&colors)));
    }
}
