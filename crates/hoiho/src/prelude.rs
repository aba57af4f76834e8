//! All that most games need: `use hoiho::prelude::*;`.

pub use crate::math::{self, Angle, IVec2, Rect, Vec2, ivec2, vec2};
pub use crate::{
    Align, Anchor, Animation, Blend, Body, Burst, Button, Camera, Canvas, Color, Config, Control, Data, Demo, Detail,
    Ease, Effect, Flag, Font, Game, Headless, Image, InputDevice, JumpTimer, Key, MapObject, MapView, Menu, Monkey,
    MouseButton, Music, Overlaps, PadButton, Palette, Particles, Platform, Player, Position, Random, Sampling, Save,
    Scaling, Scenes, Shader, Skin, Smooth, Sound, Sprite, Start, Tick, TileMap, Timer, Transition, Ui, Vertex, plain,
    state, tr,
};
