//! XY-wing and XYZ-wing. A *pivot* cell has two peers, the *wings*, with candidates XZ and YZ.
//!
//! If the pivot is X, the first wing is Z; if it is Y, the second is. So with a pivot of XY, one of
//! the wings is Z, and a peer of both cannot be. A pivot of XYZ may be Z itself, and then the
//! conclusion holds only for peers of all three.

use itertools::Itertools;

use crate::notes::Notes;
use crate::{Deduction, Technique};

pub(super) fn xy(notes: &Notes) -> Option<Deduction> {
    find(notes, Technique::XyWing, 2)
}

pub(super) fn xyz(notes: &Notes) -> Option<Deduction> {
    find(notes, Technique::XyzWing, 3)
}

fn find(notes: &Notes, technique: Technique, pivot_size: usize) -> Option<Deduction> {
    notes.grid.blanks().filter(|&cell| notes.of(cell).len() == pivot_size).find_map(|pivot| {
        let wings = notes.geometry().peers(pivot).iter().copied().filter(|&cell| notes.of(cell).len() == 2);
        wings.tuple_combinations().find_map(|(one, other)| {
            let z = (notes.of(one) & notes.of(other)).single()?;
            let (x, y) = (notes.of(one).without(z).single()?, notes.of(other).without(z).single()?);
            (notes.of(pivot).without(z) == [x, y].into_iter().collect()).then_some(())?;

            let cells = [one, other, pivot];
            Deduction::removing(technique, &cells, notes.seen_by_all(&cells[..pivot_size], z), || {
                let rest = if pivot_size == 3 { format!("; otherwise it is {z} itself") } else { String::new() };
                format!("if {pivot} is {x} then {one} is {z}, and if it is {y} then {other} is {z}{rest}. Either way, one of them is {z}")
            })
        })
    })
}
