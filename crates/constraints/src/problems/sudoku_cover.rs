//! Sudoku as an exact cover.
//!
//! The items are what the grid still *needs*: each blank needs a value, and each group needs each
//! value that it lacks. The options are the legal moves. Writing 5 in r1c2 meets four needs: that
//! cell's, and the need for a 5 of its row, its column and its box. A solution meets every need
//! exactly once. A diagonal is one more group, and takes no special treatment.

use std::fmt;

use board::{Cell, Geometry, Grid, Group, Value};

use crate::ExactCover;

/// A puzzle, and the meaning of its cover's items and options.
///
/// ```
/// let sudoku = constraints::problems::SudokuCover::new("24...3....4...31".parse().unwrap());
/// let (cell, value) = sudoku.moves()[0];
/// assert_eq!(format!("{cell} = {value}"), "r1c3 = 1");
/// assert_eq!(sudoku.grid(&[0]).to_string(), "241..3....4...31");
/// assert_eq!(constraints::dancing_links(sudoku.cover(), 2, &mut ()).unwrap().count, 1);
/// ```
#[derive(Clone, Debug)]
pub struct SudokuCover {
    puzzle: Grid,
    needs: Vec<Need>,
    moves: Vec<(Cell, Value)>,
    cover: ExactCover,
}

/// An item of a sudoku's exact cover.
///
/// ```
/// let sudoku = constraints::problems::SudokuCover::new("24...3....4...31".parse().unwrap());
/// assert_eq!(sudoku.needs()[0].to_string(), "a value for r1c3");
/// assert_eq!(sudoku.needs()[10].to_string(), "a place for 1 in row 1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// This cell needs a value.
    Cell(Cell),
    /// This group needs this value.
    Group(&'static Group, Value),
}

impl SudokuCover {
    /// Reduces a puzzle. If givens clash, one of them becomes a need that nothing can meet.
    pub fn new(puzzle: Grid) -> Self {
        let geometry = puzzle.geometry();
        let mut needs: Vec<Need> = puzzle.blanks().map(Need::Cell).collect();
        let mut item_of = vec![[0; Geometry::MAX_SIDE]; geometry.groups().len()];
        for group in geometry.groups() {
            for value in puzzle.missing(group).iter() {
                item_of[group.index()][value.index()] = needs.len();
                needs.push(Need::Group(group, value));
            }
        }
        needs.extend(puzzle.first_clash().map(|clash| Need::Cell(clash.cells[0])));

        let mut cover = ExactCover::new(needs.len());
        let mut moves = Vec::new();
        for (cell_item, cell) in puzzle.blanks().enumerate() {
            for value in puzzle.candidates(cell).iter() {
                let group_items =
                    geometry.groups_of(cell).map(|group| item_of[group.index()][value.index()]);
                cover.add_option(group_items.chain([cell_item]));
                moves.push((cell, value));
            }
        }
        Self { puzzle, needs, moves, cover }
    }

    /// The exact cover problem.
    pub fn cover(&self) -> &ExactCover {
        &self.cover
    }

    /// What each item stands for.
    pub fn needs(&self) -> &[Need] {
        &self.needs
    }

    /// What each option stands for.
    pub fn moves(&self) -> &[(Cell, Value)] {
        &self.moves
    }

    /// The puzzle after these options' moves.
    pub fn grid(&self, options: &[usize]) -> Grid {
        let mut grid = self.puzzle.clone();
        for (cell, value) in options.iter().map(|&option| self.moves[option]) {
            grid.set(cell, Some(value));
        }
        grid
    }
}

impl fmt::Display for Need {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(formatter, "a value for {cell}"),
            Self::Group(group, value) => write!(formatter, "a place for {value} in {group}"),
        }
    }
}
