//! From a handle's name, or its hash, to a file.
//!
//! A name needs only the listing of its own folder. All the folders are listed for a handle that was stored, and so has
//! only a hash, and to word an error.

use std::collections::BTreeMap;
use std::sync::Arc;

use hoiho_core::Error;
use hoiho_core::assets::font::FontData;
use hoiho_core::assets::map::Level;
use hoiho_core::assets::sound::SoundData;
use hoiho_core::assets::{Artwork, AssetId, DataFile, Kind, Language, Lazy, Source, lock, without_extension};
use hoiho_core::base::{SharedSort, error_in};
use hoiho_draw::shader::Program;
use xxhash_rust::xxh3::xxh3_64;

use super::kinds::formats_of;
use super::{AssetFolder, MapFile, is_plain_picture};
use crate::files::{HIDDEN, extension, split};

/// Every file of the folder.
#[derive(Default)]
pub(super) struct Index {
    paths: Vec<String>,
    /// The number of a path, by the hash of its name without the folder.
    by_file_name: BTreeMap<u64, usize>,
}

impl Source for AssetFolder {
    fn image(&self, id: AssetId) -> Result<Arc<Artwork>, Error> {
        self.artwork(&self.file(Kind::Image, id)?)
    }

    fn map(&self, id: AssetId) -> Result<Level, Error> {
        let name = self.name_of(id).or_else(|| self.stored_level(id));
        let level = name.as_ref().map_or(Ok(None), |name| self.level(name))?;
        level.ok_or_else(|| self.missing(Kind::Map, id))
    }

    fn tileset(&self, id: AssetId) -> Result<Level, Error> {
        let namesakes = self.name_of(id).map(|name| self.namesakes(&name)).unwrap_or_default();
        let file = namesakes.iter().find(|path| matches!(extension(path).as_str(), "tsx" | "tsj"));
        let is_picture = || namesakes.iter().find(|path| is_plain_picture(path));
        file.map_or_else(|| self.map(id), |path| self.tileset_file(path)).map_err(|fault| match (file, is_picture()) {
            (None, Some(path)) => {
                error_in(self.files().show(path), "this is no tileset of Tiled's; use `Tileset::picture`")
            }
            _ => fault,
        })
    }

    fn font(&self, id: AssetId) -> Result<Arc<FontData>, Error> {
        self.font_file(&self.file(Kind::Font, id)?)
    }

    fn sound(&self, id: AssetId) -> Result<Arc<Lazy<SoundData>>, Error> {
        self.sound_file(&self.file(Kind::Sound, id)?)
    }

    fn data(&self, id: AssetId) -> Result<Arc<DataFile>, Error> {
        self.data_file(&self.file(Kind::Data, id)?)
    }

    fn shader(&self, id: AssetId) -> Result<Arc<Program>, Error> {
        self.shader_file(&self.file(Kind::Shader, id)?)
    }

    fn language_codes(&self) -> Vec<String> {
        self.codes_of_languages()
    }

    fn language(&self, code: &str) -> Arc<Language> {
        self.language_files(&code.to_owned())
    }

    fn name_of(&self, id: AssetId) -> Option<String> {
        if !id.name().is_empty() {
            return Some(id.name().to_owned());
        }
        let known = || lock(&self.names).get(&id.hash).cloned();
        known().or_else(|| {
            self.index();
            known()
        })
    }

    fn inside(&self, name: &str) -> Result<Vec<(Kind, AssetId)>, Error> {
        let folder: String = name.split('/').filter(|name| !name.is_empty()).flat_map(|name| [name, "/"]).collect();
        if !self.has_folder(&folder) {
            return Err(Error::new(format_args!("assets: there is no folder named \"{name}\"")));
        }
        let asset = |path: String| {
            let format = self.format_of(&path).filter(|format| format.is_on && format.kind != Kind::Data)?;
            Some((format.kind, self.learn(&path)))
        };
        Ok(self.paths_in(&folder)?.into_iter().filter_map(asset).collect())
    }

