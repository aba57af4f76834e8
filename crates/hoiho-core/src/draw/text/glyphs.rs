//! The pictures of glyphs and outlines that were drawn lately, on pages of bounded total size.
//!
//! The page that was used longest ago makes way for a new one. A frame that shows more than all pages hold is still
//! right, since its draw list keeps the pages that it uses; it is only slower.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use etagere::{AtlasAllocator, size2};
use hoiho_draw::{DrawList, PixelRect, Source, Texture};

use crate::assets::font::{FontData, GlyphPicture, Mask, Shapes};
use crate::sim::Stage;

/// 16 MiB.
const MOST_PIXELS: usize = 4 << 20;
/// A page is sent to the GPU again whenever it gains a glyph, so it is no larger than its first glyph asks for.
const PAGE_SIDES: [u16; 3] = [256, 512, 1024];
/// Even an empty glyph takes this much room, which bounds the number of entries too.
const LEAST_SIDE: u16 = 8;

/// One picture of a glyph.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Wanted {
    pub glyph: u32,
    pub weight: u16,
    /// In quarters of a pixel, as are the next two. A bitmap font has only its own size.
    pub size: u16,
    pub shift: u8,
    /// Zero for the glyph itself.
    pub outline: u16,
}

impl Wanted {
    /// In pixels. Anything larger is drawn from a stretched picture.
    pub const MOST_SIZE: f32 = 384.0;
    pub const MOST_OUTLINE: f32 = 32.0;
}

#[derive(Clone, Copy)]
pub(crate) struct Cached {
    pub picture: GlyphPicture,
    /// Above 1 where a glyph had to be made smaller to fit a page.
    pub stretch: f32,
    pub has_colors: bool,
}

#[derive(Default)]
pub(crate) struct GlyphCache {
    /// Fonts are told apart by their addresses, which mean something only on one stage.
    stage: Weak<Stage>,
    entries: BTreeMap<(usize, Wanted), Cached>,
    /// By a number that is never used again.
    pages: BTreeMap<usize, Page>,
    pages_made: usize,
    uses: u64,
}

struct Page {
    texture: Arc<Texture>,
    room: AtlasAllocator,
    last_use: u64,
    /// Where in a draw list it was last put, which may have been an earlier frame's.
    listed_at: usize,
}

impl GlyphCache {
    pub fn serve(&mut self, stage: &Arc<Stage>) {
        if !std::ptr::eq(self.stage.as_ptr(), Arc::as_ptr(stage)) {
            *self = Self { stage: Arc::downgrade(stage), ..Self::default() };
        }
    }

    /// A picture, and the index of its page in the draw list.
    pub fn get(&mut self, font: &FontData, wanted: Wanted, list: &mut DrawList) -> (Cached, u32) {
        let key = (std::ptr::from_ref(font).addr(), wanted);
        let cached = self.entries.get(&key).copied().unwrap_or_else(|| {
            let (mask, stretch) = make(font, wanted);
            let cached = Cached { picture: self.store(&mask, list), stretch, has_colors: mask.colors.is_some() };
            self.entries.insert(key, cached);
            cached
        });
        self.uses += 1;
        let page = self.pages.get_mut(&cached.picture.page).expect("entries go when their page does");
        page.last_use = self.uses;
        if !page.is_in(list) {
            page.listed_at = list.sources.len();
            list.sources.push(Source::Texture(page.texture.clone()));
        }
        (cached, page.listed_at as u32)
    }

    fn store(&mut self, mask: &Mask, list: &mut DrawList) -> GlyphPicture {
        let (width, height) = (mask.width.max(LEAST_SIDE), mask.height.max(LEAST_SIDE));
        let side = PAGE_SIDES.into_iter().find(|side| width.max(height) <= side / 3).unwrap_or(PAGE_SIDES[2]);
        loop {
            for (&number, page) in self.pages.iter_mut().rev().filter(|(_, page)| page.side() == side) {
                if let Some(place) = page.room.allocate(size2(width.into(), height.into())) {
                    let [x, y] = place.rectangle.min.to_array().map(|value| value as u16);
                    let source = PixelRect { x, y, width: mask.width, height: mask.height };
                    page.paste(source, mask, list);
                    return GlyphPicture { page: number, source, offset: mask.offset };
                }
            }
            self.add_page(side);
        }
    }

    fn add_page(&mut self, side: u16) {
        while self.pixels() + usize::from(side).pow(2) > MOST_PIXELS {
            let oldest = self.pages.iter().min_by_key(|(_, page)| page.last_use).map(|(number, _)| *number);
            self.pages.retain(|number, _| Some(*number) != oldest);
            self.entries.retain(|_, cached| Some(cached.picture.page) != oldest);
        }
        let texture = Arc::new(Texture::new(side.into(), side.into(), []));
        let room = AtlasAllocator::new(size2(side.into(), side.into()));
        self.pages.insert(self.pages_made, Page { texture, room, last_use: self.uses, listed_at: 0 });
        self.pages_made += 1;
    }

    fn pixels(&self) -> usize {
        self.pages.values().map(|page| page.texture.pixels().len()).sum()
    }
}

impl Page {
    fn side(&self) -> u16 {
        self.texture.rect().width
    }

