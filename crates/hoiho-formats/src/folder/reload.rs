//! Making the next version of a folder, in which only what has changed is read again.

use std::collections::BTreeSet;
use std::sync::Arc;

use hoiho_core::Error;
use hoiho_core::assets::{Lazy, Weighed, lock};

use super::{AssetFolder, Entry, Loaded};
use crate::files::extension;

struct Reload<'a> {
    changed: &'a BTreeSet<String>,
    /// Whether a file has come or gone.
    has_other_names: bool,
    faults: Vec<Error>,
}

impl AssetFolder {
    /// The folder as it is after these [changes](crate::Files::changes). Where a file that was in use is now broken, the old
    /// version stays, and the fault is returned at each reload until it is mended.
    pub fn reloaded(&self, changed: &BTreeSet<String>) -> (Arc<Self>, Vec<Error>) {
        let new = Self::on(self.lasting.clone());
        lock(&new.names).clone_from(&lock(&self.names));
        let mut listings = lock(&self.listings).clone();
        let mut came_or_went = Vec::new();
        for (folder, old) in listings.extract_if(.., |folder, _| changed.contains(folder)) {
            let now = new.listing(&folder);
            let (old, now) = (BTreeSet::from_iter(old.iter()), BTreeSet::from_iter(now.iter()));
            came_or_went.extend(old.symmetric_difference(&now).map(|name| extension(name)));
        }
        lock(&new.listings).append(&mut listings);
        // No map refers to its project, and it may lie in any folder above.
        let has_other_project = came_or_went.iter().any(|extension| extension == "tiled-project");

        let mut reload = Reload { changed, has_other_names: !came_or_went.is_empty(), faults: Vec::new() };
        // A file that is gone is no fault of its own. It is reported by whatever still asks for it.
        let unless_gone = |path: &str, outcome: Result<(), Error>| {
            outcome.or_else(|fault| new.files().open(path).map_or(Ok(()), |_| Err(fault)))
        };
        reload.carry(&self.pictures, &new.pictures, false, |key, old| {
            unless_gone(&key.0, new.picture(key).and_then(|it| like(&it.textures, &old.textures)))
        });
        reload.carry(&self.artworks, &new.artworks, false, |path, _| unless_gone(path, new.artwork(path).map(drop)));
        reload.carry(&self.worlds, &new.worlds, false, |path, _| unless_gone(path, new.world(path).map(drop)));
        reload.carry(&self.maps, &new.maps, has_other_project, |key @ (path, world), _| {
            let has_left = |world| new.world(world).ok().is_none_or(|world| world.index_of(path).is_none());
            if world.as_ref().is_some_and(has_left) { Ok(()) } else { unless_gone(path, new.map_file(key).map(drop)) }
        });
        reload.carry(&self.tilesets, &new.tilesets, has_other_project, |path, _| {
            unless_gone(path, new.tileset_file(path).map(drop))
        });
        reload.carry(&self.fonts, &new.fonts, false, |path, _| unless_gone(path, new.font_file(path).map(drop)));
        reload.carry(&self.sounds, &new.sounds, false, |path, old| {
            unless_gone(path, new.sound_file(path).and_then(|it| like(&it, old)))
        });
        reload.carry(&self.shaders, &new.shaders, false, |path, _| unless_gone(path, new.shader_file(path).map(drop)));
        reload.carry(&self.data, &new.data, false, |path, old| {
            unless_gone(path, new.data_file(path).and_then(|it| it.parse_like(old)))
        });
        reload.carry(&self.languages, &new.languages, false, |code, old| {
            // One that was broken from the start is no better than the new one.
            let fault = new.language_files(code).faults.first().cloned();
            if old.faults.is_empty() { fault.map_or(Ok(()), Err) } else { Ok(()) }
        });
        // A broken picture is the fault of all that show it too.
        reload.faults.dedup();
        (new.clone(), reload.faults)
    }
}

/// Loads a value if the one that it replaces was loaded.
fn like<T: Weighed>(new: &Arc<Lazy<T>>, old: &Lazy<T>) -> Result<(), Error> {
    if old.is_loaded() { new.get().map(drop) } else { Ok(()) }
}

impl Reload<'_> {
    /// `load` must put the new version of an entry in `new`, and say whether it can take the old one's place.
    fn carry<K: Ord + Clone, T: Clone>(
        &mut self,
        old: &Loaded<K, T>,
        new: &Loaded<K, T>,
        all_are_stale: bool,
        load: impl Fn(&K, &T) -> Result<(), Error>,
    ) {
        let entries = lock(&old.0).clone();
        for (key, entry) in entries {
            let is_stale = all_are_stale
                || entry.is_outdated
                || entry.inputs.awaits_files && self.has_other_names
                || !entry.inputs.files.is_disjoint(self.changed);
            if !is_stale {
                lock(&new.0).insert(key, entry);
            } else if let Ok(value) = &entry.value
                && let Err(fault) = load(&key, value)
            {
                self.faults.push(fault);
                lock(&new.0).insert(key, Entry { is_outdated: true, ..entry });
            }
        }
    }
}
