//! Pictures that a game makes itself.

use std::borrow::Cow;
use std::sync::Arc;

use hoiho_draw::{Color, Texture, premultiply, unpremultiply};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A picture made in code. Keep it in the game's state, and draw it with [`Canvas::sprite`](crate::Canvas::sprite).
///
/// Clones share their pixels until one is changed. Each side is at most 8192 pixels; a longer one is cut.
#[derive(Clone)]
pub struct Image(pub(crate) Arc<Texture>);

impl Image {
    /// An image of one colour.
    pub fn new(width: u32, height: u32, color: Color) -> Self {
        Texture::new(width, height, std::iter::repeat(premultiply(color))).into()
    }

    /// An image whose pixel at `x`, `y` is what the function returns for them.
    pub fn from_fn(width: u32, height: u32, mut color_at: impl FnMut(u32, u32) -> Color) -> Self {
        let places = (0..height).flat_map(|y| (0..width.min(Texture::MAX_SIDE)).map(move |x| (x, y)));
        Texture::new(width, height, places.map(|(x, y)| premultiply(color_at(x, y)))).into()
    }

    /// The width in pixels.
    #[inline]
    pub fn width(&self) -> u32 {
        self.0.rect().width.into()
    }

    /// The height in pixels.
    #[inline]
    pub fn height(&self) -> u32 {
        self.0.rect().height.into()
    }

    /// The colour of a pixel; transparent outside the image. A see-through colour may come back slightly rounded.
    pub fn pixel(&self, x: i32, y: i32) -> Color {
        self.index(x, y).map_or(Color::TRANSPARENT, |index| unpremultiply(self.0.pixels()[index]))
    }

    /// Replaces a pixel. Outside the image it does nothing.
    pub fn set_pixel(&mut self, x: i32, y: i32, color: Color) {
        if let Some(index) = self.index(x, y) {
            Arc::make_mut(&mut self.0).pixels_mut()[index] = premultiply(color);
        }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (x, y) = (u32::try_from(x).ok()?, u32::try_from(y).ok()?);
        (x < self.width() && y < self.height()).then(|| (y * self.width() + x) as usize)
    }
}

impl Default for Image {
    fn default() -> Self {
        Self::new(0, 0, Color::TRANSPARENT)
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.0.rect() == other.0.rect() && self.0.pixels() == other.0.pixels()
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Image({}x{})", self.width(), self.height())
    }
}

#[doc(hidden)]
impl From<Texture> for Image {
    fn from(texture: Texture) -> Self {
        Self(Arc::new(texture))
    }
}

#[doc(hidden)]
impl AsRef<Texture> for Image {
    fn as_ref(&self) -> &Texture {
        &self.0
    }
}

#[derive(Serialize, Deserialize)]
struct StoredImage<'a> {
    width: u32,
    height: u32,
    pixels: Cow<'a, [u32]>,
}

impl Serialize for Image {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredImage { width: self.width(), height: self.height(), pixels: self.0.pixels().into() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Image {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredImage { width, height, pixels } = StoredImage::deserialize(deserializer)?;
        if width.max(height) > Texture::MAX_SIDE || pixels.len() != (width * height) as usize {
            return Err(de::Error::custom(format_args!("{} pixels make no {width}x{height} image", pixels.len())));
        }
        Ok(Texture::new(width, height, pixels.iter().copied()).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changing_an_image_leaves_its_clone_alone() {
        let before = Image::new(2, 2, Color::RED);
        let mut after = before.clone();
        after.set_pixel(1, 0, Color::BLUE);
        after.set_pixel(-1, 2, Color::BLUE);
        assert_eq!([before.pixel(1, 0), after.pixel(1, 0), after.pixel(0, 1)], [Color::RED, Color::BLUE, Color::RED]);
    }

    #[test]
    fn an_image_is_stored_whole_and_a_wrong_size_is_refused() {
        let image = Image::from_fn(3, 2, |x, y| Color::rgba(x as u8 * 90, y as u8, 7, 200));
        let stored = serde_json::to_string(&image).unwrap();
        assert_eq!(serde_json::from_str::<Image>(&stored).unwrap(), image);
        assert!(serde_json::from_str::<Image>(&stored.replace("\"width\":3", "\"width\":4")).is_err());
    }
}
