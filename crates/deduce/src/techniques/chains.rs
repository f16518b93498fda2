//! Forcing chains. Suppose that a candidate is right, and follow what that forces. If it leaves a
//! cell with no value, or a group with no place for some value, the candidate is wrong.
//!
//! In a *simple* chain every link is an either-or, which a person can follow with a finger. In a
//! *branching* chain, several earlier steps together force a later one. The shortest chain is used,
//! and the rating grows with its length.

use itertools::Itertools;

use super::supposition::{Reach, Refutation, refute};
use crate::deduction::listed;
use crate::notes::Notes;
use crate::{Deduction, Technique};

pub(super) fn simple(notes: &Notes) -> Option<Deduction> {
    shortest(notes, Technique::ForcingChain, Reach::EitherOr)
}

pub(super) fn branching(notes: &Notes) -> Option<Deduction> {
    let meeting = shortest(notes, Technique::BranchingChain, Reach::MeetAtTheEnd);
    meeting.or_else(|| Some(shortest(notes, Technique::BranchingChain, Reach::Any)?.harder(4)))
}

fn shortest(notes: &Notes, technique: Technique, reach: Reach) -> Option<Deduction> {
    let candidates =
        notes.grid.blanks().flat_map(|cell| notes.of(cell).iter().map(move |value| (cell, value)));
    let refutations = candidates.filter_map(|candidate| refute(notes, candidate, reach));
    let Refutation { steps, contradiction } = refutations.min_by_key(|it| it.steps.len())?;

    let (&(cell, value), forced) = steps.split_first()?;
    let cells: Vec<_> = steps.iter().map(|&(cell, _)| cell).unique().collect();
    let deduction = Deduction::removing(technique, &cells, vec![(cell, value)], || {
        let forced = listed(forced.iter().map(|(cell, value)| format!("{cell} = {value}")), "and");
        let forced =
            if forced.is_empty() { forced } else { format!("that would force {forced}, and ") };
        format!("if {cell} were {value}, {forced}{contradiction}")
    });
    // Each doubling of the length adds the same amount.
    // The cap keeps every chain below a guess.
    let doublings = (steps.len() as f64 / 2.0).log2().clamp(0.0, 5.5);
    Some(deduction?.harder((doublings * if reach == Reach::EitherOr { 7.0 } else { 2.5 }) as u8))
}
