//! Hidden pairs, triples and quads. If *n* values have only *n* places between them in a group,
//! they fill all of those cells, one each. No other value can go there.

use board::{Candidates, Cell, Value};

use super::{bits, locked_sets};
use crate::deduction::listed;
use crate::notes::Notes;
use crate::{Deduction, Technique};

pub(super) fn find(notes: &Notes, size: usize) -> Option<Deduction> {
    notes.geometry().groups().iter().find_map(|group| {
        let missing: Vec<Value> = notes.grid.missing(group).iter().collect();
        let sets: Vec<u32> = missing.iter().map(|&value| bits(group.cells(), |&it| notes.of(it).contains(value))).collect();
        locked_sets(&sets, size).into_iter().find_map(|(chosen, _)| {
            let values: Candidates = chosen.iter().map(|&nth| missing[nth]).collect();
            let cells: Vec<Cell> = group.cells().iter().copied().filter(|&it| !(notes.of(it) & values).is_empty()).collect();
            let removes = cells.iter().flat_map(|&cell| (notes.of(cell) - values).iter().map(move |value| (cell, value)));
            Deduction::removing(Technique::HiddenSubset(size), &cells, removes.collect(), || {
                let (cells, values) = (listed(&cells, "and"), listed(values.iter(), "and"));
                format!("in {group}, {values} fit only in {cells}, which leaves no room there for others")
            })
        })
    })
}
