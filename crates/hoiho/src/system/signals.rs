//! Lets Ctrl-C, SIGTERM and a closed terminal end a run as closing its window does.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use libc::{SIGINT, SIGTERM};

use super::Interruption;

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// How long a game has to notice, and then to write its files. One that is stuck in a loop must still end.
const TIME_TO_NOTICE: Duration = Duration::from_secs(3);
const TIME_TO_FINISH: Duration = Duration::from_secs(30);

pub fn listen() -> Interruption {
    static HEARD: OnceLock<Interruption> = OnceLock::new();
    let listening = HEARD.get_or_init(|| {
        let interruption = Interruption::default();
        let watched = interruption.clone();
        // With nothing to end a stuck game, the signals are better left as they are.
        if thread::Builder::new().name("signals".into()).spawn(move || watch(&watched)).is_ok() {
            [SIGINT, SIGTERM].into_iter().chain(hang_up()).for_each(|signal| catch(signal, &interruption.signal));
        }
        interruption
    });
    listening.clone()
}

fn catch(signal: i32, heard: &Arc<AtomicUsize>) {
    let heard = heard.clone();
    // SAFETY: a handler may store to an atomic.
    let _ = unsafe { signal_hook_registry::register(signal, move || heard.store(signal as usize, Ordering::SeqCst)) };
}

fn watch(interruption: &Interruption) {
    while interruption.signal.load(Ordering::SeqCst) == 0 {
        thread::sleep(LOOK_EVERY);
    }
    thread::sleep(TIME_TO_NOTICE);
    if interruption.is_noticed.load(Ordering::SeqCst) {
        thread::sleep(TIME_TO_FINISH);
    }
    die_of(interruption.signal.load(Ordering::SeqCst) as i32);
}

/// Ends the program as the signal would have, had nothing caught it.
fn die_of(signal: i32) {
    // SAFETY: both calls take plain numbers, and the default action runs none of our code.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}

/// The signal of a closed terminal, unless `nohup` has said to ignore it.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    let action = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut action);
        action
    };
    (action.sa_sigaction != libc::SIG_IGN).then_some(libc::SIGHUP)
}

#[cfg(not(unix))]
fn hang_up() -> Option<i32> {
    None
}
