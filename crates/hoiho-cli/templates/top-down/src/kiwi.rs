//! The hero: how it walks, dashes and looks.

use hoiho::prelude::*;

use crate::DASH;

// Speeds are in pixels per tick, and there are 60 ticks in a second.
const WALK_SPEED: f32 = 1.4;
const DASH_SPEED: f32 = 4.0;
const DASH_TICKS: u32 = 12;
const TICKS_BETWEEN_DASHES: u32 = 40;
const SAFE_TICKS: u32 = 90;

// A name is a file in the folder `assets`, without its ending.
const KIWI: Sprite = Sprite::named("kiwi").grid(32, 18);
const STAND: Animation = Animation::still(0);
const WALK: Animation = Animation::frames(1..5).fps(12.0);
pub const WHOOSH: Sound = Sound::named("dash");
const THUD: Sound = Sound::named("thud");

#[state]
pub struct Kiwi {
    /// The patch of ground that it stands on. The map's solid tiles stop it.
    pub body: Body,
    pub hearts: u32,
    heading: Vec2,
    faces_left: bool,
    // A timer needs no updating, and a default one is already done.
    dash: Timer,
    rest: Timer,
    safety: Timer,
}

impl Kiwi {
    pub fn new(feet: Vec2) -> Self {
        Self {
            body: Body::top_down(feet, vec2(10.0, 8.0)),
            hearts: 3,
            heading: Vec2::X,
            faces_left: false,
            dash: Timer::default(),
            rest: Timer::default(),
            safety: Timer::default(),
        }
    }

    pub fn is_dashing(&self, tick: &Tick) -> bool {
        !self.dash.is_done(tick)
    }

    pub fn update(&mut self, tick: &Tick, map: &TileMap, trunks: &[Platform]) {
        // A player is the keys, a pad and the touch screen, all at once.
        let player = tick.player(0);
        if !self.is_dashing(tick) {
            self.heading = player.stick().normalize_or(self.heading);
        }
        if self.heading.x != 0.0 {
            self.faces_left = self.heading.x < 0.0;
        }
        if player.pressed(DASH) && self.rest.is_done(tick) {
            self.dash = Timer::new(tick, DASH_TICKS);
            self.rest = Timer::new(tick, TICKS_BETWEEN_DASHES);
            tick.play(WHOOSH);
        }
        self.body.velocity = if self.is_dashing(tick) {
            self.heading * DASH_SPEED
        } else {
            player.stick() * WALK_SPEED
        };
        self.body.slide_among(tick, map, trunks);
    }

    /// Takes a heart, unless it has just lost one.
    pub fn hurt(&mut self, tick: &Tick, camera: &mut Camera) {
        if self.safety.is_done(tick) {
            self.hearts = self.hearts.saturating_sub(1);
            self.safety = Timer::new(tick, SAFE_TICKS);
            camera.shake(tick, 3.0, 15);
            tick.player(0).rumble(0.6, 15);
            tick.play(THUD);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let pose = if self.body.velocity == Vec2::ZERO { STAND } else { WALK };
        // It fades back in while it is safe.
        let opacity = 0.3 + 0.7 * self.safety.shown(canvas);
        canvas.sprite(KIWI, self.body).animation(pose).flip_x(self.faces_left).opacity(opacity);
    }
}
