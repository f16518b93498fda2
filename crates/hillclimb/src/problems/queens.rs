//! The *n* queens as a landscape: a queen stands in every column, and the cost is the number of
//! pairs that attack each other, whether or not a third stands between.
//!
//! A state counts the queens on each row and diagonal. A queen is attacked by the others on its
//! three lines, so scoring a move takes six look-ups on a board of any size.

use super::StateError;
use crate::{Breedable, Landscape, Random, Repairable, Undoable};

/// A board of some size.
///
/// ```
/// use hillclimb::Landscape;
///
/// let queens = hillclimb::problems::QueensLandscape::new(4);
/// assert_eq!(queens.cost(&queens.state(&[1, 2, 3, 4])?), 6);
/// assert_eq!(queens.cost(&queens.state(&[2, 4, 1, 3])?), 0);
/// # Ok::<(), hillclimb::problems::StateError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct QueensLandscape {
    size: usize,
}

/// Takes a column's queen to a row. Both count from 0.
///
/// ```
/// use hillclimb::Landscape;
/// use hillclimb::problems::{QueensLandscape, QueensMove};
///
/// let queens = QueensLandscape::new(4);
/// assert_eq!(queens.change(&queens.state(&[2, 4, 1, 1]).unwrap(), QueensMove { column: 3, row: 2 }), -1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QueensMove {
    /// Which queen.
    pub column: usize,
    /// Where it goes.
    pub row: usize,
}

/// A row for each column's queen.
///
/// ```
/// let queens = hillclimb::problems::QueensLandscape::new(2);
/// assert_eq!(queens.state(&[2, 1]).unwrap().vector(), [2, 1]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueensState {
    rows: Vec<usize>,
    /// How many queens stand on each row, falling diagonal and rising diagonal.
    on_line: Vec<u32>,
    attacks: u64,
}

impl QueensState {
    /// The state vector: each column's row, from 1.
    ///
    /// ```
    /// # use hillclimb::{problems::*, *};
    /// let queens = QueensLandscape::new(4);
    /// assert_eq!(queens.state(&[2, 4, 1, 3]).unwrap().vector(), [2, 4, 1, 3]);
    /// ```
    pub fn vector(&self) -> Vec<usize> {
        self.rows.iter().map(|row| row + 1).collect()
    }

    fn new(rows: Vec<usize>) -> Self {
        let mut state = Self { on_line: vec![0; 5 * rows.len()], attacks: 0, rows };
        for column in 0..state.rows.len() {
            state.put(column, state.rows[column]);
        }
        state
    }

    /// Where in `on_line` the three lines through a square are counted.
    #[inline]
    fn lines(&self, column: usize, row: usize) -> [usize; 3] {
        let size = self.rows.len();
        [row, 2 * size + row - column, 3 * size + row + column]
    }

    #[inline]
    fn queens_in_line_with(&self, column: usize, row: usize) -> u64 {
        self.lines(column, row).iter().map(|&line| u64::from(self.on_line[line])).sum()
    }

    /// How many queens attack this column's. It stands on all three of its own lines.
    #[inline]
    fn attackers(&self, column: usize) -> u64 {
        self.queens_in_line_with(column, self.rows[column]) - 3
    }

    fn lift(&mut self, column: usize) {
        self.attacks -= self.attackers(column);
        self.lines(column, self.rows[column]).iter().for_each(|&line| self.on_line[line] -= 1);
    }

    fn put(&mut self, column: usize, row: usize) {
        self.rows[column] = row;
        self.lines(column, row).iter().for_each(|&line| self.on_line[line] += 1);
        self.attacks += self.attackers(column);
    }
}

impl QueensLandscape {
    /// The board with this many rows and columns.
    ///
    /// ```
    /// # use hillclimb::{problems::*, *};
    /// let queens = QueensLandscape::new(4);
    /// assert_eq!(queens.random_state(&mut Random::seeded(1)).vector().len(), 4);
    /// ```
    pub fn new(size: usize) -> Self {
        Self { size }
    }

    /// The state with this vector.
    ///
    /// ```
    /// # use hillclimb::{problems::*, *};
    /// let queens = QueensLandscape::new(4);
    /// assert!(queens.state(&[2, 4, 1, 3]).is_ok() && queens.state(&[2, 4, 1, 5]).is_err());
    /// ```
    pub fn state(&self, vector: &[usize]) -> Result<QueensState, StateError> {
        StateError::check(vector, self.size, self.size)?;
        Ok(QueensState::new(vector.iter().map(|row| row - 1).collect()))
    }
}

impl Landscape for QueensLandscape {
    type State = QueensState;
    type Move = QueensMove;

    fn random_state(&self, random: &mut Random) -> QueensState {
        QueensState::new((0..self.size).map(|_| random.below(self.size)).collect())
    }

    fn cost(&self, state: &QueensState) -> u64 {
        state.attacks
    }

    fn moves(&self, state: &QueensState) -> impl Iterator<Item = QueensMove> {
        (0..self.size).flat_map(|column| self.repairs(state, column))
    }

    fn random_move(&self, state: &QueensState, random: &mut Random) -> Option<QueensMove> {
        (self.size > 1).then(|| {
            let (column, rows_down) = (random.below(self.size), 1 + random.below(self.size - 1));
            QueensMove { column, row: (state.rows[column] + rows_down) % self.size }
        })
    }

    #[inline]
    fn change(&self, state: &QueensState, QueensMove { column, row }: QueensMove) -> i64 {
        if row == state.rows[column] {
            return 0;
        }
        state.queens_in_line_with(column, row) as i64 - state.attackers(column) as i64
    }

    fn apply(&self, state: &mut QueensState, QueensMove { column, row }: QueensMove) {
        state.lift(column);
        state.put(column, row);
    }
}

impl Undoable for QueensLandscape {
    fn undo(&self, state: &QueensState, step: QueensMove) -> QueensMove {
        QueensMove { row: state.rows[step.column], ..step }
    }
}

impl Repairable for QueensLandscape {
    fn variables(&self) -> usize {
        self.size
    }

    #[inline]
    fn is_conflicted(&self, state: &QueensState, column: usize) -> bool {
        state.attackers(column) > 0
    }

    fn repairs(&self, state: &QueensState, column: usize) -> impl Iterator<Item = QueensMove> {
        let now = state.rows[column];
        (0..self.size).filter(move |&row| row != now).map(move |row| QueensMove { column, row })
    }
}

impl Breedable for QueensLandscape {
    fn cross(&self, first: &QueensState, second: &QueensState, random: &mut Random) -> QueensState {
        let point = random.below(self.size + 1);
        QueensState::new([&first.rows[..point], &second.rows[point..]].concat())
    }
}
