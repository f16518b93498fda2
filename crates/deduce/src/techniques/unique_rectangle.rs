//! Unique rectangle. Take four blanks at the corners of a rectangle, within two boxes. If they
//! ended up holding only X and Y, the two could be exchanged to give a second solution. So *if the
//! puzzle is known to have one solution*, some corner holds something else.
//!
//! When two corners on one side have only X and Y, the other two, the *roof*, must see to that:
//!
//! - If only one of them has another candidate, it is neither X nor Y.
//! - If their only other candidate is Z, one of them is Z.
//! - If one of them must be X, because a group has no other place for it, then neither is Y.

use board::{Candidates, Cell};
use itertools::Itertools;

use crate::deduction::listed;
use crate::notes::Notes;
use crate::{Deduction, Technique};

pub(super) fn find(notes: &Notes) -> Option<Deduction> {
    let geometry = notes.geometry();
    let pairs: Vec<Cell> = notes.grid.blanks().filter(|&cell| notes.of(cell).len() == 2).collect();
    let floors = pairs
        .iter()
        .tuple_combinations()
        .filter(|&(&one, &other)| notes.of(one) == notes.of(other));
    floors.into_iter().find_map(|(&one, &other)| {
        (0..geometry.side()).find_map(|line| {
            let across =
                |cell: Cell| match (one.row() == other.row(), one.column() == other.column()) {
                    (true, _) => geometry.cell(line, cell.column()),
                    (_, true) => geometry.cell(cell.row(), line),
                    _ => None,
                };
            let (roof, pair) = ([across(one)?, across(other)?], notes.of(one));
            let fits = roof[0] != one && roof.iter().all(|&cell| notes.of(cell) & pair == pair);
            (fits && can_be_exchanged(notes, [one, roof[1]], [other, roof[0]])).then_some(())?;
            from_roof(notes, [one, other, roof[0], roof[1]], pair)
        })
    })
}

/// Exchanging the values of two opposite corners with those of the other two breaks no rule if
/// every group has as many corners of the one sort as of the other.
fn can_be_exchanged(notes: &Notes, these: [Cell; 2], those: [Cell; 2]) -> bool {
    let groups = |cells: [Cell; 2]| {
        cells
            .into_iter()
            .flat_map(|cell| notes.geometry().groups_of(cell))
            .map(|it| it.index())
            .sorted()
    };
    groups(these).eq(groups(those))
}

fn from_roof(notes: &Notes, corners: [Cell; 4], pair: Candidates) -> Option<Deduction> {
    let roof @ [left, right] = [corners[2], corners[3]];
    let conclude = |removes, so: String| {
        Deduction::removing(Technique::UniqueRectangle, &corners, removes, || {
            let (corners, pair) = (listed(corners, "and"), listed(pair.iter(), "and"));
            format!(
                "if {corners} held only {pair}, exchanging them would give a second solution. {so}"
            )
        })
    };
    if let Ok(&cell) = roof.iter().filter(|&&cell| notes.of(cell) != pair).exactly_one() {
        return conclude(
            pair.iter().map(|value| (cell, value)).collect(),
            format!("Only {cell} can prevent that"),
        );
    }
    let by_extra = ((notes.of(left) | notes.of(right)) - pair).single().and_then(|extra| {
        conclude(
            notes.seen_by_all(&roof, extra),
            format!("To prevent that, {left} or {right} is {extra}"),
        )
    });
    by_extra.or_else(|| {
        let mut links = notes.geometry().groups_of(left).cartesian_product(pair.iter());
        let (group, needed) = links.find(|&(group, value)| notes.places(group, value) == roof)?;
        let spare = pair.without(needed).single()?;
        let so = format!(
            "{left} or {right} is the {needed} of {group}, and then the other must not be {spare}"
        );
        conclude(roof.map(|cell| (cell, spare)).into(), so)
    })
}
