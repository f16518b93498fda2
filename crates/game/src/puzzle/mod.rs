//! The puzzle model behind the HTTP API.
//!
//! It has words of its own, which are part of that API: a *square* is a cell, numbered from 1 in
//! reading order, and a *tile* is a box. Unlike a [`Game`](crate::Game), a [`Puzzle`] accepts an
//! assignment that breaks the rules, and then has errors.
//!
//! ```
//! use game::puzzle::{Choice, Puzzle, Summary};
//!
//! let mut puzzle = Puzzle::new(Summary { side_length: 4, ..Summary::default() })?;
//! let changed = puzzle.assign(Choice { index: 1, value: 2 })?;
//! assert_eq!(changed.squares.len(), 8);
//! assert_eq!(puzzle.solutions(|| true).count(), 72);
//! # Ok::<(), game::puzzle::Error>(())
//! ```

mod analysis;
mod codes;
mod error;
mod model;
mod solutions;
mod text;
mod validation;
mod wire;

pub use codes::{Attribute, Condition, Scope, Structure};
pub use error::Error;
pub use model::Puzzle;
pub use solutions::Solutions;
pub use wire::{Choice, Content, GroupId, Solution, Square, Summary};
