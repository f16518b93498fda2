//! A puzzle as a formula for any SAT solver.

use board::Grid;
use constraints::Formula;
use constraints::problems::SudokuCover;

/// The formula that the `sat` solver gets, after a comment for each variable that gives its move.
pub fn dimacs(grid: &Grid) -> String {
    let sudoku = SudokuCover::new(grid.clone());
    let mut text = format!("c sudoku {grid}\n");
    for (variable, (cell, value)) in (1..).zip(sudoku.moves()) {
        text += &format!("c {variable} means {cell} = {}\n", value.number());
    }
    text + &Formula::from(sudoku.cover()).to_string()
}
