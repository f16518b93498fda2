//! A place in a grid.

use std::fmt;

/// A place in a grid. Only a [`Geometry`](crate::Geometry) makes cells, so a cell lies inside the
/// grids of that geometry. Cells sort in reading order.
///
/// Code counts rows and columns from 0. People count from 1, and so does the displayed name.
///
/// ```
/// let cell = board::Geometry::classic().cell(1, 2).unwrap();
/// assert_eq!((cell.row(), cell.column(), cell.index()), (1, 2, 11));
/// assert_eq!(cell.to_string(), "r2c3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    index: u16,
    row: u8,
    column: u8,
}

impl Cell {
    pub(crate) fn new(index: usize, side: usize) -> Self {
        Self { index: index as u16, row: (index / side) as u8, column: (index % side) as u8 }
    }

    /// The cell's place in reading order, from 0.
    ///
    /// ```
    /// assert_eq!(board::Geometry::classic().cell(2, 0).unwrap().index(), 18);
    /// ```
    #[inline]
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// The cell's row, from 0 at the top.
    ///
    /// ```
    /// assert_eq!(board::Geometry::classic().cells()[18].row(), 2);
    /// ```
    #[inline]
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The cell's column, from 0 at the left.
    ///
    /// ```
    /// assert_eq!(board::Geometry::classic().cells()[18].column(), 0);
    /// ```
    #[inline]
    pub fn column(self) -> usize {
        self.column.into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "r{}c{}", self.row + 1, self.column + 1)
    }
}
