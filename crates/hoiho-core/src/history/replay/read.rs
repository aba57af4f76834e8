//! Reads a replay, as far as it is whole.

use super::blocks::{Chain, Flaw};
use super::write::remember;
use super::{Ending, Entry, Header, MAGIC, MAX_REPLAY_BYTES, REPLAY_FORMAT, Replay, Tape};
use crate::base::Error;
use crate::base::codec::decode;
use crate::input::InputEvent;

/// Bounds the memory that a small file can ask for by repeating inputs.
const MOST_EVENTS: usize = 16 << 20;
/// Thirty years at the highest rate. Below it, counting ticks cannot overflow.
const LATEST_TICK: u64 = 1 << 40;

impl Replay {
    /// Reads the bytes of a file. The error does not name it.
    pub fn read(file: &[u8]) -> Result<Self, Error> {
        let (format, mut rest) = after_the_signature(file)?;
        let mut chain = Chain::default();
        let damaged = |rest: &[u8], cause: &str| {
            Error::new(format_args!("the file is damaged at byte {}: {cause}", file.len() - rest.len()))
        };
        let mut leading_block = || match chain.read(&mut rest) {
            Ok(block) => Ok(block),
            Err(Flaw::CutOff) => Err(cut_off_at_once()),
            Err(Flaw::Damaged) => Err(damaged(rest, "a checksum is wrong")),
        };
        let unreadable = |cause: &dyn std::fmt::Display| Error::new(format_args!("the header is damaged: {cause}"));
        let mut header: Header = decode(leading_block()?).map_err(|cause| unreadable(&cause))?;
        if !(1..=1000).contains(&header.tick_rate) || header.resumed_at > Some(LATEST_TICK) {
            return Err(unreadable(&"its tick rate or first tick is out of range"));
        }
        header.start.loads_saves_as_stored |= format == 1;
        if header.resumed_at.is_some() {
            header.snapshot = leading_block()?.to_vec();
        }

        let tape = Tape::new(header.resumed_at.unwrap_or(0));
        let replay = Self { format, header, tape, files: [].into(), ending: Ending::CutOff };
        let mut reader = Reader { replay, remembered: vec![], oldest: 0 };
        while reader.replay.ending == Ending::CutOff {
            let place = rest;
            match chain.read(&mut rest) {
                Ok(block) => reader.block(block).map_err(|cause| damaged(place, cause))?,
                Err(Flaw::CutOff) => return Ok(reader.replay),
                Err(Flaw::Damaged) => return Err(damaged(place, "a checksum is wrong")),
            }
        }
        if rest.is_empty() { Ok(reader.replay) } else { Err(damaged(rest, "there is more after the replay's end")) }
    }
}

fn cut_off_at_once() -> Error {
    Error::new("the file is cut off before its first tick")
}

fn after_the_signature(file: &[u8]) -> Result<(u16, &[u8]), Error> {
    if file.is_empty() {
        return Err(Error::new("the file is empty"));
    }
    if !MAGIC.starts_with(&file[..file.len().min(MAGIC.len())]) {
        return Err(Error::new("this is not a Hoiho replay or snapshot"));
    }
    if file.len() > MAX_REPLAY_BYTES {
        return Err(Error::new(format_args!("the file is larger than the limit of {} MiB", MAX_REPLAY_BYTES >> 20)));
    }
    let (format, rest) = file.get(MAGIC.len()..).and_then(<[u8]>::split_first_chunk).ok_or_else(cut_off_at_once)?;
    match u16::from_le_bytes(*format) {
        0 => Err(Error::new("the file is damaged at byte 8: there is no format 0")),
        known @ 1..=REPLAY_FORMAT => Ok((known, rest)),
        newer => Err(Error::new(format_args!(
            "the file has format {newer}, which is newer than this program's {REPLAY_FORMAT}; update the program"
        ))),
    }
}

struct Reader {
    replay: Replay,
    remembered: Vec<Vec<InputEvent>>,
    oldest: usize,
}

impl Reader {
    fn block(&mut self, mut block: &[u8]) -> Result<(), &'static str> {
        let tape = &mut self.replay.tape;
        while !block.is_empty() {
            let entry;
            (entry, block) = postcard::take_from_bytes(block).map_err(|_| "an entry makes no sense")?;
            match entry {
                Entry::Input(idle, input) => {
                    tape.idle(idle);
                    tape.push(&input);
                    remember(&mut self.remembered, &mut self.oldest, &input);
                }
                Entry::Again(idle, index) => {
                    tape.idle(idle);
                    tape.push(self.remembered.get(usize::from(index)).ok_or("an input is repeated before it came")?);
                }
                Entry::Checkpoint(idle, checksum) => {
                    tape.idle(idle);
                    tape.checkpoint(tape.ticks().end, u32::from_le_bytes(checksum));
                }
                Entry::Earlier(ticks, checksum) if ticks <= tape.ticks().end => {
                    tape.checkpoint(ticks, u32::from_le_bytes(checksum))
                }
                Entry::Earlier(..) => return Err("it has a checkpoint for a tick that it does not have"),
                Entry::Idle(idle) => tape.idle(idle),
                Entry::Back(tick) if tape.ticks().contains(&tick) => tape.forget_from(tick),
                Entry::Back(_) => return Err("it goes back to a tick that it does not have"),
                Entry::Finished => self.replay.ending = Ending::Finished,
                Entry::Panicked => self.replay.ending = Ending::Panicked,
                Entry::File(path, hash) => _ = self.replay.files.insert((path, u64::from_le_bytes(hash))),
            }
            if tape.events() > MOST_EVENTS {
                return Err("it has more than the limit of 16 million events");
            }
        }
        Ok(())
    }
}
