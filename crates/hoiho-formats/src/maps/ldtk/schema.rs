//! The parts of LDtk's JSON that a game needs, from version 0.9 on. What versions differ in is optional.

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an LDtk project")]
pub struct Project {
    #[serde(default)]
    pub defs: Definitions,
    pub world_layout: Option<String>,
    pub levels: Option<Vec<Level>>,
    pub worlds: Option<Vec<World>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a world")]
pub struct World {
    pub identifier: String,
    pub world_layout: Option<String>,
    #[serde(default)]
    pub levels: Vec<Level>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "definitions")]
pub struct Definitions {
    pub layers: Vec<LayerDefinition>,
    pub entities: Vec<EntityDefinition>,
    pub tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a layer definition")]
pub struct LayerDefinition {
    pub uid: i64,
    pub int_grid_values: Vec<IntGridValue>,
    pub int_grid_values_groups: Vec<IntGridGroup>,
    pub parallax_factor_x: f32,
    pub parallax_factor_y: f32,
    pub parallax_scaling: bool,
    pub tile_pivot_x: f32,
    pub tile_pivot_y: f32,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an IntGrid value")]
pub struct IntGridValue {
    /// Without it, values count from 1 in the order of the list.
    pub value: Option<u32>,
    pub identifier: Option<String>,
    pub color: Option<String>,
    pub group_uid: Option<i64>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "a group of IntGrid values")]
pub struct IntGridGroup {
    pub uid: i64,
    pub identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an entity definition")]
pub struct EntityDefinition {
    pub uid: i64,
    pub width: u32,
    pub height: u32,
    pub tags: Vec<String>,
    pub render_mode: Option<String>,
    pub tile_render_mode: Option<String>,
    pub tile_opacity: Option<f32>,
    /// Top, right, bottom and left.
    pub nine_slice_borders: Vec<u16>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a tileset")]
pub struct Tileset {
    pub uid: i64,
    pub identifier: String,
    /// The icons that are built into the editor have none.
    pub rel_path: Option<String>,
    pub tile_grid_size: u16,
    pub enum_tags: Vec<EnumTag>,
    pub custom_data: Vec<CustomData>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an enum tag")]
pub struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a tile's custom data")]
pub struct CustomData {
    pub tile_id: u32,
    pub data: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a level")]
pub struct Level {
    pub identifier: String,
    pub iid: Option<String>,
    #[serde(default)]
    pub world_x: f32,
    #[serde(default)]
    pub world_y: f32,
    #[serde(default)]
    pub world_depth: i64,
    pub px_wid: u32,
    pub px_hei: u32,
    #[serde(rename = "__bgColor")]
    pub color: Option<String>,
    pub bg_rel_path: Option<String>,
    pub bg_pos: Option<String>,
    pub bg_pivot_x: Option<f32>,
    pub bg_pivot_y: Option<f32>,
    #[serde(rename = "__bgPos")]
    pub background_place: Option<BackgroundPlace>,
    pub external_rel_path: Option<String>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
    /// Front to back.
    pub layer_instances: Option<Vec<Layer>>,
    /// The file that it was read from.
    #[serde(skip)]
    pub path: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "the place of a background")]
pub struct BackgroundPlace {
    pub top_left_px: [f32; 2],
    pub scale: [f32; 2],
    pub crop_rect: [f32; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a layer")]
pub struct Layer {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub columns: i64,
    #[serde(rename = "__cHei")]
    pub rows: i64,
    #[serde(rename = "__gridSize")]
    pub grid_size: u32,
    #[serde(rename = "__opacity")]
    pub opacity: Option<f32>,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub offset_x: f32,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub offset_y: f32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<i64>,
    pub layer_def_uid: Option<i64>,
    pub visible: Option<bool>,
    #[serde(default)]
    pub int_grid_csv: Vec<u32>,
    #[serde(default)]
    pub auto_layer_tiles: Vec<Tile>,
    #[serde(default)]
    pub grid_tiles: Vec<Tile>,
    #[serde(default)]
    pub entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
#[serde(expecting = "a tile")]
pub struct Tile {
    pub px: [f32; 2],
    pub src: [u32; 2],
    /// Bit 0 flips x, and bit 1 flips y.
    #[serde(rename = "f", default)]
    pub flips: u8,
    #[serde(rename = "t")]
    pub id: Option<u32>,
    #[serde(rename = "a")]
    pub opacity: Option<f32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an entity")]
pub struct Entity {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    pub iid: Option<String>,
    pub def_uid: Option<i64>,
    pub px: [f32; 2],
    #[serde(rename = "__pivot", default)]
    pub pivot: [f32; 2],
    pub width: Option<u32>,
    pub height: Option<u32>,
    #[serde(rename = "__tile")]
    pub tile: Option<TileRectangle>,
    #[serde(default)]
    pub field_instances: Vec<Field>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a rectangle of a tileset")]
pub struct TileRectangle {
    pub tileset_uid: i64,
    pub x: u32,
    pub y: u32,
    pub w: u32,
    pub h: u32,
    /// The same four, before 1.0.
    pub src_rect: Option<[u32; 4]>,
}

#[derive(Deserialize)]
#[serde(expecting = "a field")]
pub struct Field {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type", default)]
    pub kind: String,
    #[serde(rename = "__value", default)]
    pub value: Value,
}
