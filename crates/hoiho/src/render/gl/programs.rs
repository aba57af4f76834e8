//! Keeps programs on the graphics card, and gives each shading its numbers and images.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use hoiho_draw::DrawList;
use hoiho_draw::shader::{Program, Shading};

use super::atlas::Place;
use super::device::{Binding, Device, Linked};
use super::glsl;

#[derive(Default)]
pub struct Programs {
    /// The `Weak` keeps the address that is its key from being used again.
    linked: HashMap<*const Program, (Weak<Program>, Result<Linked, String>)>,
    /// For each of the frame's shadings, unless GL has refused its program.
    pub bindings: Vec<Option<Binding>>,
    pub numbers: Vec<f32>,
}

impl Programs {
    /// `places` are those of the list's sources.
    pub fn bind(&mut self, device: &Device, list: &DrawList, places: &[Option<Place>]) {
        for (_, (_, linked)) in self.linked.extract_if(|_, (program, _)| program.strong_count() == 0) {
            linked.into_iter().for_each(|linked| device.delete_program(linked));
        }
        self.bindings.clear();
        self.numbers.clear();
        for Shading { program, numbers, inputs, .. } in &list.shadings {
            let link =
                || (Arc::downgrade(program), device.link(&glsl::fragment_shader(program), 1 + program.textures.len()));
            let linked = self.linked.entry(Arc::as_ptr(program)).or_insert_with(link).1.clone().ok();
            let (start, places) =
                (self.numbers.len(), inputs.map(|input| places.get(input.source as usize).copied().flatten()));
            self.numbers.extend(
                inputs.iter().zip(places).flat_map(|(input, place)| glsl::describe(input, place.map(|it| it.origin))),
            );
            self.numbers.extend(&list.numbers[numbers.clone()]);
            self.numbers.resize(self.numbers.len().next_multiple_of(4), 0.0);
            let (images, numbers) = (places.map(|place| place.map(|it| it.image)), start..self.numbers.len());
            self.bindings.push(linked.map(|linked| Binding { linked, images, numbers }));
        }
    }

    /// Why GL has refused one. The CPU renderer can then take over.
    pub fn refusal(&self) -> Option<&String> {
        self.linked.values().find_map(|(_, linked)| linked.as_ref().err())
    }
}
