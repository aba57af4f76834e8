//! The hero: how it runs, jumps and looks.

use hoiho::prelude::*;

// Speeds are in pixels per tick, and the rest in speed gained per tick. Down is positive.
const RUN_SPEED: f32 = 1.8;
const GRIP: f32 = 0.2;
const JUMP_SPEED: f32 = 5.2;
const GRAVITY: f32 = 0.25;
const FASTEST_FALL: f32 = 6.0;

// A name is a file in the folder `assets`, without its ending.
const KIWI: Sprite = Sprite::named("kiwi").grid(32, 18);
const WALK: Animation = Animation::frames(1..5).fps(12.0);
pub const JUMP: Sound = Sound::named("jump");

#[state]
pub struct Kiwi {
    /// A box that the map's solid tiles stop.
    pub body: Body,
    /// Forgives a jump pressed just before landing, or just after leaving a ledge.
    jump: JumpTimer,
    faces_left: bool,
}

impl Kiwi {
    pub fn new(feet: Vec2) -> Self {
        let body = Body::new(feet, vec2(12.0, 13.0));
        Self { body, jump: JumpTimer::default(), faces_left: false }
    }

    pub fn update(&mut self, tick: &Tick, map: &TileMap) {
        // A player is the keys, a pad and the touch screen, all at once.
        let player = tick.player(0);
        let body = &mut self.body;
        body.velocity.x = math::approach(body.velocity.x, player.horizontal() * RUN_SPEED, GRIP);
        if player.horizontal() != 0.0 {
            self.faces_left = player.horizontal() < 0.0;
        }

        // Letting go of the button cuts a jump short.
        let is_cut_short = body.velocity.y < 0.0 && !player.held(Button::Jump);
        let gravity = if is_cut_short { GRAVITY * 2.5 } else { GRAVITY };
        body.velocity.y = math::approach(body.velocity.y, FASTEST_FALL, gravity);

        if self.jump.should_jump(player.pressed(Button::Jump), body.on_ground()) {
            let drops_through_plank = player.held(Button::Down) && body.drop_through();
            if !drops_through_plank {
                body.velocity.y = -JUMP_SPEED;
                tick.play(JUMP);
            }
        }
        body.slide(tick, map);
        body.keep_inside(tick, tick.map(map).bounds());
    }

    pub fn bounce(&mut self) {
        self.body.velocity.y = -JUMP_SPEED;
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let pose = if !self.body.on_ground() {
            Animation::still(1)
        } else if self.body.velocity.x == 0.0 {
            Animation::still(0)
        } else {
            WALK
        };
        canvas.sprite(KIWI, self.body).animation(pose).flip_x(self.faces_left);
    }
}
