//! Two copies of a game at once.

use hoiho_core::sim::save::{Unsealed, unseal};
use tempfile::tempdir;

use super::*;

fn two_copies(folder: &Path) -> [Saver; 2] {
    [(); 2].map(|()| Saver::new(Storage::open(Files::new(folder.into(), folder.into()))))
}

#[test]
fn a_copy_that_is_behind_keeps_its_latest_value_beside_the_save_and_says_so_now_and_then() {
    let folder = tempdir().unwrap();
    let [mut first, mut second] = two_copies(folder.path());
    (1..=5).for_each(|best| second.store(saving(&best.to_string())));
    (1..=2).for_each(|best| first.store(saving(&best.to_string())));
    assert_eq!((run(folder.path(), []), kept(folder.path())), (cleanly("5"), vec![sealed("2")]));
    assert_eq!(reported(&mut first.storage).matches("this save holds other progress").count(), 1);

    first.storage.remind();
    first.store(erasing());
    assert!(reported(&mut first.storage).contains("so it was not erased"));
    assert_eq!((run(folder.path(), []), reported(&mut second.storage)), (cleanly("5"), String::new()));
}

#[test]
fn a_copy_that_catches_up_saves_again() {
    let folder = tempdir().unwrap();
    let [mut first, mut second] = two_copies(folder.path());
    second.store(saving("2"));
    (1..=3).for_each(|best| first.store(saving(&best.to_string())));
    assert_eq!((run(folder.path(), []), kept(folder.path())), (cleanly("3"), vec![]));
}

#[test]
fn each_copy_changes_only_the_settings_that_its_player_changed() {
    let folder = tempdir().unwrap();
    let [mut first, mut second] = two_copies(folder.path());
    let details = |name: &str| [(name.to_owned(), false)].into();
    second.storage.store_settings(&Settings { fps_cap: Some(30), details: details("snow"), ..Default::default() });
    first.storage.store_settings(&Settings { rumble: false, details: details("fish"), ..Default::default() });
    let both = [("fish".to_owned(), false), ("snow".to_owned(), false)].into();
    let expected = Settings { fps_cap: Some(30), rumble: false, details: both, ..Default::default() };
    assert_eq!(*Storage::in_folder(folder.path().into()).1.settings, expected);
}

#[test]
fn copies_that_save_at_the_same_moment_lose_no_step_in_silence() {
    let folder = tempdir().unwrap();
    run(folder.path(), [saving("")]);
    let add_letters = |letter: char| {
        let tries = (0..40).map(|_| {
            let mut game = Saver::new(Storage::in_folder(folder.path().into()));
            let longer = format!("{}{letter}", game.found.as_ref().unwrap());
            game.store(saving(&longer));
            game.storage.flush();
            reported(&mut game.storage)
        });
        tries.filter(String::is_empty).count()
    };
    let accepted = std::thread::scope(|scope| {
        ['a', 'b'].map(|it| scope.spawn(move || add_letters(it))).map(|it| it.join().unwrap())
    });
    let text = run(folder.path(), []).0.unwrap();
    assert_eq!(['a', 'b'].map(|letter| text.matches(letter).count()), accepted);
    assert!(contents(folder.path()).values().all(|file| matches!(unseal(file), Unsealed::Good(_))));
}
