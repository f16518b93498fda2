//! Naked pairs, triples and quads. If *n* cells of a group have only *n* candidates between them,
//! they need all of those values, one each. None is left for the group's other cells.

use board::{Candidates, Cell};

use super::{bits, locked_sets};
use crate::deduction::listed;
use crate::notes::Notes;
use crate::{Deduction, Technique};

pub(super) fn find(notes: &Notes, size: usize) -> Option<Deduction> {
    let all = notes.geometry().values();
    notes.geometry().groups().iter().find_map(|group| {
        let sets: Vec<u32> = group
            .cells()
            .iter()
            .map(|&cell| bits(all.iter(), |it| notes.of(cell).contains(it)))
            .collect();
        locked_sets(&sets, size).into_iter().find_map(|(chosen, _)| {
            let cells: Vec<Cell> = chosen.iter().map(|&nth| group.cells()[nth]).collect();
            let values: Candidates = cells.iter().flat_map(|&cell| notes.of(cell).iter()).collect();
            let others = group.cells().iter().filter(|cell| !cells.contains(cell));
            let removes = others
                .flat_map(|&cell| (notes.of(cell) & values).iter().map(move |value| (cell, value)));
            Deduction::removing(Technique::NakedSubset(size), &cells, removes.collect(), || {
                let (cells, values) = (listed(&cells, "and"), listed(values.iter(), "and"));
                format!("{cells} can only hold {values}, which uses those up for {group}")
            })
        })
    })
}
