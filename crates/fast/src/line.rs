//! A puzzle as the bytes of its line form, which can go from a file to a lane without a detour.

use board::{Geometry, Grid, Value};

/// A 9×9 in reading order. The bytes `1` to `9` are values, and any other is a blank.
pub type Line = [u8; 81];

/// A grid's line, if it is a plain 9×9.
pub fn to_line(grid: &Grid) -> Option<Line> {
    let cells = Some(grid.geometry()).filter(|&it| it == Geometry::classic())?.cells();
    Some(std::array::from_fn(|index| grid[cells[index]].map_or('.', Value::symbol) as u8))
}

/// The grid that a line stands for.
pub fn from_line(line: &Line) -> Grid {
    let geometry = Geometry::classic();
    let mut grid = Grid::empty(geometry);
    for (&cell, byte) in geometry.cells().iter().zip(line) {
        grid.set(cell, geometry.value(byte.wrapping_sub(b'0').into()));
    }
    grid
}
