//! A box that moves and is stopped by a map's solid tiles.

use glam::{DVec2, dvec2};
use serde::{Deserialize, Serialize};

use super::Platform;
use super::area::Area;
use super::contacts::{Contacts, Ground};
use super::mover::{LIP, Mover};
use super::solid::DOWN;
use super::walk::Footing;
use super::world::{EachPlatform, Platforms, World};
use crate::assets::map::TileMap;
use crate::base::math::{Angle, Rect, Vec2, vec2};
use crate::draw::{Anchor, Canvas, Position, Smooth};
use crate::sim::Tick;

/// A moving box. Change its [`velocity`](Self::velocity), and call [`slide`](Self::slide) once a tick.
///
/// It is placed by its feet, the middle of its bottom edge, so it keeps standing when its size changes. A sprite drawn
/// at a body stands on the same point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Body {
    pub(crate) feet: Smooth<Vec2>,
    /// Width and height. If it is made larger where there is no room, the body moves on at its old size until there
    /// is. [`resize`](Self::resize) tells the game which.
    pub size: Vec2,
    /// In pixels per tick. There is no gravity unless the game adds it here.
    pub velocity: Vec2,
    /// The steepest slope that it can stand on and walk up; anything steeper is a wall. Zero makes it
    /// [`top_down`](Self::top_down).
    ///
    /// It starts at 50 degrees, which takes in a tile's diagonal even if that was drawn freehand.
    pub steepest_slope: Angle,
    /// The last size for which there was room.
    fitted: Vec2,
    contacts: Contacts,
    dropping: bool,
}

/// Speeds and sizes are cut to this, in pixels: beyond it an `f32` cannot tell one pixel from the next.
const LARGEST: f32 = 16_777_216.0;

impl Default for Body {
    fn default() -> Self {
        Self::new(Vec2::ZERO, Vec2::ZERO)
    }
}

impl Body {
    /// A body at rest, for a game seen from the side.
    pub const fn new(feet: Vec2, size: Vec2) -> Self {
        Self {
            feet: Smooth::new(feet),
            size,
            velocity: Vec2::ZERO,
            steepest_slope: Angle::degrees(50.0),
            fitted: size,
            contacts: Contacts::NONE,
            dropping: false,
        }
    }

    /// A body at rest, for a game seen from above: it glances off slanted walls alike in every direction.
    ///
    /// On a map whose cells are not upright rectangles, every body moves like this.
    pub const fn top_down(feet: Vec2, size: Vec2) -> Self {
        Self { steepest_slope: Angle::ZERO, ..Self::new(feet, size) }
    }

    /// The middle of the bottom edge.
    pub fn feet(&self) -> Vec2 {
        self.feet.get()
    }

    /// The middle of the box.
    pub fn center(&self) -> Vec2 {
        self.feet() - vec2(0.0, self.size.y / 2.0)
    }

    /// The box.
    pub fn rect(&self) -> Rect {
        round_feet(self.size).moved(self.feet())
    }

    /// The box as this frame shows it, between two ticks. Draw this one, so that it moves evenly.
    pub fn shown_rect(&self, canvas: &Canvas) -> Rect {
        round_feet(self.size).moved(self.feet.shown(canvas))
    }

    /// Whether the last slide ended against something below.
    pub fn on_ground(&self) -> bool {
        self.contacts.ground.is_some()
    }

    /// Whether the last slide was stopped by something above.
    pub fn on_ceiling(&self) -> bool {
        self.contacts.ceiling
    }

    /// Whether the last slide was stopped by something to the left or right.
    pub fn on_wall(&self) -> bool {
        self.contacts.wall != 0
    }

    /// Where that wall is: -1 for the left, 1 for the right, and 0 if there is none.
    pub fn wall_side(&self) -> f32 {
        self.contacts.wall.into()
    }

    /// How far the ground under it is turned, clockwise: positive where it falls to the right. In the air it is zero.
    pub fn slope(&self) -> Angle {
        self.contacts.ground.map_or(Angle::ZERO, |ground| Angle::of(ground.normal.perp()))
    }

