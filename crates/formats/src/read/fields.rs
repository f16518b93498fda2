//! Rule 3: a long unbroken run of cells is the point of its line, and the rest is commentary.
//!
//! This one rule reads a puzzle that is followed by a rating, preceded by a name, set in a CSV
//! column beside its solution, or quoted in an XML attribute.

use std::ops::Range;
use std::sync::Arc;

use super::line::Line;
use super::mark::{Mark, Row, Style, Symbol};
use super::split::words;
use crate::{ReadOptions, limits};

/// A 4×4 puzzle, less a cell or two that a typist may have dropped.
const SHORTEST: usize = 14;

/// The line's long runs of cells. Usually there is one, or none.
pub(super) fn long_fields(line: &Arc<Line>, options: &ReadOptions) -> Vec<Row> {
    let text = line.content();
    let mut fields = words(text, 0..text.len(), b",;:|/\"'=<>()[]{}");
    fields.retain(|field| field.len() >= SHORTEST && holds_cells(&text[field.clone()], options));
    let longest = fields.iter().map(Range::len).max().unwrap_or(0);
    // Shorter fields are identifiers.
    fields.retain(|field| field.len() * 6 >= longest * 5);

    let mut rows: Vec<Row> = fields.into_iter().map(|field| row(line, field)).collect();
    if rows.len() == longest && (SHORTEST..limits::WHOLE_PUZZLE_CELLS).contains(&longest) {
        // As many fields as each has cells: they are the rows of one grid.
        let marks = rows.into_iter().flat_map(|row| row.marks).collect();
        return vec![Row::new(line, marks, Style::Packed)];
    }
    if let Some(puzzle) = rows.iter().position(has_blanks) {
        // A solution, or a game in progress, is no further puzzle.
        let puzzle = rows.drain(..=puzzle).next_back();
        rows.retain(|row| has_blanks(row) && !puzzle.iter().any(|it| continues(row, it)));
        rows.splice(..0, puzzle);
    }
    rows
}

/// Whether a field is cells, typing mistakes allowed, and not a word, a hash or a time stamp.
fn holds_cells(field: &str, options: &ReadOptions) -> bool {
    let symbols = field.bytes().map(Symbol::of_byte);
    let share = |test: &dyn Fn(Symbol) -> bool| {
        symbols.clone().filter(|&it| test(it)).count() * 100 / field.len()
    };
    let plain = share(&|it| it.looks_blank() || matches!(it, Symbol::Number(_)));
    let has_digits = share(&|it| matches!(it, Symbol::Number(_))) >= 15;
    let is_long = field.len() >= 100 || field.len() >= 70 && has_digits;
    let lettered =
        share(&|it| it != Symbol::Other) >= 95 && (is_long || has_digits || !is_mixed_case(field));
    let has_dots = share(&|it| it == Symbol::Blank) >= 20;
    plain >= 75 || lettered && (is_long || has_dots || options.symbols.is_some())
}

pub(super) fn is_mixed_case(text: &str) -> bool {
    let letters = || text.bytes().filter(|letter| !letter.eq_ignore_ascii_case(&b'x'));
    letters().any(|it| it.is_ascii_lowercase()) && letters().any(|it| it.is_ascii_uppercase())
}

fn row(line: &Arc<Line>, field: Range<usize>) -> Row {
    let mut characters = Mark::each_in(line, field);
    let mut marks = Vec::new();
    while let Some(mut mark) = characters.next().filter(|_| marks.len() < limits::CELLS) {
        // HoDoKu writes a player's entry as `+5`. It is no given.
        if mark.text() == "+" && characters.next().is_some() {
            mark.symbol = Symbol::Blank;
        }
        marks.push(mark);
    }
    Row::new(line, marks, Style::Packed)
}

fn has_blanks(row: &Row) -> bool {
    row.symbols().any(Symbol::looks_blank)
}

/// Whether `later` has all the values of `puzzle`, in the same cells.
fn continues(later: &Row, puzzle: &Row) -> bool {
    later.marks.len() == puzzle.marks.len()
        && later
            .symbols()
            .zip(puzzle.symbols())
            .all(|(it, given)| given.looks_blank() || it == given)
}
