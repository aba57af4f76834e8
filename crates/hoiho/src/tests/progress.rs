//! A player's progress, through going back, resuming, kills and second copies.

use hoiho_core::base::SaveKey;
use hoiho_core::base::codec::decode;
use hoiho_core::history::Ending;
use hoiho_core::sim::Settings;

use super::*;
use crate::session::{Request, Runner};
use crate::storage::Storage;
use crate::storage::tests::memory::Memory;

const BEST: Save<u32> = Save::named("best");
const VISITS: Save<u32> = Save::named("visits");
const DEBUG: Package = Package { is_debug: true, ..RELEASE };

/// It keeps its best in the state, as the manual's game does, and loads its visits each time that it counts one.
#[state]
struct Tapper {
    taps: u32,
    best: u32,
    visits: u32,
    menu: Menu,
}

impl Game for Tapper {
    fn update(&mut self, tick: &Tick) {
        self.taps += u32::from(tick.pressed(Key::KeyT));
        if self.taps > self.best {
            self.best = self.taps;
            tick.save(BEST, &self.best);
        }
        if tick.pressed(Key::KeyV) {
            self.visits = tick.load(VISITS).unwrap_or(0) + 1;
            tick.save(VISITS, &self.visits);
        }
        if tick.pressed(Key::KeyX) {
            tick.load(Save::<String>::named("best"));
        }
        if tick.pressed(Key::KeyR) {
            tick.rewind(40);
        }
        // Left and right move the volume.
        self.menu.update(tick, "").settings();
    }

    fn draw(&self, _: &mut Canvas) {}
}

struct Copy {
    frontend: Frontend,
    requests: Vec<Request>,
}

impl Copy {
    fn start(disk: &Memory, package: Package) -> Self {
        Self::prepared(disk, package, |_| {})
    }

    fn prepared(disk: &Memory, package: Package, prepare: impl FnOnce(&mut Loaded)) -> Self {
        let config = Config::new("").tick_rate(20).details([SNOW]);
        let start =
            |start: &Start| Tapper { taps: 0, best: start.load(BEST).unwrap_or(0), visits: 0, menu: Menu::default() };
        let mut loaded = App::new(package, config, start).program.load_with([]).unwrap();
        loaded.options.is_in_a_test = true;
        prepare(&mut loaded);
        let frontend =
            Frontend::start(loaded.start(|_| Storage::open(disk.clone())).unwrap(), FakeClock::new()).unwrap();
        let mut copy = Self { frontend, requests: Vec::new() };
        copy.run(2);
        copy
    }

    /// As `--resume` does.
    fn resuming(disk: &Memory, file: &[u8]) -> Self {
        Self::prepared(disk, DEBUG, |game| {
            game.play_replay(file).unwrap();
            game.resume = game.replay.take();
        })
    }

    fn run(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.frontend.tick_now(&mut NoScreen));
        self.requests.extend(self.frontend.requests());
        self
    }

    /// Presses keys with no tick between them.
    fn press(&mut self, keys: &[Key]) -> &mut Self {
        for (key, down) in keys.iter().flat_map(|key| [(*key, true), (*key, false)]) {
            self.frontend.event(DeviceEvent::Key(key, down));
        }
        self
    }

    fn tap(&mut self, key: Key, times: u32) -> &mut Self {
        (0..times).fold(self, |copy, _| copy.press(&[key]).run(2))
    }

    fn go_back_five_seconds(&mut self) -> &mut Self {
        self.press(&[Key::F4, Key::PageUp, Key::F5, Key::F4]).run(2)
    }

    fn game(&self) -> &Tapper {
        self.frontend.driver.ticker.shown().snapshot.game()
    }

    fn settings(&self) -> &Settings {
        self.frontend.driver.ticker.shown().snapshot.settings()
    }

    fn notice(&mut self) -> String {
        self.frontend.overlay.notice.take().map(|(notice, _)| notice.to_string()).unwrap_or_default()
    }

    fn recording(&mut self) -> Vec<u8> {
        self.frontend.driver.ticker.with_runner(|runner| runner.outlets.journal.so_far().finish(Ending::Finished))
    }
}

fn stored(disk: &Memory, name: &str) -> u32 {
    disk.next_start().saves.get(&SaveKey::new(name, 0, 1).unwrap()).map_or(0, |value| decode(value).unwrap())
}

