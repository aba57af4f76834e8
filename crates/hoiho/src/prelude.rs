//! All that most games need: `use hoiho::prelude::*;`.

pub use crate::math::{self, Angle, IVec2, Rect, Vec2, ivec2, vec2};
pub use crate::{
    Align, Anchor, Animation, Blend, Body, Burst, Button, Camera, Canvas, Color, Config, Control, Detail, Flag, Font,
    Game, Image, JumpTimer, Key, MouseButton, Music, Overlaps, PadButton, Particles, Platform, Player, Position,
    Random, Sampling, Scaling, Smooth, Sound, Sprite, Start, Tick, TileMap, state,
};
