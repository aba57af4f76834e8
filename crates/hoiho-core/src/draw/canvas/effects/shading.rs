//! Gives a program its numbers and textures, and makes paint or a picture of that.

use std::sync::Arc;

use hoiho_draw::shader::{Input, Program, Shading, numbers};
use hoiho_draw::{Blend, Color, Pass, PixelRect, Source};

use super::Ready;
use crate::base::math::{Rect, Vec2, vec2};
use crate::base::{Error, did_you_mean};
use crate::draw::canvas::{Canvas, Drawable, Paint, corners_of, name_hash};
use crate::draw::effect::{Code, Effect, Value};

/// The points of a quad that shows all of a picture.
pub(in crate::draw::canvas) const WHOLE: [Vec2; 2] = [Vec2::ZERO, Vec2::ONE];

/// What an effect changes.
#[derive(Clone, Copy)]
pub(in crate::draw::canvas) struct Picture {
    pub input: Input,
    /// In logical pixels.
    pub size: Vec2,
}

impl Picture {
    pub const NONE: Self = Self { input: Input::NONE, size: Vec2::ZERO };
}

impl Canvas {
    /// One of the engine's own programs, with numbers in the order of its parameters. Returns the shading's index.
    pub(in crate::draw::canvas) fn ready(&self, ready: Ready, picture: Picture, values: &[f32]) -> usize {
        let program = self.effects.programs.get(ready);
        let shading = self.begin_shading(program, picture);
        let mut list = self.list.borrow_mut();
        let first = list.shadings[shading].numbers.start + numbers::PARAMETERS;
        list.numbers[first..][..values.len()].copy_from_slice(values);
        shading
    }

    fn begin_shading(&self, program: &Arc<Program>, Picture { input, size }: Picture) -> usize {
        let shading = {
            let mut list = self.list.borrow_mut();
            let start = list.numbers.len();
            list.numbers.extend([self.time(), size.x, size.y]);
            list.numbers.resize(start + numbers::PARAMETERS, 0.0);
            list.numbers.extend(program.parameters.iter().flat_map(|parameter| &parameter.defaults));
            let (program, numbers, inputs) = (program.clone(), start..list.numbers.len(), [Input::NONE; _]);
            list.shadings.push(Shading { program, numbers, inputs, points: WHOLE });
            list.shadings.len() - 1
        };
        self.set_input(shading, 0, input);
        shading
    }

    pub(in crate::draw::canvas) fn set_input(&self, shading: usize, slot: usize, input: Input) {
        let list = &mut *self.list.borrow_mut();
        let shading = &mut list.shadings[shading];
        shading.inputs[slot] = input;
        list.numbers[shading.numbers.start + numbers::DIMENSIONS + 2 * slot..][..2]
            .copy_from_slice(&input.size.map(f32::from));
    }

    /// The shading that shows a picture through an effect. There is none if it does nothing, or cannot be had.
    pub(in crate::draw::canvas) fn shading_for(&self, effect: &Effect, picture: Picture) -> Option<usize> {
        let program = match effect.code {
            Code::Ready(ready) => self.effects.programs.get(ready),
            // Turned, since a sprite or a font may have the same name.
            Code::File(id) => {
                let found = self.stage.assets.shaders.get(id);
                found.map_err(|error| self.warn_once(id.hash.rotate_left(7), |_| error.clone())).ok()?
            }
        };
        let shading = self.begin_shading(program, picture);
        for (name, value) in effect.settings() {
            if let Err(cause) = self.set(shading, program, name, value) {
                self.report(Error::new(format_args!("{effect:?} {cause}")));
            }
        }
        match effect.code {
            Code::Ready(Ready::Blur) if self.parameters(shading) <= [0.0] => return None,
            Code::Ready(Ready::Blur) => self.prepare_blur(shading, picture),
            Code::Ready(Ready::Bloom) => self.prepare_bloom(shading, picture),
            _ => {
                for name in program.textures.iter().filter(|name| effect.settings().all(|(set, _)| set != name)) {
                    let warning = |_: &_| Error::new(format_args!("{effect:?} needs `.set(\"{name}\", picture)`"));
                    self.warn_once(name_hash(name) ^ Arc::as_ptr(program).addr() as u64, warning);
                }
            }
        }
        Some(shading)
    }

