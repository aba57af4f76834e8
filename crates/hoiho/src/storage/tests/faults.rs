//! A disk that is slow, or that fails.

use std::sync::mpsc::channel;

use super::memory::Memory;
use super::*;

#[test]
fn saves_go_on_while_the_disk_stalls_and_only_the_last_is_then_written() {
    let (memory, (begun, has_begun), (release, released)) = (Memory::default(), channel(), channel());
    let mut game = Saver::new(Storage::with_thread(memory.clone()));
    lock(&memory.0).stall = Some((begun, released));
    game.store(saving("first"));
    has_begun.recv().unwrap();
    (0..1000).for_each(|number| game.store(saving(&number.to_string())));
    assert_eq!(reported(&mut game.storage), "");
    release.send(()).unwrap();
    game.storage.flush();
    assert_eq!(memory.text().unwrap(), "999");
    assert_eq!(lock(&memory.0).saves_written, 2);
}

#[test]
fn a_failure_at_any_step_is_reported_once_loses_nothing_and_is_tried_again() {
    let over_unreadable =
        Change { value: saving("new"), basis: saving("old"), keep: Keep::Unreadable, format: Format::First };
    for calls in 0.. {
        let memory = Memory::holding("old");
        let mut game = Saver { last: saving("new"), ..Saver::new(Storage::open(memory.clone())) };
        memory.fail_after(Some(calls));
        game.storage.store(key(), over_unreadable.clone());
        if memory.text().unwrap() == "new" {
            return assert!(calls > 3);
        }
        game.store(saving("newer"));
        assert_eq!(reported(&mut game.storage).matches("best-0-v1.save: was not saved: no storage space").count(), 1);
        assert_eq!(memory.text().unwrap(), "old");
        memory.fail_after(None);
        drop(game);
        assert_eq!(memory.text().unwrap(), "newer");
        assert!(lock(&memory.0).files.iter().any(|(name, file)| name.ends_with(".kept") && *file == sealed("old")));
    }
}

#[test]
fn a_save_that_could_not_be_read_at_the_start_is_not_written_over() {
    for calls in [0, 1] {
        let memory = Memory::holding("old");
        memory.fail_after(Some(calls));
        let mut game = Saver::new(Storage::open(memory.clone()));
        memory.fail_after(None);
        game.store(saving("from scratch"));
        assert_eq!((game.found, memory.text().unwrap().as_str()), (None, "old"));
        assert!(reported(&mut game.storage).contains("this save holds other progress"));
    }
}

#[test]
fn a_save_that_waits_is_not_replaced_by_one_from_before_it() {
    let memory = Memory::holding("4");
    let mut game = Saver::new(Storage::open(memory.clone()));
    memory.fail_after(Some(0));
    game.store(saving("5"));
    game.last = None;
    game.store(saving("1"));
    memory.fail_after(None);
    drop(game);
    assert_eq!(memory.text().unwrap(), "5");
}

#[test]
fn storage_that_keeps_nothing_still_passes_on_what_a_tick_reports() {
    let mut game = Saver::new(Default::default());
    game.store(saving("one"));
    ["odd", "odd"].into_iter().for_each(|trouble| game.storage.report(Error::new(trouble)));
    assert_eq!([reported(&mut game.storage), reported(&mut game.storage)], ["odd\n", ""]);
}
