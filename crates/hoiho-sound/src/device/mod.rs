//! A desktop's sound device. A thread opens it, and opens it again whenever it is lost.

#[cfg(not(any(windows, target_os = "macos")))]
mod pulse;
#[cfg(not(any(windows, target_os = "macos")))]
mod pulse_places;
#[cfg(any(windows, target_os = "macos", feature = "alsa"))]
mod system;

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::Duration;

use hoiho_core::Error;

use crate::Speaker;

const RETRY_AFTER: Duration = Duration::from_millis(500);

/// Plays a speaker on the system's default device until it is dropped. Neither opening nor dropping waits.
pub struct Device {
    /// Dropping it ends the thread.
    _alive: Sender<()>,
}

/// What a back end works with.
struct Job {
    #[cfg_attr(
        any(windows, target_os = "macos"),
        expect(dead_code, reason = "these systems name a stream themselves")
    )]
    title: String,
    speaker: Speaker,
    owner: Receiver<()>,
}

impl Job {
    fn is_wanted(&self) -> bool {
        self.owner.try_recv() != Err(TryRecvError::Disconnected)
    }

    /// Waits a while, unless the device is dropped.
    fn rest(&self) {
        let _ = self.owner.recv_timeout(RETRY_AFTER);
    }
}

impl Device {
    /// `title` names the game in the system's volume control. `warn` is called the first time that there is no device.
    pub fn open(title: &str, speaker: Speaker, warn: impl Fn(Error) + Send + Sync + 'static) -> Self {
        let warn = Arc::new(move |cause: String| warn(Error::new(format_args!("playing without sound: {cause}"))));
        let (alive, owner) = mpsc::channel();
        let (job, mut first_warning) = (Job { title: title.to_owned(), speaker, owner }, Some(warn.clone()));
        let keep_playing = move || {
            while job.is_wanted() {
                if let Err(cause) = play(&job) {
                    first_warning.take().inspect(|warn| warn(cause));
                    job.rest();
                }
            }
        };
        if let Err(cause) = thread::Builder::new().name("hoiho sound".into()).spawn(keep_playing) {
            warn(cause.to_string());
        }
        Self { _alive: alive }
    }
}

/// Plays until the device fails, is no longer the default, or is no longer wanted.
fn play(job: &Job) -> Result<(), String> {
    #[cfg(any(windows, target_os = "macos"))]
    return system::play(job);

    #[cfg(not(any(windows, target_os = "macos")))]
    match pulse::Stream::open(&job.title) {
        Ok(stream) => stream.play(job),
        #[cfg(feature = "alsa")]
        Err(cause) => system::play(job).map_err(|alsa| format!("{cause}; ALSA: {alsa}")),
        #[cfg(not(feature = "alsa"))]
        Err(cause) => Err(cause),
    }
}
