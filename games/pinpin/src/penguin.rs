//! How a penguin moves and looks. Speeds are in pixels a tick, at 50 ticks a second.

use hoiho::prelude::*;
use math::approach;

use crate::level::Level;
use crate::sounds;
use crate::terrain::Terrain;

pub const SPRITES: [Sprite; 2] = [Sprite::named("penguin").grid(24, 24), Sprite::named("penguin2").grid(24, 24)];
const IDLE: Animation = Animation::frames(0..4).fps(3.0);
const WADDLE: Animation = Animation::frames(4..10).fps(13.0);
const RISE: Animation = Animation::frames(10..12);
const FALL: Animation = Animation::frames(12..14).fps(12.0);
const SLIDE: Animation = Animation::frames(14..16);
const SWIM: Animation = Animation::frames(16..22).fps(12.0);
const DRIFT: Animation = Animation::frames(16..22).fps(4.0);
const HURT: Animation = Animation::frames(22..24);
const CHEER: Animation = Animation::frames(24..28).fps(8.0);

const UP: Angle = Angle::degrees(-90.0);
const POWDER: Burst = Burst::new(6).life(16).speed(0.3, 0.9).toward(UP, Angle::degrees(160.0)).gravity(0.04);
const SPRAY: Burst = Burst::new(2).life(14).speed(0.4, 1.2).toward(UP, Angle::degrees(90.0)).gravity(0.08).size(1.0);
const SPLASH: Burst =
    Burst::new(22).life(30).speed(0.8, 2.8).toward(UP, Angle::degrees(70.0)).gravity(0.16).color(Color::hex(0xa6e2f4));
const BUBBLE: Burst =
    Burst::new(1).sprite(Sprite::named("bubble").grid(5, 5), 3).life(30).speed(0.0, 0.2).gravity(-0.012);
const FEATHERS: Burst = Burst::new(12).life(30).speed(0.6, 2.0).gravity(0.03);

pub const STANDING: Vec2 = vec2(10.0, 18.0);
const LYING: Vec2 = vec2(10.0, 10.0);
const WADDLE_SPEED: f32 = 1.5;
const SLIDE_SPEED: f32 = 3.3;
const SWIM_SPEED: f32 = 2.1;
const GRAVITY: f32 = 0.28;
const FASTEST_FALL: f32 = 6.0;
/// Clears three tiles, with a little to spare.
const JUMP_SPEED: f32 = 5.7;
/// Clears two tiles from the water.
const LEAP_SPEED: f32 = 5.3;
/// What is left of a jump when the key is let go.
const SHORT_JUMP_SPEED: f32 = 2.2;
const TICKS_HURT: u32 = 45;
const TICKS_SAFE: u32 = 90;

#[state]
#[derive(Copy, Debug, PartialEq)]
pub enum Gait {
    Upright,
    Sliding,
    Swimming,
    /// For this many more ticks.
    Hurt(u32),
}

#[state]
pub struct Penguin {
    pub body: Body,
    pub gait: Gait,
    pub pebbles: u32,
    pub player: usize,
    /// -1 for left, 1 for right.
    facing: f32,
    /// Its own, before the terrain's scale.
    velocity: Vec2,
    scale: f32,
    jump: JumpTimer,
    /// Whether it is rising in a jump that letting go can cut short.
    jumping: bool,
    /// For how many more ticks nothing can hurt it.
    safe: u32,
    tilt: Smooth<Angle>,
    animation: Animation,
}

impl Penguin {
    pub fn new(player: usize, terrain: &Terrain, feet: Vec2) -> Self {
        let size = if terrain.top_down { LYING } else { STANDING } * terrain.scale;
        Self {
            body: if terrain.top_down { Body::top_down(feet, size) } else { Body::new(feet, size) },
            gait: Gait::Upright,
            pebbles: 0,
            player,
            facing: 1.0,
            // The second steps aside, so that both are seen.
            velocity: vec2(-2.4 * player as f32, 0.0),
            scale: terrain.scale,
            jump: JumpTimer::default(),
            jumping: false,
            safe: 0,
            tilt: Smooth::new(Angle::ZERO),
            animation: IDLE,
        }
    }

    pub fn is_hurt(&self) -> bool {
        matches!(self.gait, Gait::Hurt(_))
    }

    /// Knocks it away from an attacker, unless it is safe. Returns whether it did.
    pub fn hurt(&mut self, tick: &Tick, attacker: Vec2, particles: &mut Particles) -> bool {
        if self.safe == 0 {
            self.gait = Gait::Hurt(TICKS_HURT);
            self.velocity = vec2((self.body.center().x - attacker.x).signum() * 1.4, -3.5);
            particles.emit(tick, FEATHERS, self.body.center());
            tick.play(sounds::HURT);
        }
        self.safe == 0
    }

