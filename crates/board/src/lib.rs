//! A sudoku grid, and the words in which every solver talks about it.
//!
//! | Word | Meaning |
//! |---|---|
//! | [`Value`] | A number from 1 to the grid's side |
//! | [`Cell`] | A place in the grid; it is *blank* or holds a value |
//! | given | A value that the puzzle starts with |
//! | [`Group`] | Cells that must hold every value once: a row, a column, a box or a diagonal |
//! | peer | Another cell of one of a cell's groups |
//! | [`Candidates`] | The values that no peer of a blank cell holds |
//! | [`Clash`] | Two peers that hold the same value |
//! | [`Geometry`] | The grid's size and its groups |
//!
//! Nothing here searches. [`is_solution`] judges the crates that do.
//!
//! ```
//! use board::Grid;
//!
//! let puzzle: Grid = "24...3....4...31".parse()?;
//! let cell = puzzle.first_blank().unwrap();
//! assert_eq!(cell.to_string(), "r1c3");
//! assert_eq!(puzzle.candidates(cell).to_string(), "{1}");
//! # Ok::<(), board::ParseGridError>(())
//! ```

mod candidates;
mod cell;
mod conflicts;
mod geometry;
mod grid;
mod group;
mod line_form;
mod solution;
mod value;

pub use candidates::Candidates;
pub use cell::Cell;
pub use conflicts::Clash;
pub use geometry::{Geometry, GeometryError};
pub use grid::Grid;
pub use group::{Group, GroupKind};
pub use line_form::ParseGridError;
pub use solution::is_solution;
pub use value::Value;
