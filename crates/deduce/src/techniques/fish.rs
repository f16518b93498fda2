//! X-wing, swordfish and jellyfish. Suppose that in *n* rows, all the places for a value lie in
//! just *n* columns. Each row puts the value in one of those columns, and no two rows in the same.
//! So these rows supply all *n* columns, and no other row can. The same holds the other way round.

use board::{Cell, Group, Value};

use super::{bits, locked_sets};
use crate::deduction::listed;
use crate::notes::Notes;
use crate::{Deduction, Technique};

pub(super) fn find(notes: &Notes, size: usize) -> Option<Deduction> {
    let side = notes.geometry().side();
    let (rows, columns) = notes.geometry().groups()[..2 * side].split_at(side);
    let mut values = notes.geometry().values().iter();
    values.find_map(|value| {
        along(notes, size, value, rows, columns)
            .or_else(|| along(notes, size, value, columns, rows))
    })
}

fn along(
    notes: &Notes,
    size: usize,
    value: Value,
    lines: &[Group],
    crossing: &[Group],
) -> Option<Deduction> {
    let sets: Vec<u32> =
        lines.iter().map(|line| bits(line.cells(), |&it| notes.of(it).contains(value))).collect();
    locked_sets(&sets, size).into_iter().find_map(|(chosen, union)| {
        let cells: Vec<Cell> = chosen.iter().flat_map(|&nth| notes.places(&lines[nth], value)).collect();
        let supplied = || crossing.iter().filter(|line| union >> (line.number() - 1) & 1 == 1);
        let others = supplied().flat_map(|line| notes.places(line, value)).filter(|cell| !cells.contains(cell));
        Deduction::removing(Technique::Fish(size), &cells, others.map(|cell| (cell, value)).collect(), || {
            let (kind, crossing_kind) = (lines[0].kind(), crossing[0].kind());
            let (lines, supplied) = (listed(chosen.iter().map(|nth| nth + 1), "and"), listed(supplied().map(Group::number), "and"));
            let cells = listed(&cells, "and");
            format!("in {kind}s {lines}, {value} fits only in {cells}, and so these supply the {value}s of {crossing_kind}s {supplied}")
        })
    })
}
