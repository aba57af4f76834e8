//! Loading assets before they are needed. This is only the list of jobs: the session decides who works on it.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::data::ParseAhead;
use super::font::Font;
use super::map::TileMap;
use super::sound::{Music, Sound};
use super::{AssetId, Assets, DataHandle, Kind, Lazy, Pixels, Textures, lock};
use crate::base::Error;

/// What [`Tick::preload`](crate::Tick::preload) takes: a `Sprite`, `Font`, `Sound`, `Music`, `Shader`, `Data` or `&TileMap`.
pub trait Preload {
    #[doc(hidden)]
    fn wanted(self) -> impl Iterator<Item = Wanted>;
}

/// Something to be loaded ahead.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Wanted {
    Asset(Kind, AssetId),
    Value(AssetId, ParseAhead),
    Folder(&'static str),
}

impl Wanted {
    /// All that tells it from another.
    fn key(&self) -> (Option<Kind>, u64, &'static str) {
        match *self {
            Self::Asset(kind, id) => (Some(kind), id.hash, ""),
            Self::Value(id, _) => (None, id.hash, ""),
            Self::Folder(name) => (None, 0, name),
        }
    }
}

impl PartialEq for Wanted {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Wanted {}

impl Hash for Wanted {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

impl Preload for &TileMap {
    fn wanted(self) -> impl Iterator<Item = Wanted> {
        [self.file()].into_iter()
    }
}

impl Preload for Font {
    fn wanted(self) -> impl Iterator<Item = Wanted> {
        self.named_fonts().map(|id| Wanted::Asset(Kind::Font, id))
    }
}

impl Preload for Sound {
    fn wanted(self) -> impl Iterator<Item = Wanted> {
        [Wanted::Asset(Kind::Sound, self.id)].into_iter()
    }
}

impl Preload for Music {
    fn wanted(self) -> impl Iterator<Item = Wanted> {
        let layers = self.layers.into_iter().flatten().map(|(id, _)| id);
        [self.id].into_iter().chain(layers).map(|id| Wanted::Asset(Kind::Sound, id))
    }
}

impl<D: DataHandle> Preload for D {
    fn wanted(self) -> impl Iterator<Item = Wanted> {
        [Wanted::Value(self.id(), |assets, id| assets.value::<D>(id).map(drop))].into_iter()
    }
}

enum Job {
    Find(Wanted),
    Decode(Arc<Lazy<Textures>>),
}

#[derive(Default)]
pub(super) struct Queue {
    /// Each with its share of the work. One that leads to others shares its own with them, so progress never falls.
    jobs: VecDeque<(Job, f64)>,
    /// Those that are waiting or being worked on.
    unfinished: usize,
    asked: f64,
    done: f64,
    holds_ticks: bool,
    pub faults: Vec<Error>,
}

/// What came of [`Assets::preload_next`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    /// A job was done.
    Done,
    /// The next job's file is being downloaded.
    Waiting,
    /// There was nothing to do.
    Idle,
}

impl Assets {
    /// Adds to what should be loaded ahead.
    pub fn preload(&self, wanted: Wanted) {
        let mut queue = lock(&self.queue);
        if queue.unfinished == 0 {
            (queue.asked, queue.done) = (0.0, 0.0);
        }
        queue.jobs.push_back((Job::Find(wanted), 1.0));
        (queue.unfinished, queue.asked) = (queue.unfinished + 1, queue.asked + 1.0);
    }

    /// Makes [`holds_ticks`](Self::holds_ticks) true until all that was asked for is loaded.
    pub fn hold_ticks(&self) {
        let mut queue = lock(&self.queue);
        queue.holds_ticks = queue.unfinished > 0;
    }

    /// Whether the next tick must wait.
    pub fn holds_ticks(&self) -> bool {
        lock(&self.queue).holds_ticks
    }

    /// From 0 to 1, or nothing once all is loaded.
    pub fn preload_progress(&self) -> Option<f32> {
        let queue = lock(&self.queue);
        (queue.unfinished > 0).then(|| (queue.done / queue.asked).min(1.0) as f32)
    }

    /// Does one job, which reads or decodes one file.
    pub fn preload_next(&self) -> Work {
        let Some((job, share)) = lock(&self.queue).jobs.pop_front() else { return Work::Idle };
        if let Job::Find(Wanted::Asset(Kind::Sound, id)) = job
            && self.sounds.get(id).is_ok_and(|sound| !sound.has_arrived())
        {
            lock(&self.queue).jobs.push_back((job, share));
            return Work::Waiting;
        }
        // A game's own type may panic as it is read. That must not hold the ticks for ever: one of them will meet it too.
        let outcome = catch_unwind(AssertUnwindSafe(|| self.run(&job))).unwrap_or(Ok(Vec::new()));
        let mut queue = lock(&self.queue);
        let next = outcome.map_err(|fault| queue.faults.push(fault)).unwrap_or_default();
        let share = share / (next.len() + 1) as f64;
        (queue.done, queue.unfinished) = (queue.done + share, queue.unfinished + next.len() - 1);
        next.into_iter().rev().for_each(|job| queue.jobs.push_front((job, share)));
        queue.holds_ticks &= queue.unfinished > 0;
        Work::Done
    }

    /// Returns the jobs that it leads to.
    fn run(&self, job: &Job) -> Result<Vec<Job>, Error> {
        let decode = |pixels: &Pixels| Job::Decode(pixels.textures.clone());
        let none = |()| Vec::new();
        match *job {
            Job::Decode(ref textures) => textures.get().map(drop).map(none),
            Job::Find(Wanted::Value(id, parse)) => parse(self, id).map(none),
            Job::Find(Wanted::Folder(name)) => {
                let inside = self.source.as_ref().map_or(Ok(Vec::new()), |source| source.inside(name))?;
                Ok(inside.into_iter().map(|(kind, id)| Job::Find(Wanted::Asset(kind, id))).collect())
            }
            Job::Find(Wanted::Asset(kind, id)) => match kind {
                Kind::Image => Ok(self.images.get(id)?.pages().iter().map(decode).collect()),
                Kind::Map => Ok(self.level(id)?.pictures().into_iter().map(decode).collect()),
                Kind::Font => Ok(self.fonts.get(id).map(drop).map(none)?),
                Kind::Sound => self.sounds.get(id)?.get().map(drop).map(none),
                Kind::Shader => Ok(self.shaders.get(id).map(drop).map(none)?),
                Kind::Data => Ok(self.data.get(id).map(drop).map(none)?),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_that_panics_lets_the_ticks_go_on() {
        let assets = Assets::default();
        assets.preload(Wanted::Value(AssetId::named("rules"), |_, _| panic!("in the game's own code")));
        assets.hold_ticks();
        assert_eq!((assets.holds_ticks(), assets.preload_next(), assets.holds_ticks()), (true, Work::Done, false));
    }
}
