//! Finds pads as they are plugged in, gives each a thread, and shakes them.

use std::collections::BTreeSet;
use std::io;
use std::os::unix::fs::DirEntryExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use hoiho_core::base::hash_of;
use hoiho_core::input::{DeviceEvent, PadId};

use super::codes::EV_FF;
use super::device::{Description, Device, Event};
use super::layout::Layout;
use super::pad::Pad;
use crate::Shake;

/// How soon a pad's thread ends after the watcher has.
const STOP_WITHIN: Duration = Duration::from_millis(500);

pub type Opener = Box<dyn FnMut(&Path) -> io::Result<Device> + Send>;

/// The file `event7`, say. A number is soon used again, but by a new inode.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    number: u32,
    inode: u64,
}

struct Plugged {
    node: Node,
    id: PadId,
    /// The pad's thread owns it, and drops it when it has told the game that the pad has gone.
    device: Weak<Device>,
    can_rumble: bool,
    effect: Option<i16>,
}

pub struct Watcher {
    folder: PathBuf,
    open: Opener,
    to_game: SyncSender<DeviceEvent>,
    plugged: Vec<Plugged>,
    not_pads: BTreeSet<Node>,
    /// The pads' threads stop when this is dropped.
    running: Arc<()>,
}

impl Watcher {
    pub fn new(folder: PathBuf, open: Opener, to_game: SyncSender<DeviceEvent>) -> Self {
        Self { folder, open, to_game, plugged: Vec::new(), not_pads: BTreeSet::new(), running: Arc::new(()) }
    }

    /// Returns when the game has dropped its end of `shakes`.
    pub fn run(mut self, look_every: Duration, shakes: &Receiver<(PadId, Option<Shake>)>) {
        let mut next_look = Instant::now();
        loop {
            if Instant::now() >= next_look {
                self.look();
                next_look = Instant::now() + look_every;
            }
            match shakes.recv_timeout(next_look.saturating_duration_since(Instant::now())) {
                Ok((id, shake)) => self.plugged.iter_mut().filter(|pad| pad.id == id).for_each(|pad| pad.shake(shake)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn look(&mut self) {
        let entries = std::fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let node = |entry: std::fs::DirEntry| {
            Some(Node { number: entry.file_name().to_str()?.strip_prefix("event")?.parse().ok()?, inode: entry.ino() })
        };
        let nodes: BTreeSet<Node> = entries.filter_map(node).collect();
        self.plugged.retain(|pad| pad.device.strong_count() > 0);
        self.not_pads.retain(|node| nodes.contains(node));
        for node in nodes {
            if !self.not_pads.contains(&node) && self.plugged.iter().all(|pad| pad.node.number != node.number) {
                // After a failure it is tried again at every look: the right to open a device comes later than its file.
                let _ = self.plug_in(node);
            }
        }
    }

    fn plug_in(&mut self, node: Node) -> io::Result<()> {
        let device = Arc::new((self.open)(&self.folder.join(format!("event{}", node.number)))?);
        let description = device.queries.describe()?;
        let Some(layout) = Layout::of(&description) else {
            self.not_pads.insert(node);
            return Ok(());
        };
        let (id, can_rumble) = (self.id_for(&description), description.can_rumble);
        self.plugged.push(Plugged { node, id, device: Arc::downgrade(&device), can_rumble, effect: None });
        // From here and not from the pad's thread, so that players get the pads in the order of their numbers.
        let _ = self.to_game.send(DeviceEvent::Pad(id, true));
        let (mut pad, to_game) = (Pad::new(id, layout, description.axes), self.to_game.clone());
        let running = Arc::downgrade(&self.running);
        let read = move || {
            let out = &mut |event| _ = to_game.send(event);
            while running.strong_count() > 0 && pad.read(&device, out).is_ok() {
                device.wait(STOP_WITHIN);
            }
            pad.release(out);
            out(DeviceEvent::Pad(id, false));
        };
        let started = std::thread::Builder::new().name("gamepad".into()).spawn(read);
        started.map(drop).inspect_err(|_| _ = self.to_game.send(DeviceEvent::Pad(id, false)))
    }

    /// The same for the same pad. Twins, such as the two pads of one adapter, count on from it.
    fn id_for(&self, device: &Description) -> PadId {
        let mut id = hash_of(&(device.vendor, device.product, &device.identity)).unwrap_or_default();
        while self.plugged.iter().any(|pad| pad.id.0 == id) {
            id = id.wrapping_add(1);
        }
        PadId(id)
    }
}

impl Plugged {
    /// A pad has room for only a few effects, so the one is used again and again.
    fn shake(&mut self, shake: Option<Shake>) {
        let Some(device) = self.device.upgrade().filter(|_| self.can_rumble) else { return };
        if let Some(shake) = shake {
            let Ok(effect) = device.queries.upload(self.effect, shake) else { return };
            self.effect = Some(effect);
        }
        if let Some(effect) = self.effect {
            let _ = device.send(Event { kind: EV_FF, code: effect as u16, value: shake.is_some().into() });
        }
    }
}
