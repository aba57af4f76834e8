//! Guesses for maps that were not made for PinPin: how they are seen, what is solid, and where things can stand.
//!
//! A map can settle the first with the property `view` (`side` or `top`), and the others in the usual ways.

use hoiho::prelude::*;
use hoiho::{MapLayer, MapObject, MapView};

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
        let depth = (tile.rect().center().y - bounds.min.y) / bounds.size().y;
        (low + u64::from(depth > 0.6), high + u64::from(depth < 0.4))
    });
    let has_a_floor = layers.iter().any(|&(layer, filled)| filled > 0.9 && !has_word(layer, &SCENERY));
    let ground = layers
        .iter()
        .filter(|&&(layer, filled)| layer.is_visible() && filled > 0.0 && filled <= 0.9)
        .max_by_key(|&&(layer, filled)| (has_word(layer, &FLOORS), !has_word(layer, &SCENERY), (filled * 1e6) as u32));
    let top_down = match view.properties().text("view") {
        Some(said) => said.eq_ignore_ascii_case("top"),
        None if has_solids => has_a_floor && low * 2 <= high * 3,
        None => has_a_floor || ground.is_none(),
    };

    let names: Vec<String> = match ground {
        _ if has_solids => Vec::new(),
        Some((layer, _)) if !top_down => vec![layer.name().to_owned()],
        _ => view.layers().filter(|layer| has_word(*layer, &OBSTACLES)).map(|layer| layer.name().to_owned()).collect(),
    };
    names.iter().for_each(|name| map.make_solid(tick, name));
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
    let (bounds, step) = (terrain.bounds, view.tile_size());
    let first = if terrain.top_down { bounds.center().x } else { bounds.min.x + 2.5 * step.x };
    let columns = (0..(bounds.size().x / step.x) as u32).map(|column| first - bounds.min.x + column as f32 * step.x);
    let mut places = columns.map(|x| vec2(bounds.min.x + x % bounds.size().x, bounds.center().y));
    places.find_map(|place| footing(view, terrain, place)).unwrap_or(bounds.center())
}

/// The nearest point above or below this one at which a penguin can stand.
pub fn footing(view: MapView<'_>, terrain: &Terrain, near: Vec2) -> Option<Vec2> {
    let (step, size) = (view.tile_size().y, penguin::STANDING * terrain.scale);
    let level = terrain.bounds.min.y + ((near.y - terrain.bounds.min.y) / step).round() * step;
    let rows = (0..2 * (terrain.bounds.size().y / step) as i32).map(|n| if n % 2 == 0 { n / 2 } else { -n / 2 - 1 });
    rows.map(|row| vec2(near.x, level + row as f32 * step)).find_map(|feet| {
        let body = Body::new(feet, size).rect();
        if !terrain.bounds.contains(body.min) || !terrain.bounds.contains(body.max) || view.overlaps_solid(body) {
            None
        } else if terrain.top_down {
            view.tiles_at(body.center()).next().map(|_| feet)
        } else {
            view.ray(feet - Vec2::Y, feet + vec2(0.0, step)).map(|hit| hit.point)
        }
    })
}
