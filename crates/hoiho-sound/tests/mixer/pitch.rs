//! Resampling, held against the tone that should come out.

use std::f64::consts::TAU;

use hoiho_core::Sound;

use crate::rig::{DELAY, RATE, Rig, peak, tone};

const A: Sound = Sound::named("a");

/// The largest difference from a tone of the same loudness, in decibels.
fn error(samples: &[f32], rate: u32, hertz: f64) -> f64 {
    let ideal = |frame: usize| 0.5 * (TAU * hertz * (frame - DELAY) as f64 / f64::from(rate)).sin();
    let errors = samples.iter().enumerate().skip(1000).map(|(frame, &sample)| (f64::from(sample) - ideal(frame)).abs());
    20.0 * (errors.fold(0.0, f64::max) / 0.5).log10()
}

fn played(file_rate: u32, hertz: f64, pitch: f32, device_rate: u32) -> Vec<f32> {
    let mut rig = Rig::new([("a", tone(file_rate, hertz, 1.0))]);
    rig.unheard(1, move |tick| tick.play(A.pitch(pitch))).pull(4000, device_rate);
    rig.left
}

#[test]
fn a_tone_keeps_its_pitch_between_any_two_rates() {
    for file in [8000, 11_025, 22_050, 44_100, 48_000, 96_000, 192_000] {
        for device in [16_000, 44_100, 48_000, 96_000] {
            let error = error(&played(file, 1000.0, 1.0, device), device, 1000.0);
            assert!(error < -58.0, "{file} to {device}: {error} dB");
        }
    }
}

#[test]
fn high_tones_are_neither_dulled_nor_dirtied() {
    for hertz in [5000.0, 10_000.0, 15_500.0] {
        let error = error(&played(44_100, hertz, 1.0, RATE), RATE, hertz);
        assert!(error < -55.0, "{hertz} Hz: {error} dB");
    }
}

#[test]
fn pitch_multiplies_the_frequency() {
    for pitch in [0.125, 0.75, 1.25, 1.5, 2.0, 3.0, 8.0] {
        let error = error(&played(44_100, 440.0, pitch, RATE), RATE, 440.0 * f64::from(pitch));
        assert!(error < -58.0, "pitch {pitch}: {error} dB");
    }
}

#[test]
fn what_is_too_high_for_the_device_does_not_fold_back() {
    assert!(peak(&played(96_000, 40_000.0, 1.0, RATE)[1000..]) < 0.001);
    assert!(peak(&played(44_100, 12_000.0, 3.0, RATE)[1000..]) < 0.001);
}

#[test]
fn a_loop_has_no_seam_at_another_rate() {
    let mut rig = Rig::new([("a", tone(44_100, 1000.0, 0.01))]);
    let error = error(&rig.run(20, |tick| tick.keep_playing(A)).left, RATE, 1000.0);
    assert!(error < -58.0, "{error} dB");
}
