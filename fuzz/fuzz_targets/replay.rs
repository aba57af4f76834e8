//! The replay reader, and a game that plays what it read.

#![no_main]

use std::sync::Arc;

use hoiho_core::game::Attributed;
use hoiho_core::history::{Replay, Timeline};
use hoiho_core::sim::{ConfigValues, Stage};
use hoiho_core::{Button, Canvas, Config, Game, Tick};
use xxhash_rust::xxh3::xxh3_64_with_seed;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
struct Listener(f32);

impl Attributed for Listener {}

impl Game for Listener {
    fn update(&mut self, tick: &Tick) {
        let player = tick.any_player();
        self.0 += player.stick().x + tick.mouse().position().y + f32::from(player.pressed(Button::Jump));
    }

    fn draw(&self, _: &mut Canvas) {}
}

/// A file whose checks are right, as a fuzzer would never find them: a plain header, and the bytes as one block.
fn framed(entries: &[u8]) -> Vec<u8> {
    let (mut file, mut chain) = (b"HoihoRpl\x01\0".to_vec(), 0);
    for block in [b"\xa1\x69tick_rate\x18\x32", entries] {
        let length = [block.len() as u8 | 0x80, (block.len() >> 7) as u8];
        file.extend(length);
        file.push(xxh3_64_with_seed(&length, chain) as u8);
        file.extend(block);
        chain = xxh3_64_with_seed(block, chain) & u64::from(u32::MAX);
        file.extend((chain as u32).to_le_bytes());
    }
    file
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let stage = Arc::new(Stage { config: ConfigValues::checked(Config::new("")).unwrap(), assets: Default::default() });
    for Replay { header, tape, .. } in [Replay::read(bytes), Replay::read(&framed(bytes))].into_iter().flatten() {
        let Ok(game) = header.begin(stage.clone(), &hoiho_core::game::Maker::new(|_| Listener(0.0)), &mut Vec::new())
        else {
            continue;
        };
        let (mut timeline, mut input) = (Timeline::new(game).unwrap(), Vec::new());
        for tick in tape.ticks().take(300) {
            tape.read(tick, &mut input);
            timeline.step(&input, &mut Vec::new()).unwrap();
        }
    }
});
