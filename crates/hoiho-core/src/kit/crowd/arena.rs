//! A list whose items keep their ids.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

/// Names one thing in an [`Arena`]. Once that is removed it finds nothing, whatever is put in later.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Id<T> {
    slot: u32,
    generation: u32,
    #[serde(skip)]
    kind: PhantomData<fn() -> T>,
}

/// Things that come and go, and that refer to each other by [`Id`]. A saved one gives out the same ids as the original.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Arena<T> {
    /// Each with how often it has been emptied. A list stands for the item, since not every format tells `Some(None)` from
    /// `None`.
    slots: Vec<(u32, Option<[T; 1]>)>,
    /// The empty slots. The last is filled first.
    free: Vec<u32>,
}

impl<T: Clone> Clone for Arena<T> {
    fn clone(&self) -> Self {
        Self { slots: self.slots.clone(), free: self.free.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.slots.clone_from(&source.slots);
        self.free.clone_from(&source.free);
    }
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Arena<T> {
    /// An empty one.
    pub const fn new() -> Self {
        Self { slots: Vec::new(), free: Vec::new() }
    }

    /// Adds a thing, and returns its id.
    pub fn insert(&mut self, item: T) -> Id<T> {
        let is_empty = |slot: &u32| self.slots.get(*slot as usize).is_some_and(|(_, item)| item.is_none());
        let slot = std::iter::from_fn(|| self.free.pop()).find(is_empty).unwrap_or(self.slots.len() as u32);
        if slot as usize == self.slots.len() {
            self.slots.push((0, None));
        }
        let (generation, place) = &mut self.slots[slot as usize];
        *place = Some([item]);
        Id::new(slot, *generation)
    }

    /// Takes a thing out, if it is still there.
    pub fn remove(&mut self, id: Id<T>) -> Option<T> {
        let (generation, place) = self.slots.get_mut(id.slot as usize).filter(|slot| slot.0 == id.generation)?;
        let [item] = place.take()?;
        *generation = generation.wrapping_add(1);
        self.free.push(id.slot);
        Some(item)
    }

    /// A thing, if it is still there.
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.slots.get(id.slot as usize).filter(|slot| slot.0 == id.generation)?.1.as_ref()?.first()
    }

    /// The same, to change it.
    pub fn get_mut(&mut self, id: Id<T>) -> Option<&mut T> {
        self.slots.get_mut(id.slot as usize).filter(|slot| slot.0 == id.generation)?.1.as_mut()?.first_mut()
    }

    /// Two different things at once, if both are still there.
    pub fn both_mut(&mut self, a: Id<T>, b: Id<T>) -> Option<[&mut T; 2]> {
        self.get(a).and(self.get(b))?;
        let [first, second] = self.slots.get_disjoint_mut([a.slot as usize, b.slot as usize]).ok()?;
        Some([first.1.as_mut()?.first_mut()?, second.1.as_mut()?.first_mut()?])
    }

    /// How many things it holds.
    pub fn len(&self) -> usize {
        self.slots.len().saturating_sub(self.free.len())
    }

    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The ids of all things, in the order of [`iter`](Self::iter).
    pub fn ids(&self) -> Vec<Id<T>> {
        self.with_ids().map(|(id, _)| id).collect()
    }

    /// All things, each with its id.
    pub fn with_ids(&self) -> impl Iterator<Item = (Id<T>, &T)> + Clone {
        (0..)
            .zip(&self.slots)
            .filter_map(|(slot, (generation, item))| Some((Id::new(slot, *generation), item.as_ref()?.first()?)))
    }

    /// All things.
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.slots.iter().filter_map(|slot| slot.1.as_ref()?.first())
    }

    /// All things, to change them.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().filter_map(|slot| slot.1.as_mut()?.first_mut())
    }

    /// Removes those for which a function returns false.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        for slot in 0..self.slots.len() {
            if let (generation, Some([item])) = &mut self.slots[slot]
                && !keep(item)
            {
                let id = Id::new(slot as u32, *generation);
                self.remove(id);
            }
        }
    }

    /// Removes everything. Old ids find nothing afterwards, as they might in a new arena.
    pub fn clear(&mut self) {
        self.retain(|_| false);
    }
}

impl<T> FromIterator<T> for Arena<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self { slots: items.into_iter().map(|item| (0, Some([item]))).collect(), free: Vec::new() }
    }
}

impl<T> Id<T> {
    fn new(slot: u32, generation: u32) -> Self {
        Self { slot, generation, kind: PhantomData }
    }

    #[cfg(feature = "physics")]
    pub(crate) fn bits(self) -> u64 {
        u64::from(self.generation) << 32 | u64::from(self.slot)
    }

    #[cfg(feature = "physics")]
    pub(crate) fn from_bits(bits: u64) -> Self {
        Self::new(bits as u32, (bits >> 32) as u32)
    }
}

// Derived, these would ask the same of `T`.
impl<T> Copy for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.slot, self.generation).cmp(&(other.slot, other.generation))
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.slot, self.generation).hash(hasher);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Id({}, {})", self.slot, self.generation)
    }
}
