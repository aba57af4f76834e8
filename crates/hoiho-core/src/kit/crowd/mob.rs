//! Round creatures, seen from above, that crowd each other and slide along walls.

use serde::{Deserialize, Serialize};

use super::Hitbox;
use super::separate::{Disc, separate};
use crate::assets::map::{MapView, TileMap};
use crate::base::math::{Vec2, ivec2, vec2};
use crate::draw::{Canvas, Position, Smooth};
use crate::kit::ways::{FILLED, Floor, is_clear};
use crate::sim::Tick;

/// Walls keep even a point this far away, or it would slip into them.
const LEAST_RADIUS: f32 = 0.5;
/// A move is made in steps of this share of the radius, so that the middle never gets inside a wall.
const STRIDE: f32 = 0.9;
const MOST_STEPS: f32 = 1024.0;

/// A round creature that is one of many. Set the velocities, and then call [`Mob::move_all`].
///
/// Give it to [`Canvas::sprite`] as the position, and it is drawn centred and gliding.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mob {
    center: Smooth<Vec2>,
    /// In pixels.
    pub radius: f32,
    /// In pixels a tick. Walls and pushes do not change it.
    pub velocity: Vec2,
    /// Of two that overlap, the lighter gives way more. It is 1 at first.
    pub weight: f32,
    /// A bit for each layer that it is on. At first it is on all.
    pub layers: u32,
    /// It is pushed only by those on one of these layers. At first that is all.
    pub mask: u32,
}

impl Mob {
    /// One that stands still.
    pub const fn new(center: Vec2, radius: f32) -> Self {
        Self {
            center: Smooth::new(center),
            radius,
            velocity: Vec2::ZERO,
            weight: 1.0,
            layers: u32::MAX,
            mask: u32::MAX,
        }
    }

    /// Its middle.
    pub const fn center(&self) -> Vec2 {
        self.center.get()
    }

    /// Puts it somewhere else, with no glide.
    pub fn teleport(&mut self, center: Vec2) {
        self.center.teleport(center);
    }

    /// Its circle, on its layers.
    pub fn hitbox(&self) -> Hitbox {
        Hitbox::circle(self.center(), self.radius).layers(self.layers)
    }

    /// Moves each by its velocity and by the pushes of the others, as far as the solids of the map allow, if there is one.
    pub fn move_all<'a, 'm>(
        tick: &Tick,
        map: impl Into<Option<&'m TileMap>>,
        mobs: impl IntoIterator<Item = &'a mut Self>,
    ) {
        // What is generic is compiled as part of the game, which may not be optimised.
        move_all(tick, map.into(), &mut Vec::from_iter(mobs));
    }
}

fn move_all(tick: &Tick, map: Option<&TileMap>, mobs: &mut [&mut Mob]) {
    let (mut discs, mut pushes) = (Vec::with_capacity(mobs.len()), vec![Vec2::ZERO; mobs.len()]);
    for (index, mob) in mobs.iter().enumerate() {
        let Mob { radius, layers, mask, .. } = **mob;
        let weight = if mob.weight.is_nan() { 1.0 } else { mob.weight.clamp(1e-9, 1e9) };
        if mob.center().is_finite() && (1e-6..1e9).contains(&radius) {
            discs.push(Disc { center: mob.center(), radius, weight, layers, mask, index: index as u32 });
        }
    }
    separate(discs, &mut pushes);
    let map = map.map(|map| tick.map(map));
    // A map that is too large for one is looked into directly.
    let floor = map.filter(|map| map.is_orthogonal()).and_then(|map| map.floor().ok());
    for (mob, push) in mobs.iter_mut().zip(pushes) {
        let radius = mob.radius.max(LEAST_RADIUS);
        let by = if mob.velocity.is_finite() { mob.velocity } else { Vec2::ZERO } + push.clamp_length_max(radius);
        let moved = match map {
            Some(map) if mob.center().is_finite() && radius.is_finite() => {
                slide(map, floor.as_deref(), mob.center(), by, radius)
            }
            _ => mob.center() + by,
        };
        mob.center.set(tick, moved);
    }
}

#[inline]
fn slide(map: MapView<'_>, floor: Option<&Floor>, mut center: Vec2, by: Vec2, radius: f32) -> Vec2 {
    if floor.is_none_or(|floor| !is_clear(floor.at(floor.place_of(center))))
        && let Some(open) = way_out(map, center)
    {
        return center.move_towards(open, radius);
    }
    let by = by.clamp_length_max(radius * STRIDE * MOST_STEPS);
    let steps = (by.length() / (radius * STRIDE)).min(MOST_STEPS) as u32 + 1;
    let step = by / steps as f32;
    for _ in 0..steps {
        let before = center;
        center += step;
        // The nearest comes first, so a seam between two tiles is never felt. In a corner it takes several goes.
        for tries_left in (0..4).rev() {
            let quick = floor.and_then(|floor| away_from_cells(floor, map.tile_size(), center, radius));
            let Some(away) = quick.unwrap_or_else(|| map.away_from_nearest(center, radius)) else { break };
            let distance = away.length();
            if distance == 0.0 || distance > radius * 0.999 {
                break;
            }
            // Too narrow a gap is not entered, but one who is stuck already may move.
            let was_free = || map.away_from_nearest(before, radius * STRIDE).is_none();
            if tries_left == 0 && distance < radius * 0.95 && was_free() {
                return before;
            }
            center += away * (radius / distance - 1.0);
        }
    }
    center
}

/// For a point inside a solid, such as a door that has closed, the middle of the nearest open cell beside it.
fn way_out(map: MapView<'_>, point: Vec2) -> Option<Vec2> {
    let cell = map.is_solid(point).then(|| map.cell_at(point))?;
    let open = map.neighbours(cell).chain([cell]).map(|it| map.center_of(it)).filter(|it| !map.is_solid(*it));
    open.min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
}

/// As [`MapView::away_from_nearest`], if the cells near are all clear or filled.
#[inline]
fn away_from_cells(floor: &Floor, size: Vec2, center: Vec2, radius: f32) -> Option<Option<Vec2>> {
    let (first, last) = (floor.place_of(center - radius), floor.place_of(center + radius));
    let (mut nearest, mut least) = (None, radius * radius);
    let mut y = first.y;
    while y <= last.y {
        let mut x = first.x;
        while x <= last.x {
            let byte = floor.at(ivec2(x, y));
            if byte == FILLED {
                let corner = vec2(x as f32, y as f32) * size;
                let away = center - center.max(corner).min(corner + size);
                let square = away.length_squared();
                if square > 0.0 && square < least {
                    (nearest, least) = (Some(away), square);
                }
            } else if !is_clear(byte) {
                return None;
            }
            x += 1;
        }
        y += 1;
    }
    Some(nearest)
}

impl Position for Mob {
    fn shown(&self, canvas: &Canvas) -> Vec2 {
        self.center.shown(canvas)
    }

    fn stride(&self, canvas: &Canvas) -> Option<Vec2> {
        self.center.stride(canvas)
    }
}
