//! In a window, the checksums of a large state come from another thread, some ticks late.

use std::process::Command;

#[test]
fn a_replay_with_late_checksums_plays_to_the_same_hash() {
    let home = tempfile::tempdir().unwrap();
    let run = |flags: &str| {
        let mut probe = Command::new(env!("CARGO_BIN_EXE_world-probe"));
        probe.args(format!("--stats --renderer cpu {flags}").split(' ')).current_dir(&home);
        let output = probe.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && said.lines().all(|line| line.contains("playing without sound")), "{said}");
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["hash"].take()
    };
    for flags in ["", " --threaded"] {
        let recorded = run(&format!("--fps 10 --ticks 190 --record run.replay{flags}"));
        assert!(recorded.is_string() && run("--headless --replay run.replay") == recorded);
    }
}
