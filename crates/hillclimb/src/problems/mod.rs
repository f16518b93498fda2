//! Landscapes to climb in.

mod sudoku;
mod tally;

pub use sudoku::{Moves, StateError, SudokuLandscape, SudokuMove, SudokuState};
