//! Hidden single. A group must hold every value, so a value with one place left in it goes there.
//!
//! It is easier to see in a box than along a line, and is rated so.

use board::{Candidates, Group, GroupKind};

use crate::notes::Notes;
use crate::{Deduction, Technique};

pub(super) fn find(notes: &Notes) -> Option<Deduction> {
    let groups = notes.geometry().groups().iter();
    let in_a_box = groups
        .clone()
        .filter(|group| group.kind() == GroupKind::Box)
        .find_map(|group| in_group(notes, group));
    in_a_box.or_else(|| Some(groups.clone().find_map(|group| in_group(notes, group))?.harder(3)))
}

fn in_group(notes: &Notes, group: &Group) -> Option<Deduction> {
    let (mut once, mut twice) = (Candidates::NONE, Candidates::NONE);
    for &cell in group.cells() {
        twice = twice | (once & notes.of(cell));
        once = once | notes.of(cell);
    }
    let value = (once - twice).iter().next()?;
    let cell = notes.places(group, value)[0];
    let reason = format!("in {group}, {value} fits only in {cell}");
    Some(Deduction::placing(Technique::HiddenSingle, cell, value, reason))
}
