//! What a game says about an effect: which it is, and its parameters.

use std::fmt;

use hoiho_draw::Color;
use hoiho_draw::shader::Program;
use serde::{Deserialize, Serialize};

use super::canvas::Ready;
use super::{Canvas, Image, Smooth, Sprite, Target};
use crate::assets::{AssetId, Kind, Preload, Wanted};
use crate::base::Interpolate;
use crate::base::math::{Angle, Vec2};
use crate::sim::Detail;

/// A `.wgsl` file in the game's `assets` folder. It is only a name, so it can be a constant, or part of the state.
///
/// It goes wherever an [`Effect`] does. One that is missing or has a mistake is reported, and changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shader(AssetId);

impl Shader {
    /// The shader of this name in `assets`. The extension may be left out.
    pub const fn named(name: &'static str) -> Self {
        Self(AssetId::named(name))
    }

    /// The effect of this shader with one parameter set, as by [`Effect::set`].
    pub fn set(self, name: &'static str, value: impl EffectValue) -> Effect {
        Effect::from(self).set(name, value)
    }

    /// The effect of this shader while a detail is on, as by [`Effect::detail`].
    pub fn detail(self, detail: Detail) -> Effect {
        Effect::from(self).detail(detail)
    }
}

impl Preload for Shader {
    fn wanted(self) -> impl Iterator<Item = Wanted> {
        [Wanted::Asset(Kind::Shader, self.0)].into_iter()
    }
}

/// A change to the picture, for [`Canvas::with_effect`], [`Canvas::effect`] or [a sprite](crate::SpriteOptions::effect).
///
/// Lengths are in logical pixels. The names that each lists are its parameters for [`set`](Self::set).
#[derive(Clone)]
#[must_use = "an effect does nothing until it is given to the canvas"]
pub struct Effect {
    pub(super) code: Code,
    pub(super) detail: Option<Detail>,
    /// There is room for one more than any shader takes, so that a name too many is among them, and is reported.
    settings: [Option<(&'static str, Value)>; Program::MOST_PARAMETERS + Program::MOST_TEXTURES],
}

#[derive(Clone, Copy)]
pub(super) enum Code {
    File(AssetId),
    Ready(Ready),
}

impl From<Shader> for Effect {
    fn from(shader: Shader) -> Self {
        Self::of(Code::File(shader.0))
    }
}

impl fmt::Debug for Effect {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.code {
            Code::File(id) => write!(formatter, "the shader {id}"),
            Code::Ready(ready) => write!(formatter, "the effect `{}`", ready.name()),
        }
    }
}

impl Effect {
    fn of(code: Code) -> Self {
        Self { code, detail: None, settings: Default::default() }
    }

    /// Spreads each pixel over about this `radius`.
    pub fn blur(radius: impl Amount) -> Self {
        Self::of(Code::Ready(Ready::Blur)).set("radius", radius)
    }

    /// Makes what is bright glow. A `strength` of 1 is strong. `radius` is 12, and the `threshold` of brightness is 0.6.
    pub fn bloom(strength: impl Amount) -> Self {
        Self::of(Code::Ready(Ready::Bloom)).set("strength", strength)
    }

    /// Colour grading. `brightness`, `contrast` and `saturation` are 1 as they are. `hue` is an [`Angle`], and `tint` a
    /// [`Color`] to multiply by, as far as it is opaque.
    pub fn grade() -> Self {
        Self::of(Code::Ready(Ready::Grade))
    }

    /// Colour grading by a lookup table (LUT): a strip of squares, such as 256x16, with red across each, green down, and
    /// blue from one to the next. `strength` is 1.
    pub fn color_table(table: impl EffectValue) -> Self {
        Self::of(Code::Ready(Ready::ColorTable)).set("table", table)
    }

    /// Waves, as under water, that move the picture by this `distance`. `wavelength` is 32, and `speed` is 0.5 waves a
    /// second. Set `offset` to the corner of the view, and they stay with the world as it scrolls.
    pub fn ripple(distance: impl Amount) -> Self {
        Self::of(Code::Ready(Ready::Ripple)).set("distance", distance)
    }

    /// Makes the picture of squares of this `size`.
    pub fn pixelate(size: impl Amount) -> Self {
        Self::of(Code::Ready(Ready::Pixelate)).set("size", size)
    }

    /// Fades the corners, with a `strength` from 0 to 1, to a `color`, which is black.
    pub fn vignette(strength: impl Amount) -> Self {
        Self::of(Code::Ready(Ready::Vignette)).set("strength", strength)
    }

    /// An old television, with a `strength` from 0 to 1. Its `curve`, scan `lines` and colour `fringe` are 1 as they are.
    pub fn crt(strength: impl Amount) -> Self {
        Self::of(Code::Ready(Ready::Crt)).set("strength", strength)
    }

    /// Sets a parameter or a texture by its name. A name that the effect lacks is reported.
    pub fn set(mut self, name: &'static str, value: impl EffectValue) -> Self {
        let place = self.settings.iter_mut().find(|setting| setting.as_ref().is_none_or(|(own, _)| *own == name));
        place.into_iter().for_each(|place| *place = Some((name, value.value())));
        self
    }

