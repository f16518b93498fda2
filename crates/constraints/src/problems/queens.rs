//! The *n* queens as constraints: a variable for each column, whose value is its queen's row.

use crate::Csp;

/// A board of some size. Rows count from 1.
///
/// ```
/// use constraints::Csp;
///
/// let queens = constraints::problems::QueensCsp::new(4);
/// assert!(queens.allows((0, 1), (1, 3)) && !queens.allows((0, 1), (2, 3)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct QueensCsp {
    size: usize,
}

impl QueensCsp {
    /// The board with this many rows and columns.
    pub fn new(size: usize) -> Self {
        Self { size }
    }
}

impl Csp for QueensCsp {
    fn variables(&self) -> usize {
        self.size
    }

    fn domain(&self, _column: usize) -> Vec<usize> {
        (1..=self.size).collect()
    }

    fn neighbours(&self, column: usize) -> impl Iterator<Item = usize> {
        (0..self.size).filter(move |&other| other != column)
    }

    #[inline]
    fn allows(&self, (column, row): (usize, usize), (other, its_row): (usize, usize)) -> bool {
        row != its_row && row.abs_diff(its_row) != column.abs_diff(other)
    }
}
