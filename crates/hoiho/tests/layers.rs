//! Holds the source to the layers that `docs/architecture.md` draws.

use std::fs;
use std::path::{Path, PathBuf};

/// Lowest first.
const CORE: &[&str] = &["base", "assets", "input", "sim", "draw", "game", "history", "kit", "api"];
const ENGINE: &[&str] =
    &["system", "storage", "assets", "render", "session", "driver", "tools", "platform", "app", "offscreen", "testing"];
/// These only gather names for games, or are tests of the whole.
const OUTSIDE: [&str; 3] = ["lib", "prelude", "tests"];
const MOST_ENTRIES: usize = 15;

fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

/// The Rust files at a path, but for tests, each with how many modules deep it lies in its layer.
fn sources(path: &Path, depth: usize) -> Vec<(PathBuf, usize)> {
    match stem(path) {
        "tests" => Vec::new(),
        _ if path.is_dir() => entries(path).iter().flat_map(|entry| sources(entry, depth + 1)).collect(),
        _ if path.extension().is_none_or(|extension| extension != "rs") => Vec::new(),
        name => vec![(path.to_owned(), depth - usize::from(name == "mod"))],
    }
}

/// The lines of a file that reach for anything but these layers. A path must name its layer, right after `crate::`.
fn trespasses<'a>(source: &'a str, depth: usize, allowed: &[&str]) -> Vec<&'a str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let is_layer = |path: &str| allowed.contains(&path.split(|it: char| !it.is_alphanumeric()).next().unwrap());
    let is_allowed = |path: &str| match path.strip_prefix('{') {
        Some(group) => group.split(", ").all(is_layer),
        None => is_layer(path),
    };
    let trespasses = |line: &str| {
        // `$crate` is the view of a game, and an indented `super` is that of a module inside the file.
        line.replace("$crate", "").split("crate::").skip(1).any(|path| !is_allowed(path))
            || line.starts_with("use") && line.contains(&"super::".repeat(depth + 1))
    };
    code.lines().filter(|line| !line.trim_start().starts_with("//") && trespasses(line)).collect()
}

#[test]
fn no_import_points_up_a_layer() {
    for (name, layers) in [("hoiho-core", CORE), ("hoiho", ENGINE)] {
        for entry in entries(&crates().join(name).join("src")).iter().filter(|entry| !OUTSIDE.contains(&stem(entry))) {
            let place = layers.iter().position(|layer| *layer == stem(entry));
            let place = place.unwrap_or_else(|| panic!("{} is in no layer", entry.display()));
            for (file, depth) in sources(entry, 0) {
                let source = fs::read_to_string(&file).unwrap().replace('\r', "");
                assert_eq!(trespasses(&source, depth, &layers[..=place]), [""; 0], "in {}", file.display());
            }
        }
    }
}

#[test]
fn each_way_up_is_seen() {
    let up = ["use crate::sim::Tick;", "use crate::Tick;", "use crate::{base, sim};", "use super::super::sim;"];
    for line in up.into_iter().chain(["    let _ = crate::base::hash_of(&crate::sim::Tick);"]) {
        assert_eq!(trespasses(line, 1, &["base"]), [line]);
    }
    assert_eq!(trespasses("/// [`crate::Tick`]\nuse crate::base::Error;\nuse super::Key;", 1, &["base"]), [""; 0]);
}

#[test]
fn a_crate_can_be_taken_in_at_a_glance() {
    for folder in entries(crates()).iter().map(|it| it.join("src")) {
        assert!(entries(&folder).len() <= MOST_ENTRIES, "{} has too many entries", folder.display());
    }
}
