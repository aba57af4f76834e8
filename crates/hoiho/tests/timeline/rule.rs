//! Each way to break the one rule, and what an author hears of it.

use std::collections::{HashMap, HashSet};
use std::hint::black_box;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use super::*;

#[state]
#[derive(Copy, Debug, Default)]
enum Way {
    #[default]
    Honest,
    Static,
    HashSetInTheTick,
    HashMapInTheState,
    SkippedField,
    Clock,
    Mutex,
    Slots,
}

#[state]
#[derive(Default)]
struct Cheat {
    way: Way,
    fine: u32,
    tainted: Vec<u32>,
    #[serde(skip)]
    hidden: u32,
    table: HashMap<u32, u32>,
    shared: Arc<Mutex<u32>>,
    slots: Slots,
}

/// Like another crate's slot map, it stores which slots are free, but not in which order they came to be.
#[state]
#[derive(Default)]
#[serde(from = "std::collections::BTreeSet<u32>", into = "std::collections::BTreeSet<u32>")]
struct Slots(Vec<u32>);

impl<T: IntoIterator<Item = u32>> From<T> for Slots {
    fn from(free: T) -> Self {
        Self(free.into_iter().collect())
    }
}

impl From<Slots> for std::collections::BTreeSet<u32> {
    fn from(slots: Slots) -> Self {
        slots.0.into_iter().collect()
    }
}

impl Game for Cheat {
    fn update(&mut self, tick: &Tick) {
        static CALLS: AtomicU32 = AtomicU32::new(0);
        self.fine += 1;
        self.hidden += 1;
        if !tick.pressed(Key::Space) {
            return;
        }
        match self.way {
            Way::Honest => {}
            Way::Static => self.tainted = vec![CALLS.fetch_add(1, Ordering::Relaxed)],
            Way::HashSetInTheTick => self.tainted = (0..50).collect::<HashSet<_>>().into_iter().collect(),
            Way::HashMapInTheState => self.tainted = self.table.keys().copied().collect(),
            Way::SkippedField => self.tainted = vec![self.hidden],
            Way::Clock => self.tainted = vec![seconds_of_the_wall_clock()],
            Way::Mutex => *self.shared.lock().unwrap() += 1,
            Way::Slots => self.tainted = self.slots.0.pop().into_iter().collect(),
        }
    }

    fn draw(&self, _: &mut Canvas) {}
}

fn seconds_of_the_wall_clock() -> u32 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as u32
}

fn cheating(way: Way, config: Config, arguments: &[&str]) -> Headless<Cheat> {
    let start = move |_: &Start| Cheat { way, hidden: 5, slots: [9, 1].into(), ..Cheat::default() };
    let mut run = Headless::start(hoiho::app!(config, start), arguments);
    if let Way::HashMapInTheState = way {
        run.game_mut().table.extend((0..50).map(|key| (key, key)));
    }
    run
}

/// The run is only dropped.
fn play_and_leave(way: Way, config: Config, arguments: &[&str]) {
    cheating(way, config, arguments).run(7).tap(Key::Space).run(12);
}

const OUTSIDE: [&str; 2] = ["tick 7 differs when it is run again, in game.tainted[0]: ", "Use no clock, static"];
const LOSSY: [&str; 2] =
    ["tick 7 differs when it is run again, in game.tainted[0]: ", "another crate's type that stores less"];
const VERDICTS: [(Way, [&str; 2]); 6] = [
    (Way::Static, OUTSIDE),
    (Way::HashSetInTheTick, ["tick 7 differs when it is run again, in game.tainted[", OUTSIDE[1]]),
    (Way::HashMapInTheState, ["tick 0 differs when it is run again, in game.table", "Use BTreeMap"]),
    (Way::SkippedField, LOSSY),
    (Way::Slots, LOSSY),
    (Way::Mutex, ["changed an earlier copy of the state, in game.shared: 0 and 1", "such as a Mutex"]),
];

