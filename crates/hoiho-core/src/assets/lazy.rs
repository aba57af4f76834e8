//! What is loaded when it is first wanted, and dropped again when memory runs short.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::base::{Error, SharedSort, error_in};

/// What is in use cannot be dropped, and may take this much more than the budget.
const MOST_OVER_BUDGET: u64 = 1 << 30;

/// Locks a mutex whose value is whole at any moment, and so is still good after a panic.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Something that takes memory.
pub trait Weighed: Send + Sync + 'static {
    /// Roughly how much.
    fn bytes(&self) -> usize;
}

/// Keeps count of what is loaded, and drops what was used longest ago when that passes a budget.
pub struct Budget {
    most: u64,
    /// Counts uses, which puts them in order with no clock.
    uses: AtomicU64,
    loaded: Mutex<Loaded>,
    after_dropping: fn(),
}

#[derive(Default)]
struct Loaded {
    values: Vec<(Weak<dyn Evict>, u64)>,
    bytes: u64,
}

trait Evict: Send + Sync {
    fn last_use(&self) -> u64;

    /// Drops the value, unless it is in use. Returns whether it is gone.
    fn evict(&self) -> bool;
}

impl Budget {
    /// The budget of a game that sets none.
    pub const USUAL_MEGABYTES: u32 = 256;

    /// A budget with nothing loaded.
    pub fn of_megabytes(megabytes: u32) -> Arc<Self> {
        Self::calling(megabytes, || {})
    }

    /// The same, with a function that is called whenever values have been dropped to make room.
    pub fn calling(megabytes: u32, after_dropping: fn()) -> Arc<Self> {
        let most = u64::from(megabytes) << 20;
        Arc::new(Self { most, uses: AtomicU64::new(0), loaded: Mutex::default(), after_dropping })
    }

    /// Drops values until this many bytes more would fit, as far as it can.
    fn make_room(&self, bytes: u64) -> MutexGuard<'_, Loaded> {
        let mut loaded = lock(&self.loaded);
        if loaded.bytes + bytes > self.most {
            let Loaded { values, bytes: total } = &mut *loaded;
            values.order_by_key(|(value, _)| value.upgrade().map(|value| value.last_use()));
            // A little more than is needed, so that the next small value does not sort them again.
            let enough = (self.most - self.most / 16).saturating_sub(bytes);
            let before = *total;
            values.retain(|(value, bytes)| {
                let is_gone = value.upgrade().is_none_or(|value| *total > enough && value.evict());
                *total -= if is_gone { *bytes } else { 0 };
                !is_gone
            });
            if *total < before {
                (self.after_dropping)();
            }
        }
        loaded
    }
}

type Load<T> = Box<dyn Fn() -> Result<T, Error> + Send + Sync>;

/// A value that can be loaded as often as it is needed. It stays for as long as anyone holds what `get` gave.
pub struct Lazy<T> {
    value: Mutex<Option<Result<Arc<T>, Error>>>,
    last_use: AtomicU64,
    recipe: Option<Recipe<T>>,
}

/// How a [`Lazy`] gets its value.
pub struct Recipe<T> {
    budget: Arc<Budget>,
    load: Load<T>,
    /// The file as messages show it, and the bytes that its value will take.
    claim: Option<(String, u64)>,
    has_arrived: Option<Box<dyn Fn() -> bool + Send + Sync>>,
}

impl<T: Weighed> Recipe<T> {
    /// For a value that counts against this budget.
    pub fn new(budget: &Arc<Budget>, load: impl Fn() -> Result<T, Error> + Send + Sync + 'static) -> Self {
        Self { budget: budget.clone(), load: Box::new(load), claim: None, has_arrived: None }
    }

    /// Room for this many bytes is made first, and without it the file is refused for now.
    #[must_use]
    pub fn claiming(self, file: String, bytes: u64) -> Self {
        Self { claim: Some((file, bytes)), ..self }
    }

    /// For a file that must be downloaded first. Asking whether it has arrived begins that.
    #[must_use]
    pub fn awaiting(self, has_arrived: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { has_arrived: Some(Box::new(has_arrived)), ..self }
    }

    /// Leaves loading until the value is wanted.
    pub fn later(self) -> Arc<Lazy<T>> {
        Arc::new(Lazy { value: Mutex::new(None), last_use: AtomicU64::new(0), recipe: Some(self) })
    }

