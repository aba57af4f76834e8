//! Several releases of one game, taking turns on one folder.

use hoiho_core::assets::Assets;
use hoiho_core::game::Simulation;
use hoiho_core::sim::{ConfigValues, Effect, Stage, StartValues};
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
    let (mut storage, Stored { saves, settings }) = Storage::in_folder(folder.into());
    let stage = Stage { config: ConfigValues::checked(Config::new("")).unwrap(), assets: Assets::default() };
    let (values, mut loaded, mut effects) = (StartValues { saves, settings, ..Default::default() }, None, Vec::new());
    let start = |start: &Start| {
        loaded = start.load(save);
        start.save(save, &value);
        Idle
    };
    Simulation::start(Arc::new(stage), values, start, &mut effects).unwrap();
    for effect in effects {
        match effect {
            Effect::Save(key, change) => storage.store(key, change),
            Effect::Trouble(trouble) => storage.report(trouble),
            _ => unreachable!(),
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

#[state]
#[derive(Debug, PartialEq)]
struct Older {
    coins: u32,
    bag: Vec<Item>,
}

#[state]
#[derive(Debug, PartialEq)]
struct Item {
    kind: u8,
}

#[state]
#[derive(Debug, PartialEq)]
struct Newer {
    coins: u32,
    #[serde(default)]
    gems: u32,
    bag: Vec<Charmed>,
}

#[state]
#[derive(Debug, PartialEq)]
struct Charmed {
    kind: u8,
    charm: Option<u8>,
}

#[test]
fn an_older_release_keeps_the_fields_that_a_newer_one_saved() {
    let (folder, older, newer) = (tempdir().unwrap(), Save::named("game"), Save::named("game"));
    let charmed = |kind, charm| Charmed { kind, charm };
    let first = Newer { coins: 1, gems: 50, bag: vec![charmed(1, Some(7)), charmed(2, Some(8))] };
    play(folder.path(), newer, first);
    play(folder.path(), older, Older { coins: 2, bag: [3, 2, 1].map(|kind| Item { kind }).into() });
    let expected = Newer { coins: 2, gems: 50, bag: vec![charmed(3, None), charmed(2, Some(8)), charmed(1, Some(7))] };
    assert_eq!(play(folder.path(), newer, expected.clone()), (Some(expected), String::new()));
    assert!(kept(folder.path()).is_empty());

    let whole = contents(folder.path()).remove("game-0-v1.save").unwrap();
    play(folder.path(), older, Older { coins: 3, bag: vec![Item { kind: 9 }] });
    assert_eq!(kept(folder.path()), [whole], "the charms belong to no item now");
}

#[test]
fn settings_that_a_later_hoiho_added_stay() {
    let (folder, later) = (tempdir().unwrap(), serde_json::json!({"language": "nl", "rumble": false}));
    let file = folder.path().join(SETTINGS);
    std::fs::write(&file, hoiho_core::sim::save::seal(&encode(&later).unwrap(), Format::First)).unwrap();
    let (mut storage, stored) = Storage::in_folder(folder.path().into());
    storage.store_settings(&Settings { full_screen: true, ..Settings::clone(&stored.settings) });
    drop(storage);
    let written: serde_json::Value = decode(&std::fs::read(file).unwrap()[20..]).unwrap();
    assert_eq!(written, serde_json::json!({"language": "nl", "rumble": false, "full_screen": true}));
}
