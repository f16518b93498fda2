//! Solving a sudoku as a person does: no search, only reasons.
//!
//! Each blank carries pencil notes of its candidates. A *technique* is a pattern in the notes that
//! proves a value right or a candidate wrong. The easiest technique that applies is always used, so
//! the hardest one that was needed measures the puzzle. Each has a file in `techniques/`, which
//! opens with why it is sound.
//!
//! ```
//! use deduce::{Answer, Band, Deductions};
//!
//! let puzzle = "24...3....4...31".parse().unwrap();
//! let answer = Answer { solution: "2413132431424231".parse().unwrap(), is_unique: true };
//! let first = Deductions::new(&puzzle, &answer).next().unwrap();
//! assert_eq!(first.to_string(), "Hidden single: in box 1, 1 fits only in r2c1. So r2c1 is 1.");
//! assert_eq!(Deductions::new(&puzzle, &answer).rating().band(), Band::Easy);
//! ```

mod deduction;
mod deductions;
mod hint;
mod notes;
mod rating;
mod technique;
mod techniques;

pub use deduction::Deduction;
pub use deductions::{Answer, Deductions};
pub use hint::{Hint, Strength};
pub use rating::{Band, Rating, UnknownBand};
pub use technique::Technique;