#[test]
fn going_back_in_a_debug_build_costs_no_save() {
    let disk = Memory::default();
    let mut copy = Copy::start(&disk, DEBUG);
    copy.tap(Key::KeyT, 5).tap(Key::KeyV, 2).go_back_five_seconds().tap(Key::KeyT, 1).tap(Key::KeyV, 1);
    assert_eq!((copy.game().best, stored(&disk, "best"), stored(&disk, "visits")), (1, 5, 3));
    assert!(copy.notice().contains("this save holds other progress"));
    copy.tap(Key::KeyT, 6);
    assert_eq!(stored(&disk, "best"), 7);
}

#[test]
fn a_release_lets_nobody_scrub_through_live_play_but_through_a_replay() {
    let mut copy = Copy::start(&Memory::default(), RELEASE);
    copy.tap(Key::KeyT, 5).press(&[Key::F4, Key::F8, Key::PageUp]);
    copy.frontend.event(DeviceEvent::Pointer(vec2(1.0, 355.0)));
    copy.frontend.event(DeviceEvent::MouseButton(MouseButton::Left, true));
    assert_eq!((copy.game().taps, copy.frontend.driver.is_paused()), (5, false));

    let replay = copy.recording();
    let mut watched = Copy::prepared(&Memory::default(), RELEASE, |game| game.play_replay(&replay).unwrap());
    assert_eq!(watched.run(6).game().taps, 3);
    assert_eq!(watched.press(&[Key::F4, Key::PageUp]).game().taps, 0);
}

#[test]
fn an_older_snapshot_and_a_stranger_s_replay_cost_no_save() {
    let disk = Memory::default();
    let mut own = Copy::start(&disk, DEBUG);
    let older = own.tap(Key::KeyT, 1).frontend.driver.ticker.with_runner(Runner::suspend).unwrap();
    own.tap(Key::KeyT, 4);
    for file in [older, Copy::start(&Memory::default(), DEBUG).tap(Key::KeyT, 2).recording()] {
        assert!(Copy::resuming(&disk, &file).tap(Key::KeyT, 1).game().best < 5);
        assert_eq!(stored(&disk, "best"), 5);
    }
    Copy::resuming(&disk, &own.recording()).tap(Key::KeyT, 1);
    assert_eq!(stored(&disk, "best"), 6);
}

#[test]
fn a_suspended_game_still_saves_and_one_that_is_behind_the_saves_starts_afresh() {
    let disk = Memory::default();
    let suspended =
        Copy::start(&disk, RELEASE).tap(Key::KeyT, 3).frontend.driver.ticker.with_runner(Runner::suspend).unwrap();
    let wake = || Copy::prepared(&disk, RELEASE, |game| game.resume(&suspended).unwrap());
    assert_eq!((wake().tap(Key::KeyT, 1).game().taps, stored(&disk, "best")), (4, 4));
    assert_eq!((wake().tap(Key::KeyT, 5).game().taps, stored(&disk, "best")), (5, 5));
}

#[test]
fn going_back_undoes_no_setting() {
    let disk = Memory::default();
    let mut copy = Copy::start(&disk, DEBUG);
    copy.run(50).frontend.event(DeviceEvent::FullScreen(true));
    copy.run(5).tap(Key::KeyR, 1);
    assert!(copy.frontend.driver.ticker.shown().snapshot.ticks() < 30 && copy.settings().full_screen);
    copy.tap(Key::ArrowLeft, 1).go_back_five_seconds().tap(Key::ArrowLeft, 1);
    assert_eq!(copy.requests, [Request::FullScreen(true)]);
    assert!(*disk.next_start().settings == *copy.settings() && copy.settings().volumes.master == 90);
}

#[test]
fn a_resumed_game_has_the_stored_fps_cap_and_details() {
    let disk = Memory::default();
    let snapshot = Copy::start(&disk, DEBUG).frontend.driver.ticker.with_runner(Runner::suspend).unwrap();
    let chosen = Settings { fps_cap: Some(30), details: [("snow".to_owned(), false)].into(), ..Default::default() };
    Storage::open(disk.clone()).0.store_settings(&chosen);
    let resumed = Copy::resuming(&disk, &snapshot);
    assert_eq!(
        (resumed.frontend.driver.fps_cap, resumed.frontend.driver.ticker.shown().snapshot.chosen_detail(0)),
        (Some(30), Some(false))
    );
}

