//! Problems, stated as constraints.

mod colouring;
mod queens;
mod sudoku_cover;
mod sudoku_csp;

pub use colouring::Colouring;
pub use queens::QueensCsp;
pub use sudoku_cover::{Need, SudokuCover};
pub use sudoku_csp::SudokuCsp;
