//! Threads that help with a frame.
//!
//! The general pools allocate for each job, and make the caller wait while a worker wakes. Here the caller works too,
//! and waits only for helpers that have already joined in.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};
use std::thread::{self, JoinHandle};

/// How often a thread looks again before it sleeps: about a tenth of a millisecond, which bridges the stages of a frame.
const SPINS: u32 = 8000;
const STOP: u64 = u64::MAX;

type Job<'a> = &'a (dyn Fn() + Sync);

#[derive(Default)]
struct Shared {
    /// Helpers hold the read lock while they run the job.
    job: RwLock<Option<Job<'static>>>,
    jobs_posted: AtomicU64,
    panic: Mutex<Option<Box<dyn Any + Send>>>,
}

pub struct Pool {
    shared: Arc<Shared>,
    /// Started when first needed: most games never draw enough.
    helpers: Vec<JoinHandle<()>>,
    unstarted: usize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pool {
    pub fn new(helpers: usize) -> Self {
        Self { shared: Arc::default(), helpers: Vec::new(), unstarted: helpers }
    }

    /// Does `work` on every task, on at most as many threads as there are `states`, each with its own.
    ///
    /// The caller takes tasks from the front, and helpers from either end in turn. So two threads each get the same
    /// tasks as in the frame before, whose memory is still in their caches. `work` is told the end: 1 for the front
    /// and -1 for the back, which is also the way to the next task.
    pub fn share<State: Send, Task>(
        &mut self,
        states: &mut [State],
        tasks: impl DoubleEndedIterator<Item = Task> + Send,
        work: impl Fn(&mut State, Task, isize) + Sync,
    ) {
        let Some((own, others)) = states.split_first_mut() else { return };
        if others.is_empty() {
            return tasks.for_each(|task| work(own, task, 1));
        }
        let (others, tasks) = (Mutex::new(others.iter_mut().zip([-1, 1].into_iter().cycle())), Mutex::new(tasks));
        let work_from = |state: &mut State, way: isize| {
            let take = || if way > 0 { lock(&tasks).next() } else { lock(&tasks).next_back() };
            while let Some(task) = take() {
                work(state, task, way);
            }
        };
        let help = || {
            let place = lock(&others).next();
            place.into_iter().for_each(|(state, way)| work_from(state, way));
        };
        self.run(&help, || work_from(own, 1));
    }

    /// Wakes the helpers ahead of a job, so that they are ready when it comes.
    pub fn rouse(&self) {
        self.helpers.iter().for_each(|helper| helper.thread().unpark());
    }

    fn run(&mut self, job: Job<'_>, own_part: impl FnOnce()) {
        for _ in 0..std::mem::take(&mut self.unstarted) {
            let shared = self.shared.clone();
            // Where threads cannot be had, the caller does it all.
            self.helpers.extend(thread::Builder::new().name("hoiho raster".into()).spawn(move || shared.help()));
        }
        // SAFETY: helpers reach the job only under the read lock, and `post(None)` below takes the write lock before
        // this function returns or unwinds, so no helper uses it after the borrow ends.
        self.shared.post(Some(unsafe { std::mem::transmute::<Job<'_>, Job<'static>>(job) }));
        self.shared.jobs_posted.fetch_add(1, Ordering::Release);
        self.rouse();
        let outcome = catch_unwind(AssertUnwindSafe(own_part));
        self.shared.post(None);
        let from_helper = lock(&self.shared.panic).take();
        if let Some(panic) = outcome.err().or(from_helper) {
            resume_unwind(panic);
        }
    }
}

impl Shared {
    fn post(&self, job: Option<Job<'static>>) {
        let soon = (0..SPINS).find_map(|_| self.job.try_write().inspect_err(|_| std::hint::spin_loop()).ok());
        *soon.unwrap_or_else(|| self.job.write().unwrap_or_else(PoisonError::into_inner)) = job;
    }

    fn help(&self) {
        let (mut seen, mut spins) = (0, 0);
        loop {
            match self.jobs_posted.load(Ordering::Acquire) {
                STOP => return,
                posted if posted != seen => {
                    (seen, spins) = (posted, 0);
                    let held = self.job.read().unwrap_or_else(PoisonError::into_inner);
                    if let Some(Err(panic)) = held.map(|job| catch_unwind(AssertUnwindSafe(job))) {
                        *lock(&self.panic) = Some(panic);
                    }
                }
                _ if spins < SPINS => {
                    spins += 1;
                    std::hint::spin_loop();
                }
                _ => {
                    thread::park();
                    spins = 0;
                }
            }
        }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.shared.jobs_posted.store(STOP, Ordering::Release);
        for helper in self.helpers.drain(..) {
            helper.thread().unpark();
            let _ = helper.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn every_task_is_done_once() {
        let mut pool = Pool::new(3);
        for _ in 0..200 {
            let mut sums = [0; 4];
            pool.share(&mut sums, 1..=100, |sum, task, _| *sum += task);
            assert_eq!(sums.iter().sum::<i32>(), 5050);
        }
    }

    #[test]
    fn a_helper_s_panic_reaches_the_caller() {
        let (mut pool, both_joined, caller) = (Pool::new(1), Barrier::new(2), thread::current().id());
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            pool.share(&mut [(), ()], 0..2, |(), _, _| {
                both_joined.wait();
                assert!(thread::current().id() == caller, "on the helper");
            });
        }));
        assert_eq!(outcome.unwrap_err().downcast_ref(), Some(&"on the helper"));
    }
}
