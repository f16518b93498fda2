//! The judge of every solver.
//!
//! Solvers rely on groups, peers and candidates. A mistake in one of those would fool a check
//! that used them too, so this one works from row and column numbers alone.

use crate::{Grid, Value};

/// Whether `solution` keeps the givens of `puzzle` and fills the rest by the rules.
///
/// ```
/// let puzzle = "24...3....4...31".parse().unwrap();
/// assert!(board::is_solution(&"2413132431424231".parse().unwrap(), &puzzle));
/// assert!(!board::is_solution(&puzzle, &puzzle));
/// ```
pub fn is_solution(solution: &Grid, puzzle: &Grid) -> bool {
    let geometry = puzzle.geometry();
    if solution.geometry() != geometry {
        return false;
    }
    let (side, height, width) = (geometry.side(), geometry.box_height(), geometry.box_width());

    // Whether the cells at `place(0)`, `place(1)`, ... hold every number from 1 to the side.
    let complete = |place: &dyn Fn(usize) -> (usize, usize)| {
        let number_at = |(row, column)| solution[geometry.cell(row, column)?].map(Value::number);
        let mut numbers: Vec<usize> = (0..side).map(place).filter_map(number_at).collect();
        numbers.sort_unstable();
        numbers.into_iter().eq(1..=side)
    };

    let givens = puzzle.filled().all(|(cell, given)| solution[cell] == Some(given));
    let rows = (0..side).all(|row| complete(&|column| (row, column)));
    let columns = (0..side).all(|column| complete(&|row| (row, column)));
    let boxes = (0..side).step_by(height).all(|top| {
        let mut lefts = (0..side).step_by(width);
        lefts.all(|left| complete(&|nth| (top + nth / width, left + nth % width)))
    });
    let diagonals = complete(&|row| (row, row)) && complete(&|row| (row, side - 1 - row));
    givens && rows && columns && boxes && (diagonals || !geometry.is_diagonal())
}
