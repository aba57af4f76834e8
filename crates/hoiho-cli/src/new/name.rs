//! A game's name, which must serve as a folder, a Cargo package and a program on every system.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, bail};

const LONGEST: usize = 64;

/// Each list, with why its names are taken.
const TAKEN: [(&str, &str); 5] = [
    (
        "abstract as async await become box break const continue crate do dyn else enum extern false final fn for gen \
         if impl in let loop macro match mod move mut override priv pub ref return self static struct super trait \
         true try type typeof unsafe unsized use virtual where while yield",
        "it is a keyword of Rust",
    ),
    ("alloc core proc-macro std test", "it is one of Rust's own libraries"),
    ("build deps examples incremental web", "a build makes a folder of that name beside the program"),
    (
        "aux con nul prn com0 com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt0 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 \
         lpt8 lpt9",
        "it is a device on Windows",
    ),
    (
        "hoiho hoiho-cli hoiho-core hoiho-draw hoiho-formats hoiho-gamepad hoiho-loop hoiho-macros hoiho-raster \
         hoiho-sound",
        "it is a part of the engine",
    ),
];

pub struct Name(String);

impl Name {
    pub fn new(name: &str) -> Result<Self> {
        if let Some(fault) = fault_in(name) {
            let shown: String = name.chars().take(LONGEST + 1).flat_map(char::escape_debug).collect();
            bail!(
                "\"{shown}\" cannot be a game's name: {fault}\n\
                 A name begins with a letter, and has at most {LONGEST} of A-Z, a-z, 0-9, - and _, as in my-game. It is \
                 not a word that Rust, Cargo, Windows or Hoiho keeps for itself."
            );
        }
        Ok(Self(name.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `star-catcher` is "Star Catcher".
    pub fn title(&self) -> String {
        let words = self.0.split(['-', '_']).filter(|word| !word.is_empty());
        words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect::<Vec<_>>().join(" ")
    }

    /// The last part of a new game's id. It ends in random digits, so that two people's `my-game` share no saves.
    pub fn new_id(&self) -> String {
        let digits = RandomState::new().hash_one(&self.0) as u32;
        format!("{}_{digits:08x}", self.0.to_ascii_lowercase().replace('-', "_"))
    }
}

fn fault_in(name: &str) -> Option<String> {
    let is_allowed = |letter: &char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    if name.is_empty() {
        Some("it is empty".into())
    } else if name.contains(['/', '\\']) || matches!(name, "." | "..") {
        Some("it is a path. Go to the folder that should hold the game, and give only the name".into())
    } else if let Some(letter) = name.chars().find(|letter| !is_allowed(letter)) {
        Some(format!("it has {letter:?} in it"))
    } else if !name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        Some("it does not begin with a letter".into())
    } else if name.len() > LONGEST {
        Some(format!("it has {} characters", name.len()))
    } else {
        // Cargo takes - and _ as the same, and some file systems ignore case.
        let plain = name.to_ascii_lowercase().replace('_', "-");
        TAKEN.iter().find(|(words, _)| words.split(' ').any(|word| word == plain)).map(|(_, why)| (*why).into())
    }
}
