//! The forms that other programs read.

use board::{Cell, Grid, Value};

/// The side on a line of its own, then the rows, with `*` for a blank.
pub fn stars(grid: &Grid) -> String {
    let rows = rows(grid, "", |cell| grid[cell].map_or('*', Value::symbol).to_string());
    format!("{}\n{rows}", grid.geometry().side())
}

/// Rows of numbers between commas. A blank is 0, since spreadsheets drop empty rows and columns.
pub fn csv(grid: &Grid) -> String {
    rows(grid, ",", |cell| number(grid, cell).to_string())
}

/// A line for each given: row, column, value. It begins with a `size` line, unless this is a 9×9
/// with givens and the `first` puzzle of its file, as the console game wants it.
pub fn triples(grid: &Grid, first: bool) -> String {
    let side = grid.geometry().side();
    let needs_size = side != 9 || !first || grid.filled().next().is_none();
    let mut text = if needs_size { format!("size {side}\n") } else { String::new() };
    let gap = if side > 9 { " " } else { "" };
    for (cell, value) in grid.filled() {
        text += &format!("{}{gap}{}{gap}{}\n", cell.row() + 1, cell.column() + 1, value.number());
    }
    text
}

/// The puzzle API's summary, on one line. Boxes that its geometries lack get a `box` key.
pub fn json(grid: &Grid) -> String {
    let geometry = grid.geometry();
    let (side, height, width) = (geometry.side(), geometry.box_height(), geometry.box_width());
    let (name, is_implied) = match geometry.is_diagonal() {
        true => ("diagonal", width == height),
        false if width == height + 1 => ("dudoku", true),
        false => ("sudoku", width == height),
    };
    let boxes = if is_implied { String::new() } else { format!(r#""box":"{height}x{width}","#) };
    let values: Vec<String> =
        geometry.cells().iter().map(|&it| number(grid, it).to_string()).collect();
    format!(r#"{{"geometry":"{name}","sidelen":{side},{boxes}"values":[{}]}}"#, values.join(","))
        + "\n"
}

fn number(grid: &Grid, cell: Cell) -> usize {
    grid[cell].map_or(0, Value::number)
}

fn rows(grid: &Grid, separator: &str, text: impl Fn(Cell) -> String) -> String {
    let rows = grid.geometry().cells().chunks(grid.geometry().side());
    rows.map(|row| row.iter().map(|&cell| text(cell)).collect::<Vec<_>>().join(separator) + "\n")
        .collect()
}
