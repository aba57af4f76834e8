//! Moving side-on: the ground carries a body up and down without changing its pace, and anything steeper is a wall.

use glam::{DVec2, dvec2};

use super::contacts::Ground;
use super::mover::{LIP, MOST_HITS, Mover, runs_into};
use super::solid::UP;
use crate::base::math::Angle;

/// A walking body feels for the ground this often, in pixels, so that it can tell a slope from a drop.
const STRIDE: f64 = 4.0;
/// Strides grow longer rather than outnumber this.
const MOST_STRIDES: u32 = 256;

/// Which slopes are ground.
#[derive(Clone, Copy)]
pub(super) struct Footing {
    /// The most that the ground rises for each pixel across.
    gradient: f64,
}

impl Footing {
    /// `None` if there is no ground to walk on.
    pub fn new(steepest: Angle) -> Option<Self> {
        let direction = Angle::degrees(steepest.to_degrees().min(85.0)).direction();
        // The margin lets a limit of 45 degrees take in a slope of 45 degrees.
        (steepest > Angle::ZERO).then(|| Self { gradient: f64::from(direction.y / direction.x) * 1.001 })
    }

    /// Whether a surface with this normal is ground.
    pub fn holds(self, normal: DVec2) -> bool {
        normal.x.abs() <= -normal.y * self.gradient
    }
}

/// The velocity along a floor or ceiling that goes this far across.
fn across_along(across: f64, normal: DVec2) -> DVec2 {
    dvec2(across, -across * normal.x / normal.y)
}

impl Mover<'_> {
    pub fn walk(&mut self, footing: Footing, mut standing: bool) {
        let mut time = 1.0;
        for _ in 0..=2 * MOST_STRIDES {
            if standing {
                self.velocity.y = 0.0;
            }
            if time <= 0.0 || self.velocity == DVec2::ZERO {
                return;
            }
            standing = if standing { self.stride(footing, &mut time) } else { self.fly(footing, &mut time) };
        }
    }

    /// Moves through the air, and returns true on landing.
    fn fly(&mut self, footing: Footing, time: &mut f64) -> bool {
        let mut heading = self.velocity;
        for _ in 0..MOST_HITS {
            let Some(hit) = self.advance(heading, time) else { return false };
            let normal = hit.normal;
            if self.is_wedged() {
                // Between two steep slopes, a body has to count as standing or it could never jump out.
                self.contacts.ground = self.contacts.ground.or((self.velocity.y > 0.0).then_some(Ground::FLAT));
                self.contacts.ceiling |= self.velocity.y < 0.0;
                self.velocity = DVec2::ZERO;
                break;
            } else if !runs_into(heading, normal) {
                continue;
            } else if footing.holds(normal) {
                self.contacts.ground = Some(Ground::from(&hit));
                if self.velocity.y >= 0.0 {
                    return true;
                }
            } else if footing.holds(-normal) {
                self.contacts.ceiling = true;
                self.velocity.y = self.velocity.y.max(0.0);
            } else {
                self.contacts.note_wall(normal);
                self.velocity.x = if self.velocity.x * normal.x < 0.0 { 0.0 } else { self.velocity.x };
            }
            heading = self.deflected(footing, normal);
        }
        *time = 0.0;
        false
    }

    /// A steep surface never turns running into climbing: a body follows it only as it rises or falls.
    fn deflected(&self, footing: Footing, normal: DVec2) -> DVec2 {
        if !runs_into(self.velocity, normal) {
            self.velocity
        } else if footing.holds(normal) || footing.holds(-normal) {
            across_along(self.velocity.x, normal)
        } else {
            dvec2(-normal.y * normal.x.signum(), normal.x.abs()) * self.velocity.y
        }
    }

    /// Walks a short way, and returns whether the body is still on the ground.
    fn stride(&mut self, footing: Footing, time: &mut f64) -> bool {
        let across = self.velocity.x;
        let mut left = time.min((STRIDE / across.abs()).max(1.0 / f64::from(MOST_STRIDES)));
        *time -= left;
        let reach = (across.abs() * left).min(STRIDE) * footing.gradient + LIP;
        let ground = self.contacts.ground.map_or(UP, |ground| ground.normal.as_dvec2());
        let mut heading = dvec2(across, across_along(across, ground).y.max(0.0));
        let mut crest = 0.0;
        for _ in 0..MOST_HITS {
            // A climb ends at the top of its slope: going on could meet a ceiling that the body fits under.
            let mut leg = if heading.y < 0.0 { ((crest - self.area.max.y) / heading.y).clamp(0.0, left) } else { left };
            left -= leg;
            match self.advance(heading, &mut leg) {
                None if left <= 0.0 => break,
                None => heading.y = 0.0,
                Some(hit) if footing.holds(hit.normal) => {
                    (heading, crest) = (across_along(across, hit.normal), hit.obstacle.min.y);
                }
                Some(hit) if runs_into(heading, hit.normal) => {
                    self.contacts.wall = across.signum() as i8;
                    self.velocity.x = 0.0;
                    break;
                }
                Some(_) => {}
            }
            left += leg;
        }
        self.stalls = 0;
        self.settle(footing, reach)
    }

    /// Puts the body on the ground, if that is within reach below it.
    pub fn settle(&mut self, footing: Footing, reach: f64) -> bool {
        self.contacts.ground = None;
        let Some(first) = self.world.below(self.area, reach, LIP) else { return false };
        let drop = dvec2(0.0, first.distance);
        // At the foot of a steep slope the body touches both it and the ground, and either may be met first.
        let beside = self.area.moved(drop + dvec2(first.normal.x.signum() * 2.0 * self.world.skin, 0.0));
        let ground = if footing.holds(first.normal) { Some(first) } else { self.world.below(beside, LIP, 0.0) };
        let Some(ground) = ground.filter(|ground| footing.holds(ground.normal)) else { return false };
        self.area = if drop.y < 0.0 { self.nudged(drop) } else { self.area.moved(drop) };
        self.contacts.ground = Some(Ground::from(&ground));
        true
    }
}
