//! Saves as a game sees them.

mod moments;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Saves, *};
use crate::assets::Assets;
use crate::sim::{Config, ConfigValues, EngineState, Stage};

const BEST: Save<u32> = Save::named("best");
const BESTS: Save<Vec<u32>> = Save::named("best").version(3, |old| match old.version() {
    1 => Some(vec![old.read()?]),
    _ => old.read::<(u32, u32)>().map(|(first, second)| vec![first, second]),
});

fn key(version: u32) -> SaveKey {
    SaveKey::new("best", 0, version).unwrap()
}

fn blob(value: impl serde::Serialize) -> Blob {
    encode(&value).unwrap().into()
}

/// A tick of a run that found these versions of "best".
fn tick_with<const N: usize>(stored: [(u32, Blob); N]) -> Tick {
    let mut saves = Saves::default();
    stored.into_iter().for_each(|(version, value)| saves.set(key(version), Some(value)));
    // As a replay would carry them.
    let saves = decode(&encode(&saves).unwrap()).unwrap();
    let stage = Stage { config: ConfigValues::checked(Config::new("")).unwrap(), assets: Assets::default() };
    let mut engine = EngineState::default();
    engine.durable.saves = saves;
    Tick::new(Arc::new(stage), engine)
}

fn records(tick: Tick) -> Vec<Effect> {
    let mut effects = Vec::new();
    tick.finish(&mut effects).unwrap();
    effects
}

fn change(version: u32, basis: Option<Blob>, value: Option<Blob>, keep: Keep) -> Effect {
    Effect::Save(key(version), Change { value, basis, keep, format: Format::First })
}

fn trouble(version: u32, message: &str) -> Effect {
    Effect::Trouble(Error::new(format_args!("the save \"best\" (slot 0, version {version}) {message}")))
}

#[test]
fn what_is_saved_loads_at_once_and_only_from_its_own_slot() {
    let tick = tick_with([]);
    assert_eq!(tick.load(BEST), None);
    tick.save(BEST, &7);
    assert_eq!([BEST, BEST.slot(1), Save::named("Best")].map(|save| tick.load(save)), [Some(7), None, None]);
    assert_eq!(records(tick), [change(1, None, Some(blob(7)), Keep::No)]);
}

#[test]
fn the_latest_of_the_older_versions_is_migrated_and_stays() {
    assert_eq!(tick_with([(1, blob(7))]).load(BESTS), Some(vec![7]));
    let tick = tick_with([(1, blob(7)), (2, blob((8, 9)))]);
    assert_eq!(tick.load(BESTS), Some(vec![8, 9]));
    tick.save(BESTS, &vec![10]);
    assert_eq!(tick.load(BESTS), Some(vec![10]));
    assert_eq!(records(tick), [change(3, None, Some(blob([10])), Keep::No)]);
}

#[test]
fn a_newer_version_is_reported_and_neither_replaced_nor_erased() {
    let tick = tick_with([(3, blob([9]))]);
    assert_eq!(tick.load(BEST), None);
    tick.save(BEST, &1);
    tick.erase(BEST);
    assert_eq!(tick.load(BESTS), Some(vec![9]));
    let reported = trouble(3, "is left alone: a newer release of the game made it");
    assert_eq!(
        records(tick),
        [reported, change(1, None, Some(blob(1)), Keep::No), change(1, Some(blob(1)), None, Keep::No)]
    );
}

#[test]
fn a_value_of_another_type_is_reported_and_handed_over_for_keeping() {
    let tick = tick_with([(1, blob("seven"))]);
    assert_eq!((tick.load(BEST), tick.load(BESTS)), (None, None));
    tick.save(BEST, &1);
    tick.save(BEST, &2);
    let expected = [
        trouble(1, "cannot be read, and is kept: expected u32, found \"seven\""),
        trouble(1, "cannot be read, and is kept: migrating it to version 3 gave None"),
        change(1, Some(blob("seven")), Some(blob(1)), Keep::Unreadable),
        change(1, Some(blob(1)), Some(blob(2)), Keep::No),
    ];
    assert_eq!(records(tick), expected);
}

#[test]
fn erasing_lets_no_older_version_come_back() {
    let tick = tick_with([(1, blob(7)), (2, blob("odd")), (3, blob([8]))]);
    tick.erase(BESTS);
    assert_eq!(tick.load(BESTS), None);
    let erased = [(1, blob(7), Keep::No), (2, blob("odd"), Keep::Unreadable), (3, blob([8]), Keep::No)];
    assert_eq!(records(tick), erased.map(|(version, old, keep)| change(version, Some(old), None, keep)));
}

#[test]
fn a_save_builds_on_what_the_game_last_saw_until_it_loads_the_news() {
    for (loads, basis) in [(false, 1), (true, 5)] {
        let tick = tick_with([(1, blob(1))]);
        [4, 5].into_iter().for_each(|news| tick.durable().saves.learn(key(1), Some(blob(news))));
        let saves = decode(&encode(&tick.durable().saves).unwrap()).unwrap();
        tick.durable().saves = saves;
        assert_eq!(loads.then(|| tick.load(BEST)), loads.then_some(Some(5)));
        tick.save(BEST, &2);
        assert_eq!(records(tick), [change(1, Some(blob(basis)), Some(blob(2)), Keep::InCase)]);
    }
}

#[test]
fn a_value_over_the_limit_is_reported_and_the_old_one_stays() {
    let (tick, text) = (tick_with([(1, blob("old"))]), Save::<String>::named("best"));
    tick.save(text, &"x".repeat(MOST_SAVE_BYTES));
    assert_eq!(tick.load(text).unwrap(), "old");
    assert_eq!(records(tick), [trouble(1, "was not stored: it is over 8 MiB")]);
}

#[test]
fn an_empty_name_ends_the_run() {
    let tick = tick_with([]);
    tick.save(Save::named(""), &1);
    assert_eq!(tick.finish(&mut Vec::new()).unwrap_err().to_string(), "Save::named takes 1 to 64 bytes, not \"\"");
}

#[test]
fn no_name_escapes_its_folder_or_shares_a_file() {
    let longest = "É".repeat(32);
    let names =
        ["a", "A", "%41", "a-0", "a-0-v1", "../a", "/a", "..\\a", "c:a", "con", "CON", ".", "a ", "a\0", &longest];
    let mut files = BTreeSet::new();
    for (name, number) in names.iter().flat_map(|name| [0, 1, u32::MAX].map(|number| (name, number))) {
        let key = SaveKey::new(name, number, number).unwrap();
        let file = key.file_name();
        let stem = file.strip_suffix(".save").unwrap();
        assert!(stem.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'%')), "{file}");
        assert!(file.len() <= 220, "{file}");
        assert_eq!(SaveKey::from_file_name(&file), Some(key));
        assert!(files.insert(file));
    }
    for other in ["notes.txt", "settings.save", "a-00-v1.save", "%61-0-v1.save", "%-0-v1.save", "%aé-0-v1.save"] {
        assert_eq!(SaveKey::from_file_name(other), None);
    }
}
