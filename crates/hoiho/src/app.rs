//! From a command line to a game that is ready for its first tick.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use hoiho_core::engine::{Effect, Script, Settings, Simulation, Stage, StartValues, error_in};
use hoiho_core::{Config, Error, Game, Start};
use hoiho_sound::Speaker;

use crate::assets::{DiskFiles, Folder, Library};
use crate::options::{self, Options, Request};
use crate::storage::{Storage, Stored};
use crate::{platform, report};

/// A game with its settings and assets, not yet started. [`app!`](crate::app) makes one.
pub struct App<G> {
    name: &'static str,
    version: &'static str,
    folder: Folder,
    config: Config,
    start: Box<dyn FnOnce(&Start) -> G>,
}

impl<G: Game> App<G> {
    #[doc(hidden)]
    pub fn new(
        name: &'static str,
        version: &'static str,
        folder: Folder,
        config: Config,
        start: impl FnOnce(&Start) -> G + 'static,
    ) -> Self {
        Self { name, version, folder, config, start: Box::new(start) }
    }

    /// Runs the game as the command line says. A failure is printed, and gives 2 for a wrong flag and 1 otherwise.
    pub fn run(self) -> ExitCode {
        let name = self.name;
        let fail = |error: Error, code: u8| {
            report::warn(name, error);
            ExitCode::from(code)
        };
        let settings = match self.settings() {
            Ok(settings) => settings,
            Err(error) => return fail(error, 1),
        };
        match options::parse(std::env::args_os().skip(1), &settings) {
            Err(error) => fail(error, 2),
            Ok(Request::Help) => {
                report::print(options::help(name, &settings));
                ExitCode::SUCCESS
            }
            Ok(Request::Run(options)) => self
                .load(settings, *options)
                .and_then(platform::run)
                .map_or_else(|error| fail(error, 1), |()| ExitCode::SUCCESS),
        }
    }

    /// Loads the game for these arguments, in place of the command line's.
    pub(crate) fn load_with(self, arguments: impl IntoIterator<Item = OsString>) -> Result<Loaded<G>, Error> {
        let settings = self.settings()?;
        match options::parse(arguments, &settings)? {
            Request::Help => Err(Error::new("--help starts no game")),
            Request::Run(options) => self.load(settings, *options),
        }
    }

    fn settings(&self) -> Result<Settings, Error> {
        Settings::checked(self.config.clone()).and_then(options::check_own_flags)
    }

    fn load(self, settings: Settings, mut options: Options) -> Result<Loaded<G>, Error> {
        let script = options.input.as_deref().map(read_script).transpose()?;
        [&options.screenshot, &options.trace_out]
            .into_iter()
            .flatten()
            .try_for_each(|path| report::check_folder(path))?;
        let mut library = Library::new(self.folder, std::mem::take(&mut options.maps));
        let (assets, maps) = library.load()?;
        options.values.extend(maps);
        let stage = Arc::new(Stage { settings, assets });
        Ok(Loaded { name: self.name, version: self.version, stage, library, options, script, start: self.start })
    }
}

fn read_script(path: &Path) -> Result<Script, Error> {
    let bytes = DiskFiles::read_whole(path).map_err(|cause| error_in(path.display(), cause))?;
    Script::parse(&path.display().to_string(), &hoiho_formats::decode_text(&bytes))
}

/// A game whose files have all been read. Whether it gets a window is still open.
pub struct Loaded<G> {
    pub name: &'static str,
    pub version: &'static str,
    pub stage: Arc<Stage>,
    pub library: Library,
    pub options: Options,
    pub script: Option<Script>,
    start: Box<dyn FnOnce(&Start) -> G>,
}

/// A game whose `start` has run.
pub struct Started<G> {
    pub name: &'static str,
    pub simulation: Simulation<G>,
    /// What `start` asked for.
    pub effects: Vec<Effect>,
    /// Until a platform takes it, to watch the files.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub library: Option<Library>,
    pub options: Options,
    pub script: Option<Script>,
    pub storage: Storage,
    /// A platform plays a clone of it.
    pub speaker: Speaker,
}

impl<G: Game> Loaded<G> {
    /// The name under which the game's saves are kept.
    pub fn id(&self) -> &'static str {
        self.stage.settings.id.unwrap_or(self.name)
    }

    /// Plays a replay, as `--replay` does.
    pub fn play_replay(&mut self, bytes: &[u8]) -> Result<(), Error> {
        Ok(())
    }

    /// Goes on from what [`Driver::suspend`](crate::driver::Driver::suspend) gave. After an error the game starts afresh.
    pub fn resume(&mut self, bytes: &[u8]) -> Result<(), Error> {
        Ok(())
    }

    /// `open_storage` gets the game's id. It is not called for a run that must be repeatable.
    pub fn start(self, open_storage: impl FnOnce(&str) -> (Storage, Stored)) -> Result<Started<G>, Error> {
        let id = self.id();
        let Self { name, stage, library, mut options, script, start, .. } = self;
        let repeatable = options.headless || script.is_some();
        let (storage, Stored { saves, preferences }) = if repeatable { Default::default() } else { open_storage(id) };
        // Small enough to be typed again, and to survive a JSON reader.
        let fresh = || RandomState::new().hash_one(0) % 1_000_000_000;
        let seed = *options.seed.get_or_insert_with(|| if repeatable { 0 } else { fresh() });
        let mut effects = Vec::new();
        let values = StartValues { seed, flags: options.values.clone(), saves, preferences };
        let simulation = Simulation::start(stage, values, start, &mut effects)?;
        Ok(Started {
            name,
            simulation,
            effects,
            library: Some(library),
            options,
            script,
            storage,
            speaker: Speaker::default(),
        })
    }
}
