//! The values in the cells.

use std::ops::Index;

use crate::{Candidates, Cell, Geometry, Group, Value};

/// A puzzle, a solution, or anything between. `grid[cell]` is the cell's value, or `None`.
///
/// A grid may break the rules: hill climbing spends all its time on grids that do. A clone shares
/// no cells with its original.
///
/// ```
/// use board::{Geometry, Grid};
///
/// let geometry = Geometry::with_side(4)?;
/// let mut grid = Grid::empty(geometry);
/// grid.set(geometry.cells()[1], geometry.value(3));
/// assert_eq!(grid.to_string(), ".3..............");
/// # Ok::<(), board::GeometryError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    geometry: Geometry,
    values: Box<[Option<Value>]>,
}

impl Grid {
    /// A grid of blanks.
    ///
    /// ```
    /// assert_eq!(board::Grid::empty(board::Geometry::classic()).to_string(), ".".repeat(81));
    /// ```
    pub fn empty(geometry: Geometry) -> Self {
        Self { geometry, values: vec![None; geometry.cells().len()].into() }
    }

    /// The grid's size and groups.
    ///
    /// ```
    /// let grid: board::Grid = "24...3....4...31".parse().unwrap();
    /// assert_eq!(grid.geometry().side(), 4);
    /// ```
    #[inline]
    pub fn geometry(&self) -> Geometry {
        self.geometry
    }

    /// Writes a value into a cell, or blanks it, whether or not the rules allow that.
    ///
    /// # Panics
    ///
    /// If the cell or the value belongs to a larger grid.
    ///
    /// ```
    /// let mut grid: board::Grid = "24...3....4...31".parse().unwrap();
    /// grid.set(grid.geometry().cells()[0], None);
    /// assert_eq!(grid.to_string(), ".4...3....4...31");
    /// ```
    #[inline]
    pub fn set(&mut self, cell: Cell, value: Option<Value>) {
        let fits = value.is_none_or(|value| value.number() <= self.geometry.side());
        assert!(fits, "{value:?} is too large for a {} grid", self.geometry);
        self.values[cell.index()] = value;
    }

    /// A copy with one more value. It panics where [`set`](Self::set) does.
    ///
    /// ```
    /// let parent: board::Grid = "24...3....4...31".parse().unwrap();
    /// let child = parent.with(parent.first_blank().unwrap(), board::Value::new(1).unwrap());
    /// assert_eq!(child.to_string(), "241..3....4...31");
    /// assert_eq!(parent.to_string(), "24...3....4...31");
    /// ```
    #[inline]
    #[must_use]
    pub fn with(&self, cell: Cell, value: Value) -> Self {
        let mut copy = self.clone();
        copy.set(cell, Some(value));
        copy
    }

    /// The blank cells, in reading order.
    ///
    /// ```
    /// let grid: board::Grid = "24...3....4...31".parse().unwrap();
    /// assert_eq!(grid.blanks().count(), 10);
    /// ```
    #[inline]
    pub fn blanks(&self) -> impl Iterator<Item = Cell> {
        self.geometry.cells().iter().copied().filter(|&cell| self[cell].is_none())
    }

    /// The cells that hold a value, with it, in reading order.
    ///
    /// ```
    /// let grid: board::Grid = "24...3....4...31".parse().unwrap();
    /// assert!(grid.filled().map(|(_, value)| value.number()).eq([2, 4, 3, 4, 3, 1]));
    /// ```
    #[inline]
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Value)> {
        self.geometry.cells().iter().filter_map(|&cell| Some((cell, self[cell]?)))
    }

    /// The first blank cell in reading order.
    ///
    /// ```
    /// let grid: board::Grid = "24...3....4...31".parse().unwrap();
    /// assert_eq!(grid.first_blank().unwrap().to_string(), "r1c3");
    /// ```
    #[inline]
    pub fn first_blank(&self) -> Option<Cell> {
        let index = self.values.iter().position(Option::is_none)?;
        Some(self.geometry.cells()[index])
    }

    /// Whether every cell holds a value.
    ///
    /// ```
    /// assert!("1".repeat(16).parse::<board::Grid>().unwrap().is_full());
    /// ```
    #[inline]
    pub fn is_full(&self) -> bool {
        self.first_blank().is_none()
    }

    /// The values that none of a cell's peers holds.
    ///
    /// ```
    /// let grid: board::Grid = "24...3....4...31".parse().unwrap();
    /// let cell = grid.geometry().cell(1, 2).unwrap();
    /// assert_eq!(grid.candidates(cell).to_string(), "{1, 2}");
    /// ```
    #[inline]
    pub fn candidates(&self, cell: Cell) -> Candidates {
        self.absent_from(self.geometry.peers(cell))
    }

    /// The values that a group still lacks.
    ///
    /// ```
    /// let grid: board::Grid = "24...3....4...31".parse().unwrap();
    /// assert_eq!(grid.missing(&grid.geometry().groups()[0]).to_string(), "{1, 3}");
    /// ```
    #[inline]
    pub fn missing(&self, group: &Group) -> Candidates {
        self.absent_from(group.cells())
    }

    #[inline]
    fn absent_from(&self, cells: &[Cell]) -> Candidates {
        self.geometry.values() - cells.iter().filter_map(|&cell| self[cell]).collect()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Value>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Value> {
        &self.values[cell.index()]
    }
}
