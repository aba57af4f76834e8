//! `hoiho build` and `hoiho doctor`, run as a user runs them, on small packages that need no engine.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

fn write(root: &Path, file: &str, content: impl AsRef<[u8]>) {
    fs::create_dir_all(root.join(file).parent().unwrap()).unwrap();
    fs::write(root.join(file), content).unwrap();
}

/// A program that prints its name. `more` ends its manifest.
fn package(root: &Path, folder: &str, name: &str, more: &str) {
    let manifest = format!("[package]\nname = \"{name}\"\nversion = \"0.3.0\"\nedition = \"2024\"\n{more}");
    write(root, &format!("{folder}/Cargo.toml"), manifest);
    write(root, &format!("{folder}/src/main.rs"), format!("fn main() {{ print!(\"{name}\") }}"));
}

fn game_with(metadata: &str) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    package(root.path(), ".", "pong", &format!("[workspace]\n[package.metadata.hoiho]\n{metadata}"));
    root
}

/// Two games, a program for tests, and a stand-in for the engine.
fn workspace() -> TempDir {
    let root = tempfile::tempdir().unwrap();
    write(root.path(), "Cargo.toml", "[workspace]\nresolver = \"3\"\nmembers = [\"games/*\", \"tests/*\", \"engine\"]");
    write(root.path(), "engine/Cargo.toml", "[package]\nname = \"hoiho\"\nedition = \"2024\"");
    write(root.path(), "engine/src/lib.rs", "");
    write(root.path(), "tests/probe/assets/dot.png", png(1, 1));
    for (folder, name) in [("games", "pong"), ("games", "snake"), ("tests", "probe")] {
        package(root.path(), &format!("{folder}/{name}"), name, "[dependencies]\nhoiho.path = \"../../engine\"");
    }
    root
}

fn hoiho(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hoiho"));
    command.current_dir(folder).args(arguments.split(' ')).env_remove("CARGO_TARGET_DIR");
    command
}

#[track_caller]
fn printed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

#[track_caller]
fn assert_refused(command: &mut Command, words: &[&str]) {
    let Output { status, stderr, .. } = command.output().unwrap();
    let message = String::from_utf8(stderr).unwrap();
    assert_eq!(status.code(), Some(1), "{message}");
    assert!(words.iter().all(|word| message.contains(word)), "expected {words:?} in: {message}");
}

fn png(width: u32, height: u32) -> Vec<u8> {
    hoiho_formats::encode_png(width, height, vec![u32::MAX; (width * height) as usize]).unwrap()
}

#[test]
fn a_desktop_build_is_one_file_at_the_workspaces_root() {
    let (root, elsewhere) = (workspace(), tempfile::tempdir().unwrap());
    let build = |folder, arguments| {
        let file = printed(hoiho(&root.path().join(folder), arguments).env("CARGO_TARGET_DIR", elsewhere.path()));
        assert!(Path::new(file.trim()).parent().unwrap().ends_with("dist"), "{file}");
        printed(&mut Command::new(file.trim()))
    };
    assert_eq!(build("games/snake/src", "build desktop"), "snake");
    assert_eq!(fs::read_dir(root.path().join("dist")).unwrap().count(), 1);
    assert_eq!(build("games/snake", "build desktop -p pong"), "pong");
    assert!(elsewhere.path().join("release").is_dir() && !root.path().join("target").exists());
}

#[test]
fn a_game_may_have_the_name_of_a_dependency() {
    let root = tempfile::tempdir().unwrap();
    package(
        root.path(),
        "game",
        "glow",
        "[workspace]\n[dependencies]\nother = { path = \"../glow\", package = \"glow\" }",
    );
    write(root.path(), "glow/Cargo.toml", "[package]\nname = \"glow\"\nedition = \"2024\"\n[workspace]");
    write(root.path(), "glow/src/lib.rs", "");
    printed(&mut hoiho(&root.path().join("game"), "build desktop"));
}

#[test]
fn an_unclear_choice_of_package_is_explained() {
    let root = workspace();
    assert_refused(&mut hoiho(root.path(), "build desktop"), &["choose a game with -p: pong, snake"]);
    write(root.path(), "games/snake/assets/apple.png", png(1, 1));
    assert!(printed(&mut hoiho(root.path(), "build desktop")).contains("snake"));
    assert_refused(&mut hoiho(root.path(), "build web -p snak"), &["did you mean \"snake\"?"]);
    assert_refused(&mut hoiho(root.path(), "build web -p hoiho"), &["Cargo.toml", "src/main.rs"]);
    assert_refused(&mut hoiho(tempfile::tempdir().unwrap().path(), "run web"), &["run this in a game's folder"]);
}

#[test]
fn bad_metadata_is_refused_with_the_rule() {
    let id_rule = "two or more parts joined by dots";
    let cases = [
        ("titel = \"Pong\"", "did you mean \"title\"?"),
        ("id = \"pong\"", id_rule),
        ("id = \"org.2048.pong\"", id_rule),
        ("id = \"org.my-games.pong\"", id_rule),
        ("id = \"org..pong\"", id_rule),
        ("id = \"../org.pong\"", id_rule),
        ("title = \" \"", "one line of 1 to 100"),
        ("title = \"two\\nlines\"", "one line of 1 to 100"),
        ("version = 2", "version must be text in quotes"),
        ("version = \"v1\"", "begins with a digit"),
        ("orientation = \"wide\"", "\"landscape\", \"portrait\" or \"any\""),
    ];
    for (metadata, rule) in cases {
        let key = metadata.split(' ').next().unwrap();
        assert_refused(&mut hoiho(game_with(metadata).path(), "build desktop"), &["Cargo.toml", key, rule]);
    }
}

