//! What the platforms' moves of this tick do to a body, before it makes its own.

use glam::DVec2;

use super::contacts::Contacts;
use super::mover::Mover;
use super::solid::{Solid, UP};
use super::sweep::{DEEPEST, Sweep};
use super::world::Platforms;

/// What the platforms did.
#[derive(Default)]
pub(super) struct Ride {
    /// The move of the platform that the body stood on.
    pub carried: DVec2,
    /// Whether any platform has moved at all.
    pub moved: bool,
    /// Whether one came up under the body.
    pub lifted: bool,
}

impl Mover<'_> {
    /// Carries the body with the platform that it stands on, and pushes it ahead of those that run into it.
    pub fn ride(&mut self) -> Ride {
        let (start, world) = (self.area, self.world.with(Platforms::Before));
        let under = self.contacts.ground.and_then(|ground| ground.platform);
        let mut ride = Ride::default();
        world.each_platform(|platform, change| {
            ride.moved |= change != DVec2::ZERO;
            ride.carried = if platform.platform == under { change } else { ride.carried };
        });
        if ride.moved {
            self.shove(ride.carried);
            world.each_platform(|platform, change| {
                // Seen from the platform, it is the body that moves.
                let motion = self.area.min - start.min - change;
                let Some(mut sweep) = Sweep::new(start, motion, world.skin).filter(|_| change != DVec2::ZERO) else {
                    return;
                };
                sweep.meet(platform);
                if let Some(hit) = sweep.hit() {
                    self.push(platform, change, hit.normal);
                    ride.lifted |= hit.normal == UP;
                }
            });
            self.contacts.crushed |=
                world.with(Platforms::After).any_overlap(self.area, DEEPEST * world.skin, |_| true);
        }
        ride
    }

    fn push(&mut self, platform: &Solid<'_>, change: DVec2, normal: DVec2) {
        if !platform.is_box() {
            return self.shove(normal * change.dot(normal).max(0.0));
        }
        let now = platform.bounds.moved(change);
        self.shove(normal * (-self.area.gap_from(now, normal)).max(0.0));
        // A fast platform can end up past a body that it has pinned, so being left behind is what counts.
        let behind = |normal: DVec2| self.area.gap_from(now, normal) < -self.world.skin;
        self.contacts.crushed |= !platform.one_way && behind(normal) && behind(normal.perp()) && behind(-normal.perp());
    }

    /// Moves the body without touching its velocity. Moving platforms are left out, as their turn comes.
    fn shove(&mut self, by: DVec2) {
        let world = self.world.with(Platforms::Still);
        let mut shoved = Mover { world, velocity: by, contacts: Contacts::default(), ..*self };
        shoved.travel(false);
        self.area = shoved.area;
    }
}