    fn is_in(&self, list: &DrawList) -> bool {
        matches!(list.sources.get(self.listed_at), Some(Source::Texture(listed)) if Arc::ptr_eq(listed, &self.texture))
    }

    fn paste(&mut self, place: PixelRect, mask: &Mask, list: &mut DrawList) {
        // The list lets go of the page for a moment, or every new glyph of a frame would copy it.
        let is_listed = self.is_in(list);
        if is_listed {
            list.sources[self.listed_at] = Source::Pass(0);
        }
        let white = || mask.coverage.iter().map(|coverage| u32::from_ne_bytes([*coverage; 4])).collect();
        // This moves the page to a new address if a renderer holds a `Weak`, which tells it of the change.
        Arc::make_mut(&mut self.texture).paste(place, &mask.colors.clone().unwrap_or_else(white));
        if is_listed {
            list.sources[self.listed_at] = Source::Texture(self.texture.clone());
        }
    }
}

/// A mask that fits a page, and by how much it must be stretched.
fn make(font: &FontData, wanted: Wanted) -> (Mask, f32) {
    let [size, shift, outline] = [wanted.size, wanted.shift.into(), wanted.outline].map(|part| f32::from(part) / 4.0);
    let most = PAGE_SIDES[2] - 2 * Wanted::MOST_OUTLINE as u16;
    let made = match &font.shapes {
        Shapes::Bitmaps(bitmaps) => Some((Mask::of_picture(bitmaps, wanted.glyph).spread_hard(outline), 1.0)),
        Shapes::Outlines(outlines) => [1.0, 2.0, 4.0, 8.0].into_iter().find_map(|stretch| {
            let mask = outlines.fill(wanted.glyph, wanted.weight, size / stretch, shift / stretch, most)?;
            Some((if outline > 0.0 { mask.spread_smooth(outline / stretch) } else { mask }, stretch))
        }),
    };
    made.filter(|(mask, _)| mask.width.max(mask.height) <= PAGE_SIDES[2]).unwrap_or((Mask::default(), 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::font::{Outlines, Run, Shaped};

    /// Each glyph is a square of the font's size, as opaque as its id says.
    struct Squares;

    impl Outlines for Squares {
        fn shape(&self, _: &Run<'_>, _: &mut dyn FnMut(Shaped)) {}

        fn fill(&self, glyph: u32, _: u16, size: f32, _: f32, _: u16) -> Option<Mask> {
            let side = size as u16;
            Some(Mask {
                width: side,
                height: side,
                coverage: vec![glyph as u8; usize::from(side).pow(2)],
                ..Mask::default()
            })
        }
    }

    fn font() -> FontData {
        FontData { shapes: Shapes::Outlines(Box::new(Squares)), ..FontData::built_in() }
    }

    fn wanted(glyph: u32, size: u16) -> Wanted {
        Wanted { glyph, weight: 400, size: size * 4, shift: 0, outline: 0 }
    }

    fn page(list: &DrawList, index: u32) -> &Arc<Texture> {
        let Source::Texture(page) = &list.sources[index as usize] else { panic!("a page was left out of the list") };
        page
    }

    #[test]
    fn a_frame_with_more_glyphs_than_the_cache_holds_shows_them_all() {
        let (font, mut cache, mut list) = (font(), GlyphCache::default(), DrawList::default());
        let got: Vec<_> = (1..=200).map(|glyph| cache.get(&font, wanted(glyph, 160), &mut list)).collect();
        assert!(cache.pixels() <= MOST_PIXELS && cache.entries.len() < 200);
        for (glyph, (cached, index)) in (1..).zip(got) {
            let (page, source) = (page(&list, index), cached.picture.source);
            let corner = usize::from(source.y) * usize::from(page.rect().width) + usize::from(source.x);
            assert_eq!(page.pixels()[corner] >> 24, glyph);
        }
    }

    #[test]
    fn a_glyph_in_use_outlasts_any_number_of_others() {
        let (font, mut cache) = (font(), GlyphCache::default());
        let first = cache.get(&font, wanted(0, 12), &mut DrawList::default()).0.picture.page;
        for glyph in 1..100 {
            cache.get(&font, wanted(glyph, 300), &mut DrawList::default());
            assert_eq!(cache.get(&font, wanted(0, 12), &mut DrawList::default()).0.picture.page, first);
            assert!(cache.pixels() <= MOST_PIXELS);
        }
        assert!(cache.pages_made > cache.pages.len());
    }

    #[test]
    fn a_page_is_listed_once_and_is_a_new_texture_only_when_it_changed() {
        let (font, mut cache, mut list) = (font(), GlyphCache::default(), DrawList::default());
        (0..50).for_each(|glyph| _ = cache.get(&font, wanted(glyph, 12), &mut list));
        assert_eq!(list.sources.len(), 1);
        let known_to_renderer = Arc::downgrade(page(&list, 0));
        for (glyph, is_known) in [(7, true), (50, false)] {
            list.sources.clear();
            cache.get(&font, wanted(glyph, 12), &mut list);
            assert_eq!(known_to_renderer.as_ptr() == Arc::as_ptr(page(&list, 0)), is_known);
        }
    }
}
