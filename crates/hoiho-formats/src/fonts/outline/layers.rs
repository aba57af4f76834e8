//! Glyphs that are painted in coloured layers (`COLR`), with gradients.

use hoiho_core::assets::font::Mask;
use hoiho_core::math::{Angle, Vec2, vec2};
use skrifa::color::{Brush, Color, ColorGlyph, ColorPainter, ColorStop, CompositeMode, Extend, Transform};
use skrifa::instance::{Location, Size};
use skrifa::raw::types::{BoundingBox, Point};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::fill::{Path, frame};

/// Bounds the time and the memory of one glyph: all its fills, clips and layers together touch at most so many pixels.
const MOST_WORK: usize = 1 << 26;
const MOST_LAYERS: usize = 8;

/// Premultiplied red, green, blue and opacity.
type Pixel = [f32; 4];

struct Painter<'a> {
    font: &'a FontRef<'a>,
    location: &'a Location,
    palette: &'a [Color],
    /// Empty while the size of the glyph is being found.
    frame: Mask,
    corners: Vec<Vec2>,
    /// From the font's units to pixels. Of these three stacks, the last of each counts.
    transforms: Vec<Transform>,
    clips: Vec<Mask>,
    layers: Vec<Vec<Pixel>>,
    work: usize,
}

pub(super) fn paint(font: &FontRef, glyph: &ColorGlyph, location: &Location, scale: f32, most: u16) -> Option<Mask> {
    let palettes = font.color_palettes();
    let (palette, to_pixels) = (palettes.get(0), Transform { xx: scale, yy: -scale, ..Transform::default() });
    let palette = palette.as_ref().map_or(&[][..], |palette| palette.colors());
    let run = |frame: Mask| {
        let layers = vec![vec![[0.0; 4]; usize::from(frame.width) * usize::from(frame.height)]];
        let (corners, transforms, clips) = (Vec::new(), vec![to_pixels], Vec::new());
        let mut painter = Painter { font, location, palette, frame, corners, transforms, clips, layers, work: 0 };
        glyph.paint(location, &mut painter).ok().filter(|()| painter.work < MOST_WORK).map(|()| painter)
    };
    let corners = match glyph.bounding_box(location, Size::unscaled()) {
        Some(area) => vec![vec2(area.x_min, -area.y_min) * scale, vec2(area.x_max, -area.y_max) * scale],
        None => run(Mask::default())?.corners,
    };
    let mut painter = run(frame(corners, most)?)?;
    Some(super::colored(painter.frame, painter.layers.swap_remove(0).into_iter()))
}

fn apply(transform: &Transform, Vec2 { x, y }: Vec2) -> Vec2 {
    vec2(transform.xx * x + transform.xy * y + transform.dx, transform.yx * x + transform.yy * y + transform.dy)
}

/// Each pixel of a mask, with its middle.
fn middles(mask: &Mask) -> impl Iterator<Item = (usize, Vec2)> + use<> {
    let (width, height, offset) = (mask.width, mask.height, mask.offset);
    (0..height).flat_map(move |y| (0..width).map(move |x| offset + vec2(x.into(), y.into()) + 0.5)).enumerate()
}

fn index_at(mask: &Mask, point: Vec2) -> Option<usize> {
    let Vec2 { x, y } = point - mask.offset;
    let is_inside = (0.0..mask.width.into()).contains(&x) && (0.0..mask.height.into()).contains(&y);
    is_inside.then(|| y as usize * usize::from(mask.width) + x as usize)
}

