//! The part of one core that mixing takes, in CPU time, for a 48 kHz device that pulls 5 ms at a time.
//!
//! `cargo bench -p hoiho-sound`

#[path = "../tests/mixer/rig.rs"]
mod rig;

use std::hint::black_box;

use cpu_time::ThreadTime;
use hoiho_core::assets::sound::SoundData;
use hoiho_core::{Music, Random, Sound, Tick};
use hoiho_formats::{Loader, MemoryFiles};
use rig::{RATE, Rig};

const SECONDS: usize = 4;
const RUNS: usize = 9;

/// Sixty-four different files, so that the cache cannot hold them.
fn noises(rate: u32, stereo: bool) -> Vec<(&'static str, SoundData)> {
    let mut random = Random::new(1);
    let mut noise = |frames| (0..frames).map(|_| random.range(-0.3..0.3)).collect();
    let frames = rate as usize * SECONDS * 2;
    let mut file = || SoundData::decoded(rate, noise(frames), noise(if stereo { frames } else { 0 }));
    (0..64).map(|number| (&*format!("{number}").leak(), file())).collect()
}

fn measure(what: &str, mut rig: Rig, begin: impl Fn(&Tick) + Clone + Send + Sync + 'static) {
    let run = |_| {
        let (started, mut samples) = (ThreadTime::now(), [0.0; 480]);
        rig.unheard(1, begin.clone()).unheard(0, |_| {});
        for _ in 0..SECONDS * 50 {
            (0..4).for_each(|_| rig.speaker.mix(black_box(&mut samples), RATE));
            rig.step();
        }
        started.elapsed().as_secs_f64() / SECONDS as f64 * 100.0
    };
    let mut percents: Vec<f64> = (0..RUNS).map(run).collect();
    percents.sort_by(f64::total_cmp);
    println!("| {what} | {:.2} |", percents[RUNS / 2]);
}

fn effects(what: &str, rate: u32, stereo: bool, [lowest, highest]: [f32; 2]) {
    let files = noises(rate, stereo);
    let sounds: &[Sound] = files.iter().map(|(name, _)| Sound::named(name).voices(1)).collect::<Vec<_>>().leak();
    measure(what, Rig::new(files), move |tick| {
        for (sound, place) in sounds.iter().zip((0..64).map(|number| number as f32 / 63.0)) {
            tick.play(sound.pitch(lowest + (highest - lowest) * place).pan(place * 2.0 - 1.0));
        }
    });
}

fn main() {
    println!("| Playing | % of a core |\n|---|--:|");
    effects("64 stereo voices, 48 kHz", 48_000, true, [1.0, 1.0]);
    effects("64 mono voices, 44.1 kHz", 44_100, false, [1.0, 1.0]);
    effects("64 stereo voices, 44.1 kHz", 44_100, true, [1.0, 1.0]);
    effects("64 stereo voices, 44.1 kHz, pitches from 0.5 to 2", 44_100, true, [0.5, 2.0]);

    let music = include_bytes!("../../../games/pinpin/assets/music/level.ogg");
    let files = MemoryFiles { prefix: "", files: [("a.ogg".to_owned(), music.to_vec().into())].into() };
    let music = Loader::new(&files).sound("a.ogg").get().unwrap();
    let rig = Rig::new([("a", std::sync::Arc::into_inner(music).unwrap())]);
    measure("PinPin's music, streamed from Ogg Vorbis", rig, |tick| tick.play_music(Music::named("a")));
}
