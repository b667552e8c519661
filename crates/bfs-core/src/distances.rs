//! A table of distances, filled a level at a time.

use std::fmt;

use crate::Space;
use crate::wave::Wave;

/// The result of [`Searcher::distances`](crate::Searcher::distances).
///
/// It takes a byte a state, or 4 once a distance reaches 254.
#[derive(Clone)]
pub struct Distances {
    ranks: Ranks,
    /// The last that was given out.
    rank: u32,
}

/// For each state, one more than its distance, so that 0 is "not reached". Most
/// searches are shallow, and bytes are a quarter of the fresh memory to fill.
#[derive(Clone)]
enum Ranks {
    Narrow(Vec<u8>),
    Wide(Vec<u32>),
}

impl Distances {
    /// The fewest moves to `state`, or `None` if it was not reached or is outside the space.
    #[inline]
    pub fn get(&self, state: u32) -> Option<u32> {
        let rank = match &self.ranks {
            Ranks::Narrow(ranks) => u32::from(*ranks.get(state as usize)?),
            Ranks::Wide(ranks) => *ranks.get(state as usize)?,
        };
        rank.checked_sub(1)
    }

    pub(crate) fn new(size: u32) -> Self {
        Self { ranks: Ranks::Narrow(vec![0; size as usize]), rank: 0 }
    }

    /// Searches `space` from the states of the `first` level.
    pub(crate) fn search(space: &impl Space, first: Vec<u32>) -> Self {
        let mut table = Self::new(space.size());
        table.add_level(&first);
        let mut wave = Wave::new(first);
        while !wave.level().is_empty() {
            let rank = table.next_rank();
            match &mut table.ranks {
                Ranks::Narrow(ranks) => wave.advance(space, ranks, rank as u8),
                Ranks::Wide(ranks) => wave.advance(space, ranks, rank),
            }
        }
        table
    }

    pub(crate) fn add_level(&mut self, level: &[u32]) {
        let rank = self.next_rank();
        match &mut self.ranks {
            Ranks::Narrow(ranks) => fill(ranks, level, rank as u8),
            Ranks::Wide(ranks) => fill(ranks, level, rank),
        }
    }

    /// Counts a level, and widens the table if it must.
    fn next_rank(&mut self) -> u32 {
        self.rank = self.rank.saturating_add(1);
        if let (Ranks::Narrow(ranks), Err(_)) = (&self.ranks, u8::try_from(self.rank)) {
            self.ranks = Ranks::Wide(ranks.iter().map(|&rank| rank.into()).collect());
        }
        self.rank
    }
}

fn fill<T: Copy>(table: &mut [T], states: &[u32], value: T) {
    for &state in states {
        table[state as usize] = value;
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances").finish_non_exhaustive()
    }
}
