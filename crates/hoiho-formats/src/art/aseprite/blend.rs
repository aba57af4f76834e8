//! The blend modes of the W3C's Compositing and Blending, and three more, rounded as the editor rounds them.

use std::array::from_fn;

use super::Rgba;

/// How a layer's colour comes from its own and the one below.
#[derive(Clone, Copy)]
pub(super) enum Mode {
    Normal,
    /// Each channel by itself, from 0 to 255: below, above.
    ByChannel(fn(i32, i32) -> i32),
    /// The three together, from 0 to 1: below, above.
    ByColor(fn(Rgb, Rgb) -> Rgb),
}

type Rgb = [f64; 3];

impl Mode {
    pub fn numbered(number: u16) -> Option<Self> {
        Some(match number {
            0 => Self::Normal,
            1 => Self::ByChannel(times),
            2 => Self::ByChannel(screen),
            3 => Self::ByChannel(|below, above| hard_light(above, below)),
            4 => Self::ByChannel(i32::min),
            5 => Self::ByChannel(i32::max),
            6 => Self::ByChannel(|below, above| divide(below, 255 - above)),
            7 => Self::ByChannel(|below, above| 255 - divide(255 - below, above)),
            8 => Self::ByChannel(hard_light),
            9 => Self::ByChannel(soft_light),
            10 => Self::ByChannel(|below, above| (below - above).abs()),
            11 => Self::ByChannel(|below, above| below + above - 2 * times(below, above)),
            12 => Self::ByColor(|below, above| as_bright_as(below, as_saturated_as(below, above))),
            13 => Self::ByColor(|below, above| as_bright_as(below, as_saturated_as(above, below))),
            14 => Self::ByColor(as_bright_as),
            15 => Self::ByColor(|below, above| as_bright_as(above, below)),
            16 => Self::ByChannel(|below, above| (below + above).min(255)),
            17 => Self::ByChannel(|below, above| (below - above).max(0)),
            18 => Self::ByChannel(divide),
            _ => return None,
        })
    }

    pub fn blend(self, below: Rgba, above: Rgba, opacity: u8) -> Rgba {
        let cover = times(above[3].into(), opacity.into());
        if cover == 0 {
            return below;
        }
        let (below, above) = (below.map(i32::from), above.map(i32::from));
        let plain = over(below, [above[0], above[1], above[2]], cover);
        let color = match self {
            Self::ByChannel(mix) if below[3] > 0 => from_fn(|channel| mix(below[channel], above[channel])),
            Self::ByColor(mix) if below[3] > 0 => {
                let fractions = |color: [i32; 4]| from_fn(|channel| f64::from(color[channel]) / 255.0);
                mix(fractions(below), fractions(above)).map(|fraction| (fraction * 255.0) as i32)
            }
            _ => return plain.map(|channel| channel as u8),
        };
        // The mode counts only as far as there is something below.
        let mixed = over(below, color, cover);
        let towards_mixed = |from: [i32; 4], share| from_fn(|at| from[at] + times(mixed[at] - from[at], share));
        towards_mixed(towards_mixed(plain, below[3]), times(below[3], cover)).map(|channel| channel as u8)
    }
}

/// A colour laid on a pixel with an opacity above 0.
fn over(below: [i32; 4], color: [i32; 3], cover: i32) -> [i32; 4] {
    let opacity = cover + below[3] - times(below[3], cover);
    from_fn(|at| color.get(at).map_or(opacity, |channel| below[at] + (channel - below[at]) * cover / opacity))
}

/// The product of two fractions of 255, of which one may be negative.
pub(super) fn times(a: i32, b: i32) -> i32 {
    let product = a * b + 128;
    (product + (product >> 8)) >> 8
}

fn divide(a: i32, b: i32) -> i32 {
    match a {
        0 => 0,
        _ if a >= b => 255,
        _ => (a * 255 + b / 2) / b,
    }
}

fn screen(below: i32, above: i32) -> i32 {
    below + above - times(below, above)
}

fn hard_light(below: i32, above: i32) -> i32 {
    if above < 128 { times(below, 2 * above) } else { screen(below, 2 * above - 255) }
}

fn soft_light(below: i32, above: i32) -> i32 {
    let (below, strength) = (f64::from(below) / 255.0, f64::from(above) / 127.5 - 1.0);
    let lightest = if below <= 0.25 { ((16.0 * below - 12.0) * below + 4.0) * below } else { below.sqrt() };
    let room = if strength <= 0.0 { below * (1.0 - below) } else { lightest - below };
    ((below + strength * room) * 255.0 + 0.5) as i32
}

fn luminosity([r, g, b]: Rgb) -> f64 {
    0.3 * r + 0.59 * g + 0.11 * b
}

fn extremes([r, g, b]: Rgb) -> (f64, f64) {
    (r.min(g).min(b), r.max(g).max(b))
}

fn as_bright_as(model: Rgb, color: Rgb) -> Rgb {
    let lift = luminosity(model) - luminosity(color);
    let mut color = color.map(|channel| channel + lift);
    let (gray, (least, most)) = (luminosity(color), extremes(color));
    if least < 0.0 {
        color = color.map(|channel| gray + (channel - gray) * gray / (gray - least));
    }
    if most > 1.0 {
        color = color.map(|channel| gray + (channel - gray) * (1.0 - gray) / (most - gray));
    }
    color
}

fn as_saturated_as(model: Rgb, color: Rgb) -> Rgb {
    let ((low, high), (least, most)) = (extremes(model), extremes(color));
    let mut result =
        color.map(|channel| if most > least { (channel - least) * (high - low) / (most - least) } else { 0.0 });
    // The editor departs from the W3C here: where green ties for lowest, the first of the tied channels is kept.
    let [r, g, b] = color;
    if r == g && g <= b {
        result[0] = r;
    } else if g == b && b < r {
        result[1] = g;
    }
    result
}
