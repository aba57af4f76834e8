//! The scenes' files, written as an editor would.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use crate::recipe::{self, MAP_SIDE};

/// Writes one of `tiles.tmx`, `cave.tmx` and `crt.wgsl`, with what it needs.
pub fn write(folder: &Path, name: &str) -> anyhow::Result<()> {
    let [ground, middle, top] = recipe::layers();
    let layers = match name {
        "tiles.tmx" => vec![("", ground), ("", middle), ("", top)],
        "cave.tmx" => vec![("", ground), ("solid", middle.into_iter().map(recipe::wall).collect())],
        _ => return Ok(fs::write(folder.join(name), include_str!("crt.wgsl"))?),
    };
    let mut encoder = png::Encoder::new(fs::File::create(folder.join("tiles.png"))?, 128, 128);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&recipe::picture(128, recipe::tiles))?;

    let (size, tile_size) = (format!(r#"width="{MAP_SIDE}" height="{MAP_SIDE}""#), r#"tilewidth="16" tileheight="16""#);
    let mut map = format!(r#"<map orientation="orthogonal" {size} {tile_size}>"#);
    write!(map, r#"<tileset firstgid="1" {tile_size}><image source="tiles.png"/></tileset>"#)?;
    for (name, layer) in layers {
        let cells: Vec<String> = layer.iter().map(|cell| cell.map_or(0, |tile| tile + 1).to_string()).collect();
        write!(map, r#"<layer name="{name}" {size}><data encoding="csv">{}</data></layer>"#, cells.join(","))?;
    }
    Ok(fs::write(folder.join(name), map + "</map>")?)
}