#[test]
fn the_sync_test_names_the_tick_the_field_and_the_kind_of_cause() {
    std::thread::scope(|threads| {
        threads.spawn(|| play_and_leave(Way::Honest, config(), &["--sync-test"]));
        for (way, words) in VERDICTS.into_iter().chain([(Way::Clock, OUTSIDE)]) {
            threads.spawn(move || {
                let message = message_of(|| play_and_leave(way, config(), &["--sync-test"]));
                assert!(
                    message.starts_with("sync test: tick ") && words.iter().all(|it| message.contains(it)),
                    "{message}"
                );
            });
        }
        let start = |_: &Start| Cheat { fine: seconds_of_the_wall_clock(), ..Cheat::default() };
        let message = message_of(|| Headless::start(hoiho::app!(config(), start), &["--sync-test"]).finish());
        assert!(message.starts_with("sync test: the start differs when it is run again, in game.fine: "), "{message}");
    });
}

#[test]
#[cfg(debug_assertions)]
fn a_plain_test_hears_of_a_breach_too() {
    play_and_leave(Way::Honest, config(), &[]);
    for (way, words) in VERDICTS {
        let message = message_of(|| play_and_leave(way, config(), &[]));
        assert!(words.iter().all(|it| message.contains(it)), "{way:?}: {message}");
        play_and_leave(way, config().spot_checks(false), &[]);
    }
    let start =
        |_: &Start| Cheat { tainted: (0..50).collect::<HashSet<_>>().into_iter().collect(), ..Cheat::default() };
    let message = message_of(|| Headless::start(hoiho::app!(config(), start), &[]).ticks());
    assert!(message.contains("the start differs when it is run again, in game.tainted["), "{message}");
}

#[test]
#[cfg(debug_assertions)]
fn a_breach_is_found_late_in_a_long_run_though_few_ticks_are_run_twice() {
    static UPDATES: AtomicU32 = AtomicU32::new(0);

    #[state]
    struct Counted(Cheat);

    impl Game for Counted {
        fn update(&mut self, tick: &Tick) {
            UPDATES.fetch_add(1, Ordering::Relaxed);
            self.0.update(tick);
        }

        fn draw(&self, _: &mut Canvas) {}
    }

    let mut run = Headless::start(hoiho::app!(Counted(Cheat { way: Way::Static, ..Cheat::default() })), &[]);
    run.run(100_000);
    assert!((102_000..106_000).contains(&UPDATES.load(Ordering::Relaxed)), "{UPDATES:?}");
    assert!(message_of(move || run.tap(Key::Space).run(60).ticks()).contains("tick 100000 differs"));
}

#[test]
fn both_kinds_of_monkey_play_under_the_sync_test() {
    std::thread::scope(|threads| {
        let by_flag = threads.spawn(|| {
            message_of(|| cheating(Way::Static, config(), &["--sync-test", "--monkey", "1"]).run(2000).ticks())
        });
        let called = message_of(|| cheating(Way::Static, config(), &["--sync-test"]).monkey(2000, Monkey::new(1)).fine);
        for message in [by_flag.join().unwrap(), called] {
            assert!(message.starts_with("sync test: tick ") && message.contains("game.tainted"), "{message}");
        }
    });
}

/// The system's own library differs from `libm` for some of these on every platform that has one.
#[test]
fn rust_s_own_sine_and_its_kin_are_the_portable_ones() {
    macro_rules! same {
        ($x:ident: $($ours:expr => $portable:expr),*) => {
            $(assert_eq!($ours.to_bits(), $portable.to_bits(), "{} at {}", stringify!($ours), $x);)*
        };
    }
    for step in 1..20_000 {
        let (x, wide) = (black_box(step as f32 / 777.0), black_box(f64::from(step) / 777.0));
        same!(x: x.sin() => libm::sinf(x), x.cos() => libm::cosf(x), x.tan() => libm::tanf(x), x.exp() => libm::expf(x));
        same!(x: x.ln() => libm::logf(x), x.log10() => libm::log10f(x), x.powf(x) => libm::powf(x, x), x.tanh() => libm::tanhf(x));
        same!(x: x.atan2(3.0) => libm::atan2f(x, 3.0), x.hypot(3.0) => libm::hypotf(x, 3.0), x.cbrt() => libm::cbrtf(x));
        same!(wide: wide.sin_cos().0 => libm::sin(wide), wide.sin_cos().1 => libm::cos(wide), wide.exp() => libm::exp(wide));
    }
}
