//! Says which of a game's crates calls JavaScript through wasm-bindgen, and what to do about it.

use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::anyhow;

use crate::project::Project;

pub fn explain(project: &Project, triple: &str) -> String {
    advice(&project.package, &users_of("wasm-bindgen", project, triple))
}

/// getrandom, which `rand` uses, does not even compile for the web until it is told to use wasm-bindgen.
pub fn explain_failure(error: anyhow::Error, project: &Project, triple: &str) -> anyhow::Error {
    match users_of("getrandom", project, triple) {
        tree if tree.is_empty() => error,
        tree => anyhow!("{error}\n{}", advice(&project.package, &tree)),
    }
}

/// The inverted tree, which is empty if the game does not use that crate. Cargo inverts one version at a time.
fn users_of(name: &str, project: &Project, triple: &str) -> String {
    let tree = |options: &[&str]| {
        let output = project.cargo("tree").args(["--target", triple, "--edges", "normal"]).args(options).output();
        String::from_utf8_lossy(&output.map(|output| output.stdout).unwrap_or_default()).into_owned()
    };
    let (all, start) = (tree(&["--prefix", "none"]), format!("{name} v"));
    let versions = BTreeSet::from_iter(all.lines().filter_map(|line| line.strip_prefix(&start)?.split(' ').next()));
    versions.iter().map(|version| tree(&["--invert", &format!("{name}@{version}"), "--prefix", "depth"])).collect()
}

fn advice(game: &str, inverted_tree: &str) -> String {
    let mut text = format!("{game} needs JavaScript through wasm-bindgen, which Hoiho's page does not provide.");
    for name in used_directly(game, inverted_tree) {
        let way_out = match name {
            "rand" | "fastrand" | "getrandom" | "uuid" => {
                "Take random numbers from `tick.random()`, which replays need anyway, and remove the crate or turn off \
                 its default features"
            }
            "chrono" | "time" | "jiff" | "web-time" | "instant" => {
                "Turn off its default features, and the one for JavaScript's clock. `update` must read no clock anyway"
            }
            _ => "Turn off its feature for JavaScript, often named `js` or `wasm-bindgen`, or leave it out on the web",
        };
        let _ = write!(text, "\n  The crate {name} brings it in. {way_out}.");
    }
    text + "\nA crate is left out on the web by listing it under [target.'cfg(not(target_family = \"wasm\"))'.dependencies]"
}

/// The crates that stand just above the game in the tree, whose lines are such as `2rand v0.9.0`.
fn used_directly<'a>(game: &str, inverted_tree: &'a str) -> BTreeSet<&'a str> {
    let (mut path, mut found) = (Vec::new(), BTreeSet::new());
    for word in inverted_tree.lines().filter_map(|line| line.split(' ').next()) {
        let name = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
        path.truncate(word[..word.len() - name.len()].parse().unwrap_or(0));
        found.extend(path.last().filter(|_| name == game));
        path.push(name);
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_crates_that_the_game_itself_names_are_blamed() {
        let tree = "0wasm-bindgen v0.2.1\n1chrono v0.4.1\n2pong v0.1.0 (/my games/pong)\n1getrandom v0.4.0\n\
                    2rand_core v0.9.0\n3rand v0.9.0\n4pong v0.1.0 (/my games/pong)\n1js-sys v0.3.0\n2chrono v0.4.1 (*)\n";
        assert_eq!(Vec::from_iter(used_directly("pong", tree)), ["chrono", "rand"]);
        assert!(advice("pong", tree).contains("The crate rand brings it in. Take random numbers from `tick.random()`"));
    }
}
