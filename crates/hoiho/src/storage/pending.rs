//! Changes that wait for the disk.

use std::collections::VecDeque;

use hoiho_core::sim::save::Change;
use xxhash_rust::xxh3::xxh3_64;

/// A disk that takes nothing must not make the list grow for ever.
const MOST_STEPS: usize = 4096;

/// One change that does the work of several, each of which built on the one before.
pub struct Pending {
    pub change: Change,
    /// Hashes of the values that it went through on its way from its basis.
    steps: VecDeque<u64>,
}

impl Pending {
    /// Whether the game has had this value, so that replacing it loses nothing that the game has not seen.
    pub fn follows(&self, stored: &[u8]) -> bool {
        let is_an_end = [&self.change.basis, &self.change.value].iter().any(|end| end.as_deref() == Some(stored));
        is_an_end || self.steps.contains(&xxh3_64(stored))
    }
}

/// The changes to one stored value, oldest first. There is more than one only after the game has gone back in time.
#[derive(Default)]
pub struct Queue(pub VecDeque<Pending>);

impl Queue {
    pub fn add(&mut self, later: Change) {
        let Some(Pending { change, steps }) = self.0.back_mut().filter(|last| last.change.value == later.basis) else {
            return self.0.push_back(Pending { change: later, steps: VecDeque::new() });
        };
        steps.truncate(MOST_STEPS - 1);
        later.basis.iter().for_each(|step| steps.push_front(xxh3_64(step)));
        *change = Change { basis: change.basis.take(), keep: change.keep.max(later.keep), ..later };
    }
}
