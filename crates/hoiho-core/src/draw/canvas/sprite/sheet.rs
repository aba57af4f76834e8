//! From what a game names as a picture to its texture and its frames.

use std::sync::Arc;

use hoiho_draw::shader::Input;
use hoiho_draw::{PixelRect, Sampling, Source, Texture};

use crate::assets::{Area, Frame};
use crate::base::math::Vec2;
use crate::draw::{Canvas, Image, Sprite, Target};

/// A picture: a [`Sprite`] from the asset folder, an `&`[`Image`] made in code, or a [`Target`] drawn in this frame.
#[diagnostic::on_unimplemented(note = "draw a `Sprite`, an `&Image` or a `Target`")]
pub trait Drawable {
    #[doc(hidden)]
    fn sheet(&self, canvas: &Canvas) -> Sheet;
}

/// A picture's place in the draw list. It cannot be named outside this crate, which seals [`Drawable`].
#[derive(Clone, Copy)]
pub struct Sheet {
    pub(super) texture: u32,
    pub(super) whole: PixelRect,
    pub(super) frame_size: [u16; 2],
    /// The logical size of a texel.
    pub(in crate::draw::canvas) texel: Vec2,
    /// Set for a sprite with frames of its own. Which texture it shows is then found last, once the frame is known.
    pub(super) framed: Option<Sprite>,
}

impl Sheet {
    #[inline]
    fn of(texture: u32, whole: PixelRect, frame_size: [u16; 2]) -> Self {
        Self { texture, whole, frame_size, texel: Vec2::ONE, framed: None }
    }

    #[inline]
    pub(super) fn frame(&self, frame: u32) -> PixelRect {
        let (width, height) = (self.frame_size[0].min(self.whole.width), self.frame_size[1].min(self.whole.height));
        if width == 0 || height == 0 {
            return self.whole;
        }
        // Every sprite starts out at frame 0, which needs no division.
        if frame == 0 {
            return PixelRect { x: 0, y: 0, width, height };
        }
        let (columns, rows) = (u32::from(self.whole.width / width), u32::from(self.whole.height / height));
        PixelRect { x: (frame % columns) as u16 * width, y: (frame / columns % rows) as u16 * height, width, height }
    }
}

impl Drawable for Sprite {
    #[inline(always)]
    fn sheet(&self, canvas: &Canvas) -> Sheet {
        if let Ok(picture) = canvas.stage.assets.images.get(self.id)
            && picture.sheet.is_none()
            && self.slice.is_none()
            && let Some(texture) = canvas.texture_of(&picture.pixels)
        {
            return Sheet::of(texture, picture.pixels.rect, self.frame_size);
        }
        canvas.sheet_or_placeholder(*self)
    }
}

impl Canvas {
    #[inline(never)]
    fn sheet_or_placeholder(&self, sprite: Sprite) -> Sheet {
        if self.stage.assets.has(sprite) {
            return Sheet { texture: 0, whole: UNCUT, frame_size: [0, 0], texel: Vec2::ONE, framed: Some(sprite) };
        }
        self.warn_once(self.stage.assets.key_of_part(sprite.id, sprite.slice), |stage| sprite.missing(&stage.assets));
        let (texture, whole) = self.placeholder();
        Sheet::of(texture, whole, [0, 0])
    }
}

/// Stands for all of a frame whose size is not yet known.
const UNCUT: PixelRect = PixelRect { x: 0, y: 0, width: u16::MAX, height: u16::MAX };

impl Drawable for Image {
    #[inline]
    fn sheet(&self, canvas: &Canvas) -> Sheet {
        Sheet::of(canvas.list.borrow_mut().index_of(&self.0), self.0.rect(), [0, 0])
    }
}

impl Drawable for Target {
    fn sheet(&self, canvas: &Canvas) -> Sheet {
        // A target smuggled out of its frame, or into its own drawing, shows nothing.
        let whole = if canvas.list.borrow().pass_size(self.texture) == Some(self.pixels) {
            self.pixels
        } else {
            PixelRect::default()
        };
        let texel = self.size / whole.size().max(Vec2::ONE);
        Sheet { texture: self.texture, whole, frame_size: [0, 0], texel, framed: None }
    }
}

impl<T: Drawable> Drawable for &T {
    #[inline]
    fn sheet(&self, canvas: &Canvas) -> Sheet {
        T::sheet(self, canvas)
    }
}

impl Canvas {
    /// One frame with its texture. `part` is what the sheet gives for that frame, or some of that.
    pub(super) fn frame_of(&self, sheet: &Sheet, frame: u32, part: PixelRect) -> Option<(u32, Frame)> {
        let Some(sprite) = sheet.framed else { return Some((sheet.texture, Frame::whole(0, part))) };
        let shown = sprite.shown(&self.stage.assets, frame)?;
        let Some(texture) = self.texture_of(shown.pixels) else {
            let (texture, source) = self.placeholder();
            return Some((texture, Frame::whole(0, source)));
        };
        let [width, height] = shown.frame.size;
        let size = [part.width.min(width.saturating_sub(part.x)), part.height.min(height.saturating_sub(part.y))];
        Some((texture, if part == UNCUT { shown.frame } else { shown.frame.cut(Area { size, ..part.into() }) }))
    }

    /// One frame, as a shader reads it.
    pub(in crate::draw::canvas) fn input_of(&self, sheet: Sheet, frame: u32, sampling: Sampling) -> Input {
        self.frame_of(&sheet, frame, sheet.frame(frame)).map_or(Input::NONE, |(mut texture, mut frame)| {
            self.gather(&mut texture, &mut frame, &|texture, part| (texture, part));
            super::look::input_of(texture, &frame, sampling == Sampling::Linear)
        })
    }

    /// Visits the textures that a sheet is drawn from, each with its number.
    pub(in crate::draw::canvas) fn each_texture(&self, sheet: Sheet, mut visit: impl FnMut(&Arc<Texture>, u32)) {
        let mut visit = |index: u32, number: u32| {
            if let Some(Source::Texture(texture)) = self.list.borrow().sources.get(index as usize) {
                visit(texture, number);
            }
        };
        let Some(sprite) = sheet.framed else {
            let longest = u32::from(sheet.whole.width.max(sheet.whole.height));
            return (0..longest.div_ceil(Texture::MAX_SIDE)).for_each(|piece| visit(sheet.texture + piece, piece));
        };
        let pages = self.stage.assets.images.get(sprite.id).map_or(&[][..], |artwork| artwork.pages());
        for (page, number) in pages.iter().zip(0..) {
            self.texture_of(page).inspect(|index| visit(*index, number));
        }
    }

    /// Those of a sheet's file, if that has any.
    pub(in crate::draw::canvas) fn frames_of(&self, sheet: Sheet) -> Option<&[Frame]> {
        Some(&self.stage.assets.images.get(sheet.framed?.id).ok()?.sheet.as_ref()?.frames)
    }
}
