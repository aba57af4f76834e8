//! Reading data files, and loading assets ahead.

use crate::assets::{DataHandle, Preload, Wanted};
use crate::base::abandon;
use crate::sim::{Effect, Tick};

impl Tick {
    /// The value in a data file. It is parsed once, so call this wherever the value is needed.
    ///
    /// A file that is missing, or that does not fit the type, ends the run with a message.
    pub fn data<D: DataHandle>(&self, data: D) -> &D::Value {
        self.assets().value::<D>(data.id()).unwrap_or_else(|error| abandon(error))
    }

    /// Loads an asset in the background, so that its first use holds up no frame. A map brings its pictures with it.
    ///
    /// It is never needed, and changes nothing but speed: whatever is not loaded yet is loaded when it is used.
    pub fn preload(&self, asset: impl Preload) {
        asset.wanted().for_each(|wanted| self.ask(Effect::Preload(wanted)));
    }

    /// Loads all that is in a folder of `assets`, and in the folders below it, in the background.
    pub fn preload_folder(&self, folder: &'static str) {
        self.ask(Effect::Preload(Wanted::Folder(folder)));
    }

    /// Makes the next tick wait until all that was asked for with [`preload`](Self::preload) is loaded.
    ///
    /// Frames are drawn meanwhile, and can show [`Canvas::preload_progress`](crate::Canvas::preload_progress). No tick
    /// can tell how long it took, so the game plays the same on a slow machine.
    pub fn wait_for_preload(&self) {
        self.ask(Effect::WaitForPreload);
    }
}
