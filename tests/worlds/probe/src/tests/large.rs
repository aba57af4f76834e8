use super::*;

thread_local!(static UPDATES: Cell<u32> = const { Cell::new(0) });

#[state]
struct Heavy {
    load: Vec<u64>,
    count: u64,
}

impl Game for Heavy {
    fn update(&mut self, tick: &Tick) {
        UPDATES.set(UPDATES.get() + 1);
        self.count += 1;
        self.load[self.count as usize % 1000] += self.count;
        if tick.held(Key::KeyR) {
            tick.rewind(1);
        }
    }

    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn a_rewound_tick_of_a_megabyte_runs_at_most_30_updates_and_gives_the_old_state() {
    let mut run = Headless::start(hoiho::app!(Heavy { load: vec![0; 1 << 17], count: 0 }), &[]);
    let early = run.run(150).game().load.clone();
    run.run(1733).press(Key::KeyR);
    while run.ticks() > 150 {
        let (before, _) = (run.ticks(), UPDATES.take());
        assert_eq!(run.run(1).game().count, before - 1);
        assert!(UPDATES.get() <= 30, "{} at tick {before}", UPDATES.get());
    }
    assert!(run.game().load == early);
}

#[test]
fn a_state_is_copied_into_the_memory_that_a_spare_has() {
    let (heavy, mut spare) = (Heavy { load: vec![1; 900], count: 2 }, Heavy { load: vec![0; 1000], count: 0 });
    spare.clone_from(&heavy);
    assert!(spare.load == heavy.load && (spare.count, spare.load.capacity()) == (2, 1000));
}
