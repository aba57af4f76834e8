//! Tiled's `.world` files, which say where maps lie beside each other.

use std::collections::BTreeMap;
use std::sync::Arc;

use hoiho_core::Error;
use hoiho_core::assets::map::MapData;
use hoiho_core::math::{Vec2, vec2};
use serde::Deserialize;

use crate::files::{extension, split};
use crate::text::exact_text;
use crate::wording::from_json;
use crate::{Loader, decode_text};

/// Each is tried on every file of the folder.
const MOST_PATTERNS: usize = 64;

const EMPTY: &str = "the world has no maps";

pub struct World {
    /// Each path with its position.
    pub maps: Vec<(String, Vec2)>,
    by_path: BTreeMap<String, usize>,
    path: String,
    /// Those of the maps, as seen through this world's own path.
    names: Arc<[String]>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a Tiled world")]
struct Saved {
    maps: Vec<Listed>,
    patterns: Vec<Pattern>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a map of the world")]
struct Listed {
    file_name: String,
    #[serde(default)]
    x: f32,
    #[serde(default)]
    y: f32,
}

/// Stands for the maps whose names hold their column and row.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a pattern")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f32>,
    multiplier_y: Option<f32>,
    #[serde(default)]
    offset_x: f32,
    #[serde(default)]
    offset_y: f32,
}

/// Other engines have files that end in `.world` too.
pub fn is_world(bytes: &[u8]) -> bool {
    let text = decode_text(bytes);
    text.contains("\"maps\"") || text.contains("\"patterns\"")
}

impl World {
    /// The path of its first map. `shown` is its own, for the error.
    pub fn first(&self, shown: &str) -> Result<&String, Error> {
        self.maps.first().map(|(map, _)| map).ok_or_else(|| hoiho_core::base::error_in(shown, EMPTY))
    }

    pub fn index_of(&self, map: &str) -> Option<usize> {
        self.by_path.get(map).copied()
    }

    /// The names of its maps in the assets, if it has this name itself.
    pub fn names(&self, name: &str) -> Arc<[String]> {
        if name == self.path { self.names.clone() } else { names_of(name, &self.maps) }
    }
}

fn names_of(world: &str, maps: &[(String, Vec2)]) -> Arc<[String]> {
    maps.iter().map(|(map, _)| format!("{world}/{map}")).collect()
}

impl Loader {
    pub(crate) fn read_world(&mut self, path: &str) -> Result<World, Error> {
        let (shown, bytes) = (self.show(path), self.read(path)?);
        let Saved { maps: listed, patterns } = from_json(&shown, &exact_text(&shown, &bytes)?)?;
        if patterns.len() > MOST_PATTERNS {
            return Err(self.error(path, format_args!("there are more patterns than the limit of {MOST_PATTERNS}")));
        }
        let mut maps = Vec::new();
        for Listed { file_name, x, y } in listed {
            match self.resolve(path, &file_name) {
                Ok(map) => maps.push((map, vec2(x, y))),
                Err(cause) => self.warn_of(path, format_args!("the world refers to {cause}")),
            }
        }
        for pattern in patterns {
            maps.extend(self.matches(split(path).0, &pattern).map_err(|cause| self.error(path, cause))?);
        }
        let mut by_path = BTreeMap::new();
        maps.retain(|(map, _)| {
            let (is_tiled, index) = (["tmx", "tmj", "json", "xml"].contains(&extension(map).as_str()), by_path.len());
            is_tiled && *by_path.entry(map.clone()).or_insert(index) == index
        });
        if maps.is_empty() {
            self.warn_of(path, EMPTY);
        }
        let names = names_of(path, &maps);
        names.iter().for_each(|name| _ = self.folder.learn(name));
        Ok(World { maps, by_path, path: path.to_owned(), names })
    }

    #[cfg(feature = "tiled")]
    fn matches(&mut self, folder: &str, pattern: &Pattern) -> Result<Vec<(String, Vec2)>, String> {
        let unfit = |cause: &dyn std::fmt::Display| format!("the pattern \"{:.60}\" {cause}", pattern.regexp);
        let regexp = regex_lite::RegexBuilder::new(&pattern.regexp).size_limit(1 << 16).build();
        let regexp = regexp.map_err(|error| unfit(&format_args!("is broken: {error}")))?;
        if regexp.captures_len() != 3 {
            return Err(unfit(&"must have two groups in brackets, for x and y"));
        }
        self.inputs.awaits_files = true;
        let steps = vec2(pattern.multiplier_x.unwrap_or(1.0), pattern.multiplier_y.unwrap_or(1.0));
        let place = |name: &String| {
            let groups = regexp.captures(name)?;
            let [x, y] =
                [1, 2].map(|group| groups.get(group).and_then(|it| it.as_str().parse::<i32>().ok()).unwrap_or(0));
            Some((
                format!("{folder}{name}"),
                vec2(x as f32, y as f32) * steps + vec2(pattern.offset_x, pattern.offset_y),
            ))
        };
        Ok(self.folder.listing(folder).iter().filter_map(place).collect())
    }

    #[cfg(not(feature = "tiled"))]
    fn matches(&mut self, _: &str, _: &Pattern) -> Result<Vec<(String, Vec2)>, String> {
        Err(crate::loader::needs_feature("tiled"))
    }

    /// A map as one of the levels of a world that goes by `name`, and its own name there.
    pub(crate) fn map_in_world(&mut self, path: &str, world: &str, name: &str) -> Result<(String, MapData), Error> {
        self.inputs.files.insert(world.to_owned());
        let world = self.folder.world(&world.to_owned())?;
        // The world may list more maps once there are more files.
        self.inputs.awaits_files = true;
        let index = world.index_of(path).ok_or_else(|| self.error(&world.path, format_args!("{path} is not in it")))?;
        let (levels, world_position) = (world.names(name), world.maps[index].1);
        let (_, map) = self.read_map(path, path)?.swap_remove(0);
        Ok((levels[index].clone(), MapData { levels, world_position, ..map }))
    }
}
