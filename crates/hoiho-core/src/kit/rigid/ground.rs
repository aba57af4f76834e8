//! A map's solids as colliders. They are laid in squares, and only where a body has come near.

use std::collections::BTreeMap;
use std::sync::Arc;

use rapier2d::prelude::*;
use serde::{Deserialize, Serialize};

use super::body::Kind;
use super::shape::polygon;
use super::solver::Solver;
use super::{from_vector, vector};
use crate::assets::map::{Lattice, Layout, MapView, TileMap};
use crate::base::hash_of;
use crate::base::math::{Rect, Vec2, vec2};
use crate::kit::physics::Outline;
use crate::sim::Tick;

/// The side of a square, in pixels.
const SIDE: f32 = 256.0;
const SQUARES: Lattice = Lattice { layout: Layout::Orthogonal, cell_size: Vec2::splat(SIDE) };
/// How far round a body ground is laid besides its speed, since it may be knocked during a step.
const MARGIN: f32 = 64.0;
const TICKS_BETWEEN_SWEEPS: u64 = 256;
/// Up, right, down and left.
const SIDES: [Vec2; 4] = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];
// A collider's data has the id of its body, or these bits, with one for each of `SIDES` that lies against another solid.
pub(super) const IS_GROUND: u128 = 1 << 64;
const ONE_WAY: u128 = 1 << 4;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Ground {
    /// Each with the hash of its outlines.
    squares: BTreeMap<[i32; 2], (u64, Vec<ColliderHandle>)>,
    /// The map that they are known to agree with, and the identity of its file.
    #[serde(skip)]
    checked: Option<(TileMap, Arc<()>)>,
}

impl Solver {
    pub(super) fn lay_ground(&mut self, tick: &Tick, map: Option<MapView<'_>>) {
        let Self { world, links, ground, .. } = self;
        // What a Mappy block is made of may change as it animates. Here its first frame counts.
        let map = map.map(|map| MapView { ticks: 0, ..map });
        let sweeps = map.is_none() || tick.number().is_multiple_of(TICKS_BETWEEN_SWEEPS);
        let mut wanted = Vec::new();
        for link in links.iter_mut().flatten().filter(|link| link.traits.kind == Kind::Free) {
            let squares = map.and_then(|map| {
                let reach = Rect::around(link.motion.center, 2.0 * (link.motion.velocity.abs() + link.radius + MARGIN));
                let bounds = map.data.extent.grown(map.data.shape_bounds.size().max_element() + SIDE);
                let [min, max] =
                    [reach.min.max(bounds.min), reach.max.min(bounds.max)].map(|it| SQUARES.quick_place_of(it));
                reach.overlaps(bounds).then_some([min.x, min.y, max.x.min(min.x + 63), max.y.min(min.y + 63)])
            });
            if let (true, Some([left, top, right, bottom])) =
                (std::mem::replace(&mut link.squares, squares) != squares || sweeps, squares)
            {
                wanted.extend((top..=bottom).flat_map(|y| (left..=right).map(move |x| [x, y])));
            }
        }
        wanted.sort_unstable();
        wanted.dedup();
        let known =
            |map: MapView<'_>| ground.checked.as_ref().filter(|(_, file)| Arc::ptr_eq(file, &map.data.identity));
        let changed = map.filter(|map| known(*map).is_none_or(|(known, _)| !known.is_copy_of(map.map)));
        let changes = changed.and_then(|map| map.changes_since(&known(map)?.0));
        let may_differ =
            |square| changes.as_ref().is_none_or(|all| all.iter().any(|it| it.grown(1.0).overlaps(area_of(square))));
        let mut stale = Vec::new();
        ground.squares.retain(|square, (hash, colliders)| {
            let is_unwanted = sweeps && wanted.binary_search(square).is_err();
            let differs = !is_unwanted
                && may_differ(*square)
                && changed.is_some_and(|map| hash_of(&outlines(map, *square)).ok() != Some(*hash));
            if is_unwanted || differs {
                colliders.iter().for_each(|collider| _ = world.remove_collider(*collider));
            }
            stale.extend(differs.then_some(*square));
            !is_unwanted && !differs
        });
        let Some(map) = map else { return };
        for square in stale.into_iter().chain(wanted) {
            ground.squares.entry(square).or_insert_with(|| {
                let outlines = outlines(map, square);
                let colliders =
                    outlines.iter().filter_map(collider).map(|collider| world.insert_collider(collider, None));
                (hash_of(&outlines).unwrap_or_default(), colliders.collect())
            });
        }
        if changed.is_some() {
            ground.checked = Some((map.map.clone(), map.data.identity.clone()));
        }
    }
}

fn area_of([x, y]: [i32; 2]) -> Rect {
    Rect::new(x as f32 * SIDE, y as f32 * SIDE, SIDE, SIDE)
}

