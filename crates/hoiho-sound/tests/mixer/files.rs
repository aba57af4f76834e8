//! From compressed files, and into a WAV file.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hoiho_core::assets::sound::SoundData;
use hoiho_core::{Music, Sound};
use hoiho_formats::{Contents, Files, Loader, MemoryFiles};
use hoiho_sound::WavWriter;

use crate::rig::{DELAY, RATE, Rig, clock, flat, peak};

fn load(name: &str, bytes: Vec<u8>) -> SoundData {
    let files = MemoryFiles { prefix: "", files: [(name.to_owned(), bytes.into())].into() };
    let sound = Loader::new(&files).sound(name).get().unwrap();
    Arc::into_inner(sound).unwrap()
}

#[test]
fn streamed_music_repeats_without_a_gap() {
    for (name, from) in [("long.ogg", 0), ("long.mp3", 0), ("long.ogg", 5), ("long.mp3", 5)] {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../hoiho-formats/tests/sounds/samples");
        let mut rig = Rig::new([("a", load(name, std::fs::read(samples.join(name)).unwrap()))]);
        let heard =
            &rig.run(520, move |tick| tick.play_music(Music::named("a").repeat_from(from as f32))).left[DELAY..];
        let (first, again) = heard.split_at(492_000);
        assert!(again.iter().zip(&first[from * 48_000..]).all(|(a, b)| (a - b).abs() < 1e-4), "{name}");
        assert!(heard.chunks_exact(120).all(|part| peak(part) > 0.3), "{name}");
    }
}

fn record(path: &Path, tick_rate: u32, ticks: u32) -> Vec<u8> {
    let (mut rig, mut writer) = (Rig::new([("a", flat(9.0))]), WavWriter::create(path, tick_rate).unwrap());
    rig.unheard(1, |tick| tick.play(Sound::named("a").pan(1.0)));
    (0..ticks).for_each(|_| writer.tick(&rig.speaker).unwrap());
    writer.finish().unwrap();
    std::fs::read(path).unwrap()
}

#[test]
fn a_wav_file_is_exactly_as_long_as_its_ticks() {
    let folder = tempfile::tempdir().unwrap();
    for (tick_rate, ticks, frames) in [(50, 100, 96_000), (70, 140, 96_000), (7, 1, 6857), (60, 0, 0)] {
        let bytes = record(&folder.path().join("a.wav"), tick_rate, ticks);
        assert_eq!((bytes.len(), &bytes[4..8]), (44 + 4 * frames, &(36 + 4 * frames as u32).to_le_bytes()[..]));
        assert_eq!(bytes[40..44], (4 * frames as u32).to_le_bytes());
        assert!(frames == 0 || bytes.ends_with(&[0, 3277].map(i16::to_le_bytes).concat()));
        let sound = load("a.wav", bytes);
        assert_eq!((sound.rate, sound.frames), (48_000, frames as u64));
    }
}

#[test]
fn a_wav_file_that_cannot_be_made_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let error = WavWriter::create(&folder.path().join("no/a.wav"), 50).err().unwrap().to_string();
    assert!(error.contains("a.wav: cannot be written: "), "{error}");
}

#[test]
fn what_repeats_keeps_to_the_loop_that_its_file_marks() {
    let rig = || Rig::new([("a", SoundData { repeated: Some(u64::from(RATE)..3 * u64::from(RATE)), ..clock() })]);
    let place_after =
        |seconds: usize, music: Music| rig().run(seconds * 50 + 25, move |it| it.play_music(music)).level();
    assert_eq!([0, 2, 3, 6].map(|seconds| place_after(seconds, Music::named("a"))), [0.5, 2.5, 1.5, 2.5]);
    assert_eq!([Music::named("a").once(), Music::named("a").repeat_from(2.0)].map(|it| place_after(6, it)), [6.5; 2]);
    assert_eq!(rig().run(175, |tick| tick.keep_playing(Sound::named("a"))).level(), 1.5);
}

/// As on the web.
struct Downloads(MemoryFiles, Arc<AtomicBool>);

impl Files for Downloads {
    fn read(&self, path: &str) -> Result<Contents, String> {
        assert!(self.has_arrived(path));
        self.0.read(path)
    }

    fn has_arrived(&self, _: &str) -> bool {
        self.1.load(Ordering::Relaxed)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.0.list(folder)
    }

    fn show(&self, path: &str) -> String {
        path.to_owned()
    }
}

#[test]
fn a_sound_that_is_being_downloaded_is_heard_when_it_comes_unless_it_is_a_stale_effect() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("a.wav".to_owned(), record(&folder.path().join("a.wav"), 50, 200).into())];
    let is_heard = |ticks: usize, begin: fn(&hoiho_core::Tick)| {
        let has_arrived = Arc::new(AtomicBool::new(false));
        let mut rig =
            Rig::of_files(Downloads(MemoryFiles { prefix: "", files: files.clone().into() }, has_arrived.clone()));
        assert_eq!(peak(&rig.tick(begin).wait(ticks).right), 0.0);
        has_arrived.store(true, Ordering::Relaxed);
        assert_eq!(rig.wait(10).speaker.warnings(), []);
        peak(&rig.right) > 0.05
    };
    let effect = |tick: &hoiho_core::Tick| tick.play(Sound::named("a"));
    assert_eq!([is_heard(20, effect), is_heard(60, effect)], [true, false]);
    assert!(is_heard(60, |tick| tick.play_music(Music::named("a"))));
}
