//! Sudoku as constraints: a variable for each blank, and peers must differ.

use board::{Cell, Grid, Value};

use crate::Csp;

/// A puzzle. Its variables are its blanks in reading order, and their domains are their candidates.
///
/// ```
/// use constraints::Backtrack;
/// use constraints::problems::SudokuCsp;
///
/// let sudoku = SudokuCsp::new("24...3....4...31".parse().unwrap());
/// let values = Backtrack::default().solve(&sudoku, 1, &mut ())?.first.unwrap();
/// assert_eq!(sudoku.cell(0).to_string(), "r1c3");
/// assert_eq!(sudoku.grid(values.into_iter().map(Some)).to_string(), "2413132431424231");
/// # Ok::<(), constraints::Stop>(())
/// ```
#[derive(Clone, Debug)]
pub struct SudokuCsp {
    puzzle: Grid,
    cells: Vec<Cell>,
    neighbours: Vec<Vec<usize>>,
}

impl SudokuCsp {
    /// If givens clash, the only variable is one of them, and it has no value to take.
    pub fn new(puzzle: Grid) -> Self {
        let cells: Vec<Cell> = match puzzle.first_clash() {
            Some(clash) => vec![clash.cells[0]],
            None => puzzle.blanks().collect(),
        };
        let blank_peers = |&cell: &Cell| {
            puzzle
                .geometry()
                .peers(cell)
                .iter()
                .filter_map(|peer| cells.binary_search(peer).ok())
                .collect()
        };
        Self { neighbours: cells.iter().map(blank_peers).collect(), cells, puzzle }
    }

    /// The cell that a variable stands for.
    pub fn cell(&self, variable: usize) -> Cell {
        self.cells[variable]
    }

    /// The puzzle with each variable's value, if it has one, written in.
    pub fn grid(&self, assignment: impl IntoIterator<Item = Option<usize>>) -> Grid {
        let mut grid = self.puzzle.clone();
        for (&cell, value) in self.cells.iter().zip(assignment) {
            grid.set(cell, value.and_then(Value::new).or(grid[cell]));
        }
        grid
    }
}

impl Csp for SudokuCsp {
    fn variables(&self) -> usize {
        self.cells.len()
    }

    fn domain(&self, variable: usize) -> Vec<usize> {
        let cell = self.cells[variable];
        self.puzzle
            .candidates(cell)
            .iter()
            .filter(|_| self.puzzle[cell].is_none())
            .map(Value::number)
            .collect()
    }

    fn neighbours(&self, variable: usize) -> impl Iterator<Item = usize> {
        self.neighbours[variable].iter().copied()
    }

    #[inline]
    fn allows(&self, (_, value): (usize, usize), (_, its_value): (usize, usize)) -> bool {
        value != its_value
    }
}
