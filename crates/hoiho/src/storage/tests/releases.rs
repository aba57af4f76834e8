//! Several releases of one game, taking turns on one folder.

use hoiho_core::engine::{Assets, Effect, Settings, Simulation, Stage, StartValues};
use tempfile::tempdir;

use super::*;
use crate::{Canvas, Config, Game, Save, Start, State, Tick, state};

#[state]
struct Idle;

impl Game for Idle {
    fn update(&mut self, _: &Tick) {}
    fn draw(&self, _: &mut Canvas) {}
}

/// Starts a game that loads a save and then saves this value: what it loaded, and what was reported.
fn play<T: State>(folder: &Path, save: Save<T>, value: T) -> (Option<T>, String) {
    let (mut storage, Stored { saves, preferences }) = Storage::in_folder(folder.into());
    let stage = Stage { settings: Settings::checked(Config::new("")).unwrap(), assets: Assets::default() };
    let (values, mut loaded, mut effects) =
        (StartValues { saves, preferences, ..Default::default() }, None, Vec::new());
    let start = |start: &Start| {
        loaded = start.load(save);
        start.save(save, &value);
        Idle
    };
    Simulation::start(Arc::new(stage), values, start, &mut effects).unwrap();
    for effect in effects {
        if let Effect::Store(record) = effect {
            storage.store(record);
        }
    }
    storage.flush();
    (loaded, reported(&mut storage))
}

const FIRST: Save<u32> = Save::named("../Best");
const SECOND: Save<Vec<u32>> = Save::named("../Best").version(2, |old| Some(vec![old.read()?]));

#[test]
fn going_back_to_an_older_release_and_on_again_loses_nothing() {
    let folder = tempdir().unwrap();
    assert_eq!(play(folder.path(), FIRST, 7), (None, String::new()));
    assert_eq!(play(folder.path(), SECOND, vec![8, 9]), (Some(vec![7]), String::new()));
    let (loaded, said) = play(folder.path(), FIRST, 1);
    assert_eq!(loaded, Some(7));
    assert_eq!(said, "the save \"../Best\" (slot 0, version 2) is left alone: a newer release of the game made it\n");
    assert_eq!(play(folder.path(), SECOND, Vec::new()), (Some(vec![8, 9]), String::new()));
}

#[test]
fn a_release_that_changes_the_type_but_not_the_version_keeps_the_old_value() {
    let (folder, careless) = (tempdir().unwrap(), Save::<bool>::named("../Best"));
    play(folder.path(), FIRST, 7);
    let before = contents(folder.path()).pop_first().unwrap().1;
    let (loaded, said) = play(folder.path(), careless, true);
    assert!(loaded.is_none() && said.contains("cannot be read, and is kept") && said.contains(".kept: "), "{said}");
    assert_eq!(play(folder.path(), careless, false), (Some(true), String::new()));
    assert!(contents(folder.path()).iter().any(|(name, file)| name.ends_with(".kept") && *file == before));
}
