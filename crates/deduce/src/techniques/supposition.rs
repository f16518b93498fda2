//! The engine of the chains: follow a supposition breadth-first, and keep the steps that matter.
//!
//! A cell needs a value, and a group needs each value. A supposed value strikes out candidates; a
//! need with one candidate left forces it, and a need with none is the contradiction.

use std::fmt;

use board::{Cell, Geometry, Group, Value};

use crate::notes::Notes;

type Candidate = (Cell, Value);

/// Which needs a chain may reason about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Only those that had two candidates to begin with.
    EitherOr,
    /// Those, and any need as the final contradiction.
    MeetAtTheEnd,
    Any,
}

#[derive(Clone, Copy)]
pub(super) enum Need {
    Cell(Cell),
    Group(&'static Group, Value),
}

pub(super) struct Refutation {
    /// The supposition, and then the forced values that lead to the contradiction.
    pub(super) steps: Vec<Candidate>,
    pub(super) contradiction: Need,
}

impl Need {
    fn of(geometry: Geometry, (cell, value): Candidate) -> impl Iterator<Item = Self> {
        [Self::Cell(cell)]
            .into_iter()
            .chain(geometry.groups_of(cell).map(move |group| Self::Group(group, value)))
    }

    /// Its candidates in these notes.
    fn candidates(self, notes: &Notes) -> impl Iterator<Item = Candidate> {
        let (in_cell, in_group) = match self {
            Self::Cell(cell) => (Some(notes.of(cell).iter().map(move |value| (cell, value))), None),
            Self::Group(group, value) => {
                (None, Some(group.cells().iter().map(move |&cell| (cell, value))))
            }
        };
        let in_group =
            in_group.into_iter().flatten().filter(|&(cell, value)| notes.of(cell).contains(value));
        in_cell.into_iter().flatten().chain(in_group)
    }
}

/// The contradiction that a candidate leads to, if it does.
pub(super) fn refute(notes: &Notes, supposed: Candidate, reach: Reach) -> Option<Refutation> {
    let geometry = notes.geometry();
    let mut now = notes.clone();
    // Each forced value with the need that forced it, and each lost candidate with its step.
    let mut steps: Vec<(Candidate, Option<Need>)> = vec![(supposed, None)];
    let mut lost: Vec<(Candidate, usize)> = Vec::new();

    let mut next = 0;
    while let Some(&(placed, _)) = steps.get(next) {
        let first_lost = lost.len();
        for need in Need::of(geometry, placed) {
            for rival in need.candidates(notes).filter(|&it| it != placed) {
                if now.of(rival.0).contains(rival.1) {
                    now.remove(rival.0, rival.1);
                    lost.push((rival, next));
                }
            }
        }
        for need in lost[first_lost..].iter().flat_map(|&(rival, _)| Need::of(geometry, rival)) {
            let is_either_or = || need.candidates(notes).count() == 2;
            let mut left = need.candidates(&now);
            match (left.next(), left.next()) {
                (None, _) if reach != Reach::EitherOr || is_either_or() => {
                    return Some(proof(notes, &steps, &lost, need));
                }
                (Some(only), None)
                    if steps.iter().all(|step| step.0 != only)
                        && (reach == Reach::Any || is_either_or()) =>
                {
                    steps.push((only, Some(need)));
                }
                _ => {}
            }
        }
        next += 1;
    }
    None
}

/// Works back from the contradiction, and drops the steps that had no part in it.
fn proof(
    notes: &Notes,
    steps: &[(Candidate, Option<Need>)],
    lost: &[(Candidate, usize)],
    contradiction: Need,
) -> Refutation {
    let mut matters = vec![false; steps.len()];
    let mut to_explain = vec![(contradiction, None)];
    while let Some((need, forced)) = to_explain.pop() {
        for rival in need.candidates(notes).filter(|&it| Some(it) != forced) {
            for &(_, step) in lost.iter().filter(|it| it.0 == rival) {
                if !std::mem::replace(&mut matters[step], true) {
                    to_explain.extend(steps[step].1.map(|need| (need, Some(steps[step].0))));
                }
            }
        }
    }
    let steps = steps.iter().zip(matters).filter(|&(_, matters)| matters).map(|(step, _)| step.0);
    Refutation { steps: steps.collect(), contradiction }
}

impl fmt::Display for Need {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(formatter, "{cell} would have no value left"),
            Self::Group(group, value) => {
                write!(formatter, "{group} would have no place for {value}")
            }
        }
    }
}
