//! Sounds and music, as a game asks for them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound;
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music;

pub(crate) mod engine {
    /// The music and loops that should be playing.
    #[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
    pub struct SoundState {}

    #[derive(Clone, Debug, PartialEq)]
    pub struct SoundEffect {}

    impl SoundEffect {
        pub fn sound(&self) -> super::Sound {
            super::Sound
        }
    }

    /// Each from 0 to 100.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub struct Volumes {
        pub master: u8,
        pub music: u8,
        pub effects: u8,
    }

    impl Default for Volumes {
        fn default() -> Self {
            Self { master: 100, music: 100, effects: 100 }
        }
    }
}
