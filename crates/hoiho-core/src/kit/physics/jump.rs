//! Forgiving a jump that is pressed a little early or a little late.

use serde::{Deserialize, Serialize};

/// Decides when a press of the jump button becomes a jump.
///
/// A press just before landing is kept until the body lands (jump buffering), and one just after running off a ledge
/// still counts (grace or "coyote" time). The default allows 6 ticks for each: a tenth of a second at 60 a second.
///
/// ```
/// # use hoiho_core::JumpTimer;
/// let mut jump = JumpTimer::default();
/// assert!(!jump.should_jump(true, false)); // Pressed in the air,
/// assert!(jump.should_jump(false, true)); // and made on landing.
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JumpTimer {
    early: u32,
    late: u32,
    /// For how many more ticks the last press counts.
    press: Option<u32>,
    /// For how many more ticks the last footing counts.
    ground: Option<u32>,
}

impl Default for JumpTimer {
    fn default() -> Self {
        Self::new(6, 6)
    }
}

impl JumpTimer {
    /// Allows a press this many ticks before landing, and this many after leaving the ground.
    pub const fn new(early_ticks: u32, late_ticks: u32) -> Self {
        Self { early: early_ticks, late: late_ticks, press: None, ground: None }
    }

    /// Call it once in every tick. It is true when the jump should start: at most once for each press, and never
    /// twice without touching the ground.
    #[must_use]
    pub fn should_jump(&mut self, pressed: bool, on_ground: bool) -> bool {
        let count_down = |left: Option<u32>| left?.checked_sub(1);
        self.press = if pressed { Some(self.early) } else { count_down(self.press) };
        self.ground = if on_ground { Some(self.late) } else { count_down(self.ground) };
        let jumps = self.press.is_some() && self.ground.is_some();
        if jumps {
            self.reset();
        }
        jumps
    }

    /// Forgets the press and the ground, as when a spring has thrown the body into the air.
    pub fn reset(&mut self) {
        *self = Self::new(self.early, self.late);
    }
}