    pub fn reappear(&mut self, feet: Vec2) {
        self.body.teleport(feet);
        (self.gait, self.velocity, self.safe) = (Gait::Upright, Vec2::ZERO, TICKS_SAFE);
    }

    pub fn update(&mut self, tick: &Tick, controls: Player, level: &Level, particles: &mut Particles) {
        let terrain = &level.terrain;
        self.safe = self.safe.saturating_sub(1);
        match self.gait {
            Gait::Hurt(0) => self.reappear(level.checkpoint),
            Gait::Hurt(left) => {
                self.gait = Gait::Hurt(left - 1);
                self.coast(terrain);
            }
            _ if level.is_won() => self.coast(terrain),
            _ if terrain.top_down => self.roam(controls),
            Gait::Swimming => self.swim(tick, controls, particles),
            Gait::Upright | Gait::Sliding => self.run(tick, controls, terrain, particles),
        }

        let falling = self.velocity.y;
        self.body.velocity = self.velocity * self.scale;
        self.body.slide(tick, &terrain.map);
        // From the side, the sky is open, and so is the bottom of a pit.
        let open = if terrain.top_down { Vec2::ZERO } else { vec2(0.0, 200.0 * self.scale) };
        self.body.keep_inside(tick, Rect { min: terrain.bounds.min - open, max: terrain.bounds.max + open });
        self.velocity = self.body.velocity / self.scale;
        if self.body.on_ground() && falling > 3.0 && self.gait != Gait::Swimming {
            particles.emit(tick, POWDER, self.body.feet());
            tick.play(sounds::varied(tick, sounds::LAND));
            controls.rumble(0.25, 4);
        }
        if self.body.rect().min.y > terrain.bounds.max.y + 40.0 {
            self.reappear(level.checkpoint);
        }
        self.cross_the_surface(tick, controls, terrain, particles);
        self.make_noise(tick, terrain);
        self.pose(tick, level);
    }

    fn coast(&mut self, terrain: &Terrain) {
        self.velocity.x = approach(self.velocity.x, 0.0, if self.is_hurt() { 0.03 } else { 0.15 });
        self.velocity.y = approach(self.velocity.y, if terrain.top_down { 0.0 } else { FASTEST_FALL / 2.0 }, GRAVITY);
    }

    /// Seen from above.
    fn roam(&mut self, controls: Player) {
        let speed = match self.gait {
            Gait::Swimming => SWIM_SPEED,
            _ if controls.held(Button::Jump) => SLIDE_SPEED,
            _ => WADDLE_SPEED,
        };
        if self.gait != Gait::Swimming {
            self.gait = if speed == SLIDE_SPEED { Gait::Sliding } else { Gait::Upright };
        }
        self.velocity = self.velocity.move_towards(controls.stick() * speed, 0.25);
        self.face(controls.horizontal());
    }

    fn run(&mut self, tick: &Tick, controls: Player, terrain: &Terrain, particles: &mut Particles) {
        let (push, on_ground) = (controls.horizontal(), self.body.on_ground());
        self.face(push);
        if on_ground {
            let lies_down = controls.held(Button::Down) && !self.body.drop_through();
            if lies_down && self.gait == Gait::Upright {
                self.velocity.x = self.facing * self.velocity.x.abs().max(SLIDE_SPEED * 0.75);
            }
            // Under a low roof it has to stay down.
            let stands = !lies_down && self.resize(tick, terrain, STANDING);
            self.gait = if stands { Gait::Upright } else { Gait::Sliding };
        }

        let (speed, grip) = match (self.gait, on_ground) {
            (Gait::Sliding, _) if push == 0.0 => (0.0, if on_ground { 0.03 } else { 0.0 }),
            (Gait::Sliding, _) => (SLIDE_SPEED, 0.12),
            (_, true) => (WADDLE_SPEED, 0.2),
            // A leap from a slide keeps its speed.
            (_, false) => (WADDLE_SPEED.max(self.velocity.x * push), 0.12),
        };
        self.velocity.x = approach(self.velocity.x, push * speed, grip);
        if self.gait == Gait::Sliding {
            self.resize(tick, terrain, LYING);
            if on_ground && self.velocity.x.abs() > 1.5 && tick.number().is_multiple_of(2) {
                particles.emit(tick, SPRAY, self.body.feet() - vec2(self.facing * 6.0, 0.0));
            }
        }

        // A thumb strays upwards too easily for that to be a jump.
        let has_keys = controls.device() == InputDevice::Keyboard;
        let keys = if has_keys { &[Button::Jump, Button::Up][..] } else { &[Button::Jump] };
        if self.jump.should_jump(keys.iter().any(|&key| controls.pressed(key)), on_ground) {
            (self.velocity.y, self.jumping) = (-JUMP_SPEED, true);
            particles.emit(tick, POWDER, self.body.feet());
            tick.play(sounds::varied(tick, sounds::JUMP));
        } else if self.jumping && !keys.iter().any(|&key| controls.held(key)) {
            (self.velocity.y, self.jumping) = (self.velocity.y.max(-SHORT_JUMP_SPEED), false);
        }
        self.velocity.y = (self.velocity.y + GRAVITY).min(FASTEST_FALL);
    }

