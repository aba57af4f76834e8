//! LDtk projects. Each level becomes a map, whose coordinates start at its own top left corner.

mod entities;
mod fields;
mod level;
mod schema;
mod tiles;
mod tileset;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use hoiho_core::Error;
use hoiho_core::assets::Pixels;
use hoiho_core::assets::map::MapData;
use hoiho_core::base::error_in;
use hoiho_core::math::{Vec2, vec2};
use serde::de::DeserializeOwned;

use self::schema::{EntityDefinition, LayerDefinition, Level, Project, World};
use self::tileset::Tileset;
use super::limits::Budget;
use crate::Loader;
use crate::text::exact_text;
use crate::wording::from_json;

/// One project being read.
struct Reader<'r> {
    loader: &'r mut Loader,
    path: &'r str,
    /// Shared by all the levels.
    budget: Budget,
    layers: BTreeMap<i64, &'r LayerDefinition>,
    entities: BTreeMap<i64, &'r EntityDefinition>,
    tilesets: BTreeMap<i64, &'r schema::Tileset>,
    /// Only those that are used, so a project loads without the pictures that serve the editor alone.
    loaded_tilesets: BTreeMap<i64, Rc<Tileset>>,
    /// Entities are numbered through the whole project, so that a reference can lead to another level.
    entity_ids: BTreeMap<&'r str, u32>,
    entities_read: u32,
}

/// The levels, each with its name in the assets: `folder/Level`, or `folder/World/Level` where worlds have names.
pub fn read(loader: &mut Loader, path: &str, bytes: &[u8], folder: &str) -> Result<Vec<(String, MapData)>, Error> {
    let Project { defs, world_layout, levels, worlds } = parse(loader, path, bytes)?;
    let mut worlds = worlds.unwrap_or_default();
    worlds.insert(0, World { identifier: String::new(), world_layout, levels: levels.unwrap_or_default() });
    let mut files: BTreeSet<String> = [path.to_owned()].into();
    for level in worlds.iter_mut().flat_map(|world| &mut world.levels) {
        fetch(loader, path, level, &mut files)?;
    }

    let layers = worlds.iter().flat_map(|world| &world.levels).flat_map(Level::layers);
    let entities = (1..).zip(layers.flat_map(|layer| &layer.entity_instances));
    let mut reader = Reader {
        loader,
        path,
        budget: Budget::default(),
        layers: defs.layers.iter().map(|layer| (layer.uid, layer)).collect(),
        entities: defs.entities.iter().map(|entity| (entity.uid, entity)).collect(),
        tilesets: defs.tilesets.iter().map(|tileset| (tileset.uid, tileset)).collect(),
        loaded_tilesets: BTreeMap::new(),
        entity_ids: entities.filter_map(|(id, entity)| Some((entity.iid.as_deref()?, id))).collect(),
        entities_read: 0,
    };
    worlds.iter().flat_map(|world| &world.levels).try_for_each(|level| reader.measure(level))?;
    let mut maps = Vec::new();
    for world in &worlds {
        maps.extend(reader.world(world, folder)?);
    }
    if maps.is_empty() { Err(reader.loader.error(path, "the project has no levels")) } else { Ok(maps) }
}

fn parse<T: DeserializeOwned>(loader: &Loader, path: &str, bytes: &[u8]) -> Result<T, Error> {
    let shown = loader.show(path);
    from_json(&shown, &exact_text(&shown, bytes)?)
}

/// Replaces a level that is saved in a file of its own with what is in that file.
fn fetch(loader: &mut Loader, project: &str, level: &mut Level, files: &mut BTreeSet<String>) -> Result<(), Error> {
    level.path = project.to_owned();
    let Some(reference) = level.external_rel_path.as_ref().filter(|_| level.layer_instances.is_none()) else {
        return Ok(());
    };
    let shown = loader.show(project);
    let refers = |cause| error_in(&shown, format_args!("the level \"{}\" refers to {cause}", level.identifier));
    let path = loader.resolve(project, reference).map_err(refers)?;
    if !files.insert(path.clone()) {
        return Err(refers(format!("\"{reference}\", which is the project itself (a cycle) or another level's file")));
    }
    let bytes = loader.read(&path)?;
    let saved: Level = parse(loader, &path, &bytes)?;
    if saved.layer_instances.is_none() {
        return Err(loader.error(&path, "the level has no layers; a level's file cannot refer on, as in a cycle"));
    }
    *level = Level { path, ..saved };
    Ok(())
}

impl Reader<'_> {
    fn world(&mut self, world: &World, folder: &str) -> Result<Vec<(String, MapData)>, Error> {
        let folder =
            if world.identifier.is_empty() { folder.to_owned() } else { format!("{folder}/{}", world.identifier) };
        // The assets answer to a name with or without its extension, so one is added: a level's name may have a dot.
        let names: Arc<[String]> = world.levels.iter().map(|it| format!("{folder}/{}.ldtk", it.identifier)).collect();
        // A world that is a row or a column of levels saves no positions.
        let direction = match world.world_layout.as_deref() {
            Some("LinearHorizontal") => Some(Vec2::X),
            Some("LinearVertical") => Some(Vec2::Y),
            _ => None,
        };
        let mut before = Vec2::ZERO;
        let maps = world.levels.iter().zip(names.iter()).map(|(level, name)| {
            let world_position = direction.map_or(vec2(level.world_x, level.world_y), |direction| before * direction);
            before += level.size();
            Ok((name.clone(), MapData { world_position, levels: names.clone(), ..self.level(level)? }))
        });
        maps.collect()
    }

    /// A picture that the project refers to.
    fn image(&mut self, owner: std::fmt::Arguments<'_>, reference: &str) -> Result<Pixels, Error> {
        let path = self.loader.resolve(self.path, reference);
        let path = path.map_err(|cause| self.loader.error(self.path, format_args!("{owner} refers to {cause}")))?;
        self.loader.picture(&path, crate::art::Opacity::Plain)
    }
}
