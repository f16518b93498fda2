//! Simple colouring. Where a value has two places in a group, exactly one of them holds it. Follow
//! such links from cell to cell, and colour the cells alternately. Then all cells of one colour
//! hold the value, and none of the other.
//!
//! So a colour of which two cells are peers is the wrong one. And a cell that has a peer of each
//! colour cannot hold the value.

use board::{Cell, Value};
use itertools::Itertools;

use crate::deduction::listed;
use crate::notes::Notes;
use crate::{Deduction, Technique};

pub(super) fn find(notes: &Notes) -> Option<Deduction> {
    notes.geometry().values().iter().find_map(|value| {
        let mut links: Vec<[Cell; 2]> =
            notes.strong_links(value).into_iter().map(|(_, cells)| cells).collect();
        std::iter::from_fn(|| take_network(&mut links))
            .find_map(|colours| conclude(notes, value, &colours))
    })
}

/// Removes one connected network from the links, and returns its cells by colour.
fn take_network(links: &mut Vec<[Cell; 2]>) -> Option<[Vec<Cell>; 2]> {
    let mut colours = links.pop()?.map(|cell| vec![cell]);
    while let Some(nth) =
        links.iter().position(|link| colours.iter().flatten().any(|cell| link.contains(cell)))
    {
        let [one, other] = links.swap_remove(nth);
        let in_order = colours[0].contains(&one) || colours[1].contains(&other);
        for (colour, cell) in
            colours.iter_mut().zip(if in_order { [one, other] } else { [other, one] })
        {
            colour.push(cell);
        }
    }
    Some(colours.map(|cells| cells.into_iter().sorted().dedup().collect()))
}

fn conclude(notes: &Notes, value: Value, colours: &[Vec<Cell>; 2]) -> Option<Deduction> {
    let cells = colours.concat();
    let remove = |wrong: Vec<Cell>, why: &str| {
        Deduction::removing(
            Technique::Colouring,
            &cells,
            wrong.into_iter().map(|cell| (cell, value)).collect(),
            || {
                let [these, those] = colours.each_ref().map(|colour| listed(colour, "and"));
                format!(
                    "going by the groups with two places for {value}, it is in all of {these}, or else in all of {those}. {why}"
                )
            },
        )
    };
    for colour in colours {
        if let Some((one, other)) =
            colour.iter().tuple_combinations().find(|&(&one, &other)| notes.sees(one, other))
        {
            return remove(colour.clone(), &format!("{one} and {other} cannot both be {value}"));
        }
    }
    let sees_both =
        |&cell: &Cell| colours.iter().all(|colour| colour.iter().any(|&it| notes.sees(it, cell)));
    let outside = notes
        .grid
        .blanks()
        .filter(|&cell| notes.of(cell).contains(value) && !cells.contains(&cell));
    remove(
        outside.filter(sees_both).collect(),
        "A cell that shares a group with one of each sort loses either way",
    )
}
