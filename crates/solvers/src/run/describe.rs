//! How each problem's nodes, states and moves read in a step.

use std::fmt::Display;
use std::hash::Hash;

use hillclimb::problems::{
    QueensLandscape, QueensMove, QueensState, StateError, SudokuLandscape, SudokuMove, SudokuState,
};
use hillclimb::{Breedable, Repairable, Undoable};
use search::SearchNode;
use search::problems::{BucketsNode, MazeNode, QueensNode, RouteNode, SudokuNode, TilesNode};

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

impl DescribedNode for TilesNode<'_> {
    fn move_text(&self, child: &Self) -> String {
        format!("gap {}", self.move_to(child).unwrap_or_default())
    }

    fn heap_bytes(&self) -> usize {
        self.rows().map(size_of_val).sum()
    }
}

impl DescribedNode for RouteNode<'_> {
    fn move_text(&self, _child: &Self) -> String {
        format!("from {self}")
    }
}

impl DescribedNode for MazeNode<'_> {
    fn move_text(&self, child: &Self) -> String {
        self.move_to(child).unwrap_or_default().into()
    }
}

impl DescribedNode for QueensNode {
    const REPEATS: bool = false;

    fn move_text(&self, child: &Self) -> String {
        let column = self.rows().len();
        format!("column {}: row {}", column + 1, child.rows()[column])
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(self.rows())
    }

    fn solution(nodes: &[&Self]) -> Solution {
        Solution::Queens(nodes[nodes.len() - 1].rows().into())
    }
}

pub(crate) trait DescribedLandscape: Undoable + Repairable + Breedable {
    fn variable_name(&self, variable: usize) -> String;

    fn state_of(&self, vector: &[usize]) -> Result<Self::State, StateError>;

    fn vector(&self, state: &Self::State) -> Vec<usize>;

    /// What a move does to the state with this vector.
    fn move_text(&self, before: &[usize], step: Self::Move) -> String;

    fn solution(&self, state: &Self::State) -> Solution;
}

impl DescribedLandscape for SudokuLandscape {
    fn variable_name(&self, slot: usize) -> String {
        self.blanks()[slot].to_string()
    }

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

impl DescribedLandscape for QueensLandscape {
    fn variable_name(&self, column: usize) -> String {
        format!("column {}", column + 1)
    }

    fn state_of(&self, vector: &[usize]) -> Result<QueensState, StateError> {
        self.state(vector)
    }

    fn vector(&self, state: &QueensState) -> Vec<usize> {
        state.vector()
    }

    fn move_text(&self, before: &[usize], QueensMove { column, row }: QueensMove) -> String {
        format!("{}: {} -> {}", self.variable_name(column), before[column], row + 1)
    }

    fn solution(&self, state: &QueensState) -> Solution {
        Solution::Queens(state.vector())
    }
}
