//! Naked single. A cell must hold some value, so a cell with one candidate left holds that one.

use crate::notes::Notes;
use crate::{Deduction, Technique};

pub(super) fn find(notes: &Notes) -> Option<Deduction> {
    let (cell, value) =
        notes.grid.blanks().find_map(|cell| Some((cell, notes.of(cell).single()?)))?;
    let reason = format!("every value but {value} is ruled out for {cell}");
    Some(Deduction::placing(Technique::NakedSingle, cell, value, reason))
}
