//! Every kind of particle.

use hoiho::prelude::*;

pub const BUBBLE_SPRITE: Sprite = Sprite::named("bubble").grid(5, 5);
const SPARKLE: Sprite = Sprite::named("sparkle").grid(7, 7);
const UP: Angle = Angle::degrees(-90.0);

pub const POWDER: Burst = Burst::new(6).life(16).speed(0.3, 0.9).toward(UP, Angle::degrees(160.0)).gravity(0.04);
pub const SPRAY: Burst =
    Burst::new(2).life(14).speed(0.4, 1.2).toward(UP, Angle::degrees(90.0)).gravity(0.08).size(1.0);
pub const SPLASH: Burst =
    Burst::new(22).life(30).speed(0.8, 2.8).toward(UP, Angle::degrees(70.0)).gravity(0.16).color(Color::hex(0xa6e2f4));
pub const FOAM: Burst = Burst::new(10).life(20).speed(0.5, 1.3).toward(UP, Angle::degrees(170.0)).gravity(0.06);
pub const BUBBLE: Burst = Burst::new(1).sprite(BUBBLE_SPRITE, 3).life(30).speed(0.0, 0.2).gravity(-0.012);
pub const WAKE: Burst = Burst::new(4).sprite(BUBBLE_SPRITE, 3).life(30).speed(0.2, 0.7).gravity(-0.012);
pub const FEATHERS: Burst = Burst::new(12).life(30).speed(0.6, 2.0).gravity(0.03);
pub const SPARKLES: Burst = Burst::new(6).sprite(SPARKLE, 4).life(22).speed(0.3, 1.0);
pub const CONFETTI: Burst =
    Burst::new(14).sprite(SPARKLE, 4).life(60).speed(1.0, 2.6).toward(UP, Angle::degrees(80.0)).gravity(0.05);
