//! `hoiho dev` with the real Cargo, on a program that speaks a game's side of the protocol and builds in a moment.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

/// It counts its runs in the snapshot, and then does `ending`.
fn source(name: &str, ending: &str) -> String {
    format!(
        r#"fn main() {{
            let file = std::env::var("HOIHO_DEV").unwrap();
            let runs = std::fs::read(&file).map_or(0, |bytes| bytes[0]) + 1;
            let line = format!("game: {name} {{runs}} {{}}\n", std::env::args().nth(1).unwrap());
            eprint!("{{line}}");
            {ending};
            std::fs::write(&file, [runs]).unwrap();
        }}"#
    )
}

#[test]
fn a_saved_file_brings_a_new_build_that_goes_on_from_the_old() {
    const WAIT: &str =
        r#"std::io::stdin().lines().for_each(|line| eprint!("{}", format!("shown: {}\n", line.unwrap())))"#;
    let folder = tempfile::Builder::new().prefix("my game").tempdir().unwrap();
    let save = |text: &str| {
        fs::write(folder.path().join("aside"), text).unwrap();
        fs::rename(folder.path().join("aside"), folder.path().join("src/main.rs")).unwrap();
    };
    fs::create_dir(folder.path().join("src")).unwrap();
    fs::write(folder.path().join("Cargo.toml"), "[package]\nname = \"toy\"\nedition = \"2024\"\n[workspace]").unwrap();
    save(&source("first", WAIT));

    let mut command = Command::new(env!("CARGO_BIN_EXE_hoiho"));
    command.args(["dev", "--", "--level"]).current_dir(&folder).env_remove("CARGO_TARGET_DIR");
    let mut dev = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(dev.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut next = |word: &str| lines.find(|line| line.contains(word)).unwrap();

    assert!(next("game: ").ends_with("game: first 1 --level"));
    save("fn main() {\n    let _: u8 = true;\n}");
    next("waiting for a change");
    assert!(next("shown: ").ends_with("shown: src/main.rs:2: mismatched types (the terminal says more)"));
    save(&source("second", "assert!(runs == 0)"));
    assert!(next("game: ").ends_with("game: second 2 --level"));
    next("the game failed");
    save(&source("third", "()"));
    assert!(next("game: ").ends_with("game: third 2 --level"));
    assert!(dev.wait().unwrap().success());
}
