//! A grid with pencil notes.

use board::{Candidates, Cell, Geometry, Grid, Group, Value};

use crate::Deduction;

#[derive(Clone, Debug)]
pub(crate) struct Notes {
    pub(crate) grid: Grid,
    /// Empty for a cell that holds a value.
    candidates: Vec<Candidates>,
}

impl Notes {
    pub(crate) fn new(grid: &Grid) -> Self {
        let notes = |&cell: &Cell| {
            if grid[cell].is_none() { grid.candidates(cell) } else { Candidates::NONE }
        };
        Self { candidates: grid.geometry().cells().iter().map(notes).collect(), grid: grid.clone() }
    }

    pub(crate) fn geometry(&self) -> Geometry {
        self.grid.geometry()
    }

    #[inline]
    pub(crate) fn of(&self, cell: Cell) -> Candidates {
        self.candidates[cell.index()]
    }

    /// The cells of a group that could hold a value.
    pub(crate) fn places(&self, group: &Group, value: Value) -> Vec<Cell> {
        group.cells().iter().copied().filter(|&cell| self.of(cell).contains(value)).collect()
    }

    /// Each group in which a value has exactly two places, with them. One of the two holds it.
    pub(crate) fn strong_links(&self, value: Value) -> Vec<(&'static Group, [Cell; 2])> {
        let link = |group| Some((group, self.places(group, value).try_into().ok()?));
        self.geometry().groups().iter().filter_map(link).collect()
    }

    /// Whether two cells are peers.
    pub(crate) fn sees(&self, one: Cell, other: Cell) -> bool {
        self.geometry().peers(one).binary_search(&other).is_ok()
    }

    /// What can be struck out if one of these cells, at least, holds this value.
    pub(crate) fn seen_by_all(&self, cells: &[Cell], value: Value) -> Vec<(Cell, Value)> {
        let peers = self.geometry().peers(cells[0]).iter().copied();
        let hit = |&peer: &Cell| {
            self.of(peer).contains(value) && cells[1..].iter().all(|&it| self.sees(it, peer))
        };
        peers.filter(hit).map(|peer| (peer, value)).collect()
    }

    pub(crate) fn apply(&mut self, deduction: &Deduction) {
        if let Some((cell, value)) = deduction.places {
            self.grid.set(cell, Some(value));
            self.candidates[cell.index()] = Candidates::NONE;
            self.geometry().peers(cell).iter().for_each(|&peer| self.remove(peer, value));
        }
        deduction.removes.iter().for_each(|&(cell, value)| self.remove(cell, value));
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell, value: Value) {
        self.candidates[cell.index()] = self.of(cell).without(value);
    }
}
