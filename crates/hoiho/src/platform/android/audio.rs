//! Plays the mixer through AAudio.
//!
//! A stream is open only while the game is in front. Opening can take a good part of a second, and AAudio forbids
//! closing from its own callbacks, so a thread of ours does both.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use android_activity::ndk_sys::*;
use hoiho_sound::Speaker;

use super::log;

#[link(name = "aaudio")]
unsafe extern "C" {}

const CHANNELS: i32 = 2;
const RETRY_EVERY: Duration = Duration::from_secs(1);
/// Android 8 may still be in a callback just after a stream has stopped.
const LAST_CALLBACK: Duration = Duration::from_millis(10);

enum Message {
    Play(bool),
    /// The device has gone, as when a headset is plugged in or pulled out.
    Disconnected,
    End,
}

pub struct Audio {
    messages: Sender<Message>,
    thread: Option<JoinHandle<()>>,
}

/// What the callbacks see. It outlives every stream.
struct Shared {
    speaker: Speaker,
    messages: Sender<Message>,
}

impl Audio {
    /// Silent until it is told to play.
    pub fn new(speaker: Speaker) -> Self {
        let (messages, inbox) = channel();
        let shared = Shared { speaker, messages: messages.clone() };
        let thread = thread::Builder::new().name("hoiho-audio".into()).spawn(move || keep_open(&shared, &inbox));
        Self { messages, thread: thread.inspect_err(|cause| log::warn(format_args!("no sound: {cause}"))).ok() }
    }

    pub fn set_playing(&self, playing: bool) {
        let _ = self.messages.send(Message::Play(playing));
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        let _ = self.messages.send(Message::End);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn keep_open(shared: &Shared, inbox: &Receiver<Message>) {
    let (mut stream, mut wanted, mut warned) = (None, false, false);
    loop {
        let first = match inbox.recv_timeout(if wanted && stream.is_none() { RETRY_EVERY } else { Duration::MAX }) {
            Err(RecvTimeoutError::Disconnected) => return,
            outcome => outcome.ok(),
        };
        for message in first.into_iter().chain(inbox.try_iter()) {
            match message {
                Message::Play(playing) => wanted = playing,
                Message::Disconnected => stream = None,
                Message::End => return,
            }
        }
        if !wanted {
            stream = None;
        } else if stream.is_none() {
            let opened = Stream::open(shared);
            if let (Err(code), false) = (&opened, warned) {
                log::warn(format_args!("no sound for the time being: AAudio gave error {code}"));
            }
            (warned, stream) = (opened.is_err(), opened.ok());
        }
    }
}

struct Stream<'a> {
    raw: *mut AAudioStream,
    _shared: &'a Shared,
}

impl<'a> Stream<'a> {
    /// On the default device, at that device's own rate.
    fn open(shared: &'a Shared) -> Result<Self, aaudio_result_t> {
        let checked = |result: aaudio_result_t| if result < 0 { Err(result) } else { Ok(()) };
        let (mut builder, mut raw, data) = (null_mut(), null_mut(), std::ptr::from_ref(shared).cast_mut().cast());
        // SAFETY: the builder and the stream are used only once they are made, and `shared` outlives the stream.
        unsafe {
            checked(AAudio_createStreamBuilder(&mut builder))?;
            AAudioStreamBuilder_setFormat(builder, AAUDIO_FORMAT_PCM_FLOAT as _);
            AAudioStreamBuilder_setChannelCount(builder, CHANNELS);
            AAudioStreamBuilder_setPerformanceMode(builder, AAUDIO_PERFORMANCE_MODE_LOW_LATENCY as _);
            AAudioStreamBuilder_setDataCallback(builder, Some(fill), data);
            AAudioStreamBuilder_setErrorCallback(builder, Some(failed), data);
            let opened = AAudioStreamBuilder_openStream(builder, &mut raw);
            AAudioStreamBuilder_delete(builder);
            checked(opened)?;
            let stream = Self { raw, _shared: shared };
            // The default buffer is long enough to hear. One burst more than the least allows for a late callback.
            AAudioStream_setBufferSizeInFrames(raw, AAudioStream_getFramesPerBurst(raw) * 3);
            checked(AAudioStream_requestStart(raw)).map(|()| stream)
        }
    }
}

impl Drop for Stream<'_> {
    fn drop(&mut self) {
        // SAFETY: the stream is open, and this is not one of its callbacks.
        unsafe {
            AAudioStream_requestStop(self.raw);
            thread::sleep(LAST_CALLBACK);
            AAudioStream_close(self.raw);
        }
    }
}

unsafe extern "C" fn fill(stream: *mut AAudioStream, shared: *mut c_void, samples: *mut c_void, frames: i32) -> i32 {
    // SAFETY: AAudio passes back our `Shared`, and room for this many frames in the format that we asked for.
    unsafe {
        let (samples, count) = (samples.cast::<f32>(), (frames.max(0) * CHANNELS) as usize);
        samples.write_bytes(0, count);
        let rate = AAudioStream_getSampleRate(stream) as u32;
        (*shared.cast::<Shared>()).speaker.mix(std::slice::from_raw_parts_mut(samples, count), rate);
    }
    AAUDIO_CALLBACK_RESULT_CONTINUE as _
}

unsafe extern "C" fn failed(_stream: *mut AAudioStream, shared: *mut c_void, _error: aaudio_result_t) {
    // SAFETY: AAudio passes back our `Shared`.
    let _ = unsafe { &*shared.cast::<Shared>() }.messages.send(Message::Disconnected);
}
