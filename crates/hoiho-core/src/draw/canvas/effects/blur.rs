//! Blur and bloom. A wide blur is a narrow one of a smaller picture, so its cost does not grow with its radius.

use hoiho_draw::shader::Input;

use super::{Picture, Ready};
use crate::draw::Canvas;

/// The widest standard deviation, in texels, that the nine taps of `gaussian.wgsl` can give.
const WIDEST: f32 = 1.8;
/// What halving and enlarging again add to the variance, in the small picture's texels.
const VARIANCE_OF_SCALING: f32 = 0.25;

impl Canvas {
    pub(super) fn prepare_blur(&self, shading: usize, picture: Picture) {
        let [radius] = self.parameters(shading);
        self.set_input(shading, 0, self.blurred(picture, radius, false));
    }

    pub(super) fn prepare_bloom(&self, shading: usize, picture: Picture) {
        let [_strength, radius, threshold] = self.parameters(shading);
        let input = self.baked(self.ready(Ready::Bright, picture, &[threshold]), halved(picture.input), true);
        self.set_input(shading, 1, self.blurred(Picture { input, ..picture }, radius, true));
    }

    fn blurred(&self, mut picture: Picture, radius: f32, mut is_scaled: bool) -> Input {
        let deviation = |picture: &Picture| radius / 2.0 * f32::from(picture.input.size[0]) / picture.size.x;
        while deviation(&picture) > WIDEST && picture.input.size[0] > 1 {
            picture.input = self.baked(self.ready(Ready::Blur, picture, &[]), halved(picture.input), true);
            is_scaled = true;
        }
        let variance = deviation(&picture).max(0.0).powi(2) - if is_scaled { VARIANCE_OF_SCALING } else { 0.0 };
        for [across, down] in [[1.0, 0.0], [0.0, 1.0]].into_iter().filter(|_| variance > 0.05) {
            picture.input =
                self.baked(self.ready(Ready::Gaussian, picture, &[variance, across, down]), picture.input.size, true);
        }
        picture.input
    }
}

fn halved(input: Input) -> [u16; 2] {
    input.size.map(|side| side.div_ceil(2))
}
