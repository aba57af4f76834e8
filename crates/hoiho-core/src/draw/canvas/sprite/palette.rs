//! Swapping a sprite's colours. The swapped frame is made once and kept, so drawing it costs no more than the original.

use hoiho_draw::{Color, PixelRect, Source, premultiply, unpremultiply};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::assets::{Preload, Wanted};
use crate::base::Error;
use crate::draw::{Canvas, Sprite};

/// A picture in `assets` whose top row has a sprite's colours, and whose other rows each have a set to use instead.
///
/// It is only a name, so it can be a constant, or part of the state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Palette {
    picture: Sprite,
    row: u32,
}

impl Palette {
    /// The second row of the picture of this name.
    pub const fn named(name: &'static str) -> Self {
        Self { picture: Sprite::named(name), row: 1 }
    }

    /// Another row. Row 0 changes nothing, and past the last it starts over.
    pub const fn row(self, row: u32) -> Self {
        Self { row, ..self }
    }
}

impl Preload for Palette {
    fn wanted(self) -> impl Iterator<Item = Wanted> {
        self.picture.wanted()
    }
}

/// What [`SpriteOptions::palette`](crate::SpriteOptions::palette) takes: a [`Palette`], or pairs of an old colour and a new one.
pub trait ColorSwaps {
    #[doc(hidden)]
    fn swaps(&self, canvas: &Canvas, swaps: &mut Vec<(Color, Color)>);
}

impl ColorSwaps for Palette {
    fn swaps(&self, canvas: &Canvas, swaps: &mut Vec<(Color, Color)>) {
        let input = canvas.input_of(super::Drawable::sheet(&self.picture, canvas), 0, Default::default());
        let list = canvas.list.borrow();
        let Some(Source::Texture(texture)) = list.sources.get(input.source as usize).filter(|_| !input.is_empty())
        else {
            return;
        };
        let color_at = |x: u16, y: u16| {
            let (x, y) =
                (x.checked_sub(input.kept.x)?, y.checked_sub(input.kept.y).filter(|y| *y < input.kept.height)?);
            let along = |axis: usize| {
                i32::from(input.origin[axis])
                    + i32::from(x) * i32::from(input.axes[0][axis])
                    + i32::from(y) * i32::from(input.axes[1][axis])
            };
            Some(unpremultiply(texture.pixels()[(along(1) * i32::from(texture.rect().width) + along(0)) as usize]))
        };
        let row = (self.row % u32::from(input.size[1])) as u16;
        let pairs = (0..input.kept.x + input.kept.width)
            .filter_map(|x| Some((color_at(x, 0)?, color_at(x, row).unwrap_or_default())));
        swaps.extend(pairs.filter(|(old, new)| old.a > 0 && old != new));
    }
}

impl ColorSwaps for [(Color, Color)] {
    fn swaps(&self, _: &Canvas, swaps: &mut Vec<(Color, Color)>) {
        swaps.extend(self);
    }
}

impl<const N: usize> ColorSwaps for [(Color, Color); N] {
    fn swaps(&self, _: &Canvas, swaps: &mut Vec<(Color, Color)>) {
        swaps.extend(self);
    }
}

impl ColorSwaps for Vec<(Color, Color)> {
    fn swaps(&self, _: &Canvas, swaps: &mut Vec<(Color, Color)>) {
        swaps.extend(self);
    }
}

impl<T: ColorSwaps + ?Sized> ColorSwaps for &T {
    fn swaps(&self, canvas: &Canvas, swaps: &mut Vec<(Color, Color)>) {
        T::swaps(self, canvas, swaps);
    }
}

impl Canvas {
    /// The source of a copy of a part with its colours swapped. A target has none.
    pub(super) fn swapped(&self, source: u32, part: PixelRect, swaps: &[(Color, Color)]) -> Option<u32> {
        let mut list = self.list.borrow_mut();
        let Some(Source::Texture(texture)) = list.sources.get(source as usize) else {
            self.report(Error::new(
                "`palette` does not work on a target; give it to the sprites that are drawn on that",
            ));
            return None;
        };
        let hash = |hash, (old, new): &(Color, Color)| {
            xxh3_64_with_seed(&[old.r, old.g, old.b, new.r, new.g, new.b, new.a], hash)
        };
        let (texture, recipe) = (texture.clone(), swaps.iter().fold(0, hash));
        let swap = |index: usize| {
            // A see-through pixel has lost some of its colour's bits, so the old colour must lose the same.
            let (pixel, a) = (texture.pixels()[index], (texture.pixels()[index] >> 24) as u8);
            let new = swaps.iter().find(|(old, _)| a > 0 && premultiply(Color { a, ..*old }) == pixel);
            new.map_or(pixel, |(_, new)| premultiply(new.tinted(Color { a, ..Color::WHITE })))
        };
        Some(self.derived.borrow_mut().get(&mut list, ([&texture; 2], part), recipe, &swap))
    }
}
