//! How each problem's nodes, states and moves read in a step.

use std::fmt::Display;
use std::hash::Hash;

use hillclimb::Landscape;
use hillclimb::problems::{StateError, SudokuLandscape, SudokuMove, SudokuState};
use search::SearchNode;
use search::problems::{BucketsNode, SudokuNode};

use crate::Solution;

pub(super) trait DescribedNode: SearchNode + Display + Eq + Hash {
    /// Whether one state can be reached by more than one path.
    const REPEATS: bool = true;

    fn move_text(&self, child: &Self) -> String;

    /// The bytes that a node owns besides itself.
    fn heap_bytes(&self) -> usize {
        0
    }

    /// The answer that these nodes, from the root to a goal, amount to.
    fn solution(nodes: &[&Self]) -> Solution {
        Solution::Path {
            states: nodes.iter().map(ToString::to_string).collect(),
            moves: nodes.windows(2).map(|pair| pair[0].move_text(pair[1])).collect(),
        }
    }
}

impl DescribedNode for SudokuNode {
    const REPEATS: bool = false;

    fn move_text(&self, child: &Self) -> String {
        let placed = child.grid().filled().filter(|&(cell, _)| self.grid()[cell].is_none());
        placed.map(|(cell, value)| format!("{cell} = {value}")).collect()
    }

    fn heap_bytes(&self) -> usize {
        self.grid().geometry().cells().len()
    }

    fn solution(nodes: &[&Self]) -> Solution {
        Solution::Grid(nodes[nodes.len() - 1].grid().clone())
    }
}

impl DescribedNode for BucketsNode {
    fn move_text(&self, child: &Self) -> String {
        self.move_to(child).unwrap_or_default().into()
    }
}

pub(super) trait DescribedLandscape: Landscape {
    fn state_of(&self, vector: &[usize]) -> Result<Self::State, StateError>;

    fn vector(&self, state: &Self::State) -> Vec<usize>;

    /// What a move does to the state with this vector.
    fn move_text(&self, before: &[usize], step: Self::Move) -> String;

    fn solution(&self, state: &Self::State) -> Solution;
}

impl DescribedLandscape for SudokuLandscape {
    fn state_of(&self, vector: &[usize]) -> Result<SudokuState, StateError> {
        self.state(vector)
    }

    fn vector(&self, state: &SudokuState) -> Vec<usize> {
        state.vector()
    }

    fn move_text(&self, before: &[usize], step: SudokuMove) -> String {
        let cells = self.blanks();
        match step {
            SudokuMove::Set(slot, new) => {
                format!("{}: {} -> {}", cells[slot], before[slot], new.number())
            }
            SudokuMove::Swap(first, second) => {
                format!("swap {} and {}", cells[first], cells[second])
            }
            other => format!("{other:?}"),
        }
    }

    fn solution(&self, state: &SudokuState) -> Solution {
        Solution::Grid(self.grid(state))
    }
}
