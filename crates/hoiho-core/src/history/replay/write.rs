//! Writes a replay as play goes on.

use super::blocks::Chain;
use super::{Ending, Entry, Header, INPUTS_REMEMBERED, LONGEST_REMEMBERED, MAGIC, REPLAY_FORMAT, Tape};
use crate::base::Error;
use crate::base::codec::encode;
use crate::input::InputEvent;

/// Turns ticks into the bytes of a replay. It finishes a block at least once for each second of play.
#[derive(Clone)]
pub struct ReplayWriter {
    /// The finished blocks. Their owner may take them away at any time.
    pub bytes: Vec<u8>,
    chain: Chain,
    block: Vec<u8>,
    tick_rate: u32,
    ticks_in_block: u32,
    /// Ticks with no input that are not written yet.
    idle: u16,
    next_tick: u64,
    remembered: Vec<Vec<InputEvent>>,
    oldest: usize,
}

impl ReplayWriter {
    /// Begins a replay.
    pub fn new(header: &Header) -> Result<Self, Error> {
        let (mut bytes, mut chain) = ([&MAGIC[..], &REPLAY_FORMAT.to_le_bytes()].concat(), Chain::default());
        chain.write(&encode(header)?, &mut bytes);
        if header.resumed_at.is_some() {
            chain.write(&header.snapshot, &mut bytes);
        }
        Ok(Self {
            bytes,
            chain,
            block: Vec::new(),
            tick_rate: header.tick_rate.min(u16::MAX.into()),
            ticks_in_block: 0,
            idle: 0,
            next_tick: header.resumed_at.unwrap_or(0),
            remembered: Vec::new(),
            oldest: 0,
        })
    }

    /// Adds the input of a tick. If that tick was already recorded, it and all that came after it are replaced.
    pub fn tick(&mut self, number: u64, input: &[InputEvent]) {
        if self.ticks_in_block >= self.tick_rate {
            self.finish_block();
        }
        self.go_back_to(number);
        self.next_tick += 1;
        self.ticks_in_block += 1;
        if input.is_empty() {
            self.idle += 1;
            return;
        }
        let idle = std::mem::take(&mut self.idle);
        match self.remembered.iter().position(|earlier| earlier == input) {
            Some(index) => self.add(&Entry::Again(idle, index as u8)),
            None => {
                remember(&mut self.remembered, &mut self.oldest, input);
                self.add(&Entry::Input(idle, input.to_vec()));
            }
        }
    }

    /// Adds the checksum of the state after this many ticks. Any later ticks did not happen after all.
    pub fn checkpoint(&mut self, ticks: u64, checksum: u32) {
        self.go_back_to(ticks);
        let idle = std::mem::take(&mut self.idle);
        self.add(&Entry::Checkpoint(idle, checksum.to_le_bytes()));
        self.finish_block();
    }

    /// Adds a checksum that took some ticks to work out. Those stay.
    pub fn late_checkpoint(&mut self, ticks: u64, checksum: u32) {
        self.add_idle();
        self.add(&Entry::Earlier(ticks, checksum.to_le_bytes()));
        self.finish_block();
    }

    /// Notes that the game has read a file of its assets.
    pub fn file(&mut self, path: &str, hash: u64) {
        self.add(&Entry::File(path.to_owned(), hash.to_le_bytes()));
    }

    /// Adds a tape from its tick `first` on, which must be where the header begins.
    pub fn tape(&mut self, tape: &Tape, first: u64) {
        let mut input = Vec::new();
        for tick in first..tape.ticks().end {
            tape.read(tick, &mut input);
            self.tick(tick, &input);
            if let Some(checksum) = tape.checksum_at(tick + 1) {
                self.checkpoint(tick + 1, checksum);
            }
        }
    }

    /// Ends the replay, and returns the bytes that have not been taken.
    pub fn finish(mut self, ending: Ending) -> Vec<u8> {
        self.add_idle();
        match ending {
            Ending::Finished => self.add(&Entry::Finished),
            Ending::Panicked => self.add(&Entry::Panicked),
            Ending::CutOff => {}
        }
        self.finish_block();
        self.bytes
    }

    fn go_back_to(&mut self, tick: u64) {
        if tick < self.next_tick {
            self.add_idle();
            self.add(&Entry::Back(tick));
            self.next_tick = tick;
        }
    }

    fn add_idle(&mut self) {
        let idle = std::mem::take(&mut self.idle);
        if idle > 0 {
            self.add(&Entry::Idle(idle));
        }
    }

    fn add(&mut self, entry: &Entry) {
        let block = std::mem::take(&mut self.block);
        self.block = postcard::to_extend(entry, block).expect("an entry is plain data, and a Vec has room");
    }

    fn finish_block(&mut self) {
        self.add_idle();
        self.chain.write(&self.block, &mut self.bytes);
        self.block.clear();
        self.ticks_in_block = 0;
    }
}

/// Gives a short input the next number, or once all are taken, that of the oldest. The reader does the same.
pub(super) fn remember(remembered: &mut Vec<Vec<InputEvent>>, oldest: &mut usize, input: &[InputEvent]) {
    // News can be large, and a few bytes must not stand for much work.
    if input.len() > LONGEST_REMEMBERED || input.iter().any(|event| matches!(event, InputEvent::News(_))) {
        return;
    }
    if remembered.len() < INPUTS_REMEMBERED {
        return remembered.push(input.to_vec());
    }
    input.clone_into(&mut remembered[*oldest]);
    *oldest = (*oldest + 1) % INPUTS_REMEMBERED;
}
