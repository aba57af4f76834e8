//! Promises that hold in any map, tried in seeded random ones. What counts as inside is worked out here by another
//! method than the engine's: clipping each shape to the box, and measuring what is left.

use glam::DVec2;

use super::support::*;
use crate::assets::map::{Cell, MapData};
use crate::base::Random;
use crate::base::math::{Angle, IVec2, Rect, Vec2, ivec2, vec2};
use crate::kit::{Body, Platform};

const CASES: u64 = 240;

/// Where a map's first cell can be. The last is a million pixels out.
const ORIGINS: [IVec2; 4] = [IVec2::ZERO, ivec2(-7, -5), ivec2(4080, 4080), ivec2(-62_000, 62_000)];

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.range(0..choices.len())]
}

/// A map somewhere, with the outline of each of its solids.
struct Cave {
    level: Level,
    outlines: Vec<Vec<DVec2>>,
    corner: Vec2,
    /// The overlap that the manual allows this far from the origin.
    slack: f32,
}

impl Cave {
    fn new(random: &mut Random, rows: &[String], flip: bool) -> Self {
        let mut map: MapData = drawn(&rows.iter().map(String::as_str).collect::<Vec<_>>());
        let (origin, offset) = (pick(random, &ORIGINS), pick(random, &[Vec2::ZERO, vec2(0.3, -5.7)]));
        (grid(&mut map).origin, map.layers[0].offset) = (origin, offset);
        let mut outlines = Vec::new();
        for (index, letter) in rows.iter().flat_map(|row| row.chars()).enumerate() {
            let [x, y, transpose] = [(); 3].map(|_| flip && letter != '|' && random.chance(0.5));
            let flips = (u32::from(x) * Cell::FLIP_X) | (u32::from(y) * Cell::FLIP_Y);
            let place = origin + ivec2((index % rows[0].len()) as i32, (index / rows[0].len()) as i32);
            grid(&mut map).put(place, &[cell(letter, flips | (u32::from(transpose) * Cell::TRANSPOSE))]);
            let placed = |at: Vec2| {
                let at = if transpose { vec2(at.y, at.x) } else { at };
                Vec2::select([x, y].into(), 16.0 - at, at).as_dvec2() + (place.as_vec2() * 16.0 + offset).as_dvec2()
            };
            outlines.extend(outline(letter).map(|corners| corners.into_iter().map(placed).collect()));
        }
        let corner = origin.as_vec2() * 16.0 + offset;
        let slack = ((corner.abs().max_element() + 1000.0) / 2_000_000.0).max(1.0 / 128.0);
        Self { level: Level::new(map), outlines, corner, slack }
    }

    /// Walls a tile thick, with clutter, and down the middle a wall a tenth of a pixel thick.
    fn cluttered(random: &mut Random) -> Self {
        let clutter: Vec<char> = "###/\\abstUorq=%".chars().collect();
        let density = pick(random, &[0.05, 0.2, 0.4]);
        let mut letter = |x, y| match (x, y) {
            (0 | 12, _) | (_, 0 | 9) => '#',
            (9, _) => '|',
            (4..=5, 4..=5) => ' ',
            _ if random.chance(density) => pick(random, &clutter),
            _ => ' ',
        };
        let rows: Vec<String> = (0..10).map(|y| (0..13).map(|x| letter(x, y)).collect()).collect();
        Self::new(random, &rows, true)
    }

    fn is_inside_solid(&self, rect: Rect) -> bool {
        let Rect { min, max } = rect.grown(-self.slack);
        min.cmplt(max).all() && self.outlines.iter().any(|outline| area_within(outline, min.into(), max.into()) > 1e-9)
    }

    fn body(&self, random: &mut Random) -> Body {
        let any = random.range(Rect::new(0.5, 0.5, 28.0, 28.0));
        let size = pick(random, &[SIZE, vec2(16.0, 16.0), Vec2::ZERO, Vec2::ONE, any, any]);
        let mut body = Body::new(self.corner + vec2(80.0, 95.0), size);
        body.steepest_slope = Angle::degrees(pick(random, &[50.0, 50.0, 0.0, 0.0, 20.0, 89.0]));
        body
    }

    #[track_caller]
    fn assert_holds(&self, body: &Body, story: impl Fn() -> String) {
        let this_side = Rect::new(16.0, 16.0, 136.0, 128.0).moved(self.corner).grown(self.slack);
        assert!(this_side.contains(body.rect().min) && this_side.contains(body.rect().max), "got out: {}", story());
        assert!(!self.is_inside_solid(body.rect()), "is inside: {}", story());
    }
}