impl Painter<'_> {
    fn transform(&self) -> Transform {
        self.transforms.last().copied().unwrap_or_default()
    }

    fn may_touch(&mut self, pixels: usize) -> bool {
        self.work += pixels + 256;
        self.work < MOST_WORK && self.frame.width > 0
    }

    fn clip(&mut self, path: Path) {
        let transform = self.transform();
        let path = path.moved(|point| apply(&transform, point));
        if self.frame.width == 0 && self.clips.is_empty() {
            self.corners.extend(path.points());
        }
        let filled = self.may_touch(path.points().count()).then(|| path.fill(2048)).flatten();
        let mut mask = filled.filter(|mask| self.may_touch(mask.coverage.len())).unwrap_or_default();
        if let Some(outer) = self.clips.last() {
            for (index, middle) in middles(&mask) {
                let share = index_at(outer, middle).map_or(0, |at| outer.coverage[at]);
                mask.coverage[index] = mask.coverage[index].min(share);
            }
        }
        self.clips.push(mask);
    }

    /// A colour that the palette lacks is that of the text, for which white stands in.
    fn color(&self, index: u16, alpha: f32) -> Pixel {
        let parts = self.palette.get(usize::from(index)).map_or([255; 4], |it| [it.red, it.green, it.blue, it.alpha]);
        let opacity = f32::from(parts[3]) / 255.0 * alpha.clamp(0.0, 1.0);
        [parts[0], parts[1], parts[2], 255].map(|part| f32::from(part) / 255.0 * opacity)
    }

    fn along(&self, stops: &[ColorStop], extend: Extend, share: f32) -> Pixel {
        let share = match extend {
            Extend::Repeat => share.rem_euclid(1.0),
            Extend::Reflect => 1.0 - (share.rem_euclid(2.0) - 1.0).abs(),
            _ => share,
        };
        let after = stops.partition_point(|stop| stop.offset <= share);
        let (Some(from), Some(to)) = (stops.get(after.saturating_sub(1)), stops.get(after).or(stops.last())) else {
            return [0.0; 4];
        };
        let share = if to.offset > from.offset { (share - from.offset) / (to.offset - from.offset) } else { 0.0 };
        let [from, to] = [from, to].map(|stop| self.color(stop.palette_index, stop.alpha));
        std::array::from_fn(|part| from[part] + (to[part] - from[part]) * share)
    }

    fn color_at(&self, brush: &Brush<'_>, point: Vec2) -> Pixel {
        let vector = |point: Point<f32>| vec2(point.x, point.y);
        match *brush {
            Brush::Solid { palette_index, alpha } => self.color(palette_index, alpha),
            Brush::LinearGradient { p0, p1, color_stops, extend } => {
                let way = vector(p1) - vector(p0);
                self.along(color_stops, extend, (point - vector(p0)).dot(way) / way.length_squared())
            }
            // The last of the circles, on their way from the first to the second, that goes through the point.
            Brush::RadialGradient { c0, r0, c1, r1, color_stops, extend } => {
                let (way, growth, from) = (vector(c1) - vector(c0), r1 - r0, point - vector(c0));
                let (a, b, c) = (
                    way.length_squared() - growth * growth,
                    from.dot(way) + r0 * growth,
                    from.length_squared() - r0 * r0,
                );
                let root = (b * b - a * c).sqrt() * a.signum();
                let shares = if a == 0.0 { [c / (2.0 * b); 2] } else { [(b + root) / a, (b - root) / a] };
                let share = shares.into_iter().find(|share| r0 + share * growth >= 0.0);
                share.map_or([0.0; 4], |share| self.along(color_stops, extend, share))
            }
            Brush::SweepGradient { c0, start_angle, end_angle, color_stops, extend } => {
                let degrees = (-Angle::of(point - vector(c0)).to_degrees()).rem_euclid(360.0);
                self.along(color_stops, extend, (degrees - start_angle) / (end_angle - start_angle))
            }
        }
    }
}

