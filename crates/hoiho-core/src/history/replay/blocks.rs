//! The framing of a replay, which tells a file that was cut off from one that is damaged.
//!
//! A block is its length, a check of that length, its bytes, and a check of those. Each check starts from the one
//! before, so a block that is missing or out of place shows too.

use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The most that a 32-bit length takes.
const LONGEST_LENGTH: usize = 5;

/// The check of the last block.
#[derive(Clone, Copy, Default)]
pub struct Chain(u32);

pub enum Flaw {
    CutOff,
    Damaged,
}

impl Chain {
    fn check(self, bytes: &[u8]) -> u32 {
        xxh3_64_with_seed(bytes, self.0.into()) as u32
    }

    pub fn write(&mut self, block: &[u8], file: &mut Vec<u8>) {
        let mut buffer = [0; LONGEST_LENGTH];
        let length = postcard::to_slice(&(block.len() as u32), &mut buffer).map_or(&[][..], |length| length);
        file.extend(length);
        file.push(self.check(length) as u8);
        file.extend(block);
        self.0 = self.check(block);
        file.extend(self.0.to_le_bytes());
    }

    /// Takes the next block from the front of `rest`, which stays as it is if there is a flaw.
    pub fn read<'a>(&mut self, rest: &mut &'a [u8]) -> Result<&'a [u8], Flaw> {
        // After a loss of power, the end of a file may be there in length only. Two zeros are not there by chance.
        match rest.ends_with(&[0, 0]).then(|| rest.iter().rposition(|byte| *byte != 0)) {
            None => self.read_exactly(rest),
            Some(None) => Err(Flaw::CutOff),
            Some(Some(last)) => {
                let mut written = &rest[..=last];
                self.read_exactly(rest).or_else(|_| self.read_exactly(&mut written))
            }
        }
    }

    fn read_exactly<'a>(&mut self, rest: &mut &'a [u8]) -> Result<&'a [u8], Flaw> {
        let (length, after) = postcard::take_from_bytes::<u32>(rest).map_err(|error| match error {
            postcard::Error::DeserializeUnexpectedEnd => Flaw::CutOff,
            _ => Flaw::Damaged,
        })?;
        let (check, after_check) = after.split_first().ok_or(Flaw::CutOff)?;
        if *check != self.check(&rest[..rest.len() - after.len()]) as u8 {
            return Err(Flaw::Damaged);
        }
        let (block, after) = after_check.split_at_checked(length as usize).ok_or(Flaw::CutOff)?;
        let (check, after) = after.split_first_chunk().ok_or(Flaw::CutOff)?;
        if u32::from_le_bytes(*check) != self.check(block) {
            return Err(Flaw::Damaged);
        }
        (self.0, *rest) = (u32::from_le_bytes(*check), after);
        Ok(block)
    }
}
