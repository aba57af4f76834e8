//! What a folder holds after good runs and bad ones.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use hoiho_core::sim::save::MOST_SAVE_FILE_BYTES;
use tempfile::tempdir;

use super::*;

#[test]
fn nothing_is_made_until_something_is_saved() {
    let root = tempdir().unwrap();
    let folder = root.path().join("deep/game");
    assert_eq!(run(&folder, [erasing()]), (None, String::new()));
    assert!(contents(root.path()).is_empty());
    run(&folder, [saving("one")]);
    assert_eq!(run(&folder, []), cleanly("one"));
}

#[test]
fn dropping_writes_the_last_value_and_settings_go_in_their_own_folder() {
    let (data, config) = (tempdir().unwrap(), tempdir().unwrap());
    let open = || Storage::with_thread(Files::new(data.path().into(), config.path().into()));
    let settings = Settings { full_screen: true, ..Settings::default() };
    let mut game = Saver::new(open());
    (0..100).for_each(|number| game.store(saving(&number.to_string())));
    game.storage.store_settings(&settings);
    drop(game);
    let stored = open().1;
    assert_eq!((text_in(&stored).unwrap().as_str(), &*stored.settings), ("99", &settings));
    assert!(contents(config.path()).keys().eq([SETTINGS]));
    assert!(contents(data.path()).keys().all(|name| name.starts_with(FILE)));
}

#[test]
fn a_file_in_format_1_loads() {
    #[derive(serde::Deserialize, PartialEq, Debug)]
    struct Best {
        name: String,
        scores: Vec<u32>,
        time: Option<Option<f32>>,
    }
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(FILE), include_bytes!("format-1.save")).unwrap();
    let best: Best = decode(Storage::in_folder(folder.path().into()).1.saves.get(&key()).unwrap()).unwrap();
    assert_eq!(best, Best { name: "Pin".into(), scores: vec![7, 1000], time: Some(None) });
}

#[test]
fn a_damaged_file_falls_back_to_the_last_good_one_and_is_kept() {
    let good = sealed("two");
    for damaged in [&[][..], &good[..good.len() - 1], &[0; 24], b"text\r\n"] {
        let folder = tempdir().unwrap();
        // Saving the same value again does not use up the copy.
        run(folder.path(), [saving("one"), saving("two"), saving("two")]);
        fs::write(folder.path().join(FILE), damaged).unwrap();
        let (found, said) = run(folder.path(), [saving("three")]);
        assert_eq!(found.unwrap(), "one");
        assert!(said.starts_with("best-0-v1.save: is damaged, and is kept: "), "{said}");
        assert!(said.contains("\nbest-0-v1.save.old: this last good copy is used\n"), "{said}");
        assert_eq!(contents(folder.path())["best-0-v1.save.old"], sealed("one"));
        assert_eq!(run(folder.path(), [saving("four"), erasing()]), cleanly("three"));
        assert_eq!(run(folder.path(), []), (None, String::new()));
        assert_eq!(kept(folder.path()), [damaged]);
    }
}

#[test]
fn when_both_files_are_damaged_both_are_kept() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(FILE), "a").unwrap();
    fs::write(folder.path().join("best-0-v1.save.old"), "b").unwrap();
    assert_eq!(run(folder.path(), [saving("one"), saving("two"), saving("three")]).0, None);
    assert_eq!(kept(folder.path()), [b"a", b"b"]);
}

#[test]
fn a_file_in_a_newer_format_is_left_alone() {
    let folder = tempdir().unwrap();
    run(folder.path(), [saving("one"), saving("two")]);
    let checksum = xxhash_rust::xxh3::xxh3_64_with_seed(b"anything", 99).to_le_bytes();
    fs::write(folder.path().join(FILE), [&b"HOIHOSAV\x63\0\0\0"[..], &checksum, b"anything"].concat()).unwrap();
    let before = contents(folder.path());
    let (found, said) = run(folder.path(), [saving("three"), erasing()]);
    assert_eq!((found, contents(folder.path())), (None, before));
    assert!(
        said.contains("best-0-v1.save: was not saved: a newer release of the game wrote it, in format 99"),
        "{said}"
    );
}

