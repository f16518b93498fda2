//! Pointing and claiming. A group holds a value in one of that value's places. If some cell outside
//! the group is a peer of all those places, it is sure to have a peer that holds the value.
//!
//! A box whose places lie on one line *points* along that line. A line whose places lie in one box
//! *claims* the value for itself within that box.

use board::GroupKind;

use crate::deduction::listed;
use crate::notes::Notes;
use crate::{Deduction, Technique};

pub(super) fn pointing(notes: &Notes) -> Option<Deduction> {
    find(notes, Technique::Pointing)
}

pub(super) fn claiming(notes: &Notes) -> Option<Deduction> {
    find(notes, Technique::Claiming)
}

fn find(notes: &Notes, technique: Technique) -> Option<Deduction> {
    let groups = notes.geometry().groups().iter();
    let mut groups = groups
        .filter(|group| (group.kind() == GroupKind::Box) == (technique == Technique::Pointing));
    groups.find_map(|group| {
        notes.grid.missing(group).iter().find_map(|value| {
            let places = notes.places(group, value);
            let mut others = notes.geometry().groups_of(*places.first()?).filter(|other| other.index() != group.index());
            others.find_map(|other| {
                places.iter().all(|&place| other.contains(place)).then_some(())?;
                let outside = notes.places(other, value).into_iter().filter(|cell| !places.contains(cell));
                Deduction::removing(technique, &places, outside.map(|cell| (cell, value)).collect(), || {
                    let places = listed(&places, "or");
                    format!("in {group}, {value} fits only in {places}, and that will be the {value} of {other} too")
                })
            })
        })
    })
}
