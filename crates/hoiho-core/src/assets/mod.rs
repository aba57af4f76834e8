//! The game's pictures, fonts, maps and sounds, found by a hash of their names.

pub mod font;
mod id;
pub mod map;
mod sheet;
pub mod sound;

use std::collections::BTreeMap;
use std::sync::Arc;

use hoiho_draw::{Color, Texture, premultiply};
pub(crate) use id::AssetId;
pub use sheet::{Area, Frame, SheetData, SliceKey, Tag};
pub(crate) use sheet::{Named, Slice};
use xxhash_rust::const_xxh3::xxh3_64;

use crate::assets::font::FontData;
use crate::assets::map::{MapData, TileMap};
use crate::assets::sound::SoundData;
use crate::base::{Error, did_you_mean};

/// Assets of one kind.
pub(crate) struct Catalog<T> {
    kind: &'static str,
    by_hash: BTreeMap<u64, (String, Arc<T>)>,
}

impl<T> Catalog<T> {
    fn new(kind: &'static str) -> Self {
        Self { kind, by_hash: BTreeMap::new() }
    }

    /// An asset answers to its path both with and without the extension.
    fn add(&mut self, path: &str, asset: Arc<T>) -> AssetId {
        let stem = stem_of(path);
        self.by_hash.entry(xxh3_64(stem.as_bytes())).or_insert_with(|| (stem.to_owned(), asset.clone()));
        let hash = xxh3_64(path.as_bytes());
        self.by_hash.insert(hash, (path.to_owned(), asset));
        hash.into()
    }

    #[inline]
    pub fn get(&self, id: AssetId) -> Option<&Arc<T>> {
        self.by_hash.get(&id.hash).map(|(_, asset)| asset)
    }

    /// The asset that passes a test, under the shortest of its names.
    pub fn find(&self, test: impl Fn(AssetId, &T) -> bool) -> Option<(AssetId, &str)> {
        let passing = self.by_hash.iter().filter(|(hash, (_, asset))| test((**hash).into(), asset));
        passing.map(|(hash, (name, _))| ((*hash).into(), name.as_str())).min_by_key(|(_, name)| name.len())
    }

    pub fn missing(&self, id: AssetId) -> Error {
        let (kind, name) = (self.kind, id.name());
        if name.is_empty() {
            return Error::new(format_args!("assets: a stored {kind} (id {:016x}) is not there", id.hash));
        }
        let known = || self.by_hash.values().map(|(known, _)| known);
        let in_a_folder = known().filter(|known| known.rsplit_once('/').is_some_and(|(_, file)| file == name)).min();
        let hint = in_a_folder.map_or_else(|| did_you_mean(name, known()), |path| did_you_mean(path, [path]));
        let hint = if hint.is_empty() { "; put its file in the assets folder" } else { &hint };
        Error::new(format_args!("assets: there is no {kind} named \"{name}\"{hint}"))
    }
}

fn stem_of(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(stem, _)| stem)
}

/// What a [`Sprite`](crate::Sprite) names.
pub(crate) struct Artwork {
    /// All of a plain picture. For a sheet, the first page.
    pub texture: Arc<Texture>,
    pub sheet: Option<SheetData>,
}

/// Hashes of the files that were loaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fingerprint {
    /// Of what is in them.
    pub contents: u64,
    /// Of which has which name.
    pub names: u64,
}

/// Everything that a game's handles can refer to. It does not change while ticks run.
pub struct Assets {
    /// By this a replay knows whether they have changed.
    pub fingerprint: Fingerprint,
    pub(crate) images: Catalog<Artwork>,
    pub(crate) maps: Catalog<MapData>,
    pub(crate) fonts: Catalog<FontData>,
    pub(crate) sounds: Catalog<SoundData>,
    pub(crate) built_in_font: FontData,
    /// Stands in for a missing sprite.
    pub(crate) placeholder: Arc<Texture>,
    /// Stands in for a missing map until the tick is over and the error is reported.
    pub(crate) no_map: MapData,
}

impl Default for Assets {
    fn default() -> Self {
        let checker = |index: u32| if (index / 4 + index / 64).is_multiple_of(2) { 0xff00ff } else { 0x000000 };
        Self {
            fingerprint: Fingerprint::default(),
            images: Catalog::new("image"),
            maps: Catalog::new("map"),
            fonts: Catalog::new("font"),
            sounds: Catalog::new("sound"),
            built_in_font: FontData::built_in(),
            placeholder: Arc::new(Texture::new(16, 16, (0..256).map(|index| premultiply(Color::hex(checker(index)))))),
            no_map: MapData::default(),
        }
    }
}

impl Assets {
    /// Adds a picture under its path in the asset folder, written with `/`.
    pub fn add_image(&mut self, path: &str, texture: Arc<Texture>) {
        self.images.add(path, Arc::new(Artwork { texture, sheet: None }));
    }

    /// Adds a sheet under its path, unless it is empty. It takes the name without extension from a plain picture,
    /// which is usually its own.
    pub fn add_sheet(&mut self, path: &str, sheet: SheetData) {
        let Some(texture) = sheet.pages.first().filter(|_| !sheet.frames.is_empty()).cloned() else { return };
        let stem = xxh3_64(stem_of(path).as_bytes());
        if self.images.get(stem.into()).is_some_and(|namesake| namesake.sheet.is_none()) {
            self.images.by_hash.remove(&stem);
        }
        self.images.add(path, Arc::new(Artwork { texture, sheet: Some(sheet) }));
    }

    /// Adds a font under its path in the asset folder.
    pub fn add_font(&mut self, path: &str, font: FontData) {
        self.fonts.add(path, Arc::new(font));
    }

    /// Adds an effect or a piece of music under its path in the asset folder.
    pub fn add_sound(&mut self, path: &str, sound: SoundData) {
        self.sounds.add(path, Arc::new(sound));
    }

    /// Adds a map under its path in the asset folder, and returns a handle to it.
    pub fn add_map(&mut self, path: &str, map: impl Into<Arc<MapData>>) -> TileMap {
        TileMap::with_id(self.maps.add(path, map.into()))
    }

    /// Takes over the maps that only `older` has, so that a file moved during a reload does not end a running game.
    pub fn keep_missing_maps(&mut self, older: &Self) {
        for (hash, map) in &older.maps.by_hash {
            self.maps.by_hash.entry(*hash).or_insert_with(|| map.clone());
        }
    }

    /// Tells apart the errors of [`missing_part`](Self::missing_part), so that each is reported once.
    pub(crate) fn key_of_part(&self, sprite: AssetId, part: Option<AssetId>) -> u64 {
        let part = part.filter(|_| self.images.get(sprite).is_some());
        sprite.hash ^ part.map_or(0, |part| part.hash.rotate_left(1))
    }

    /// The error for a tag or slice that was not found, which may be because its sprite is not there.
    pub(crate) fn missing_part<T>(
        &self,
        sprite: AssetId,
        kind: &str,
        part: AssetId,
        parts: fn(&SheetData) -> &Named<T>,
    ) -> Error {
        let Some((sprite, picture)) = self.images.by_hash.get(&sprite.hash) else { return self.images.missing(sprite) };
        let name = part.name();
        if name.is_empty() {
            return Error::new(format_args!("assets: \"{sprite}\" lacks a stored {kind} (id {:016x})", part.hash));
        }
        let hint = did_you_mean(name, picture.sheet.iter().flat_map(parts).map(|(_, (name, _))| name));
        Error::new(format_args!("assets: \"{sprite}\" has no {kind} named \"{name}\"{hint}"))
    }
}