    /// Begins with a value that has just been loaded.
    pub fn now(self, value: T) -> Arc<Lazy<T>> {
        let lazy = self.later();
        *lock(&lazy.value) = Some(Ok(lazy.counted(value)));
        lazy
    }
}

impl<T: Weighed> Lazy<T> {
    /// A value that could not be loaded again, and so stays.
    pub fn fixed(value: T) -> Arc<Self> {
        Arc::new(Self { value: Mutex::new(Some(Ok(Arc::new(value)))), last_use: AtomicU64::new(0), recipe: None })
    }

    /// Whether [`get`](Self::get) has its value at hand.
    pub fn is_loaded(&self) -> bool {
        matches!(*lock(&self.value), Some(Ok(_)))
    }

    /// False while its file is being downloaded, when [`get`](Self::get) must not be called.
    pub fn has_arrived(&self) -> bool {
        let question = self.recipe.as_ref().and_then(|recipe| recipe.has_arrived.as_ref());
        question.is_none_or(|has_arrived| lock(&self.value).is_some() || has_arrived())
    }

    /// The value, which is loaded if need be. A file that is broken is not tried again.
    pub fn get(self: &Arc<Self>) -> Result<Arc<T>, Error> {
        let mut value = lock(&self.value);
        if let (Some(Recipe { budget, load, claim, .. }), None) = (&self.recipe, &*value) {
            if let Some((file, bytes)) = claim
                && budget.make_room(*bytes).bytes + bytes > budget.most + MOST_OVER_BUDGET
            {
                let limit = (budget.most + MOST_OVER_BUDGET) >> 20;
                let cause = format_args!("with this, the pictures of one frame would pass the limit of {limit} MiB");
                return Err(error_in(file, cause));
            }
            *value = Some(load().map(|loaded| self.counted(loaded)));
        }
        self.touch();
        value.clone().expect("a value without a recipe is never dropped")
    }

    fn touch(&self) {
        let now = self.recipe.as_ref().map_or(0, |recipe| recipe.budget.uses.fetch_add(1, Ordering::Relaxed));
        self.last_use.store(now, Ordering::Relaxed);
    }

    fn counted(self: &Arc<Self>, value: T) -> Arc<T> {
        self.touch();
        if let Some(Recipe { budget, .. }) = &self.recipe {
            let bytes = value.bytes() as u64;
            let mut loaded = budget.make_room(bytes);
            loaded.bytes += bytes;
            loaded.values.push((Arc::downgrade(self) as Weak<dyn Evict>, bytes));
        }
        Arc::new(value)
    }
}

impl<T: Weighed> Evict for Lazy<T> {
    fn last_use(&self) -> u64 {
        self.last_use.load(Ordering::Relaxed)
    }

    fn evict(&self) -> bool {
        // Whoever holds the lock is using it, and may be waiting for the budget.
        let Ok(mut value) = self.value.try_lock() else { return false };
        value.take_if(|value| value.as_ref().is_ok_and(|value| Arc::strong_count(value) == 1)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Megabytes(usize);

    impl Weighed for Megabytes {
        fn bytes(&self) -> usize {
            self.0 << 20
        }
    }

    fn values<const N: usize>(budget: u32, megabytes: usize) -> [Arc<Lazy<Megabytes>>; N] {
        let budget = Budget::of_megabytes(budget);
        let recipe = || Recipe::new(&budget, move || Ok(Megabytes(megabytes)));
        std::array::from_fn(|index| recipe().claiming(format!("{index}.png"), (megabytes as u64) << 20).later())
    }

    #[test]
    fn what_was_used_longest_ago_goes_first_unless_it_is_held() {
        let values = values::<5>(35, 10);
        let held = values[0].get().unwrap();
        for index in [1, 2, 1, 3] {
            values[index].get().unwrap();
        }
        assert_eq!(values.each_ref().map(|value| value.is_loaded()), [true, true, false, true, false]);
        drop(held);
        values[2].get().unwrap();
        assert_eq!(values.each_ref().map(|value| value.is_loaded()), [false, true, true, true, false]);
    }

    #[test]
    fn too_much_in_use_is_refused_only_while_it_is_in_use() {
        let values = values::<3>(100, 500);
        let held = [values[0].get().unwrap(), values[1].get().unwrap()];
        let refusal = "2.png: with this, the pictures of one frame would pass the limit of 1124 MiB";
        assert_eq!(values[2].get().err().unwrap().to_string(), refusal);
        drop(held);
        assert_eq!(values[2].get().unwrap().0, 500);
    }
}
