//! Loading one file, and reading its frames.

use std::sync::Arc;

use hoiho_core::assets::sound::{SoundData, SoundReader};
use hoiho_formats::{AssetFolder, Loader, MemoryFiles};

/// The sound, and the warnings that it gave.
pub fn load_warned(name: &str, bytes: &[u8]) -> Result<(Arc<SoundData>, Vec<String>), String> {
    let files = MemoryFiles { prefix: "assets/", files: [(name.to_owned(), bytes.to_vec().into())].into() };
    let folder = AssetFolder::alone(files);
    let sound = Loader::of(folder.clone()).sound(name).get().map_err(|error| error.to_string())?;
    Ok((sound, folder.take_warnings().iter().map(ToString::to_string).collect()))
}

/// A sound that gives no warning, if it loads.
pub fn load(name: &str, bytes: &[u8]) -> Result<Arc<SoundData>, String> {
    let (sound, warnings) = load_warned(name, bytes)?;
    assert_eq!(warnings, [""; 0]);
    Ok(sound)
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