    fn set(&self, shading: usize, program: &Program, name: &str, value: &Value) -> Result<(), String> {
        if let Some(slot) = program.textures.iter().position(|texture| texture == name) {
            let sheet = match value {
                Value::Sprite(sprite) => sprite.sheet(self),
                Value::Image(image) => image.sheet(self),
                Value::Target(target) => target.sheet(self),
                Value::Numbers(_) => return Err(format!("takes a picture for \"{name}\"")),
            };
            self.set_input(shading, slot + 1, self.input_of(sheet, 0, self.stage.config.sampling));
            return Ok(());
        }
        let list = &mut *self.list.borrow_mut();
        let mut first = list.shadings[shading].numbers.start + numbers::PARAMETERS;
        for parameter in &program.parameters {
            let room = &mut list.numbers[first..][..parameter.defaults.len()];
            first += room.len();
            if parameter.name == name {
                let kind = ["a number", "a `Vec2`", "a `Color` or three numbers", "a `Color` or four numbers"];
                let fits = matches!(value, Value::Numbers(numbers) if numbers.show(self, room));
                return if fits { Ok(()) } else { Err(format!("takes {} for \"{name}\"", kind[room.len() - 1])) };
            }
        }
        let known = program.parameters.iter().map(|parameter| &parameter.name).chain(&program.textures);
        Err(format!("has no parameter named \"{name}\"{}", did_you_mean(name, known)))
    }

    /// The first of a shading's own numbers.
    pub(super) fn parameters<const COUNT: usize>(&self, shading: usize) -> [f32; COUNT] {
        let list = self.list.borrow();
        std::array::from_fn(|at| list.numbers[list.shadings[shading].numbers.start + numbers::PARAMETERS + at])
    }

    /// A shading like another, for a second quad.
    pub(in crate::draw::canvas) fn copy_of(&self, shading: usize) -> usize {
        let list = &mut *self.list.borrow_mut();
        let (original, start) = (list.shadings[shading].clone(), list.numbers.len());
        list.numbers.extend_from_within(original.numbers.clone());
        list.shadings.push(Shading { numbers: start..list.numbers.len(), ..original });
        list.shadings.len() - 1
    }

    /// Paint for one quad, which has these corners on the surface and these points at its first and third.
    pub(in crate::draw::canvas) fn paint_of(
        &self,
        shading: usize,
        [a, b, _, d]: [Vec2; 4],
        points: [Vec2; 2],
    ) -> Paint {
        let list = &mut *self.list.borrow_mut();
        let (across, down, span) = (b - a, d - a, points[1] - points[0]);
        let [right, below] =
            [vec2(down.y, -across.y), vec2(-down.x, across.x)].map(|it| it * span / across.perp_dot(down));
        list.shadings[shading].points = points;
        let steps = list.shadings[shading].numbers.start + numbers::STEPS;
        list.numbers[steps..][..4].copy_from_slice(&[right.x, right.y, below.x, below.y]);
        Paint { texture: list.add(Source::Shading(shading)), ..Paint::plain(Color::WHITE) }
    }

    /// What a shading gives, in a pass of this size.
    pub(in crate::draw::canvas) fn baked(&self, shading: usize, [width, height]: [u16; 2], is_linear: bool) -> Input {
        let whole = PixelRect { x: 0, y: 0, width, height };
        let corners = corners_of(Rect { min: Vec2::ZERO, max: whole.size() });
        let quad = self.paint_of(shading, corners, WHOLE).quad(corners, self.add_clip(whole), Blend::Normal);
        let mut quads = self.passes.take();
        quads.push(quad);
        self.add_pass(Pass { width, height, quads }).map_or(Input::NONE, |pass| Input::of(pass, whole, is_linear))
    }
}
