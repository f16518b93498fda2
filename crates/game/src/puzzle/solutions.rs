//! A puzzle's solutions, in the order that the API promises: fill in what is forced, then try each
//! value, ascending, of the first square that has the fewest.

use board::{Candidates, Cell, Grid, Value};

use super::analysis::Analysis;
use super::{Choice, Solution};

/// The iterator that [`Puzzle::solutions`](super::Puzzle::solutions) returns.
#[derive(Debug)]
pub struct Solutions<F> {
    frontier: Vec<(Grid, Vec<Choice>)>,
    goes_on: F,
}

impl<F> Solutions<F> {
    pub(super) fn new(grid: Grid, goes_on: F) -> Self {
        Self { frontier: vec![(grid, Vec::new())], goes_on }
    }

    /// Whether every solution has been yielded.
    pub fn is_complete(&self) -> bool {
        self.frontier.is_empty()
    }
}

impl<F: FnMut() -> bool> Iterator for Solutions<F> {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        while let Some((grid, choices)) = self.frontier.pop_if(|_| (self.goes_on)()) {
            let Some((grid, fewest)) = fill_forced(grid) else { continue };
            let Some((cell, values)) = fewest else {
                return Some(Solution {
                    values: grid.filled().map(|(_, value)| value.number()).collect(),
                    choices,
                });
            };
            let values: Vec<Value> = values.iter().collect();
            for &value in values.iter().rev() {
                let choice =
                    Choice { index: cell.index() as i64 + 1, value: value.number() as i64 };
                self.frontier.push((grid.with(cell, value), [&choices[..], &[choice]].concat()));
            }
        }
        None
    }
}

/// The grid once nothing more is forced, and its first blank with the fewest possible values; or
/// nothing, if that brings errors. A forced value stays forced, so assigning them all at once ends
/// where assigning them one by one would.
fn fill_forced(mut grid: Grid) -> Option<(Grid, Option<(Cell, Candidates)>)> {
    loop {
        let analysis = Some(Analysis::new(&grid)).filter(|it| !it.has_errors())?;
        let forced: Vec<_> =
            grid.blanks().filter_map(|cell| Some((cell, analysis.forced(cell)?))).collect();
        if forced.is_empty() {
            let blanks = grid.blanks().map(|cell| (cell, analysis.possible(cell)));
            let fewest = blanks.min_by_key(|(_, values)| values.len());
            return Some((grid, fewest));
        }
        forced.into_iter().for_each(|(cell, value)| grid.set(cell, Some(value)));
    }
}
