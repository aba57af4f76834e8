//! `hoiho replay info`.

use std::path::Path;
use std::process::Command;

const KEPT: &str = "../hoiho/tests/timeline/format-1";

fn info(file: impl AsRef<Path>) -> (bool, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_hoiho")).args(["replay", "info"]).arg(file.as_ref()).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn it_describes_a_replay_and_a_snapshot() {
    let (_, replay, _) = info(format!("{KEPT}.replay"));
    for row in [
        "game          walker",
        "ticks         167",
        "length        0:03.34",
        "seed          5",
        "flags         --stride 3",
    ] {
        assert!(replay.lines().any(|line| line == row), "{replay}");
    }
    assert!(info(format!("{KEPT}.snapshot")).1.contains("at a snapshot of tick 167"));
}

#[test]
fn a_cut_off_file_is_described_and_a_wrong_one_refused() {
    let (file, bytes) = (tempfile::NamedTempFile::new().unwrap(), std::fs::read(format!("{KEPT}.replay")).unwrap());
    std::fs::write(&file, &bytes[..bytes.len() - 1]).unwrap();
    let (succeeded, described, said) = info(&file);
    assert!(succeeded && described.ends_with("cut off\n") && said.contains("cut off after tick 167"), "{said}");
    assert_eq!(
        info("Cargo.toml"),
        (false, String::new(), "error: Cargo.toml: this is not a Hoiho replay or snapshot\n".into())
    );
}
