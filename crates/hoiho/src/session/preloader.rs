//! Sees to it that what a game wants loaded ahead gets loaded.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread;

use hoiho_core::assets::{Wanted, Work};
use hoiho_core::sim::{Effect, Stage};

#[derive(Default)]
pub struct Preloader {
    /// What the last tick asked for. A game that asks in every tick has asked once.
    asked: HashSet<Wanted>,
    /// Tells the thread which assets have jobs. Dropping it ends the thread.
    worker: Option<Sender<Arc<Stage>>>,
}

impl Preloader {
    /// With nobody watching there is no frame to hold up, so all is loaded at once.
    pub fn carry_out(&mut self, stage: &Arc<Stage>, effects: &[Effect], is_watched: bool) {
        let wanted =
            effects.iter().filter_map(|it| if let Effect::Preload(wanted) = it { Some(*wanted) } else { None });
        let before = std::mem::replace(&mut self.asked, wanted.clone().collect());
        let mut has_jobs = false;
        for wanted in wanted.filter(|wanted| !before.contains(wanted)) {
            stage.assets.preload(wanted);
            has_jobs = true;
        }
        if effects.contains(&Effect::WaitForPreload) {
            stage.assets.hold_ticks();
        }
        // A page has no thread, and works between frames.
        if has_jobs && cfg!(not(browser)) && !(is_watched && self.hand_over(stage)) {
            finish(stage);
        }
    }

    /// Returns whether a thread has taken the jobs.
    fn hand_over(&mut self, stage: &Arc<Stage>) -> bool {
        let worker = self.worker.get_or_insert_with(|| {
            let (sender, stages) = mpsc::channel();
            let work = move || stages.iter().for_each(|stage: Arc<Stage>| finish(&stage));
            // If it cannot start, sending fails.
            let _ = thread::Builder::new().name("hoiho preload".into()).spawn(work);
            sender
        });
        worker.send(stage.clone()).is_ok()
    }
}

fn finish(stage: &Stage) {
    while stage.assets.preload_next() != Work::Idle {}
}
