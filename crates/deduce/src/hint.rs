//! Help for a player, in three strengths.

use board::{Cell, Grid, GroupKind};

use crate::deduction::listed;
use crate::{Answer, Deduction, Deductions, Technique};

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// Where to look.
    Place,
    /// Which technique to use there.
    Technique,
    /// The move and its reasons.
    Move,
}

/// A hint, with the cells to draw the player's eye to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// One or more sentences.
    pub text: String,
    /// The cells that they speak of.
    pub cells: Vec<Cell>,
}

impl Hint {
    /// Points out an entry that cannot be part of a solution.
    pub fn wrong_entry(cell: Cell) -> Self {
        Self { text: format!("Your entry in {cell} is wrong: erase it first."), cells: vec![cell] }
    }

    /// A hint towards the next value that can be placed, unless the grid is full. The player's
    /// notes are not known, so it includes any candidates that must be struck out on the way.
    pub fn next(grid: &Grid, answer: &Answer, strength: Strength) -> Option<Self> {
        let mut steps: Vec<Deduction> = Vec::new();
        for deduction in Deductions::new(grid, answer) {
            steps.push(deduction);
            if steps[steps.len() - 1].places.is_some() {
                break;
            }
        }
        let (target, _) = steps.last()?.places?;
        let first = &steps[0];
        let mut groups = grid.geometry().groups_of(target);
        let area = groups.find(|group| group.kind() == GroupKind::Box)?;

        Some(match strength {
            Strength::Place => {
                Self { text: format!("Look at {area}."), cells: area.cells().into() }
            }
            Strength::Technique if first.technique == Technique::Guess => Self {
                text: format!("No technique applies: you will have to guess in {area}."),
                cells: area.cells().into(),
            },
            Strength::Technique => {
                let mut names: Vec<Technique> = steps.iter().map(|step| step.technique).collect();
                names.dedup();
                Self {
                    text: format!("To fill a cell in {area}, use: {}.", listed(names, "and then")),
                    cells: area.cells().into(),
                }
            }
            Strength::Move => Self {
                text: steps.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"),
                cells: steps.iter().rev().flat_map(|step| step.cells.iter().copied()).collect(),
            },
        })
    }
}
