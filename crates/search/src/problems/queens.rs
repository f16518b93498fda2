//! The *n* queens as a tree: each child has one more queen, in the next column, on a safe row.
//!
//! Going column by column makes each placement once. Placing queens in any order would make it
//! *n*! times.

use std::fmt;

use crate::SearchNode;

/// Queens in the leftmost columns, none attacking another.
///
/// ```
/// use search::SearchNode;
/// use search::problems::QueensNode;
///
/// let corner = QueensNode::new(4).expand().remove(0);
/// assert_eq!(corner.expand().iter().map(QueensNode::rows).collect::<Vec<_>>(), [[1, 3], [1, 4]]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct QueensNode {
    size: usize,
    rows: Vec<usize>,
}

impl QueensNode {
    /// The empty board with this many rows and columns.
    ///
    /// ```
    /// # use search::SearchNode;
    /// assert_eq!(search::problems::QueensNode::new(8).expand().len(), 8);
    /// ```
    pub fn new(size: usize) -> Self {
        Self { size, rows: Vec::new() }
    }

    /// The row of each queen so far, from 1.
    ///
    /// ```
    /// # use search::SearchNode;
    /// assert_eq!(search::problems::QueensNode::new(8).expand()[2].rows(), [3]);
    /// ```
    pub fn rows(&self) -> &[usize] {
        &self.rows
    }

    fn is_safe(&self, row: usize) -> bool {
        let mut by_distance = self.rows.iter().rev().zip(1..);
        by_distance
            .all(|(&other, columns_away)| other != row && other.abs_diff(row) != columns_away)
    }
}

impl SearchNode for QueensNode {
    fn is_goal(&self) -> bool {
        self.rows.len() == self.size
    }

    fn expand(&self) -> Vec<Self> {
        let safe_rows = (1..=self.size).filter(|&row| self.is_safe(row));
        safe_rows
            .map(|row| Self { size: self.size, rows: [&self.rows[..], &[row]].concat() })
            .collect()
    }
}

impl fmt::Display for QueensNode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:?}", self.rows)
    }
}
