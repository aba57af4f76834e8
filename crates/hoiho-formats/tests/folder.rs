//! A whole asset folder: what is read and when, what names mean, reloading, and checking.

#![cfg(all(feature = "tiled", feature = "gif"))]

use std::collections::BTreeSet;
use std::fs;
use std::sync::{Arc, Mutex};

use hoiho_core::assets::{AssetId, Assets, Budget, Source, lock};
use hoiho_core::draw::Recorder;
use hoiho_core::math::{Vec2, vec2};
use hoiho_core::sim::{ConfigValues, Stage};
use hoiho_core::{Canvas, Config, Error, Sprite, TileMap};
use hoiho_draw::Surface;
use hoiho_formats::{AssetFolder, Contents, DiskFiles, Files, MemoryFiles, encode_png};

/// Notes each file that is read, and each folder that is listed.
#[derive(Clone)]
struct Spied<F>(F, Arc<Mutex<BTreeSet<String>>>);

impl<F> Spied<F> {
    fn touched(&self) -> Vec<String> {
        std::mem::take(&mut *lock(&self.1)).into_iter().collect()
    }
}

impl<F: Files> Files for Spied<F> {
    fn read(&self, path: &str) -> Result<Contents, String> {
        lock(&self.1).insert(path.to_owned());
        self.0.read(path)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        lock(&self.1).insert(format!("/{folder}"));
        self.0.list(folder)
    }

    fn can_change(&self) -> bool {
        self.0.can_change()
    }

    fn show(&self, path: &str) -> String {
        path.to_owned()
    }
}

fn memory(files: &[(&str, &[u8])]) -> Spied<MemoryFiles> {
    let files = files.iter().map(|(path, bytes)| (path.to_string(), bytes.to_vec().into())).collect();
    Spied(MemoryFiles { prefix: "", files }, Arc::default())
}

fn png(side: u32) -> Vec<u8> {
    encode_png(side, side, vec![u32::MAX; (side * side) as usize]).unwrap()
}

const TILESET: &[u8] = br#"<tileset name="t" tilewidth="1" tileheight="1"><image source="t.png"/></tileset>"#;

fn room(side: usize) -> Vec<u8> {
    let layer = format!(r#"<layer><data encoding="csv">{}</data></layer>"#, "1,".repeat(side * side));
    format!(
        r#"<map width="{side}" height="{side}" tilewidth="1" tileheight="1"><tileset source="t.tsx"/>{layer}</map>"#
    )
    .into()
}

struct Screen(Recorder);

impl Screen {
    fn of(assets: Assets) -> Self {
        Self(Recorder::new(Arc::new(Stage { config: ConfigValues::checked(Config::new("")).unwrap(), assets })))
    }

    /// The width of what the first quad shows, and the warnings.
    fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) -> (u16, Vec<String>) {
        let quads = &self.0.still(Surface::logical(4, 4), 0, draw).screen.quads;
        (quads.first().map_or(0, |quad| quad.source.width), texts(self.0.warnings()))
    }

    fn sprite(&mut self, name: &'static str) -> (u16, Vec<String>) {
        self.draw(|canvas| _ = canvas.sprite(Sprite::named(name), Vec2::ONE))
    }

    fn map(&mut self, name: &'static str) -> (u16, Vec<String>) {
        self.draw(|canvas| canvas.map(&TileMap::named(name)))
    }
}

fn texts(errors: impl IntoIterator<Item = Error>) -> Vec<String> {
    errors.into_iter().map(|error| error.to_string()).collect()
}

