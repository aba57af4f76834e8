//! A tileset's terrain sets, as Tiled has saved them since 1.5.

use std::collections::BTreeMap;

use hoiho_core::Error;
use hoiho_core::assets::map::{TerrainSet, TerrainTile};

use super::node::{Node, whole};

/// `indices` leads from a tile's id to its index in the map.
pub fn read(tileset: &Node<'_>, indices: &BTreeMap<u32, u32>) -> Result<Vec<TerrainSet>, Error> {
    let mut probabilities = BTreeMap::new();
    for tile in tileset.all("tile") {
        probabilities.extend(tile.int::<u32>("id")?.zip(tile.number("probability")?));
    }
    let tile = |node: &Node<'_>| {
        let id = whole(node.get("tileid")?)?;
        let colors: Option<Vec<u8>> =
            node.get("wangid")?.trim_matches(['[', ']']).split(',').map(|it| whole(it.trim())).collect();
        let probability = probabilities.get(&id).map_or(1.0, |it| it.max(0.0));
        Some(TerrainTile { tile: *indices.get(&id)?, colors: colors?.try_into().ok()?, probability })
    };
    let set = |set: &Node<'_>| {
        let names = set.all("wangcolor").map(|color| color.string("name")).collect();
        TerrainSet::new(names, set.all("wangtile").filter_map(tile).collect())
    };
    Ok(tileset.all("wangsets").flat_map(|sets| sets.all("wangset")).filter_map(set).collect())
}