    /// Leaves the effect out while a detail is off, so that a slow machine can shed it.
    pub fn detail(self, detail: Detail) -> Self {
        Self { detail: Some(detail), ..self }
    }

    pub(super) fn settings(&self) -> impl Iterator<Item = &(&'static str, Value)> {
        self.settings.iter().map_while(Option::as_ref)
    }
}

/// What a parameter can be set to: a number, a `bool`, a [`Vec2`], an array of up to four `f32`, a [`Color`], an [`Angle`]
/// in radians, or a [`Smooth`] of one. A texture takes a [`Sprite`], an `&`[`Image`] or a [`Target`].
pub trait EffectValue {
    #[doc(hidden)]
    fn value(&self) -> Value;
}

/// An `f32`, or a `Smooth<f32>`, which is shown part of the way between two ticks.
pub trait Amount: EffectValue {
    #[doc(hidden)]
    fn amount(&self, canvas: &Canvas) -> f32;
}

/// It cannot be named outside this crate, which seals [`EffectValue`].
#[derive(Clone)]
pub enum Value {
    Numbers(Numbers),
    Sprite(Sprite),
    Image(Image),
    Target(Target),
}

#[derive(Clone, Copy)]
pub struct Numbers {
    before: [f32; 4],
    now: [f32; 4],
    changed: u64,
    count: u8,
    /// A colour also fits a `vec3f`.
    is_color: bool,
}

impl Numbers {
    fn of(given: &[f32]) -> Self {
        let now = [0, 1, 2, 3].map(|at| given.get(at).copied().unwrap_or(0.0));
        Self { before: now, now, changed: 0, count: given.len().min(5) as u8, is_color: false }
    }

    /// Writes them as this frame shows them, if there are just enough.
    pub(super) fn show(&self, canvas: &Canvas, room: &mut [f32]) -> bool {
        let fits = room.len() == usize::from(self.count) || self.is_color && room.len() == 3;
        let alpha = canvas.blend_for(self.changed);
        for (shown, (before, now)) in room.iter_mut().zip(self.before.into_iter().zip(self.now)).filter(|_| fits) {
            *shown = alpha.filter(|_| before != now).map_or(now, |alpha| before.interpolate(now, alpha));
        }
        fits
    }
}

/// Something that comes down to one to four numbers.
pub trait AsNumbers: Copy {
    fn numbers(self) -> Numbers;
}

macro_rules! as_numbers {
    ($($kind:ty => |$it:ident| $numbers:expr;)*) => {$(
        impl AsNumbers for $kind {
            fn numbers(self) -> Numbers {
                let $it = self;
                $numbers
            }
        }

        impl EffectValue for $kind {
            fn value(&self) -> Value {
                Value::Numbers(self.numbers())
            }
        }
    )*};
}

as_numbers! {
    f32 => |it| Numbers::of(&[it]);
    i32 => |it| Numbers::of(&[it as f32]);
    u32 => |it| Numbers::of(&[it as f32]);
    bool => |it| Numbers::of(&[u8::from(it).into()]);
    Angle => |it| Numbers::of(&[it.to_radians()]);
    Vec2 => |it| Numbers::of(&it.to_array());
    Color => |it| Numbers { is_color: true, ..Numbers::of(&fractions(it)) };
}

/// Straight red, green, blue and opacity, from 0 to 1.
pub(super) fn fractions(Color { r, g, b, a }: Color) -> [f32; 4] {
    [r, g, b, a].map(|channel| f32::from(channel) / 255.0)
}

impl<const N: usize> EffectValue for [f32; N] {
    fn value(&self) -> Value {
        Value::Numbers(Numbers::of(self))
    }
}

impl<T: AsNumbers + Interpolate> EffectValue for Smooth<T> {
    fn value(&self) -> Value {
        let (before, changed) = self.last_change();
        // An angle must start from the side on which the way is short.
        let before = self.get().interpolate(before, 1.0).numbers().now;
        Value::Numbers(Numbers { before, changed, ..self.get().numbers() })
    }
}

impl EffectValue for Sprite {
    fn value(&self) -> Value {
        Value::Sprite(*self)
    }
}

impl EffectValue for Image {
    fn value(&self) -> Value {
        Value::Image(self.clone())
    }
}

impl EffectValue for Target {
    fn value(&self) -> Value {
        Value::Target(*self)
    }
}

impl<T: EffectValue> EffectValue for &T {
    fn value(&self) -> Value {
        T::value(self)
    }
}

impl Amount for f32 {
    fn amount(&self, _: &Canvas) -> f32 {
        *self
    }
}

impl Amount for Smooth<f32> {
    fn amount(&self, canvas: &Canvas) -> f32 {
        self.shown(canvas)
    }
}

impl<T: Amount> Amount for &T {
    fn amount(&self, canvas: &Canvas) -> f32 {
        T::amount(self, canvas)
    }
}
