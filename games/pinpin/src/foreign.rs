//! Guesses for maps that were not made for PinPin: how they are seen, what is solid, and where things can stand.
//!
//! A map can settle the first with the property `view` (`side` or `top`), and the others in the usual ways.

use hoiho::prelude::*;
use hoiho::{MapLayer, Tile};

use crate::penguin;
use crate::terrain::Terrain;

const SCENERY: [&str; 7] = ["sky", "background", "back", "bg", "parallax", "cloud", "deco"];
const FLOORS: [&str; 6] = ["ground", "platform", "terrain", "level", "main", "block"];
const OBSTACLES: [&str; 5] = ["wall", "obstacle", "block", "building", "fence"];
const STARTS: [&str; 7] = ["start", "player", "spawn", "hero", "playerstart", "player_start", "pinpin"];

/// Whether a word of the layer's name starts with one of these, in any letter case.
pub fn has_word(layer: MapLayer<'_>, beginnings: &[&str]) -> bool {
    let begins = |word: &str, start: &str| word.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start));
    let mut words = layer.name().split(|letter: char| !letter.is_alphabetic());
    words.any(|word| beginnings.iter().any(|start| begins(word, start)))
}

/// Makes a likely layer solid if nothing is, and returns whether the map is seen from above.
pub fn settle_view_and_solids(tick: &Tick, map: &mut TileMap) -> bool {
    let view = tick.map(map);
    let bounds = view.bounds();
    let cells = (bounds.size() / view.tile_size()).element_product();
    let layers: Vec<_> = view.layers().map(|layer| (layer, layer.tiles().count() as f32 / cells)).collect();
    let solids = || view.layers().flat_map(MapLayer::tiles).filter(|tile| tile.is_solid());
    let has_solids = solids().next().is_some();
    // From the side, solid ground lies mostly below; from above, walls are all round.
    let (low, high) = solids().fold((0, 0), |(low, high), tile| {
        let depth = (tile.rect().center().y - bounds.min.y) / bounds.height();
        (low + u64::from(depth > 0.6), high + u64::from(depth < 0.4))
    });
    let has_a_floor = layers.iter().any(|&(layer, filled)| filled > 0.9 && !has_word(layer, &SCENERY));
    let ground = layers
        .iter()
        .filter(|&&(layer, filled)| layer.is_visible() && filled > 0.0 && filled <= 0.9)
        .max_by_key(|&&(layer, filled)| (has_word(layer, &FLOORS), !has_word(layer, &SCENERY), (filled * 1e6) as u32));
    let top_down = match view.properties().text("view") {
        Some(said) => said.eq_ignore_ascii_case("top"),
        None if !view.is_orthogonal() => true,
        None if has_solids => has_a_floor && low * 2 <= high * 3,
        None => has_a_floor || ground.is_none(),
    };

    let names: Vec<String> = match ground {
        _ if has_solids => Vec::new(),
        Some((layer, _)) if !top_down => vec![layer.name().to_owned()],
        _ => view.layers().filter(|layer| has_word(*layer, &OBSTACLES)).map(|layer| layer.name().to_owned()).collect(),
    };
    names.iter().for_each(|name| map.set_solid(tick, name, true));
    top_down
}

/// The map's own start, or else the first place where a penguin can stand: from the left, or from the middle.
pub fn start(tick: &Tick, terrain: &Terrain) -> Vec2 {
    let view = tick.map(&terrain.map);
    let is_start =
        |object: &MapObject<'_>| STARTS.iter().any(|word| object.is(word) || object.name().eq_ignore_ascii_case(word));
    if let Some(rect) = view.objects().find(is_start).map(MapObject::rect) {
        return vec2(rect.center().x, rect.max.y);
    }
    let bounds = terrain.bounds;
    let wished = if terrain.top_down {
        bounds.center()
    } else {
        vec2(bounds.min.x + 2.5 * view.tile_size().x, bounds.center().y)
    };
    // From the side, being at the left matters more than the height.
    let remoteness = |place: Vec2| ((place - wished) * vec2(1.0, if terrain.top_down { 1.0 } else { 0.1 })).length();
    let mut best: Option<Vec2> = None;
    for tile in floor_tiles(view, terrain) {
        if best.is_none_or(|best| remoteness(tile.rect().center()) < remoteness(best)) {
            best = footing(view, terrain, tile).or(best);
        }
    }
    best.unwrap_or(bounds.center())
}

/// Up to this many places where a penguin can stand, from all over the map.
pub fn scatter(tick: &Tick, terrain: &Terrain, count: usize) -> Vec<Vec2> {
    let view = tick.map(&terrain.map);
    let share = count as f32 / floor_tiles(view, terrain).count() as f32;
    let picked = floor_tiles(view, terrain).filter(|_| tick.chance(share));
    picked.filter_map(|tile| footing(view, terrain, tile)).take(count).collect()
}

/// From above, any tile that is not solid. From the side, solid ones with no other on top.
fn floor_tiles<'a>(view: MapView<'a>, terrain: &'a Terrain) -> impl Iterator<Item = Tile<'a>> {
    view.layers().flat_map(move |layer| {
        let is_covered = move |tile: &Tile<'_>| {
            layer.tile_at(tile.rect().center() - vec2(0.0, tile.rect().height())).is_some_and(|above| above.is_solid())
        };
        layer
            .tiles()
            .filter(move |tile| if terrain.top_down { !tile.is_solid() } else { tile.is_solid() && !is_covered(tile) })
    })
}

/// Where a penguin would stand on a tile, if there is room.
fn footing(view: MapView<'_>, terrain: &Terrain, tile: Tile<'_>) -> Option<Vec2> {
    let (rect, size) = (tile.rect(), penguin::STANDING * terrain.scale);
    let [top, bottom] = [rect.min.y - 1.0, rect.max.y].map(|y| vec2(rect.center().x, y));
    let feet = if terrain.top_down { bottom } else { view.ray(top, bottom)?.point };
    // The outside of a level's roof is no place to be.
    let is_inside = terrain.top_down || feet.y > terrain.bounds.min.y;
    (is_inside && !view.overlaps_solid(Body::new(feet, size).rect())).then_some(feet)
}

/// Whether a penguin can stand anywhere.
pub fn has_footing(tick: &Tick, terrain: &Terrain) -> bool {
    let view = tick.map(&terrain.map);
    floor_tiles(view, terrain).any(|tile| footing(view, terrain, tile).is_some())
}