#[test]
fn a_bad_icon_is_refused_with_the_rule() {
    let (root, rule) = (game_with("icon = \"art/icon.png\""), "a square PNG, from 16 to 1024 pixels a side");
    assert_refused(&mut hoiho(root.path(), "build desktop"), &["icon.png", rule]);
    let cases = [(png(32, 48), "32x48"), (png(8, 8), "8x8"), (png(32, 32)[..60].into(), "cut off"), (vec![], "empty")];
    for (bytes, cause) in cases {
        write(root.path(), "art/icon.png", bytes);
        assert_refused(&mut hoiho(root.path(), "build desktop"), &["icon.png", cause, rule]);
    }
    write(root.path(), "art/icon.png", png(32, 32));
    printed(&mut hoiho(root.path(), "build desktop"));
}

#[test]
fn a_failed_build_leaves_nothing() {
    let root = game_with("");
    write(root.path(), "src/main.rs", "fn main() { missing() }");
    assert_refused(&mut hoiho(root.path(), "build desktop"), &["cannot find function", "pong could not be built"]);
    assert!(!root.path().join("dist").exists());
}

#[test]
fn the_doctor_says_how_to_get_rust() {
    let empty = tempfile::tempdir().unwrap();
    let without_rust = |arguments| {
        let mut command = hoiho(empty.path(), arguments);
        command.env("PATH", empty.path()).env_remove("CARGO").env_remove("RUSTC");
        command
    };
    let report = printed(&mut without_rust("doctor"));
    for words in ["desktop lacks", "web lacks", "android ", "rustup.rs", "rustup target add wasm32-unknown-unknown"] {
        assert!(report.contains(words), "expected {words:?} in: {report}");
    }
    assert_refused(&mut without_rust("build desktop"), &["Rust 1.93 or later", "rustup.rs"]);
    assert_eq!(printed(&mut hoiho(empty.path(), "doctor desktop")), "desktop is ready\n");
}

#[cfg(unix)]
#[test]
fn a_build_that_lacks_a_target_says_what_the_doctor_says() {
    let root = game_with("");
    let rustc = "#!/bin/sh\ncase \"$*\" in *target-libdir*) echo \"$0.none\";; *) exec rustc \"$@\";; esac\n";
    // Another process writes it: a file that a thread here had open could not always be run at once.
    printed(Command::new("sh").current_dir(&root).args(["-c", "printf %s \"$0\" > bare && chmod +x bare", rustc]));
    let [doctor, build] = ["doctor web", "build web"]
        .map(|arguments| hoiho(root.path(), arguments).env("RUSTC", root.path().join("bare")).output().unwrap());
    let message = String::from_utf8_lossy(&build.stderr);
    assert!(message.contains("web lacks\n  Rust's target wasm32-unknown-unknown:\n"), "{message}");
    assert_eq!((doctor.status.code(), &doctor.stderr), (Some(1), &build.stderr));
}

#[test]
fn faults_in_the_assets_are_all_listed_and_are_not_shipped_unseen() {
    let game = game_with("");
    write(game.path(), "assets/good.png", png(1, 1));
    assert_eq!(printed(&mut hoiho(game.path(), "check")), "1 file, no faults, 0 warnings\n");
    write(game.path(), "assets/drafts/a.png", "");
    write(game.path(), "assets/rules.toml", "\nspeed =");
    for (folder, arguments) in [(".", "check"), ("src", "check"), ("src", "check ../assets"), ("src", "check ..")] {
        let Output { status, stdout, stderr } = hoiho(&game.path().join(folder), arguments).output().unwrap();
        let listed = "fault: assets/drafts/a.png: the file is empty\nfault: assets/rules.toml:2: the TOML is broken";
        assert!(String::from_utf8(stdout).unwrap().starts_with(listed));
        assert_eq!((status.code(), &stderr[..]), (Some(1), &b"error: 2 faults and 0 warnings in 3 files\n"[..]));
    }
    write(game.path(), "assets/heat.wgsl", "\n\nfn");
    let named = ["drafts/a.png", "heat.wgsl:3", "rules.toml:2", "--allow-faults"];
    assert_refused(&mut hoiho(game.path(), "build desktop"), &named);
    assert!(!game.path().join("dist").exists());
    assert!(printed(&mut hoiho(game.path(), "build desktop --allow-faults")).contains("pong"));
}

#[test]
fn a_key_in_the_code_that_no_language_has_is_listed() {
    let game = game_with("");
    write(game.path(), "assets/languages/en.ftl", "play = Play\n    .hint = Go on");
    write(game.path(), "src/ui/title.rs", "// tr(\"old\")\n[tr(\"play.hint\"), str(\"x\"), hoiho::tr(\"plya\")]");
    let warning = "warning: src/ui/title.rs:2: no language has the message \"plya\"; did you mean \"play\"?";
    assert_eq!(printed(&mut hoiho(game.path(), "check")), format!("{warning}\n1 file, no faults, 1 warning\n"));
}

#[test]
fn a_feature_that_is_off_and_a_button_with_no_translation_are_listed() {
    let game = game_with("[dependencies]\nhoiho = { version = \"0.1\", features = [\"shaders\"] }");
    write(game.path(), "assets/languages/en.ftl", "hoiho-back = Back\nhoiho-fire = Fire");
    write(game.path(), "src/keys.rs", "[Button::named(\"Fire\"), Button::named(\"Next wave\")]");
    let lines = [
        "warning: src/keys.rs:1: no language has the message \"hoiho-next-wave\"",
        "warning: *.ftl: reading this needs Hoiho's \"translations\" feature, which is off; run `cargo add hoiho --features translations`",
        "1 file, no faults, 2 warnings\n",
    ];
    assert_eq!(printed(&mut hoiho(game.path(), "check")), lines.join("\n"));
}