#[test]
fn a_load_that_fails_does_not_stop_a_rewind() {
    let mut copy = Copy::start(&Memory::default(), DEBUG);
    copy.tap(Key::KeyT, 1).run(100).tap(Key::KeyX, 1).tap(Key::KeyR, 1);
    assert!(copy.notice().contains("cannot be read") && copy.frontend.driver.ticker.shown().snapshot.ticks() < 70);
}

/// What must be on the disk.
#[derive(Debug, PartialEq)]
struct Model {
    /// The most that any copy has reached.
    best: u32,
    /// How many there have been, in all copies and in ticks that were undone.
    visits: u32,
    /// As a player last set them.
    volume: u8,
    full_screen: bool,
}

impl Model {
    fn on(disk: &Memory) -> Self {
        let Settings { volumes, full_screen, .. } = *disk.next_start().settings;
        Self { best: stored(disk, "best"), visits: stored(disk, "visits"), volume: volumes.master, full_screen }
    }
}

#[test]
fn saves_rewinds_seeks_resumes_kills_and_second_copies_in_any_order_lose_nothing() {
    let mut set_aside = 0;
    for seed in 0..150 {
        let (disk, mut random) = (Memory::default(), fastrand::Rng::with_seed(seed));
        let (mut model, mut files) = (Model::on(&disk), Vec::new());
        let mut copies = [(); 2].map(|()| Copy::start(&disk, DEBUG));
        for step in 0..60 {
            if random.u8(..4) == 0 {
                copies[0].frontend.event(DeviceEvent::FocusLost);
                copies.swap(0, 1);
            }
            let copy = &mut copies[0];
            let Settings { volumes, full_screen, .. } = *copy.settings();
            match random.u8(..12) {
                0..3 => model.best = model.best.max(copy.tap(Key::KeyT, random.u32(1..5)).game().best),
                3 => model.visits += u32::from(copy.tap(Key::KeyV, 1).game().visits > 0),
                4 if volumes.master >= 5 => {
                    copy.tap(Key::ArrowLeft, 1);
                    model.volume = volumes.master - 5;
                }
                5 => {
                    model.full_screen = !full_screen;
                    copy.frontend.event(DeviceEvent::FullScreen(model.full_screen));
                    copy.run(1);
                }
                6 => _ = copy.run(random.u32(..60)).tap(Key::KeyR, 1),
                7 => _ = copy.run(random.u32(..120)).go_back_five_seconds(),
                8 => files.push(if random.bool() {
                    copy.recording()
                } else {
                    copy.frontend.driver.ticker.with_runner(Runner::suspend).unwrap()
                }),
                9 => {
                    *copy =
                        random.choice(&files).map_or_else(|| Copy::start(&disk, DEBUG), |it| Copy::resuming(&disk, it))
                }
                10 => {
                    // It is killed somewhere in the middle of a save, which is then there or not.
                    copy.tap(Key::KeyQ, 1);
                    disk.fail_after(Some(random.usize(..8)));
                    copy.tap(Key::KeyV, 1);
                    disk.fail_after(Some(0));
                    *copy = Copy::start(&Memory::default(), DEBUG);
                    disk.fail_after(None);
                    *copy = Copy::start(&disk, DEBUG);
                    model.visits += u32::from(stored(&disk, "visits") > model.visits);
                }
                _ => _ = copy.run(random.u32(..200)),
            }
            assert_eq!(Model::on(&disk), model, "seed {seed}, step {step}");
            let notice = copies[0].notice();
            assert!(!notice.contains("will go wrong"), "seed {seed}: {notice}");
            set_aside += usize::from(notice.contains("holds other progress"));
        }

        let (copy, hash) = (&mut copies[0], |copy: &Copy| copy.frontend.driver.ticker.shown().snapshot.hash().unwrap());
        let replay = copy.recording();
        let mut again = Copy::prepared(&Memory::default(), RELEASE, |game| {
            game.options.headless = true;
            game.play_replay(&replay).unwrap();
        });
        while !again.frontend.is_done() {
            again.run(1);
        }
        assert_eq!(hash(&again), hash(copy), "seed {seed} does not replay");
    }
    assert!(set_aside > 100, "only {set_aside} saves were from a state that was behind");
}
