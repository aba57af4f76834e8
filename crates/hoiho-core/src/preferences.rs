//! The player's settings.

use crate::Tick;

impl Tick {
    /// Runs once before the game's `start`: switches the stored details and asks for the stored FPS cap.
    pub(crate) fn apply_preferences(&self) {}
}

pub(crate) mod engine {
    use crate::engine::Volumes;

    #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
    #[serde(default)]
    pub struct Preferences {
        pub volumes: Volumes,
        pub full_screen: bool,
    }
}
