//! Holds 60 frames a second in several ways, and prints how well each does as a Markdown table.
//!
//! Run it on a quiet machine, for three minutes: `cargo bench -p hoiho-loop --bench pacing`.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use hoiho_loop::{Clock, Pacer, SystemClock};

const FPS: u32 = 60;
const PERIOD: Duration = Duration::from_nanos(1_000_000_000 / FPS as u64);
/// The methods take turns, so that a change in the machine's load hits them all alike.
const ROUNDS: u64 = 45;
const FRAMES_PER_ROUND: usize = 60;

/// Waits for the next frame, given when this one began.
type Wait = Box<dyn FnMut(Instant)>;

fn whole_milliseconds() -> Wait {
    Box::new(|began| {
        let spent = began.elapsed().as_millis() as u64;
        std::thread::sleep(Duration::from_millis(u64::from(1000 / FPS).saturating_sub(spent)));
    })
}

fn spin_sleep_to_deadline() -> Wait {
    let mut deadline = Instant::now();
    Box::new(move |_| {
        deadline += PERIOD;
        spin_sleep::sleep_until(deadline);
    })
}

fn hoiho(spins: bool) -> Wait {
    let (mut clock, mut pacer) = (SystemClock::new(), Pacer::new());
    clock.set_spin(spins);
    pacer.set_vsync(false);
    pacer.set_cap(Some(FPS.into()));
    Box::new(move |_| {
        pacer.presented(clock.now(), clock.now());
        clock.sleep_until(pacer.next_frame());
    })
}

#[derive(Default)]
struct Record {
    intervals: Vec<Duration>,
    cpu_while_waiting: Duration,
}

impl Record {
    fn run_round(&mut self, mut wait: Wait, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        // The first wait only sets the phase.
        wait(Instant::now());
        let mut began = Instant::now();
        for _ in 0..FRAMES_PER_ROUND {
            let work = Duration::from_micros(random.u64(2000..6000));
            while began.elapsed() < work {}
            let cpu = ThreadTime::now();
            wait(began);
            let woke = Instant::now();
            self.cpu_while_waiting += cpu.elapsed();
            self.intervals.push(woke - began);
            began = woke;
        }
    }

    fn print_row(&self, name: &str) {
        let total: Duration = self.intervals.iter().sum();
        let mut errors: Vec<_> = self.intervals.iter().map(|interval| interval.abs_diff(PERIOD)).collect();
        errors.sort();
        let [median, p99] = [50, 99].map(|percent| errors[errors.len() * percent / 100].as_secs_f64() * 1e3);
        let fps = errors.len() as f64 / total.as_secs_f64();
        let cpu = 100.0 * self.cpu_while_waiting.div_duration_f64(total);
        println!("| {name} | {fps:.2} | {median:.3} | {p99:.3} | {cpu:.1}% |");
    }
}

fn main() {
    // `cargo test --all-targets` starts this too, without the flag, and should not have to wait for it.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let methods: [(&str, &dyn Fn() -> Wait); 4] = [
        ("Sleep the rest of `1000 / 60` whole ms", &whole_milliseconds),
        ("`spin_sleep` to a deadline", &spin_sleep_to_deadline),
        ("`Pacer` and `SystemClock`", &|| hoiho(true)),
        ("The same, with spinning off", &|| hoiho(false)),
    ];
    let mut records = methods.map(|_| Record::default());
    for round in 0..ROUNDS {
        for ((_, start), record) in methods.iter().zip(&mut records) {
            record.run_round(start(), round);
        }
    }
    println!("| Method | FPS | Median error, ms | p99 error, ms | CPU while waiting |\n|---|---|---|---|---|");
    for ((name, _), record) in methods.iter().zip(&records) {
        record.print_row(name);
    }
}