    /// If it stands on a platform, the place of that among those given to [`slide_among`](Self::slide_among).
    pub fn platform(&self) -> Option<usize> {
        self.contacts.ground?.platform.map(|index| index as usize)
    }

    /// Whether the last slide found no room for it: a platform squeezed it, or it is buried too deep to be let out.
    pub fn is_crushed(&self) -> bool {
        self.contacts.crushed
    }

    /// Puts the feet somewhere else at a stroke, and stops the body.
    pub fn teleport(&mut self, feet: Vec2) {
        *self = Self { steepest_slope: self.steepest_slope, ..Self::new(feet, self.size) };
    }

    /// If it stands on something one-way, makes the next slide drop through that, and returns true.
    pub fn drop_through(&mut self) -> bool {
        self.dropping = self.contacts.ground.is_some_and(|ground| ground.one_way);
        self.dropping
    }

    /// Moves by the velocity, sliding along solid tiles. The part of the velocity that ran into one becomes zero.
    ///
    /// At no speed does it pass through a solid or end inside one. A body that starts inside one is first moved out
    /// by the shortest way; if there is none nearby, it stays where it is and [`is_crushed`](Self::is_crushed).
    pub fn slide(&mut self, tick: &Tick, map: &TileMap) {
        self.slide_in(tick, map, &|_| {});
    }

