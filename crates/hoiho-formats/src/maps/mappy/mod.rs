//! Mappy's FMP files.
//!
//! A block becomes a tile with a picture on each of its planes. Layer 0 is drawn by several layers of the model, a
//! plane each, so that sprites can go between them.

mod animations;
mod blocks;
mod cells;
mod chunks;
mod graphics;
mod header;

use hoiho_core::assets::map::{Content, Grid, LayerData, MapData, ObjectData, TileData, TileName};
use hoiho_core::math::{Rect, ivec2};
use hoiho_core::{Properties, Property};

use self::blocks::{BACKGROUND, FOREGROUND, KEYED_BACKGROUND};
use self::chunks::{Chunks, Numbers};
use self::header::Header;
use super::limits::Budget;

const LAYER_CHUNKS: [&str; 8] = ["BODY", "LYR1", "LYR2", "LYR3", "LYR4", "LYR5", "LYR6", "LYR7"];

/// The map, or why there is none.
pub fn read(bytes: &[u8]) -> Result<MapData, String> {
    let chunks = Chunks::read(bytes)?;
    let header = Header::read(chunks.required("MPHD")?)?;
    chunks.required("BODY")?;
    let layer_chunks = || (0..).zip(LAYER_CHUNKS).filter_map(|(number, id)| Some((number, id, chunks.get(id)?)));
    let mut budget = Budget::default();
    for _ in layer_chunks() {
        budget.layer_size(header.size.x.into(), header.size.y.into())?;
    }

    let mut tiles = blocks::read(&header, &chunks, &mut budget)?;
    tiles.extend(chunks.get("ANDT").map_or(Ok(Vec::new()), |it| animations::read(&header, it, &mut budget))?);
    // Animations are numbered on from the blocks, and stay themselves when blocks are added.
    for (index, tile) in tiles.iter_mut().enumerate() {
        let (kind, number) = index.checked_sub(header.blocks).map_or((0, index), |animation| (1, animation));
        tile.name = TileName([TileName::key(0, [number as u32, kind]), 0]);
    }
    let mut layers = Vec::new();
    for (number, id, chunk) in layer_chunks() {
        let cells =
            cells::read(&header, header.numbers(chunk), tiles.len()).map_err(|cause| format!("{id}: {cause}"))?;
        let content = Content::Tiles(Grid::full(header.size, cells));
        if number == 0 {
            layers = planes(content, &tiles);
        } else {
            // These often hold markers, and Mappy's libraries neither draw them nor collide with them unasked.
            let layer = LayerData::new(format!("layer {number}"), content);
            layers.push(LayerData {
                visible: false,
                passable: true,
                planes: KEYED_BACKGROUND..FOREGROUND.end,
                ..layer
            });
        }
    }
    if let Some(chunk) = chunks.get("OBDT") {
        let objects = objects(header.numbers(chunk)).ok_or("OBDT: the objects are cut off")?;
        layers.push(LayerData::new("objects", Content::Objects(objects)));
    }

    let (lattice, bounds) = (header.lattice(), header.bounds());
    let properties = chunks.get("ATHR").map(author).unwrap_or_default();
    let (layout, tile_size, tiles) = (lattice.layout, lattice.cell_size, tiles.into());
    Ok(MapData { layout, tile_size, bounds, extent: bounds, properties, tiles, layers, ..MapData::default() }.finish())
}

fn planes(cells: Content, tiles: &[TileData]) -> Vec<LayerData> {
    let view = |name: String, plane: u8| {
        let is_used = tiles.iter().flat_map(|tile| &tile.parts).any(|part| part.plane == plane);
        LayerData { planes: plane..plane + u8::from(is_used), ..LayerData::new(name, Content::Planes(0)) }
    };
    let background = LayerData { planes: BACKGROUND..BACKGROUND + 1, ..LayerData::new("background", cells) };
    let mut layers = vec![
        LayerData { groups: vec!["layer 0".into()], ..background },
        LayerData { visible: false, ..view("keyed background".into(), KEYED_BACKGROUND) },
    ];
    layers.extend((1..).zip(FOREGROUND).map(|(number, plane)| LayerData {
        groups: vec!["layer 0".into(), "foreground".into()],
        ..view(format!("foreground {number}"), plane)
    }));
    layers
}

fn author(chunk: &[u8]) -> Properties {
    // Mappy writes the Windows code page, whose letters are mostly those of Latin-1.
    let line = |bytes: &[u8]| bytes.iter().copied().map(char::from).collect::<String>();
    let lines: Vec<String> = chunk.split(|byte| *byte == 0).take(4).filter(|it| !it.is_empty()).map(line).collect();
    vec![("author".to_owned(), Property::Text(lines.join("\n")))].into()
}

/// The objects of Mappy's Pro edition. Their pictures are not in the file.
fn objects(chunk: Numbers<'_>) -> Option<Vec<ObjectData>> {
    const FIELDS: usize = 19;
    let [first, count, _, size] = chunk.i32s(0)?.map(|value| value as u32 as usize);
    let records = (0..count).map(|index| {
        let fields: [i32; FIELDS] = chunk.i32s(first.checked_add(index.checked_mul(size.max(FIELDS * 4))?)?)?;
        let [x, y, image, tile, _, _, width, height, handle_x, handle_y, _, users @ .., flags] = fields;
        let named = [("image", image), ("tile", tile), ("flags", flags)].map(|(name, value)| (name.to_owned(), value));
        let numbers = (1..).zip(users).map(|(number, value)| (format!("user{number}"), value)).chain(named);
        let position = ivec2(x, y).as_vec2();
        let min = position - ivec2(handle_x, handle_y).as_vec2();
        Some(ObjectData {
            id: index as u32 + 1,
            position,
            rect: Rect { min, max: min + ivec2(width, height).as_vec2() },
            visible: true,
            properties: numbers.map(|(name, value)| (name, Property::Int(value.into()))).collect::<Vec<_>>().into(),
            ..ObjectData::default()
        })
    });
    records.collect()
}
