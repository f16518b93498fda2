//! Boards for people to look at, with a frame around each box.

use board::{Cell, Geometry, Grid, Value};

/// The grid in a frame, with `.` for a blank.
pub fn grid(grid: &Grid) -> String {
    framed(grid.geometry(), " ", 1, |cell| symbol(grid, cell).to_string())
}

/// The grid in a frame, with the givens of its puzzle in brackets.
pub fn board(grid: &Grid, puzzle: &Grid) -> String {
    framed(grid.geometry(), "", 3, |cell| match puzzle[cell] {
        Some(_) => format!("[{}]", symbol(grid, cell)),
        None => format!(" {} ", symbol(grid, cell)),
    })
}

fn symbol(grid: &Grid, cell: Cell) -> char {
    grid[cell].map_or('.', Value::symbol)
}

fn framed(
    geometry: Geometry,
    gap: &str,
    cell_width: usize,
    text: impl Fn(Cell) -> String,
) -> String {
    let (side, width) = (geometry.side(), geometry.box_width());
    let dashes = "-".repeat(width * (cell_width + gap.len()) + gap.len());
    let rule = format!("+{}\n", format!("{dashes}+").repeat(side / width));
    let mut lines = rule.clone();
    for band in geometry.cells().chunks(side * geometry.box_height()) {
        for row in band.chunks(side) {
            for cells in row.chunks(width) {
                let cells: Vec<String> = cells.iter().map(|&cell| text(cell)).collect();
                lines += &format!("|{gap}{}{gap}", cells.join(gap));
            }
            lines += "|\n";
        }
        lines += &rule;
    }
    lines
}
