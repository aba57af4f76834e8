//! The inspector, the clipboard, the pointer and the system's language, in a real window with real keys.

#![allow(dead_code, reason = "PinPin's tests use the rest of the support")]

#[path = "../../../../games/pinpin/tests/support/display.rs"]
mod display;
#[path = "../../../../games/pinpin/tests/support/picture.rs"]
mod picture;

use std::path::Path;
use std::process::{Command, Output, Stdio};

use display::{Window, tool, wait_until, xdotool};
use picture::Picture;

const RED: [u8; 3] = [255, 0, 0];

fn probe(home: &Path, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_screen-probe"));
    command.args(format!("--stats --renderer cpu --fps 20 {flags}").split_whitespace()).current_dir(home);
    command.env("XDG_DATA_HOME", home).env("XDG_CONFIG_HOME", home).env("LANGUAGE", "en");
    command
}

/// A pixel of the logical screen.
fn at(picture: &Picture, x: usize, y: usize) -> [u8; 3] {
    let scale = picture.width / 320;
    picture.pixels[(y * picture.width + x) * scale]
}

fn hash(output: Output) -> serde_json::Value {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && said.lines().all(|line| line.contains("playing without sound")), "{said}");
    serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["hash"].take()
}

#[test]
fn a_speed_that_is_changed_in_the_inspector_acts_and_replays() {
    for flags in ["", "--threaded"] {
        let home = tempfile::tempdir().unwrap();
        let mut window = Window::open(probe(home.path(), &format!("--record run.replay {flags}")));
        window.shows("what `update` has drawn", |picture| at(picture, 280, 30) == [255, 0, 255]);
        xdotool("key F4 F9");
        window.shows("the inspector", |picture| at(picture, 1, 1)[0] < 80);
        xdotool("type speed");
        xdotool("key Return 4 period 5 Return Tab keydown Right");
        window.shows("the hero at the far side", |picture| at(picture, 300, 130) == RED);
        xdotool("keyup Right key F10");
        window.shows("the edge of its body", |picture| at(picture, 290, 130) != RED && at(picture, 293, 130) == RED);
        xdotool("key 3");
        let recorded = hash(window.ended());

        let replayed = probe(home.path(), "--headless --replay run.replay --screenshot end.png").output().unwrap();
        assert!(hash(replayed) == recorded && recorded.is_string());
        let end = Picture::open(home.path().join("end.png"));
        assert_eq!([at(&end, 300, 130), at(&end, 280, 30)], [RED, [255; 3]]);
    }
}

#[test]
fn a_field_pastes_and_copies_and_the_game_draws_its_own_pointer() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("clip"), "Tūī\tone\n").unwrap();
    // It ends when another program takes the clipboard.
    let mut owner = Command::new("timeout");
    owner.args(["120", "xclip", "-quiet", "-selection", "clipboard", "clip"]).current_dir(home.path());
    let mut owner = owner.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let clipboard = || String::from_utf8(tool("xclip", "-selection clipboard -out")).unwrap();
    wait_until("the clipboard has the text", || clipboard().starts_with("Tūī"));

    let mut window = Window::open(probe(home.path(), "--record run.replay"));
    xdotool("key 1");
    window.shows("the field", |picture| at(picture, 20, 5) != [255; 3]);
    let (scale, empty) = (window.picture().width / 320, window.picture());
    xdotool("key Return");
    window.shows("the caret", |picture| *picture != empty);
    xdotool("key ctrl+v Home Delete K ctrl+a ctrl+c");
    wait_until("the field's text has been copied", || clipboard() == "Kūī one");
    xdotool(&format!("mousemove --window {} {} {}", window.id, 100 * scale, 100 * scale));
    window.shows("the pointer", |picture| at(picture, 100, 100) == [0, 255, 0]);
    xdotool("key Return");
    window.shows("the end of the editing", |picture| at(picture, 310, 90)[0] == 1);
    xdotool("key 3");
    let recorded = hash(window.ended());
    assert_eq!(hash(probe(home.path(), "--headless --replay run.replay").output().unwrap()), recorded);
    owner.wait().unwrap();
}

#[test]
fn the_first_start_takes_the_systems_language_and_a_later_one_the_players_choice() {
    let home = tempfile::tempdir().unwrap();
    let open = |languages: &str, color: [u8; 3]| {
        let mut command = probe(home.path(), "");
        command.env("LANGUAGE", languages);
        let window = Window::open(command);
        assert_eq!(at(&window.picture(), 310, 70), color, "{languages}");
        window
    };
    let mut trial = Window::open(probe(home.path(), "--language he"));
    xdotool("key 2");
    trial.shows("the settings", |picture| at(picture, 160, 150) != [255; 3]);
    xdotool("key Down Right 3");
    hash(trial.ended());
    assert!(home.path().read_dir().unwrap().count() > 0, "the volume was stored, but the flag must not be");
    drop(open("fi", [0, 0, 255]));
    let mut window = open("fi:de_AT", [255, 255, 0]);
    xdotool("key 2");
    window.shows("the settings", |picture| at(picture, 160, 150) != [255; 3]);
    xdotool("key Left");
    window.shows("Hebrew", |picture| at(picture, 310, 70)[0] == 0);
    xdotool("key 3");
    hash(window.ended());
    open("de", [0, 255, 255]);
}