    fn swim(&mut self, tick: &Tick, controls: Player, particles: &mut Particles) {
        let stick = (controls.stick() - Vec2::Y * f32::from(controls.held(Button::Jump))).clamp_length_max(1.0);
        let floating = vec2(0.0, -0.25);
        self.velocity = self.velocity.lerp(if stick == Vec2::ZERO { floating } else { stick * SWIM_SPEED }, 0.09);
        self.face(stick.x);
        if self.velocity.length() > 1.0 && tick.number().is_multiple_of(6) {
            particles.emit(tick, BUBBLE, self.body.center() - self.velocity * 4.0);
        }
    }

    fn cross_the_surface(&mut self, tick: &Tick, controls: Player, terrain: &Terrain, particles: &mut Particles) {
        let middle = self.body.feet() - vec2(0.0, LYING.y / 2.0 * self.scale);
        let (was_wet, is_wet) = (self.gait == Gait::Swimming, terrain.is_water(tick, middle));
        if self.is_hurt() || was_wet == is_wet {
            return;
        }
        let leaps = controls.held(Button::Up) || controls.held(Button::Jump);
        if is_wet {
            (self.gait, self.jumping) = (Gait::Swimming, false);
            self.resize(tick, terrain, LYING);
        } else if terrain.top_down {
            self.gait = Gait::Upright;
        } else if leaps || self.velocity.y >= 0.0 {
            self.gait = Gait::Upright;
            self.jump.reset();
            self.velocity.y = if self.velocity.y < 0.0 { -LEAP_SPEED } else { self.velocity.y };
        } else {
            // It bobs at the surface.
            return self.velocity.y = 0.6;
        }
        if self.velocity.length() > 1.2 {
            particles.emit(tick, SPLASH, middle);
            tick.play(sounds::varied(tick, sounds::SPLASH));
        }
    }

    fn make_noise(&self, tick: &Tick, terrain: &Terrain) {
        let speed = self.velocity.length();
        match self.gait {
            Gait::Sliding if self.body.on_ground() || terrain.top_down => {
                tick.keep_playing(sounds::SLIDE.volume((speed / SLIDE_SPEED).min(1.0)));
            }
            Gait::Swimming if speed > 1.0 && tick.number().is_multiple_of(24) => {
                tick.play(sounds::varied(tick, sounds::SWIM));
            }
            _ => {}
        }
    }

    fn resize(&mut self, tick: &Tick, terrain: &Terrain, size: Vec2) -> bool {
        self.body.resize(tick, &terrain.map, size * self.scale)
    }

    fn face(&mut self, push: f32) {
        if push != 0.0 {
            self.facing = push.signum();
        }
    }

    fn pose(&mut self, tick: &Tick, level: &Level) {
        let footed = self.body.on_ground() || level.terrain.top_down;
        let animation = match self.gait {
            Gait::Hurt(_) => HURT,
            _ if level.is_won() => CHEER,
            Gait::Swimming if self.velocity.length() > 0.8 => SWIM,
            Gait::Swimming => DRIFT,
            Gait::Sliding => SLIDE,
            Gait::Upright if footed && self.velocity.length() > 0.2 => WADDLE,
            Gait::Upright if footed => IDLE,
            Gait::Upright if self.velocity.y < 0.0 => RISE,
            Gait::Upright => FALL,
        };
        self.animation.play(tick, animation);
        let steers = self.gait == Gait::Swimming && !level.is_won();
        let pitch = if steers { (self.velocity.y / SWIM_SPEED).clamp(-1.0, 1.0) * 60.0 } else { 0.0 };
        // Turned only a little, pixel art just looks ragged.
        self.tilt.set(tick, Angle::degrees(if pitch.abs() < 20.0 { 0.0 } else { pitch * self.facing }));
    }

    pub fn draw(&self, world: &mut Canvas) {
        let swimming = self.gait == Gait::Swimming;
        let middle = self.body.shown(world) - vec2(0.0, if swimming { LYING.y / 2.0 } else { 12.0 } * self.scale);
        let tilt = self.tilt.shown(world);
        let opacity = if self.safe / 5 % 2 == 1 { 0.45 } else { 1.0 };
        let mut sprite = world.sprite(SPRITES[self.player], middle);
        sprite.animation(self.animation).flip_x(self.facing < 0.0).rotate(tilt).scale(self.scale).opacity(opacity);
    }
}
