//! Keeps pictures on the graphics card. Small ones share pages, so that a frame needs few batches.
//!
//! It is only a cache: a picture is uploaded when it is first drawn, and forgotten when nothing else holds it.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use etagere::{AllocId, AtlasAllocator, size2};
use hoiho_draw::Texture;

use super::device::{Device, Image};

const PAGE_SIDE: u16 = 2048;
/// A picture with a longer side gets a texture of its own.
const LONGEST_SHARED_SIDE: u16 = 1024;

/// Where a picture lies.
#[derive(Clone, Copy)]
pub struct Place {
    pub image: Image,
    pub origin: [u16; 2],
}

impl Place {
    pub fn whole(image: Image) -> Self {
        Self { image, origin: [0, 0] }
    }
}

struct Page {
    space: AtlasAllocator,
    /// A white texel, so that shapes can be drawn in the same batch as sprites.
    white: Place,
}

struct Entry {
    /// Keeps the address that is its key from being used again.
    picture: Weak<Texture>,
    place: Place,
    /// The page and the room on it, unless it has a texture of its own.
    room: Option<(usize, AllocId)>,
}

#[derive(Default)]
pub struct Atlas {
    pages: Vec<Page>,
    entries: HashMap<*const Texture, Entry>,
}

impl Page {
    fn new(device: &Device) -> Option<Self> {
        let mut space = AtlasAllocator::new(size2(PAGE_SIDE.into(), PAGE_SIDE.into()));
        let corner = space.allocate(size2(1, 1))?.rectangle.min;
        let white = Place { image: device.create_image([PAGE_SIDE; 2])?, origin: [corner.x as u16, corner.y as u16] };
        device.upload(white.image, white.origin, &Texture::new(1, 1, [u32::MAX]));
        Some(Self { space, white })
    }
}

impl Atlas {
    pub fn place(&mut self, device: &Device, picture: &Arc<Texture>) -> Option<Place> {
        if let Some(entry) = self.entries.get(&Arc::as_ptr(picture)) {
            return Some(entry.place);
        }
        let size = [picture.rect().width, picture.rect().height];
        let (place, room) = match (size[0].min(size[1]), size[0].max(size[1])) {
            (0, _) => return None,
            (_, ..=LONGEST_SHARED_SIDE) => self.find_room(device, size).map(|(place, room)| (place, Some(room)))?,
            _ => (Place::whole(device.create_image(size)?), None),
        };
        device.upload(place.image, place.origin, picture);
        self.entries.insert(Arc::as_ptr(picture), Entry { picture: Arc::downgrade(picture), place, room });
        Some(place)
    }

    /// No margin is needed between pictures, because the shader never reads outside one.
    fn find_room(&mut self, device: &Device, [width, height]: [u16; 2]) -> Option<(Place, (usize, AllocId))> {
        let on = |(index, page): (usize, &mut Page)| {
            let room = page.space.allocate(size2(width.into(), height.into()))?;
            let origin = [room.rectangle.min.x as u16, room.rectangle.min.y as u16];
            Some((Place { image: page.white.image, origin }, (index, room.id)))
        };
        self.pages.iter_mut().enumerate().find_map(on).or_else(|| {
            self.pages.push(Page::new(device)?);
            self.pages.iter_mut().enumerate().next_back().and_then(on)
        })
    }

    /// A white texel, in the image that is in use if that has one.
    #[inline]
    pub fn white(&mut self, device: &Device, in_use: Option<Image>) -> Option<Place> {
        if self.pages.is_empty() {
            self.pages.extend(Page::new(device));
        }
        let page = self.pages.iter().find(|page| Some(page.white.image) == in_use).or(self.pages.first());
        page.map(|page| page.white)
    }

    pub fn forget_dropped(&mut self, device: &Device) {
        for (_, entry) in self.entries.extract_if(|_, entry| entry.picture.strong_count() == 0) {
            match entry.room {
                Some((page, room)) => self.pages[page].space.deallocate(room),
                None => device.delete_image(entry.place.image),
            }
        }
    }
}