    fn warnings(&self) -> Vec<Error> {
        self.take_warnings()
    }
}

impl AssetFolder {
    /// The id for a name, which can from now on be found without listing every folder.
    pub(crate) fn learn(&self, name: &str) -> AssetId {
        let hash = xxh3_64(name.as_bytes());
        lock(&self.names).entry(hash).or_insert_with(|| name.to_owned());
        hash.into()
    }

    /// The path of every file. A tree that reaches outside has none, since its root may be a whole disk.
    pub(crate) fn paths(&self) -> &[String] {
        &self.index().paths
    }

    /// The path of a file with this name, in any folder.
    pub(crate) fn path_named(&self, name: &str) -> Option<&String> {
        let Index { paths, by_file_name } = self.index();
        by_file_name.get(&xxh3_64(name.as_bytes())).map(|index| &paths[*index])
    }

    /// Whether there is a file at just this path.
    pub fn has_file(&self, path: &str) -> bool {
        let (folder, name) = split(path);
        self.has_folder(folder) && self.has(folder, name)
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let paths = if self.files().reaches_outside() { Ok(Vec::new()) } else { self.paths_in("") };
            let paths = paths.map_err(|fault| self.warn(fault)).unwrap_or_default();
            paths.iter().flat_map(|path| [path, without_extension(path)]).for_each(|name| _ = self.learn(name));
            let hashes = paths.iter().enumerate().rev().map(|(index, path)| (xxh3_64(split(path).1.as_bytes()), index));
            Index { by_file_name: hashes.collect(), paths }
        })
    }

    /// The files that a name could mean, whatever they are.
    fn namesakes(&self, name: &str) -> Vec<String> {
        let (folder, name) = split(name);
        let listing = if self.has_folder(folder) { self.listing(folder) } else { Arc::default() };
        let alike = listing[listing.partition_point(|other| other.as_str() < name)..].iter();
        let files = alike.take_while(|other| other.starts_with(name)).filter(|other| !other.ends_with('/'));
        let same = files.filter(|other| *other == name || without_extension(other) == name);
        same.map(|other| format!("{folder}{other}")).collect()
    }

    /// The file of a kind that a name means. If there are others, that is reported.
    pub(super) fn find(&self, kind: Kind, name: &str) -> Option<String> {
        let namesakes = self.namesakes(name);
        let ranked = namesakes.iter().filter_map(|path| {
            let (rank, format) = formats_of(path).find(|(_, format)| format.kind == kind && self.fits(path, format))?;
            Some((path != name, !format.is_on, rank, path))
        });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.order_by(Ord::cmp);
        let Some(((is_short, .., path), others)) = ranked.split_first() else {
            // Any file can be read as text or bytes.
            return namesakes.into_iter().next().filter(|_| kind == Kind::Data);
        };
        // A sheet's own picture usually has its name.
        let rivals = others.iter().filter(|(.., other)| is_plain_picture(path) || !is_plain_picture(other));
        for (.., other) in rivals.filter(|(_, is_off, ..)| *is_short && !is_off) {
            let cause = format_args!("the name \"{name}\" means {}, and not this file", split(path).1);
            self.warn(error_in(self.files().show(other), cause));
        }
        Some((*path).clone())
    }

    fn file(&self, kind: Kind, id: AssetId) -> Result<String, Error> {
        self.name_of(id).and_then(|name| self.find(kind, &name)).ok_or_else(|| self.missing(kind, id))
    }

    fn missing(&self, kind: Kind, id: AssetId) -> Error {
        if id.name().split('/').any(|name| name.starts_with('.') && !matches!(name, "." | "..")) {
            return error_in(self.files().show(id.name()), HIDDEN);
        }
        if let Some(path) = self.name_of(id).and_then(|name| self.namesakes(&name).pop()) {
            let advice = match kind {
                Kind::Image => "save it as PNG",
                Kind::Map => "maps come from Tiled (.tmx, .tmj), LDtk (.ldtk) and Mappy (.fmp)",
                Kind::Font => "use a TTF, OTF or BMFont file",
                Kind::Shader => "write it in WGSL, in a file that ends in .wgsl",
                Kind::Sound | Kind::Data => "save it as WAV or Ogg Vorbis",
            };
            return error_in(self.files().show(&path), format_args!("this is no {kind} that can be read; {advice}"));
        }
        let alike = self.paths().iter().filter(|path| formats_of(path).any(|(_, format)| format.kind == kind));
        let mut known: Vec<String> = alike.cloned().collect();
        if kind == Kind::Map {
            let loaded = lock(&self.maps.0);
            known.extend(loaded.values().flat_map(|entry| &entry.value).flat_map(|file| file.names.to_vec()));
        }
        kind.missing(id, &known.iter().flat_map(|path| [without_extension(path), path]).collect::<Vec<_>>())
    }

    fn level(&self, name: &str) -> Result<Option<Level>, Error> {
        let first = |file: MapFile| Some(Level { file: file.levels, index: 0 });
        if let Some(path) = self.find(Kind::Map, name) {
            let key = match extension(&path).as_str() {
                "world" => (self.world(&path)?.first(&self.files().show(&path))?.clone(), Some(path)),
                _ => (path.clone(), self.world_of(&path)),
            };
            return self.map_file(&key).map(first);
        }
        // The name of a level begins with that of its file.
        for (owner, rest) in name.rmatch_indices('/').map(|(slash, _)| (&name[..slash], &name[slash + 1..])) {
            let is_map = |path: &String| self.format_of(path).is_some_and(|format| format.kind == Kind::Map);
            // A Tiled map may have taken the short name.
            for path in self.find(Kind::Map, owner).into_iter().chain(self.namesakes(owner).into_iter().filter(is_map))
            {
                if extension(&path) == "world" {
                    if path == owner && self.world(&path)?.index_of(rest).is_some() {
                        return self.map_file(&(rest.to_owned(), Some(path))).map(first);
                    }
                } else if self.loader().is_ldtk(&path) {
                    let wanted = format!("{}/{rest}", without_extension(&path));
                    let MapFile { names, levels } = self.map_file(&(path, None))?;
                    if let Some(index) =
                        names.iter().position(|level| [level, without_extension(level)].contains(&&*wanted))
                    {
                        return Ok(Some(Level { file: levels, index }));
                    }
                }
            }
        }
        Ok(None)
    }

    /// The Tiled world that lists a map: the nearest, in its folder or in one above it.
    fn world_of(&self, map: &str) -> Option<String> {
        let folders = map.rmatch_indices('/').map(|(slash, _)| &map[..=slash]).chain([""]);
        let is_world = |name: &&String| name.rsplit('.').next().is_some_and(|it| it.eq_ignore_ascii_case("world"));
        let worlds_in = |folder: &str| {
            Vec::from_iter(self.listing(folder).iter().filter(is_world).map(|it| format!("{folder}{it}")))
        };
        folders.flat_map(worlds_in).filter(|path| self.format_of(path).is_some_and(|it| it.is_on)).find(|path| {
            self.world(path).map_err(|fault| self.warn(fault)).is_ok_and(|world| world.index_of(map).is_some())
        })
    }

    /// The name of a level that only its LDtk project or its Tiled world knows.
    fn stored_level(&self, id: AssetId) -> Option<String> {
        let holders = ["world", "ldtk", "json"].into_iter().flat_map(|wanted| {
            self.paths().iter().filter(move |path| extension(path) == wanted && self.format_of(path).is_some())
        });
        holders.into_iter().find_map(|path| {
            let names = match extension(path).as_str() {
                "world" => self.world(path).ok()?.names(path),
                _ => self.loader().is_ldtk(path).then(|| self.map_file(&(path.clone(), None)))?.ok()?.names,
            };
            let mut both_ways = names.iter().flat_map(|name| [name, without_extension(name)]);
            both_ways.find(|name| xxh3_64(name.as_bytes()) == id.hash).map(str::to_owned)
        })
    }
}
