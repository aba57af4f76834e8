//! Tilesets: their pictures, and what is noted on their tiles.

use std::collections::BTreeMap;
use std::rc::Rc;

use hoiho_core::assets::Pixels;
use hoiho_core::assets::map::Picture;
use hoiho_core::{Error, Property};
use hoiho_draw::PixelRect;

use super::Reader;
use super::level::Place;

#[derive(Default)]
pub struct Tileset {
    name: String,
    /// The editor's own icons are not part of a project, and a tileset may have been deleted from it.
    pixels: Option<Pixels>,
    pub tile_side: u32,
    /// By tile id: each enum tag as a true property, then the custom `data`.
    pub notes: BTreeMap<u32, Vec<(Rc<str>, Property)>>,
}

impl Tileset {
    /// Part of the image. The last row and column of tiles may be cut short by its edge.
    pub fn picture(&self, [x, y, width, height]: [u32; 4]) -> Result<Option<Picture>, String> {
        let Some(pixels) = self.pixels.as_ref().filter(|_| width.min(height) > 0) else { return Ok(None) };
        let (right, bottom) = (u32::from(pixels.rect.width), u32::from(pixels.rect.height));
        if x >= right || y >= bottom {
            return Err(format!("the tile at {x}, {y} is outside the {right}x{bottom} image of \"{}\"", self.name));
        }
        let (width, height) = (width.min(right - x) as u16, height.min(bottom - y) as u16);
        Ok(Some(Picture::of(pixels, PixelRect { x: x as u16, y: y as u16, width, height })))
    }
}

impl Reader<'_> {
    pub(super) fn tileset(&mut self, place: Place<'_>, uid: i64) -> Result<Rc<Tileset>, Error> {
        if let Some(tileset) = self.loaded_tilesets.get(&uid) {
            return Ok(tileset.clone());
        }
        let Some(&saved) = self.tilesets.get(&uid) else {
            self.warn(place, format_args!("the project has no tileset with uid {uid}, so its tiles are not drawn"));
            return Ok(self.loaded_tilesets.entry(uid).or_default().clone());
        };
        let name = saved.identifier.clone();
        let pixels = saved.rel_path.as_ref().map(|path| self.image(format_args!("the tileset \"{name}\""), path));
        let mut notes: BTreeMap<u32, Vec<_>> = BTreeMap::new();
        for tag in &saved.enum_tags {
            let name = Rc::<str>::from(&*tag.enum_value_id);
            tag.tile_ids.iter().for_each(|id| notes.entry(*id).or_default().push((name.clone(), Property::Bool(true))));
        }
        for custom in &saved.custom_data {
            notes.entry(custom.tile_id).or_default().push(("data".into(), Property::Text(custom.data.clone())));
        }
        let tile_side = saved.tile_grid_size.into();
        let tileset = Rc::new(Tileset { name, pixels: pixels.transpose()?, tile_side, notes });
        self.loaded_tilesets.insert(uid, tileset.clone());
        Ok(tileset)
    }
}
