//! `hoiho map`, run as a user runs it.

use std::path::Path;
use std::process::{Command, Output};

use hoiho_formats::{Loader, MemoryFiles};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../hoiho-formats/tests/maps/data");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn run(flags: &str, last: &[&Path]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hoiho"));
    command.current_dir(DATA).arg("map").args(flags.split_whitespace()).args(last).output().unwrap()
}

/// The width and the pixels of a PNG.
fn picture(path: &Path) -> (u16, Vec<u32>) {
    let files = MemoryFiles { prefix: "", files: [("a.png".to_owned(), std::fs::read(path).unwrap().into())].into() };
    let texture = Loader::new(&files).image("a.png").unwrap();
    (texture.rect().width, texture.pixels().to_vec())
}

fn render(flags: &str, map: &[&Path]) -> (u16, Vec<u32>) {
    let out = Path::new(SCRATCH).join(flags.replace(|letter: char| !letter.is_alphanumeric(), "-") + ".png");
    let Output { status, stderr, .. } = run(&format!("render {flags} -o"), &[&[&*out], map].concat());
    assert!(status.success(), "{flags}: {}", String::from_utf8_lossy(&stderr));
    picture(&out)
}

#[test]
fn render_draws_what_tiled_draws() {
    let cases = [
        ("negative-chunks/map.tmx", "negative-chunks/map"),
        ("template-gid/map.tmx --objects", "template-gid/map"),
        ("animation-first-frame/map.tmx --time-ms 101", "animation-first-frame/map.t101"),
    ];
    for (flags, expected) in cases {
        let expected = picture(&Path::new(DATA).join(format!("cases/{expected}.ref.png")));
        assert!(render(&format!("cases/{flags}"), &[]) == expected, "{flags}");
    }
    assert!(render("cases/template-gid/map.tmx", &[]).1.iter().all(|pixel| *pixel == 0));
}

#[test]
fn render_joins_the_parts_of_a_wide_picture() {
    let map = Path::new(SCRATCH).join("wide.tmx");
    let layer = format!(r#"<imagelayer offsetx="-3" repeatx="1"><image source="{DATA}/letters.png"/></imagelayer>"#);
    std::fs::write(&map, format!(r#"<map width="2100" height="1" tilewidth="2" tileheight="2">{layer}</map>"#))
        .unwrap();
    let (width, pixels) = render("--tick-rate 50", &[&map]);
    let expected = [b"abefijmn", b"cdghklop"].into_iter().flat_map(|row| row.iter().cycle().take(4203));
    assert!(width == 4203 && pixels.iter().map(|pixel| *pixel as u8).eq(expected.copied()));
}

#[test]
fn check_lists_the_levels_that_render_can_pick() {
    let listed = String::from_utf8(run("check ldtk/world.ldtk", &[]).stdout).unwrap();
    assert_eq!(listed, "Beach: 6x4 pixels, 3 layers, 1 object\nCave: 7x4 pixels, 4 layers, 1 object\n");
    assert_eq!([render("ldtk/world.ldtk", &[]).0, render("ldtk/world.ldtk --level Cave", &[]).0], [6, 7]);
}

#[test]
fn a_fault_is_one_line_and_exit_code_1() {
    let cases = [
        ("check gone.tmx", "gone.tmx: there is no such file"),
        ("check letters.png", "letters.png: this is not a map from Tiled (.tmx, .tmj), LDtk (.ldtk) or Mappy (.fmp)"),
        ("check tour/tiles.tsx", "tiles.tsx: this is a tileset; give a map that uses it"),
        (
            "render ldtk/world.ldtk --level cave -o gone/a.png",
            "there is no level named \"cave\"; did you mean \"Cave\"?",
        ),
        ("render tour/map.tmx -o gone/a.png", "error: gone/a.png: "),
    ];
    for (flags, cause) in cases {
        let Output { status, stderr, .. } = run(flags, &[]);
        let message = String::from_utf8(stderr).unwrap();
        assert!(status.code() == Some(1) && message.lines().count() == 1 && message.contains(cause), "{message}");
    }
}

#[test]
fn render_writes_over_no_file_that_the_map_needs() {
    let folder = tempfile::tempdir().unwrap();
    let [map, tiles, link] = ["m.tmx", "tiles.png", "link.png"].map(|name| folder.path().join(name));
    let layer = r#"<imagelayer><image source="tiles.png"/></imagelayer>"#;
    std::fs::write(&map, format!(r#"<map width="1" height="1" tilewidth="2" tileheight="2">{layer}</map>"#)).unwrap();
    std::fs::copy(Path::new(DATA).join("letters.png"), &tiles).and_then(|_| std::fs::hard_link(&tiles, &link)).unwrap();
    for input in [&map, &tiles, &link] {
        let before = std::fs::read(input).unwrap();
        let Output { status, stderr, .. } = run("render -o", &[input, &map]);
        assert!(status.code() == Some(1) && String::from_utf8(stderr).unwrap().contains("the map needs this file"));
        assert_eq!(std::fs::read(input).unwrap(), before);
    }
}
