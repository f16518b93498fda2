//! Skyscraper, kite and turbot fish: one argument in three shapes.
//!
//! Take two groups that each have just two places for a value, such that a place of the one is a
//! peer of a place of the other. Those two cannot both hold the value, so at least one of the two
//! far ends does. A cell that is a peer of both far ends cannot.

use board::GroupKind::{Column, Row};
use itertools::Itertools;

use crate::notes::Notes;
use crate::{Deduction, Technique};

pub(super) fn find(notes: &Notes) -> Option<Deduction> {
    let mut found = Vec::new();
    for value in notes.geometry().values().iter() {
        let links = notes.strong_links(value).into_iter();
        let both_ways: Vec<_> = links
            .flat_map(|(group, [one, other])| [(group, one, other), (group, other, one)])
            .collect();
        for (&(group, near, far), &(its_group, its_near, its_far)) in
            both_ways.iter().tuple_combinations()
        {
            let cells = [far, near, its_near, its_far];
            if !notes.sees(near, its_near) || !cells.iter().all_unique() {
                continue;
            }
            let technique = match (group.kind(), its_group.kind()) {
                (Row, Row) | (Column, Column) => Technique::Skyscraper,
                (Row, Column) | (Column, Row) => Technique::Kite,
                _ => Technique::TurbotFish,
            };
            found.extend(Deduction::removing(technique, &cells, notes.seen_by_all(&[far, its_far], value), || {
                format!(
                    "the {value} of {group} is in {near} or {far}, and that of {its_group} in {its_near} or {its_far}. \
                     {near} and {its_near} cannot both be {value}, so {far} or {its_far} is"
                )
            }));
        }
    }
    found.into_iter().min_by_key(Deduction::rating)
}
