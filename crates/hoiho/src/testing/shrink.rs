//! Makes a failing sequence of moves short, while it still fails.

/// Something done, and how many ticks then run.
#[derive(Clone, Debug, PartialEq)]
pub struct Move<T> {
    pub deed: Option<T>,
    pub wait: u64,
}

/// `attempt` plays moves, and returns after how many ticks they fail in the same way, if they do.
///
/// It gives up improving once attempts have run `budget` ticks.
pub fn shrink<T: Clone>(
    moves: Vec<Move<T>>,
    budget: u64,
    attempt: impl FnMut(&[Move<T>]) -> Option<u64>,
) -> Vec<Move<T>> {
    let mut best = Best { moves, attempt, budget };
    // Most faults need only the last few moves, and those attempts are the cheapest.
    let all = best.moves.len();
    (0..usize::BITS)
        .map(|power| 1 << power)
        .take_while(|last| *last < all)
        .any(|last| best.offer(best.moves[all - last..].to_vec()));
    loop {
        let before = (length(&best.moves), best.moves.len());
        // Whole stretches, with their time; then deeds alone; then time alone.
        best.try_stretches(|_| Vec::new());
        best.try_stretches(|stretch| vec![Move { deed: None, wait: length(stretch) }]);
        best.try_shorter_waits();
        if (length(&best.moves), best.moves.len()) == before {
            return best.moves;
        }
    }
}

pub fn length<T>(moves: &[Move<T>]) -> u64 {
    moves.iter().map(|it| it.wait).sum()
}

struct Best<T, F> {
    moves: Vec<Move<T>>,
    attempt: F,
    budget: u64,
}

impl<T: Clone, F: FnMut(&[Move<T>]) -> Option<u64>> Best<T, F> {
    /// Takes these moves if they fail too, as far as they are needed.
    fn offer(&mut self, moves: Vec<Move<T>>) -> bool {
        let Some(left) = self.budget.checked_sub(length(&moves) + 1) else { return false };
        self.budget = left;
        let Some(mut ticks) = (self.attempt)(&moves) else { return false };
        self.moves.clear();
        for Move { deed, wait } in moves {
            if ticks == 0 {
                break;
            }
            let wait = wait.min(ticks);
            ticks -= wait;
            match (self.moves.last_mut(), deed) {
                (Some(last), None) => last.wait += wait,
                (_, deed) => self.moves.push(Move { deed, wait }),
            }
        }
        true
    }

    fn try_stretches(&mut self, replace: impl Fn(&[Move<T>]) -> Vec<Move<T>>) {
        let mut size = self.moves.len().next_power_of_two();
        while size > 0 {
            let mut start = 0;
            while start < self.moves.len() && self.budget > length(&self.moves) {
                let (count, end) = (self.moves.len(), self.moves.len().min(start + size));
                let moves = [&self.moves[..start], &replace(&self.moves[start..end]), &self.moves[end..]].concat();
                if !self.offer(moves) || self.moves.len() == count {
                    start += size;
                }
            }
            size /= 2;
        }
    }

    fn try_shorter_waits(&mut self) {
        let mut index = 0;
        while index < self.moves.len() && self.budget > length(&self.moves) {
            let mut cut = self.moves[index].wait;
            while cut > 0 && self.moves.get(index).is_some_and(|it| it.wait >= cut) {
                let mut moves = self.moves.clone();
                moves[index].wait -= cut;
                self.offer(moves);
                cut /= 2;
            }
            index += 1;
        }
    }
}