/// The modes that mix colours, but for two, are taken for laying one over the other.
fn mixed(mode: CompositeMode, top: Pixel, bottom: Pixel) -> Pixel {
    use CompositeMode as Is;
    let (above, below) = (top[3], bottom[3]);
    let (of_top, of_bottom, of_both) = match mode {
        Is::Clear => (0.0, 0.0, 0.0),
        Is::Src => (1.0, 0.0, 0.0),
        Is::Dest => (0.0, 1.0, 0.0),
        Is::DestOver => (1.0 - below, 1.0, 0.0),
        Is::SrcIn => (below, 0.0, 0.0),
        Is::DestIn => (0.0, above, 0.0),
        Is::SrcOut => (1.0 - below, 0.0, 0.0),
        Is::DestOut => (0.0, 1.0 - above, 0.0),
        Is::SrcAtop => (below, 1.0 - above, 0.0),
        Is::DestAtop => (1.0 - below, above, 0.0),
        Is::Xor => (1.0 - below, 1.0 - above, 0.0),
        Is::Plus => (1.0, 1.0, 0.0),
        Is::Screen => (1.0, 1.0, -1.0),
        // Noto shades its flags with soft light, in greys that leave the middle one unchanged.
        Is::SoftLight | Is::Overlay => {
            let lit = |part: usize| {
                bottom[part] + (2.0 * top[part] - above) * bottom[part] * (1.0 - bottom[part] / below.max(1e-6))
            };
            return [lit(0), lit(1), lit(2), below];
        }
        Is::Multiply => (1.0 - below, 1.0 - above, 1.0),
        _ => (1.0, 1.0 - above, 0.0),
    };
    std::array::from_fn(|part| top[part] * of_top + bottom[part] * (of_bottom + top[part] * of_both))
}

impl ColorPainter for Painter<'_> {
    fn push_transform(&mut self, transform: Transform) {
        self.transforms.push(self.transform() * transform);
    }

    fn pop_transform(&mut self) {
        self.transforms.pop();
    }

    fn push_clip_glyph(&mut self, glyph: GlyphId) {
        let path = if self.work < MOST_WORK { Path::of(self.font, glyph, self.location) } else { Path::default() };
        self.clip(path);
    }

    fn push_clip_box(&mut self, BoundingBox { x_min, y_min, x_max, y_max }: BoundingBox<f32>) {
        use skrifa::outline::OutlinePen;
        let mut path = Path::default();
        path.move_to(x_min, y_min);
        [(x_max, y_min), (x_max, y_max), (x_min, y_max), (x_min, y_min)]
            .into_iter()
            .for_each(|(x, y)| path.line_to(x, y));
        self.clip(path);
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn fill(&mut self, brush: Brush<'_>) {
        let (Transform { xx, yx, xy, yy, dx, dy }, pixels) =
            (self.transform(), self.clips.last().map_or(0, |it| it.coverage.len()));
        let Some(mut layer) = self.may_touch(pixels).then(|| self.layers.pop()).flatten() else { return };
        let back =
            |Vec2 { x, y }| vec2(yy * (x - dx) - xy * (y - dy), xx * (y - dy) - yx * (x - dx)) / (xx * yy - xy * yx);
        for (clip, (index, middle)) in
            self.clips.last().into_iter().flat_map(|clip| middles(clip).map(move |it| (clip, it)))
        {
            if let (share @ 1.., Some(at)) = (clip.coverage[index], index_at(&self.frame, middle)) {
                let color = self.color_at(&brush, back(middle)).map(|part| part * f32::from(share) / 255.0);
                layer[at] = mixed(CompositeMode::SrcOver, color, layer[at]);
            }
        }
        self.layers.push(layer);
    }

    fn push_layer(&mut self, _: CompositeMode) {
        self.work = if self.layers.len() < MOST_LAYERS { self.work } else { MOST_WORK };
        let pixels = self.layers[0].len();
        let pixels = if self.may_touch(pixels) { pixels } else { 0 };
        self.layers.push(vec![[0.0; 4]; pixels]);
    }

    fn pop_layer_with_mode(&mut self, mode: CompositeMode) {
        if let [.., bottom, top] = &mut self.layers[..] {
            bottom.iter_mut().zip(top).for_each(|(bottom, top)| *bottom = mixed(mode, *top, *bottom));
            self.layers.pop();
        }
    }
}