fn area_within(outline: &[DVec2], min: DVec2, max: DVec2) -> f64 {
    if outline[0].distance(min.midpoint(max)) > 60.0 {
        return 0.0;
    }
    let mut corners: Vec<DVec2> = outline.iter().map(|corner| corner - min).collect();
    let size = max - min;
    for (normal, limit) in [(DVec2::NEG_X, 0.0), (DVec2::NEG_Y, 0.0), (DVec2::X, size.x), (DVec2::Y, size.y)] {
        let mut kept = Vec::new();
        for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (room_a, room_b) = (limit - a.dot(normal), limit - b.dot(normal));
            kept.extend((room_a >= 0.0).then_some(a));
            kept.extend(((room_a >= 0.0) != (room_b >= 0.0)).then(|| a.lerp(b, room_a / (room_a - room_b))));
        }
        corners = kept;
    }
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b)).sum::<f64>().abs() / 2.0
}

/// Any speed; often along an axis or a diagonal, or very nearly, as those meet corners exactly.
fn any_velocity(random: &mut Random) -> Vec2 {
    let mut part = || {
        let any = random.range(-1.0..1.0);
        pick(random, &[any, any, any, 0.0, 1.0, -1.0, any * 1e-4])
    };
    vec2(part(), part()) * pick(random, &[0.002, 0.3, 1.0, 4.0, 4.0, 16.0, 70.0, 3000.0, 1e9])
}

#[test]
fn a_body_never_ends_inside_a_solid_or_passes_through_a_wall() {
    for seed in 0..CASES {
        let random = &mut Random::new(seed);
        let cave = Cave::cluttered(random);
        let mut body = cave.body(random);
        for _ in 0..40 {
            // Keeping on the same way presses the body into corners.
            let velocity = any_velocity(random);
            for _ in 0..random.range(1..6) {
                let before = body;
                cave.level.slide(&mut body, velocity);
                let story = || format!("seed {seed}, at {velocity} from {before:?} to {body:?}");
                cave.assert_holds(&body, story);
                assert!(!body.is_crushed(), "{}", story());
            }
            let size = random.range(Rect::new(0.5, 0.5, 28.0, 28.0));
            if random.chance(0.1) && cave.level.tick(|tick, map| body.resize(tick, map, size)) {
                cave.assert_holds(&body, || format!("seed {seed}, resized to {body:?}"));
            }
        }
    }
}

#[test]
fn a_move_that_touched_nothing_crossed_nothing_and_one_with_a_clear_way_is_made_in_full() {
    for seed in 0..CASES {
        let random = &mut Random::new(seed);
        let cave = Cave::cluttered(random);
        let mut body = Body::top_down(cave.corner + vec2(80.0, 90.0), random.range(Rect::new(3.0, 3.0, 9.0, 9.0)));
        for _ in 0..15 {
            let (start, velocity) = (body.rect(), random.range(Rect::new(-40.0, -40.0, 80.0, 80.0)));
            cave.level.slide(&mut body, velocity);
            // The margin allows for slipping over a lip, and for the way between the places tried.
            let blocked = |margin: f32| {
                (0..=60).any(|step| cave.is_inside_solid(start.moved(velocity * step as f32 / 60.0).grown(margin)))
            };
            let in_full = body.rect().min.abs_diff_eq(start.min + velocity, cave.slack);
            let one_way = cave.level.tick(|tick, map| {
                let passed =
                    Rect { min: start.min + velocity.min(Vec2::ZERO), max: start.max + velocity.max(Vec2::ZERO) };
                tick.map(map).tiles_in(passed.grown(1.0)).any(|tile| tile.properties().is_true("one_way"))
            });
            assert!(
                if in_full { !blocked(-1.0) } else { one_way || blocked(1.0) },
                "seed {seed}: {start:?} by {velocity}"
            );
        }
    }
}

#[test]
fn platforms_never_force_a_body_into_the_map_and_report_when_they_overlap_it() {
    for seed in 0..CASES {
        let random = &mut Random::new(seed);
        let cave = Cave::cluttered(random);
        let mut body = cave.body(random);
        let mut platforms =
            [(); 3].map(|_| Platform::new(Rect::around(cave.corner, random.range(Rect::new(1., 1., 50., 50.)))));
        platforms[2] = platforms[2].one_way();
        for _ in 0..30 {
            let (velocity, pace) = (any_velocity(random), pick(random, &[0.02, 0.2, 1.0]));
            let targets = [(); 3].map(|_| body.center() + random.range(Rect::new(-60.0, -60.0, 120.0, 120.0)));
            for _ in 0..5 {
                let before = body;
                cave.level.tick(|tick, map| {
                    for (platform, target) in platforms.iter_mut().zip(targets) {
                        platform.move_to(tick, platform.center().lerp(target, pace));
                    }
                    body.velocity = velocity;
                    body.slide_among(tick, map, &platforms);
                });
                let story = || format!("seed {seed}, at {velocity} from {before:?} to {body:?} among {platforms:?}");
                cave.assert_holds(&body, story);
                let core = body.rect().grown(-2.0 * cave.slack);
                let squeezed =
                    core.min.cmplt(core.max).all() && platforms[..2].iter().any(|it| it.rect().overlaps(core));
                assert!(body.is_crushed() || !squeezed, "{}", story());
            }
        }
    }
}

