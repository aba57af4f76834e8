//! Loading one file, and reading its frames.

use hoiho_core::assets::sound::{SoundData, SoundReader};
use hoiho_formats::{Loader, MemoryFiles};

pub fn load(name: &str, bytes: &[u8]) -> Result<SoundData, String> {
    let files = MemoryFiles { prefix: "assets/", files: [(name.to_owned(), bytes.to_vec().into())].into() };
    Loader::new(&files).sound(name).map(|sound| sound.expect("a sound's name")).map_err(|error| error.to_string())
}

pub fn refusal(name: &str, bytes: &[u8]) -> String {
    load(name, bytes).err().expect("a refusal")
}

pub fn read(reader: &mut dyn SoundReader, frames: u64) -> [Vec<f32>; 2] {
    let (mut left, mut right) = (vec![0.0; frames as usize], vec![0.0; frames as usize]);
    reader.read(&mut left, &mut right);
    [left, right]
}

pub fn whole(sound: &SoundData) -> [Vec<f32>; 2] {
    read(&mut *sound.source.clone().reader(), sound.frames)
}
