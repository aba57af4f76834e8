//! Whose input it is: each machine has its own devices, and each player sits at one machine.

use serde::{Deserialize, Serialize};

use super::{Bindings, InputState, PLAYERS};

/// The machine that a run begins on.
pub(crate) const FIRST_MACHINE: usize = 0;

/// The input of every machine in a run.
#[derive(Clone, Debug, Default)]
pub(crate) struct Machines {
    pub first: InputState,
    /// None until input has come from another.
    pub others: Option<Box<Others>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Others {
    inputs: [InputState; PLAYERS - 1],
    /// For each player: their machine, and which of its players they are there.
    places: [(u8, u8); PLAYERS],
}

impl Machines {
    /// Makes room for other machines, which begin with these bindings.
    pub fn open(&mut self, bindings: impl FnOnce() -> Bindings) {
        self.others.get_or_insert_with(|| {
            let mut input = InputState::default();
            input.set_bindings(bindings());
            let places = std::array::from_fn(|player| (FIRST_MACHINE as u8, player as u8));
            Box::new(Others { inputs: std::array::from_fn(|_| input.clone()), places })
        });
    }

    pub fn sit(&mut self, player: u8, machine: usize, place: u8) {
        if let Some(seat) = self.others.as_mut().and_then(|others| others.places.get_mut(usize::from(player))) {
            *seat = (machine as u8, place);
        }
    }

    /// A player's machine, and which of its players they are there.
    pub fn place_of(&self, player: usize) -> (usize, usize) {
        match self.others.as_ref().and_then(|others| others.places.get(player)) {
            Some(&(machine, place)) => (usize::from(machine) % PLAYERS, usize::from(place) % PLAYERS),
            None => (FIRST_MACHINE, player),
        }
    }

    /// The player who last used the first machine.
    pub fn last_player(&self) -> usize {
        let place = (FIRST_MACHINE, usize::from(self.first.last_player));
        (0..PLAYERS).find(|player| self.place_of(*player) == place).unwrap_or(0)
    }

    pub fn get(&self, machine: usize) -> &InputState {
        let other = machine.checked_sub(1).zip(self.others.as_ref());
        other.map_or(&self.first, |(index, others)| &others.inputs[index])
    }

    pub fn get_mut(&mut self, machine: usize) -> &mut InputState {
        let other = machine.checked_sub(1).zip(self.others.as_mut());
        other.map_or(&mut self.first, |(index, others)| &mut others.inputs[index])
    }

    /// The input of a player's machine.
    pub fn of_mut(&mut self, player: usize) -> &mut InputState {
        self.get_mut(self.place_of(player).0)
    }

    pub fn each(&mut self) -> impl Iterator<Item = &mut InputState> {
        [&mut self.first].into_iter().chain(self.others.iter_mut().flat_map(|others| &mut others.inputs))
    }
}
