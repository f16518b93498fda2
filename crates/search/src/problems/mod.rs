//! Problems to search. Each node displays as the text that stands for its state in a trace.

mod buckets;
mod sudoku;

pub use buckets::{Buckets, BucketsNode};
pub use sudoku::{Branch, SudokuNode};