#[test]
fn only_what_is_named_is_read_and_a_bad_file_matters_only_then() {
    let cut = png(64);
    let files = memory(&[("art/hero.png", &png(2)), ("art/cut.png", &cut[..50]), ("drafts/a.tmx", b"<map")]);
    let mut screen = Screen::of(AssetFolder::alone(files.clone()).assets());
    assert_eq!(files.touched(), [""; 0]);
    assert_eq!(screen.sprite("art/hero"), (2, vec![]));
    assert_eq!(files.touched(), ["/", "/art/", "art/hero.png"]);
    assert_eq!((screen.sprite("art/hero"), files.touched()), ((2, vec![]), vec![]));

    assert_eq!(screen.sprite("art/cut"), (16, vec!["art/cut.png: the PNG is cut off".to_owned()]));
    assert_eq!(screen.sprite("art/cut"), (16, vec![]));
    assert!(screen.map("drafts/a").1[0].starts_with("drafts/a.tmx:1: the XML is cut off"));
}

#[test]
fn a_name_that_means_no_file_or_two_says_so() {
    let (picture, map) = (png(2), room(1));
    let mut files =
        vec![("hero.psd", &b"8BPS"[..]), ("art/Seal.png", &picture), ("ice.bmp", b"BM"), ("ice.png", &picture)];
    files.extend([("m.tmx", &map[..]), ("m.tmj", b"{"), ("t.tsx", TILESET), ("t.png", &picture)]);
    let folder = AssetFolder::alone(memory(&files));
    let fault = |name| folder.image(AssetId::named(name)).err().unwrap().to_string();
    assert_eq!(fault("hero"), "hero.psd: this is no image that can be read; save it as PNG");
    assert_eq!(fault("Seal"), r#"assets: there is no image named "Seal"; did you mean "art/Seal"?"#);
    assert_eq!(fault("Art/Seal"), r#"assets: there is no image named "Art/Seal"; did you mean "art/Seal"?"#);
    assert!(folder.image(AssetId::named("ice.png")).is_ok() && folder.take_warnings().is_empty());
    assert!(folder.map(AssetId::named("m")).is_ok());
    assert_eq!(texts(folder.take_warnings()), [r#"m.tmj: the name "m" means m.tmx, and not this file"#]);
    assert!(folder.image(AssetId::named("art/Seal").hash.into()).is_ok());
}

#[test]
fn maps_share_their_tileset_and_its_picture_waits_until_it_is_drawn() {
    let (map, picture) = (room(1), png(256));
    let names = ["0.tmx", "1.tmx", "2.tmx"];
    let files =
        Vec::from_iter(names.map(|name| (name, &map[..])).into_iter().chain([("t.tsx", TILESET), ("t.png", &picture)]));
    let folder = AssetFolder::alone(memory(&files));
    let kept = names.map(|name| allocation_counter::measure(|| _ = folder.map(AssetId::named(name))).bytes_current);
    assert!(kept[0] > 1_000_000 && kept[1].max(kept[2]) < 10_000, "{kept:?}");
    let level = folder.map(AssetId::named("2")).unwrap().load().unwrap();
    let is_decoded = || level.pictures()[0].textures.is_loaded();
    assert!(!is_decoded() && Screen::of(folder.assets()).map("0") == (1, vec![]) && is_decoded());
}

#[test]
fn memory_stays_within_the_budget_and_what_was_dropped_comes_back() {
    let (picture, map, tile) = (png(512), room(512), png(1));
    let names =
        Vec::from_iter((0..20).map(|index| [format!("{index}.png"), format!("{index}.tmx")].map(|it| &*it.leak())));
    let files = names.iter().flat_map(|[sprite, level]| [(*sprite, &picture[..]), (*level, &map[..])]);
    let files = memory(&Vec::from_iter(files.chain([("t.tsx", TILESET), ("t.png", &tile)])));
    let mut screen = Screen::of(AssetFolder::new(files.clone(), Budget::of_megabytes(4), Arc::default()).assets());
    let used = allocation_counter::measure(|| {
        for [sprite, level] in names.iter().chain(&names[..1]) {
            assert_eq!([screen.sprite(sprite), screen.map(level)], [(512, vec![]), (1, vec![])]);
        }
    });
    assert!(used.bytes_max < 8 << 20, "{} bytes", used.bytes_max);

    // More than the budget in one frame is kept, and not decoded again for each.
    let crowd =
        |canvas: &mut Canvas| names[..8].iter().for_each(|[name, _]| _ = canvas.sprite(Sprite::named(name), Vec2::ONE));
    screen.draw(crowd);
    files.touched();
    screen.draw(|canvas| {
        canvas.sprite(Sprite::named("9.png"), Vec2::ONE);
        crowd(canvas);
    });
    assert_eq!(files.touched(), ["9.png"]);
}

#[test]
fn too_many_render_targets_in_a_frame_are_refused() {
    let mut screen = Screen::of(Assets::default());
    let draw = |canvas: &mut Canvas| (0..20).for_each(|_| _ = canvas.offscreen(vec2(8192.0, 8192.0), |_| {}));
    let passes = &screen.0.still(Surface::logical(4, 4), 0, draw).offscreen;
    assert_eq!(passes.iter().filter(|pass| pass.width > 0).count(), 4);
    assert_eq!(
        texts(screen.0.warnings()),
        ["`offscreen` and effects make more pixels in one frame than the limit of 268435456"]
    );
}

#[test]
fn a_reload_reads_only_what_has_changed_and_keeps_what_is_broken_or_gone() {
    let root = tempfile::tempdir().unwrap();
    let save = |path: &str, bytes: &[u8]| fs::write(root.path().join(path), bytes).unwrap();
    for (path, bytes) in [("hero.png", &png(2)[..]), ("m.tmx", &room(1)), ("t.tsx", TILESET), ("t.png", &png(1))] {
        save(path, bytes);
    }
    let files = Spied(DiskFiles::inside(root.path()), Arc::default());
    let mut folder = AssetFolder::alone(files.clone());
    let shown = |assets: Assets| {
        let mut screen = Screen::of(assets);
        [screen.sprite("hero"), screen.map("m")].map(|(width, warnings)| warnings.is_empty().then_some(width))
    };
    assert_eq!(shown(folder.assets()), [Some(2), Some(1)]);
    let mut reload = |changed: &[&str]| {
        files.touched();
        let faults;
        (folder, faults) = folder.reloaded(&changed.iter().map(|path| path.to_string()).collect());
        (shown(folder.assets()), texts(faults), files.touched())
    };
    save("hero.png", &png(3));
    assert_eq!(reload(&["hero.png"]), ([Some(3), Some(1)], vec![], vec!["hero.png".into()]));
    save("t.tsx", &String::from_utf8_lossy(TILESET).replace("t.png", "u.png").into_bytes());
    let fault = r#"t.tsx:1: the tileset "t" refers to "u.png", which is not there; did you mean "t.png"?"#;
    assert_eq!((reload(&["t.tsx"]).0, reload(&[]).1), ([Some(3), Some(1)], vec![fault.to_owned()]));
    save("u.png", &png(1));
    assert_eq!(reload(&[""]), ([Some(3), Some(1)], vec![], ["/", "m.tmx", "t.tsx", "u.png"].map(String::from).into()));

    fs::remove_file(root.path().join("t.png")).unwrap();
    assert_eq!(reload(&["", "t.png"]).1, [""; 0], "nothing uses it any more");

    let before = folder.assets();
    before.preload(hoiho_core::assets::Wanted::Asset(hoiho_core::assets::Kind::Map, AssetId::named("m")));
    before.preload_next();
    fs::remove_file(root.path().join("m.tmx")).unwrap();
    let after = folder.reloaded(&["".into(), "m.tmx".into()].into()).0.assets();
    assert!(texts(after.keep_lost(&before))[0].starts_with(r#"assets: there is no map named "m""#));
    assert_eq!(shown(after), [Some(3), Some(1)]);
}

#[test]
fn a_check_lists_every_fault_once() {
    let (cut, map) = (png(64), room(1));
    let mut files =
        vec![("a.tmx", &map[..]), ("b.tmx", &map), ("t.tsx", TILESET), ("t.png", &cut[..50]), ("x.WAV", b"RIFF")];
    files.extend([
        ("d.json", &b"{\n1}"[..]),
        ("notes.md", b""),
        ("a.tmj", b"{"),
        ("u.tsx", br#"<tileset><image source="v.png"/></tileset>"#),
    ]);
    let report = AssetFolder::alone(memory(&files)).check();
    let faults = [
        "a.tmj:1: the file is cut off",
        "d.json:2: the JSON is broken in column 1: key must be a string",
        "t.png: the PNG is cut off",
        "x.WAV: the file is cut off",
    ];
    assert_eq!((texts(report.faults), report.files), (faults.map(String::from).into(), 9));
    let stale = r#"u.tsx:1: the tileset refers to "v.png", which is not there; did you mean "t.png"?"#;
    assert_eq!(texts(report.warnings), [r#"a.tmj: the name "a" means a.tmx, and not this file"#, stale]);
}

#[test]
fn a_file_of_another_kind_is_not_suggested_for_a_lost_picture() {
    let report = AssetFolder::alone(memory(&[("u.tsx", br#"<tileset><image source="u.png"/></tileset>"#)])).check();
    assert_eq!(texts(report.warnings), [r#"u.tsx:1: the tileset refers to "u.png", which is not there"#]);
}

#[cfg(feature = "ldtk")]
#[test]
fn the_levels_of_a_project_are_found_though_a_map_has_its_name() {
    let folder = AssetFolder::alone(memory(&[
        ("m/world.ldtk", include_bytes!("maps/data/ldtk/world.ldtk")),
        ("m/world/Cave.ldtkl", include_bytes!("maps/data/ldtk/world/Cave.ldtkl")),
        ("letters.png", include_bytes!("maps/data/letters.png")),
        ("m/world.tmx", b""),
    ]));
    for name in ["m/world/Cave", "m/world.ldtk/Cave"] {
        assert_eq!(folder.map(AssetId::named(name)).unwrap().load().unwrap().name, "Cave");
    }
}

#[test]
fn an_empty_world_is_a_fault_only_if_it_is_used() {
    let folder = AssetFolder::alone(memory(&[("a.world", br#"{"maps": []}"#)]));
    let report = folder.check();
    assert_eq!((report.faults, report.warnings), (vec![], Vec::from_iter(folder.map(AssetId::named("a")).err())));
}

#[test]
fn a_hidden_file_is_not_called_missing() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join(".t.png"), png(1)).unwrap();
    fs::write(root.path().join("u.tsx"), r#"<tileset><image source=".t.png"/></tileset>"#).unwrap();
    let folder = AssetFolder::alone(DiskFiles::inside(root.path()));
    for message in [folder.image(AssetId::named(".t")).err().unwrap(), folder.check().warnings.remove(0)] {
        assert!(message.to_string().ends_with("begins with a dot is left out of the assets; rename it"), "{message}");
    }
}

#[cfg(unix)]
#[test]
fn links_that_lead_back_are_left_out_and_others_are_followed() {
    let home = tempfile::tempdir().unwrap();
    let root = home.path().join("assets");
    ["assets/a", "assets/b", "shared"].iter().for_each(|folder| fs::create_dir_all(home.path().join(folder)).unwrap());
    fs::write(home.path().join("shared/hero.png"), png(2)).unwrap();
    let links = [
        ("one", "."),
        ("two", "."),
        ("up", ".."),
        ("a/b", "../b"),
        ("b/a", "../a"),
        ("art", "../shared"),
        ("x.png", "no"),
    ];
    links.iter().for_each(|(link, target)| std::os::unix::fs::symlink(target, root.join(link)).unwrap());
    let folder = AssetFolder::alone(DiskFiles::inside(&root));
    let report = folder.check();
    assert_eq!(
        (report.files, texts(report.faults)),
        (2, vec!["assets/x.png: this is a link that leads to no file".into()])
    );
    assert!(folder.image(AssetId::named("art/hero")).is_ok() && folder.image(AssetId::named("one/art/hero")).is_err());
}
