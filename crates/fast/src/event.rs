//! What a watcher is told of the search in one lane. Propagation is not shown, only where it ends.

use std::ops::ControlFlow;

use board::{Candidates, Cell, Geometry};

use crate::Line;
use crate::lanes::Snapshot;

pub(crate) type Watcher<'a> = &'a mut dyn FnMut(Event) -> ControlFlow<()>;

/// How a spell of propagation has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Nothing more follows, so the lowest candidate of a cell will be tried.
    #[non_exhaustive]
    Guess {
        /// The cells that are down to one candidate.
        filled: Line,
        /// Where the guess is made.
        cell: Cell,
        /// That cell's candidates.
        candidates: Candidates,
    },
    /// There is a contradiction. The latest guess is taken back, and its value struck out.
    DeadEnd,
    /// Every cell is filled. If more solutions are wanted, the search goes on as from a dead end.
    Solution(Line),
}

impl Event {
    pub(crate) fn guess(snapshot: &Snapshot, cell: usize) -> Self {
        let geometry = Geometry::classic();
        let values = geometry.values().iter();
        Self::Guess {
            filled: filled(snapshot),
            cell: geometry.cells()[cell],
            candidates: values.filter(|value| snapshot[cell] >> value.index() & 1 == 1).collect(),
        }
    }

    pub(crate) fn solution(snapshot: &Snapshot) -> Self {
        Self::Solution(filled(snapshot))
    }
}

fn filled(snapshot: &Snapshot) -> Line {
    snapshot.map(|set| if set.is_power_of_two() { b'1' + set.trailing_zeros() as u8 } else { b'.' })
}