    /// Like [`slide`](Self::slide), with platforms that stop, carry and push it. Move them first in each tick.
    ///
    /// `platforms` can be `&self.lifts`, `[&self.door]` or `self.lifts.iter().map(|lift| &lift.platform)`.
    pub fn slide_among<'a>(
        &mut self,
        tick: &Tick,
        map: &TileMap,
        platforms: impl IntoIterator<Item = &'a Platform, IntoIter: Clone>,
    ) {
        let platforms = platforms.into_iter();
        self.slide_in(tick, map, &|visit| platforms.clone().for_each(|platform| visit(platform, &[])));
    }

    /// Changes the size if there is room, and returns whether there was.
    ///
    /// To make room, the body may move by as much as it grows, as when it widens beside a wall.
    pub fn resize(&mut self, tick: &Tick, map: &TileMap, size: Vec2) -> bool {
        self.resize_in(tick, map, &|_| {}, size)
    }

    /// Like [`resize`](Self::resize), with platforms that also take up room. Call it after sliding.
    pub fn resize_among<'a>(
        &mut self,
        tick: &Tick,
        map: &TileMap,
        platforms: impl IntoIterator<Item = &'a Platform, IntoIter: Clone>,
        size: Vec2,
    ) -> bool {
        let platforms = platforms.into_iter();
        self.resize_in(tick, map, &|visit| platforms.clone().for_each(|platform| visit(platform, &[])), size)
    }

    /// Treats the edges of an area, such as a map's bounds, as walls. Call it after [`slide`](Self::slide).
    pub fn keep_inside(&mut self, tick: &Tick, area: Rect) {
        let (rect, round_feet, mut feet) = (self.rect(), round_feet(self.size), self.feet());
        for axis in [0, 1] {
            let forwards = rect.max[axis] > area.max[axis];
            if forwards || rect.min[axis] < area.min[axis] {
                feet[axis] = if forwards { area.max - round_feet.max } else { area.min - round_feet.min }[axis];
                self.velocity[axis] = 0.0;
                match (axis, forwards) {
                    (0, _) => self.contacts.wall = if forwards { 1 } else { -1 },
                    (_, true) => self.contacts.ground = Some(Ground::FLAT),
                    (_, false) => self.contacts.ceiling = true,
                }
            }
        }
        self.feet.set(tick, feet);
    }

    pub(crate) fn slide_in(&mut self, tick: &Tick, map: &TileMap, platforms: EachPlatform<'_>) {
        let world = World::new(tick, tick.map(map), platforms, self.feet().as_dvec2()).with(Platforms::Before);
        let (earlier, dropping) = (std::mem::take(&mut self.contacts), std::mem::take(&mut self.dropping));
        let Some((area, crushed)) = self.find_room(world) else {
            (self.velocity, self.contacts.crushed) = (Vec2::ZERO, true);
            return;
        };
        let velocity = within(self.velocity, -LARGEST).as_dvec2();
        let footing = Footing::new(self.steepest_slope).filter(|_| world.map.is_orthogonal());
        let contacts = Contacts { crushed, ..Contacts::NONE };
        let mut mover = Mover { world, area, velocity, footing, contacts, earlier, stalls: 0 };
        let settle = |mover: &mut Mover<'_>| footing.is_some_and(|footing| mover.settle(footing, LIP));

        let mut standing = earlier.ground.is_some() && settle(&mut mover);
        let ride = mover.ride();
        mover.world.platforms = Platforms::After;
        if ride.moved && (standing || ride.lifted) {
            standing = settle(&mut mover);
        }
        if dropping {
            mover.world.one_ways = false;
            mover.area = mover.nudged(DOWN * (2.0 * LIP + 2.0 * world.skin));
            mover.world.one_ways = true;
            // Slower than a sinking platform, the body would land on it again.
            mover.velocity.y = mover.velocity.y.max(ride.carried.y);
        }
        if dropping || mover.velocity.y < 0.0 {
            (standing, mover.contacts.ground) = (false, None);
        }
        mover.travel(standing);

        (self.velocity, self.contacts) = (mover.velocity.as_vec2(), mover.contacts);
        self.feet.set(tick, feet_of(mover.area).as_vec2());
    }

    /// Where the body can start its move, and whether a platform is still squeezing it there.
    fn find_room(&mut self, world: World<'_>) -> Option<(Area, bool)> {
        if !self.feet().is_finite() {
            return None;
        }
        let (size, sure_size) = (within(self.size, 0.0), self.sure_size());
        let (area, squeezed) = world.freed(self.area(sure_size, world))?;
        let wanted = self.area(size, world);
        let grown = if size == sure_size {
            Some(area)
        } else {
            world.room_to_grow(area, wanted.moved(feet_of(area) - feet_of(wanted)))
        };
        self.fitted = if grown.is_some() { size } else { sure_size };
        Some((grown.unwrap_or(area), squeezed))
    }

    fn resize_in(&mut self, tick: &Tick, map: &TileMap, platforms: EachPlatform<'_>, size: Vec2) -> bool {
        let (world, size) = (World::new(tick, tick.map(map), platforms, self.feet().as_dvec2()), within(size, 0.0));
        let kept = size.min(self.sure_size());
        if kept != size {
            let Some(area) = world.room_to_grow(self.area(kept, world), self.area(size, world)) else { return false };
            self.feet.set(tick, feet_of(area).as_vec2());
        }
        (self.size, self.fitted) = (size, size);
        true
    }

    /// As much of the size as there is known to be room for.
    fn sure_size(&self) -> Vec2 {
        within(self.size, 0.0).min(within(self.fitted, 0.0))
    }

    /// The box at a size. Even a body of no size has a core, or it would slip between tiles.
    fn area(&self, size: Vec2, world: World<'_>) -> Area {
        Area::from(round_feet(size.max(Vec2::splat(4.0 * world.skin as f32)))).moved(self.feet().as_dvec2())
    }
}

fn round_feet(size: Vec2) -> Rect {
    Rect { min: -vec2(size.x / 2.0, size.y), max: vec2(size.x / 2.0, 0.0) }
}

fn feet_of(area: Area) -> DVec2 {
    dvec2(area.center().x, area.max.y)
}

/// From `least` to [`LARGEST`], with zero for what is not a number.
fn within(values: Vec2, least: f32) -> Vec2 {
    values.map(|value| if value.is_nan() { 0.0 } else { value.clamp(least, LARGEST) })
}

impl Position for Body {
    const ANCHOR: Anchor = Anchor::BOTTOM;

    fn shown(&self, canvas: &Canvas) -> Vec2 {
        self.feet.shown(canvas)
    }

    fn stride(&self, canvas: &Canvas) -> Option<Vec2> {
        self.feet.stride(canvas)
    }
}
