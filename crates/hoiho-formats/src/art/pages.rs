//! Packing frames onto a few textures, so that a sprite's frames are drawn in one batch.

use std::collections::BTreeMap;
use std::sync::Arc;

use etagere::{AtlasAllocator, size2};
use hoiho_core::assets::{Frame, SheetData};
use hoiho_draw::{PixelRect, Texture};

/// Every GPU takes this. A larger frame has a page to itself.
const PAGE_SIDE: u16 = 2048;
/// The least height of a row on a page. A limit must count a flatter frame as this high.
pub(super) const LEAST_ROW: u16 = 8;

/// Frames of one size, as they become a sheet.
#[derive(Default)]
pub(super) struct Film {
    pub sheet: SheetData,
    pages: Pages,
}

impl Film {
    /// The most pixels in all frames together.
    pub const MOST_PIXELS: u64 = 1 << 27;

    /// Refuses too many frames before any is decoded.
    pub fn new(frames: usize, width: u32, height: u32) -> Result<Self, String> {
        super::picture::check_frame_size(width, height)?;
        let most = Self::MOST_PIXELS;
        if u64::from(width) * u64::from(height.max(LEAST_ROW.into())) * frames as u64 > most {
            return Err(format!("{frames} frames of {width}x{height} are more than the limit of {most} pixels"));
        }
        Ok(Self::default())
    }

    pub fn add(&mut self, picture: &Texture, milliseconds: u32) {
        self.sheet.add_frame(self.pages.add(picture), milliseconds);
    }

    pub fn finish(self) -> super::Drawn {
        (self.sheet, self.pages.finish())
    }
}

/// Browsers show a frame of 10 ms or less for 100, and files are made to look right there.
#[cfg(any(feature = "gif", feature = "webp"))]
pub(super) fn as_in_a_browser(milliseconds: u32) -> u32 {
    if milliseconds <= 10 { 100 } else { milliseconds }
}

/// Frames without their transparent margins. Equal frames are kept once.
#[derive(Default)]
struct Pages {
    /// The page and place of each picture, by its width and pixels.
    placed: BTreeMap<(u16, Vec<u32>), (u32, PixelRect)>,
    pages: Vec<Page>,
}

/// Frames may touch, since no renderer reads outside a quad's source.
struct Page {
    room: AtlasAllocator,
    /// The width and height that hold all that was placed.
    used: [u16; 2],
}

impl Page {
    fn for_at_least(PixelRect { width, height, .. }: PixelRect) -> Self {
        Self {
            room: AtlasAllocator::new(size2(PAGE_SIDE.max(width).into(), PAGE_SIDE.max(height).into())),
            used: [0; 2],
        }
    }

    fn place(&mut self, PixelRect { width, height, .. }: PixelRect) -> Option<PixelRect> {
        let place = self.room.allocate(size2(width.max(1).into(), height.max(1).into()))?;
        let [x, y] = place.rectangle.min.to_array().map(|value| value as u16);
        self.used = [self.used[0].max(x + width), self.used[1].max(y + height)];
        Some(PixelRect { x, y, width, height })
    }
}

impl Pages {
    pub fn add(&mut self, picture: &Texture) -> Frame {
        let (whole, ink) = (picture.rect(), ink_of(picture));
        let rows = picture.pixels().chunks(usize::from(whole.width).max(1)).skip(ink.y.into()).take(ink.height.into());
        let pixels = rows.flat_map(|row| &row[ink.x.into()..][..ink.width.into()]).copied().collect();
        let (page, source) = *self.placed.entry((ink.width, pixels)).or_insert_with(|| {
            let source = self.pages.last_mut().and_then(|page| page.place(ink));
            let source = source.unwrap_or_else(|| {
                let mut page = Page::for_at_least(ink);
                let source = page.place(ink);
                self.pages.push(page);
                source.unwrap_or_default()
            });
            (self.pages.len() as u32 - 1, source)
        });
        Frame { page, source, offset: [ink.x, ink.y], size: [whole.width, whole.height], ..Frame::default() }
    }

    /// The textures, each no larger than what lies on it.
    pub fn finish(self) -> Vec<Arc<Texture>> {
        let blank = |page: &Page| Texture::new(page.used[0].into(), page.used[1].into(), []);
        let mut textures: Vec<Texture> = self.pages.iter().map(blank).collect();
        for ((_, pixels), (page, place)) in self.placed {
            textures[page as usize].paste(place, &pixels);
        }
        textures.into_iter().map(Arc::new).collect()
    }
}

/// The smallest rectangle round all that can be seen.
fn ink_of(picture: &Texture) -> PixelRect {
    let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
    for (y, row) in picture.pixels().chunks(usize::from(picture.rect().width).max(1)).enumerate() {
        let inked = |pixel: &u32| *pixel != 0;
        if let Some((first, last)) = row.iter().position(inked).zip(row.iter().rposition(inked)) {
            (left, top, right, bottom) = (left.min(first), top.min(y), right.max(last + 1), y + 1);
        }
    }
    let (left, top) = (left.min(right), top.min(bottom));
    PixelRect { x: left as u16, y: top as u16, width: (right - left) as u16, height: (bottom - top) as u16 }
}
