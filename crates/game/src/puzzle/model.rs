//! The puzzle itself.

use std::collections::BTreeMap;

use board::{Cell, Grid, Value};
use serde_json::json;

use super::analysis::Analysis;
use super::{Attribute, Choice, Condition, Content, Error, Scope, Solutions, Summary, validation};

/// A grid that tracks what its empty squares could hold. A clone shares nothing with it. It
/// displays as a small board that shows assigned, forced and two-way squares.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The client's own notes.
    pub metadata: BTreeMap<String, String>,
    pub(super) grid: Grid,
    /// The errors that its summary listed, which stand in for the computed ones.
    stated_errors: Vec<Error>,
    assigned: Vec<Cell>,
}

impl Puzzle {
    /// The puzzle that a summary describes. It may have errors.
    pub fn new(summary: Summary) -> Result<Self, Error> {
        let grid = validation::grid(&summary)?;
        if !summary.errors.is_empty() && !Analysis::new(&grid).has_errors() {
            let error = Error::new(
                Scope::ARGUMENT,
                Condition::MISMATCHED_SUMMARY_ERRORS,
                "the summary lists errors, but its puzzle has none",
            );
            return Err(error.about(Attribute::SUMMARY, [json!(summary.errors)]));
        }
        Ok(Self {
            metadata: summary.metadata,
            grid,
            stated_errors: summary.errors,
            assigned: Vec::new(),
        })
    }

    /// Every square, and the errors.
    pub fn state(&self) -> Content {
        let analysis = Analysis::new(&self.grid);
        Content { squares: analysis.squares().collect(), errors: self.errors(&analysis) }
    }

    fn errors(&self, analysis: &Analysis<'_>) -> Vec<Error> {
        if self.stated_errors.is_empty() { analysis.errors() } else { self.stated_errors.clone() }
    }

    /// What [`new`](Self::new) needs to make this puzzle again.
    pub fn summary(&self) -> Summary {
        let geometry = self.grid.geometry();
        let name = match (geometry.is_diagonal(), geometry.box_height() == geometry.box_width()) {
            (true, _) => "diagonal",
            (_, true) => "sudoku",
            _ => "dudoku",
        };
        Summary {
            metadata: self.metadata.clone(),
            geometry: name.into(),
            side_length: geometry.side() as i64,
            values: geometry
                .cells()
                .iter()
                .map(|&cell| self.grid[cell].map_or(0, Value::number) as i64)
                .collect(),
            errors: self.errors(&Analysis::new(&self.grid)),
        }
    }

    /// Assigns a value, even an impossible one, and returns the squares that changed. It is refused
    /// if the puzzle has errors, the choice is out of range, or the square is taken.
    pub fn assign(&mut self, choice: Choice) -> Result<Content, Error> {
        if Analysis::new(&self.grid).has_errors() {
            return Err(Error::new(
                Scope::ARGUMENT,
                Condition::INVALID_PUZZLE_ASSIGNMENT,
                "the puzzle has errors, so it takes no assignment",
            ));
        }
        let (cell, value) = validation::assignment(&self.grid, choice)?;
        self.assigned.push(cell);
        Ok(self.change(cell, value))
    }

    /// Takes back the last assignment, and returns the squares that changed.
    pub fn undo(&mut self) -> Result<Content, Error> {
        let cell = self.assigned.pop().ok_or_else(|| {
            Error::new(Scope::ARGUMENT, Condition::GENERAL, "there is no assignment to undo")
        })?;
        Ok(self.change(cell, None))
    }

    /// The solutions, found as they are asked for. `goes_on` is asked before each node of the
    /// search, and the iterator ends early once it says no.
    pub fn solutions<F: FnMut() -> bool>(&self, goes_on: F) -> Solutions<F> {
        Solutions::new(self.grid.clone(), goes_on)
    }

    fn change(&mut self, cell: Cell, value: Option<Value>) -> Content {
        let before = self.state().squares;
        self.grid.set(cell, value);
        let mut content = self.state();
        content.squares.retain(|square| *square != before[square.index - 1]);
        content
    }
}
