//! One open event device: a stream of `input_event`s, and questions that can be put to it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use super::ioctl::Kernel;
use crate::Shake;

/// The size of an `input_event`. It is a time, whose size depends on the machine, and then an [`Event`].
pub const EVENT_BYTES: usize = size_of::<libc::input_event>();

pub struct Device {
    /// It does not block.
    pub stream: File,
    pub queries: Box<dyn Queries>,
}

/// What is asked of a device by `ioctl`.
pub trait Queries: Send + Sync {
    fn describe(&self, device: &File) -> io::Result<Description>;

    /// The keys that are down.
    fn keys(&self, device: &File) -> io::Result<BTreeSet<u16>>;

    fn axis(&self, device: &File, code: u16) -> io::Result<Axis>;

    /// Stores a rumble in the device, in place of the `earlier` one, and returns its number.
    fn upload(&self, device: &File, earlier: Option<i16>, shake: Shake) -> io::Result<i16>;
}

/// What a device is, and what it has.
#[derive(Clone, Default)]
pub struct Description {
    pub bus: u16,
    pub vendor: u16,
    pub product: u16,
    /// Its serial number or Bluetooth address, or else the port that it is plugged into.
    pub identity: Vec<u8>,
    pub keys: BTreeSet<u16>,
    pub axes: BTreeMap<u16, Axis>,
    pub can_rumble: bool,
}

#[derive(Clone, Copy)]
pub struct Axis {
    pub value: i32,
    pub least: i32,
    pub most: i32,
}

#[derive(Clone, Copy)]
pub struct Event {
    pub kind: u16,
    pub code: u16,
    pub value: i32,
}

impl Event {
    pub fn from_bytes(bytes: &[u8; EVENT_BYTES]) -> Self {
        let [.., k0, k1, c0, c1, v0, v1, v2, v3] = *bytes;
        let (kind, code) = (u16::from_ne_bytes([k0, k1]), u16::from_ne_bytes([c0, c1]));
        Self { kind, code, value: i32::from_ne_bytes([v0, v1, v2, v3]) }
    }
}

impl Device {
    pub fn open(path: &Path) -> io::Result<Self> {
        let open = |write| File::options().read(true).write(write).custom_flags(libc::O_NONBLOCK).open(path);
        // Only rumble needs to write.
        Ok(Self { stream: open(true).or_else(|_| open(false))?, queries: Box::new(Kernel) })
    }

    pub fn send(&self, Event { kind, code, value }: Event) -> io::Result<()> {
        let time = [0; EVENT_BYTES - size_of::<Event>()];
        (&self.stream).write_all(&[&time[..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat())
    }
}
