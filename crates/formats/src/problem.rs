//! Everything that a file can hold.

use std::fmt;

use board::Grid;
use search::problems::Buckets;

/// A problem to solve.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Problem {
    /// A sudoku puzzle of any geometry.
    Sudoku(Grid),
    /// Measuring water.
    Buckets(Buckets),
}

/// Which sort of problem, without its details. It displays as the `problem` key of a file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ProblemKind {
    /// [`Problem::Sudoku`].
    Sudoku,
    /// [`Problem::Buckets`].
    Buckets,
}

impl Problem {
    /// Which sort of problem this is.
    pub fn kind(&self) -> ProblemKind {
        match self {
            Self::Sudoku(_) => ProblemKind::Sudoku,
            Self::Buckets(_) => ProblemKind::Buckets,
        }
    }
}

/// One line that identifies the problem: a sudoku's line form, or a short description.
impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sudoku(grid) => grid.fmt(formatter),
            Self::Buckets(buckets) => {
                let [first, second] = buckets.capacities();
                write!(formatter, "buckets of {first} and {second}, goal {}", buckets.goal())
            }
        }
    }
}

impl fmt::Display for ProblemKind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Sudoku => "sudoku",
            Self::Buckets => "buckets",
        })
    }
}
