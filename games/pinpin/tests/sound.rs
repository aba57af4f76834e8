//! The sound of a headless run of the real program.

#[allow(dead_code, reason = "pictures are not needed here")]
mod support;

use std::fs;
use std::path::Path;

use support::pinpin;

const HEADER: usize = 44;
/// Left and right, at 48 kHz.
const SAMPLES_A_SECOND: usize = 96_000;

fn record(folder: &Path, script: &str) -> Vec<u8> {
    fs::write(folder.join("keys.txt"), script).unwrap();
    let output =
        pinpin(folder, "--headless --level 1 --ticks 300 --input keys.txt --audio-out a.wav").output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    fs::read(folder.join("a.wav")).unwrap()
}

fn samples(wav: &[u8]) -> Vec<f64> {
    wav[HEADER..].as_chunks().0.iter().map(|&bytes| f64::from(i16::from_le_bytes(bytes)) / 32768.0).collect()
}

fn decibels(samples: &[f64]) -> f64 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64).log10()
}

#[test]
fn a_run_sounds_the_same_each_time_and_is_six_seconds_audible_and_unclipped() {
    let (folder, script) = (tempfile::tempdir().unwrap(), include_str!("../src/demo.txt"));
    let wav = record(folder.path(), script);
    assert!(wav == record(folder.path(), script));

    let samples = samples(&wav);
    assert_eq!(samples.len(), 6 * SAMPLES_A_SECOND);
    for second in samples.chunks(SAMPLES_A_SECOND) {
        assert!((-30.0..-12.0).contains(&decibels(second)), "{} dB", decibels(second));
    }
    assert!(samples.iter().all(|sample| sample.abs() < 0.96));
}

#[test]
fn a_jump_is_heard_over_the_music_within_its_tick() {
    let folder = tempfile::tempdir().unwrap();
    let [idle, jumping] = ["", "100 down Space\n"].map(|script| samples(&record(folder.path(), script)));
    let jump: Vec<f64> = jumping.iter().zip(&idle).map(|(with, without)| with - without).collect();
    let first = jump.iter().position(|sample| *sample != 0.0).expect("a sound");
    assert_eq!(first / (SAMPLES_A_SECOND / 50), 100);
    assert!(decibels(&jump[first..][..SAMPLES_A_SECOND / 10]) > decibels(&idle));
}