#[test]
fn settings_that_do_not_decode_are_reported_and_kept() {
    let (folder, odd) = (tempdir().unwrap(), sealed("no settings"));
    fs::write(folder.path().join(SETTINGS), &odd).unwrap();
    let (mut storage, stored) = Storage::in_folder(folder.path().into());
    assert_eq!(*stored.settings, Settings::default());
    assert!(reported(&mut storage).contains("settings.save: cannot be read, and is kept: expected struct Settings"));
    storage.store_settings(&Settings::default());
    drop(storage);
    assert_eq!(kept(folder.path()), [odd]);
}

#[test]
fn a_huge_file_or_a_folder_under_the_name_is_refused_and_left_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(FILE);
    File::create(&path).unwrap().set_len(MOST_SAVE_FILE_BYTES as u64 + 1).unwrap();
    let said = run(folder.path(), [saving("one")]).1;
    assert!(said.starts_with("best-0-v1.save: cannot be read, and is left alone: it is over 8 MiB\n"), "{said}");
    assert_eq!(path.metadata().unwrap().len(), MOST_SAVE_FILE_BYTES as u64 + 1);
    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
    assert!(run(folder.path(), [saving("one")]).1.contains("it is not a file\nbest-0-v1.save: was not saved"));
}

#[test]
fn only_abandoned_files_of_ours_are_swept_away() {
    let folder = tempdir().unwrap();
    for (name, age) in [("1.unfinished-save", 3600), ("2.unfinished-save", 0), ("notes.txt", 3600)] {
        let file = File::create(folder.path().join(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
    }
    run(folder.path(), [saving("one")]);
    assert!(contents(folder.path()).keys().eq(["2.unfinished-save", FILE, "notes.txt"]));
}

#[test]
fn saves_under_the_former_name_are_copied_once_and_stay_there_too() {
    let root = tempdir().unwrap();
    let [former, now, other] = ["hop", "org.example.hop", "org.example.other"].map(|name| root.path().join(name));
    run(&former, [saving("one"), saving("two")]);
    fs::write(former.join("notes.txt"), "another program's").unwrap();
    let before = contents(&former);

    assert_eq!(former::settle(now.clone(), former.clone()), now);
    assert!(contents(&now).keys().eq([FILE, "best-0-v1.save.old"]));
    assert_eq!(run(&now, [erasing()]), cleanly("two"));
    assert_eq!(run(&former::settle(now, former.clone()), []).0, None);
    assert_eq!(run(&former::settle(other, former.clone()), [saving("three")]), cleanly("two"));
    assert_eq!(contents(&former), before);
}

#[test]
fn the_former_folder_serves_if_it_cannot_be_copied_and_is_ignored_if_it_has_no_saves() {
    let root = tempdir().unwrap();
    let [former, now] = ["hop", "file/org.example.hop"].map(|name| root.path().join(name));
    fs::create_dir(&former).and_then(|()| fs::write(root.path().join("file"), "")).unwrap();
    assert_eq!(former::settle(now.clone(), former.clone()), now);
    run(&former, [saving("one")]);
    assert_eq!(former::settle(now, former.clone()), former);
}

#[test]
fn many_saves_at_once_are_all_written_and_leave_nothing_aside() {
    let folder = tempfile::tempdir().unwrap();
    let slot = |number| SaveKey::new("best", number, 1).unwrap();
    let (mut storage, _) = Storage::in_folder(folder.path().into());
    for number in 0..150 {
        storage.store(slot(number), Change { value: saving(&number.to_string()), ..Change::default() });
    }
    storage.flush();
    assert_eq!(reported(&mut storage), "");
    assert_eq!(folder.path().read_dir().unwrap().flatten().filter(|file| file.file_name() != "lock").count(), 150);
    let (_, stored) = Storage::in_folder(folder.path().into());
    assert!((0..150).all(|number| stored.saves.get(&slot(number)) == Some(&blob(&number.to_string()))));
}
