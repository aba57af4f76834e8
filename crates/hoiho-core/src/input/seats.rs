//! Gives each pad one of four seats.

use serde::{Deserialize, Serialize};

use super::PLAYERS;
use super::pad::PadId;

/// For each player, the seat whose pad is theirs. Events name seats, so a game can swap pads with no word to the queue.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Seating(pub [u8; PLAYERS]);

impl Default for Seating {
    fn default() -> Self {
        Self([0, 1, 2, 3])
    }
}

impl Seating {
    pub fn seat_of(self, player: usize) -> usize {
        usize::from(self.0[player % PLAYERS]) % PLAYERS
    }
}

#[derive(Default)]
pub(super) struct Seats([Seat; PLAYERS]);

#[derive(Clone, Copy, Default)]
struct Seat {
    /// The pad that is here, or was here last.
    pad: Option<PadId>,
    taken: bool,
}

impl Seats {
    pub fn seat_of(&self, pad: PadId) -> Option<usize> {
        self.0.iter().position(|seat| seat.taken && seat.pad == Some(pad))
    }

    pub fn pad_in(&self, seat: usize) -> Option<PadId> {
        self.0.get(seat).filter(|seat| seat.taken)?.pad
    }

    /// Seats a pad where it sat before, or else with the first player who has none: it may replace one whose battery died.
    pub fn join(&mut self, pad: PadId, seating: Seating) -> Option<usize> {
        let free = || (0..PLAYERS).map(|player| seating.seat_of(player)).filter(|&seat| !self.0[seat].taken);
        let own = || free().find(|&seat| self.0[seat].pad == Some(pad));
        let seat = self.seat_of(pad).or_else(own).or_else(|| free().next())?;
        self.0[seat] = Seat { pad: Some(pad), taken: true };
        Some(seat)
    }

    /// Returns the seat that the pad had.
    pub fn leave(&mut self, pad: PadId) -> Option<usize> {
        self.seat_of(pad).inspect(|&seat| self.0[seat].taken = false)
    }
}