/// Each with a bit for those of its sides that lie against another solid. Boxes that are alike in that are joined.
fn outlines(map: MapView<'_>, square: [i32; 2]) -> Vec<(Outline, u8)> {
    let area = area_of(square);
    let mut all: Vec<(Outline, u8)> = Vec::new();
    for mut outline in map.outlines_in(area) {
        if !outline.corners.is_empty() {
            all.push((outline, 0));
            continue;
        }
        let bounds = Rect { min: outline.bounds.min.max(area.min), max: outline.bounds.max.min(area.max) };
        let is_buried = |side: Vec2| {
            let (middle, along) =
                (bounds.center() + side * (bounds.size() / 2.0 + 0.25), side.perp().abs() * (bounds.size() - 1.0));
            let count = (along.element_sum() / 8.0) as u8 + 1;
            (0..=count).all(|step| map.is_solid(middle + along * (f32::from(step) / f32::from(count) - 0.5)))
        };
        let buried = SIDES.iter().rev().fold(0, |bits, side| bits << 1 | u8::from(is_buried(*side)));
        outline.bounds = bounds;
        const TOP_AND_BOTTOM: u8 = 0b0101;
        match all.last_mut() {
            Some((last, sides))
                if last.corners.is_empty()
                    && (last.one_way, *sides & TOP_AND_BOTTOM) == (outline.one_way, buried & TOP_AND_BOTTOM)
                    && (vec2(last.bounds.max.x, last.bounds.min.y), last.bounds.max.y)
                        == (bounds.min, bounds.max.y) =>
            {
                (last.bounds.max, *sides) = (bounds.max, *sides & !0b0010 | buried & 0b0010);
            }
            _ => all.push((outline, buried)),
        }
    }
    all
}

fn collider((outline, buried): &(Outline, u8)) -> Option<ColliderBuilder> {
    let (center, half) = (outline.bounds.center(), outline.bounds.size() / 2.0);
    let corners = Vec::from_iter(outline.corners.iter().map(|corner| *corner - center));
    let ring = || corners.iter().chain(corners.first().filter(|_| corners.len() > 2)).copied().map(vector).collect();
    let shape = match corners.len() {
        0 => Some(SharedShape::cuboid(half.x, half.y)).filter(|_| half.min_element() > 0.0)?,
        1 => return None,
        _ => polygon(&corners).unwrap_or_else(|| SharedShape::polyline(ring(), None)),
    };
    // What is buried all round still pushes out a body that was put inside it.
    let data = IS_GROUND | if outline.one_way { ONE_WAY } else { u128::from(*buried % 0b1111) };
    let hooks = if data == IS_GROUND { ActiveHooks::empty() } else { ActiveHooks::MODIFY_SOLVER_CONTACTS };
    // The lesser of two frictions counts.
    Some(ColliderBuilder::new(shape).translation(vector(center)).friction(1e3).active_hooks(hooks).user_data(data))
}

/// Keeps bodies from catching on the seams of the ground, and lets them through one-way tiles.
pub(super) struct Seams;

impl Seams {
    /// For a body that touches no other.
    pub const FOR_A_LONER: ActiveHooks = ActiveHooks::FILTER_CONTACT_PAIRS.union(ActiveHooks::FILTER_INTERSECTION_PAIR);
}

impl PhysicsHooks for Seams {
    fn filter_contact_pair(&self, pair: &PairFilterContext<'_>) -> Option<SolverFlags> {
        self.filter_intersection_pair(pair).then_some(SolverFlags::COMPUTE_RIGID_IMPULSES)
    }

    fn filter_intersection_pair(&self, pair: &PairFilterContext<'_>) -> bool {
        pair.rigid_body1.is_none() || pair.rigid_body2.is_none()
    }

    fn modify_solver_contacts(&self, pair: &mut ContactModificationContext<'_>) {
        let (ground, sign) = if pair.rigid_body1.is_none() { (pair.collider1, 1.0) } else { (pair.collider2, -1.0) };
        let data = pair.colliders[ground].user_data;
        let Some(manifold) = pair.rigid_mut() else { return };
        let outwards = from_vector(*manifold.normal) * sign;
        let is_void = if data & ONE_WAY != 0 {
            // A body that has come from below or from the side is let through until it is clear.
            let is_passing = *manifold.user_data == 1
                || outwards.y > -0.5
                || *manifold.user_data == 0 && manifold.solver_contacts.iter().any(|it| it.dist < -8.0);
            let is_clear = manifold.solver_contacts.iter().all(|contact| contact.dist > -0.1);
            *manifold.user_data = if is_passing { u32::from(!is_clear) } else { 2 };
            is_passing
        } else {
            (0..).zip(SIDES).any(|(bit, side)| data >> bit & 1 == 1 && outwards.dot(side) > 0.02)
        };
        if is_void {
            manifold.solver_contacts.clear();
        }
    }
}
