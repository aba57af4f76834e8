//! How long a map takes to load, beside the `tiled` crate, and how long a frame of it takes to record.
//!
//! Files are in memory. Each time is the least of several runs, in CPU time, so other programs disturb it little.

use std::hint::black_box;
use std::io::{self, Cursor, Write};
use std::path::Path;
use std::sync::Arc;

use base64::Engine;
use cpu_time::ThreadTime;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use hoiho_core::assets::Assets;
use hoiho_core::draw::Recorder;
use hoiho_core::math::Vec2;
use hoiho_core::sim::{ConfigValues, Stage};
use hoiho_core::{Camera, Config, Random, TileMap};
use hoiho_draw::Surface;
use hoiho_formats::{Loader, MemoryFiles, encode_png};

const LAYERS: usize = 3;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Csv,
    Base64,
    Zlib,
    Json,
}

fn main() {
    println!("| Cells, {LAYERS} layers | Quads in 1280x720 | Microseconds to record |\n|---|---|---|");
    [128, 1024, 4096].into_iter().for_each(time_recording);
    println!();
    println!(
        "| Cells, {LAYERS} layers | Encoding | Hoiho ms | `tiled` ms | Hoiho peak bytes | kept | `tiled` peak | kept |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for encoding in [Encoding::Csv, Encoding::Base64, Encoding::Zlib, Encoding::Json] {
        [1024, 2048, 4096].into_iter().for_each(|side| compare_loading(side, encoding));
    }
}

fn compare_loading(side: usize, encoding: Encoding) {
    let files = map_files(side, encoding);
    let cells = side * side * LAYERS;
    let ours = cost(cells, || load(&files));
    let theirs = if matches!(encoding, Encoding::Json) {
        ["-"; 3].map(String::from)
    } else {
        let text: Arc<[u8]> = files.files["map"][..].into();
        let read = |_: &Path| io::Result::Ok(Cursor::new(text.clone()));
        cost(cells, || tiled::Loader::with_reader(read).load_tmx_map("map").expect("the map is valid"))
    };
    let ([our_time, our_peak, our_kept], [time, peak, kept]) = (ours, theirs);
    println!("| {side}x{side} | {encoding:?} | {our_time} | {time} | {our_peak} | {our_kept} | {peak} | {kept} |");
}

fn load(files: &MemoryFiles) -> (TileMap, Assets) {
    let mut assets = Assets::default();
    (Loader::new(files).add_map(&mut assets, "map", "map").expect("the map is valid"), assets)
}

/// Milliseconds, then the bytes for each cell at the peak and afterwards.
fn cost<T>(cells: usize, load: impl Fn() -> T) -> [String; 3] {
    let mut loaded = None;
    let memory = allocation_counter::measure(|| loaded = Some(load()));
    drop(loaded);
    let per_cell = |bytes: f64| format!("{:.1}", bytes / cells as f64);
    let milliseconds = least_seconds(3, || drop(black_box(load()))) * 1e3;
    [format!("{milliseconds:.0}"), per_cell(memory.bytes_max as f64), per_cell(memory.bytes_current as f64)]
}

fn time_recording(side: usize) {
    let (map, assets) = load(&map_files(side, Encoding::Base64));
    let config = ConfigValues::checked(Config::new("").size(1280, 720)).expect("the size is valid");
    let mut recorder = Recorder::new(Arc::new(Stage { config, assets }));
    let (mut frame, mut quads) = (0, 0);
    let seconds = least_seconds(50, || {
        for _ in 0..100 {
            frame += 1;
            let camera = Camera::new(Vec2::splat(side as f32 * 8.0 + (frame % 100) as f32 * 1.5));
            let list = recorder.still(Surface::logical(1280, 720), frame, |canvas| {
                canvas.with_camera(&camera, |world| world.map(&map));
            });
            quads = black_box(list).screen.quads.len();
        }
    });
    println!("| {side}x{side} | {quads} | {:.0} |", seconds * 1e4);
}

fn least_seconds(runs: usize, mut work: impl FnMut()) -> f64 {
    let times = (0..runs).map(|_| {
        let start = ThreadTime::now();
        work();
        start.elapsed().as_secs_f64()
    });
    times.fold(f64::MAX, f64::min)
}

/// Every cell holds one of 256 tiles of 16 pixels, at random.
fn map_files(side: usize, encoding: Encoding) -> MemoryFiles {
    let mut random = Random::new(1);
    let layers: Vec<String> =
        (0..LAYERS).map(|_| layer(side, encoding, (0..side * side).map(|_| random.range(1..257_u32)))).collect();
    let text = if matches!(encoding, Encoding::Json) {
        format!(
            r#"{{"width":{side}, "height":{side}, "tilewidth":16, "tileheight":16, "layers":[{}],
            "tilesets":[{{"firstgid":1, "tilewidth":16, "tileheight":16, "image":"tiles.png"}}]}}"#,
            layers.join(",")
        )
    } else {
        format!(
            r#"<map version="1.10" orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" tileheight="16">
            <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="256" columns="16">
            <image source="tiles.png" width="256" height="256"/></tileset>{}</map>"#,
            layers.concat()
        )
    };
    let tiles = encode_png(256, 256, (0..1 << 16).map(|index| 0xff00_0000 | index)).expect("the size is valid");
    let files = [("map".to_owned(), text.into_bytes().into()), ("tiles.png".to_owned(), tiles.into())];
    MemoryFiles { prefix: "", files: files.into() }
}

fn layer(side: usize, encoding: Encoding, gids: impl Iterator<Item = u32>) -> String {
    let gids: Vec<u32> = gids.collect();
    let csv = || {
        let row = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        gids.chunks(side).map(row).collect::<Vec<_>>().join(",\n")
    };
    let bytes = || gids.iter().flat_map(|gid| gid.to_le_bytes()).collect::<Vec<u8>>();
    let base64 = |bytes: Vec<u8>| base64::engine::general_purpose::STANDARD.encode(bytes);
    let (attributes, text) = match encoding {
        Encoding::Json => return format!(r#"{{"type":"tilelayer", "data":[{}]}}"#, csv()),
        Encoding::Csv => (r#"encoding="csv""#, csv()),
        Encoding::Base64 => (r#"encoding="base64""#, base64(bytes())),
        Encoding::Zlib => {
            let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
            let packed = packer.write_all(&bytes()).and_then(|()| packer.finish()).expect("memory can be written");
            (r#"encoding="base64" compression="zlib""#, base64(packed))
        }
    };
    format!(r#"<layer name="a" width="{side}" height="{side}"><data {attributes}>{text}</data></layer>"#)
}
