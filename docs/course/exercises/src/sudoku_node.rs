//! Sudoku as a search problem. `board::Grid` has `first_blank`, `candidates`, `with` and more.

use std::fmt;

use board::Grid;
use search::SearchNode;

#[derive(Clone)]
pub struct SudokuNode {
    grid: Grid,
}

pub fn root(puzzle: Grid) -> SudokuNode {
    SudokuNode { grid: puzzle }
}

impl SearchNode for SudokuNode {
    fn is_goal(&self) -> bool {
        todo!("a goal is a full grid that breaks no rule")
    }

    fn expand(&self) -> Vec<Self> {
        todo!("make a child for each legal value of the first blank, the lowest first")
    }
}

impl fmt::Display for SudokuNode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid.fmt(formatter)
    }
}