#[test]
fn a_body_pressed_against_a_flat_side_never_snags_on_a_seam() {
    for seed in 0..CASES {
        let random = &mut Random::new(seed);
        let mut letter = |x, y| if x % 23 == 0 || y % 23 == 0 { pick(random, &['#', 'B']) } else { ' ' };
        let rows: Vec<String> = (0..24).map(|y| (0..24).map(|x| letter(x, y)).collect()).collect();
        let cave = Cave::new(random, &rows, true);
        let mut body = cave.body(random);
        body.teleport(cave.corner + 192.0);
        let into = pick(random, &[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]);
        cave.level.slide(&mut body, into * 1000.0);
        for step in 0..60 {
            let speed = random.range(0.2..100.0);
            let along = into.perp() * pick(random, &[speed, speed / 20.0, 16.0, 1.0]);
            let along = if (body.center() - cave.corner - 192.0).dot(along) > 0.0 { -along } else { along };
            let before = body.feet();
            cave.level.slide(&mut body, along + into * pick(random, &[0.0, 1e-5, 0.002, 0.3, 5.0, 1e4]));
            let story = format!("seed {seed}, step {step}: {along} from {before} to {body:?}");
            assert!(body.feet().abs_diff_eq(before + along, cave.slack), "{story}");
            assert!((body.velocity - along).dot(along).abs() < 1e-3, "{story}");
        }
    }
}

#[test]
fn a_walker_never_snags_or_loses_its_footing_on_any_run_of_hills() {
    // In the extra cases, a stride ends with the body exactly a skin deep in a slope.
    for seed in (0..CASES).chain([785, 10_269]) {
        let random = &mut Random::new(seed);
        let (mut rows, mut ground) = (vec![String::new(); 12], 8);
        while rows[0].len() < 30 {
            let hill = pick(random, &["#", "B", "/", "/", "\\", "\\", "ab"]);
            let (top, next) = match hill {
                "/" | "ab" if ground > 4 => (ground - 1, ground - 1),
                "\\" if ground < 11 => (ground, ground + 1),
                "#" | "B" => (ground, ground),
                _ => continue,
            };
            for (y, row) in rows.iter_mut().enumerate() {
                row.extend(hill.chars().map(|letter| [' ', letter, '#'][(y.cmp(&top) as i8 + 1) as usize]));
            }
            ground = next;
        }
        let cave = Cave::new(random, &rows, false);
        let mut body = Body::new(cave.corner + vec2(240.0, 40.0), cave.body(random).size);
        cave.level.slide(&mut body, vec2(0.0, 500.0));
        for _ in 0..20 {
            let speed = random.range(0.2..5.0);
            let speed = pick(random, &[speed, speed, speed * 6.0, 1.0, 4.0]);
            let speed = if body.feet().x > cave.corner.x + 240.0 { -speed } else { speed };
            for _ in 0..6 {
                let before = body.feet();
                cave.level.walk(&mut body, speed);
                let story = format!("seed {seed}: {speed} from {before} to {body:?}");
                assert!(body.on_ground() && body.velocity == vec2(speed, 0.0), "{story}");
                assert!((body.feet().x - before.x - speed).abs() <= cave.slack, "{story}");
                assert!(!cave.is_inside_solid(body.rect()), "{story}");
            }
        }
    }
}

#[test]
fn a_ray_ends_on_a_surface_and_crosses_no_solid_on_the_way() {
    for seed in 0..CASES {
        let random = &mut Random::new(seed);
        let cave = Cave::cluttered(random);
        let from = cave.corner + vec2(80.0, 80.0);
        for _ in 0..8 {
            let way = any_velocity(random).normalize_or(Vec2::X);
            let hit = cave.level.tick(|tick, map| tick.map(map).ray(from, from + way * 1e7)).expect("there are walls");
            let near = |point: Vec2, reach: f32| Rect::around(point, Vec2::splat(2.0 * (reach + cave.slack)));
            cave.level.tick(|tick, map| {
                let map = tick.map(map);
                assert!(map.tiles_in(near(hit.point, 0.5)).count() > 0, "seed {seed}: {way}, {hit:?}");
                for step in 0..40 {
                    let point = from + way * hit.distance * step as f32 / 40.0;
                    // A shallow ray may skim the surface that it ends on, or end in a narrowing crack.
                    let skims = (point - hit.point).dot(hit.normal).abs() <= cave.slack;
                    let round = |reach: f32| [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|side| point + side * reach);
                    let mut probes = [cave.slack / 4.0, cave.slack / 2.0, cave.slack + 0.3].into_iter().flat_map(round);
                    assert!(
                        skims || !probes.all(|probe| map.is_solid(probe)),
                        "seed {seed}: {point} is before {hit:?}"
                    );
                }
            });
        }
    }
}
