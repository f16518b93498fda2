//! The solution behind a game, which hints and verdicts rest on.

use board::Grid;
use constraints::problems::SudokuCover;
use constraints::{Event, Formula, Stop, dancing_links, sat};
use deduce::Answer;

/// Dancing links settles nearly every puzzle within this many steps, and SAT takes the rest.
const LINK_STEPS: u64 = 20_000;
/// About ten seconds on the largest grids.
const SAT_STEPS: u64 = 200_000;

/// Why a puzzle has no [`Answer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unanswered {
    /// It is proved that there is no solution.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// The search took too long.
    #[error("the search for a solution gave up")]
    GaveUp,
}

/// A solution, and whether it is the only one.
pub fn answer(puzzle: &Grid) -> Result<Answer, Unanswered> {
    let sudoku = SudokuCover::new(puzzle.clone());
    let found = dancing_links(sudoku.cover(), 2, &mut at_most(LINK_STEPS))
        .or_else(|_| sat(&Formula::from(sudoku.cover()), 2, &mut at_most(SAT_STEPS)))
        .map_err(|_| Unanswered::GaveUp)?;
    let solution = sudoku.grid(&found.first.ok_or(Unanswered::NoSolution)?);
    Ok(Answer { solution, is_unique: found.count == 1 })
}

/// An observer that allows so many events. Counting them, not seconds, keeps results repeatable.
pub(crate) fn at_most(mut events: u64) -> impl FnMut(Event<'_>) -> Result<(), Stop> {
    move |_| {
        events = events.checked_sub(1).ok_or(Stop::NodeLimit)?;
        Ok(())
    }
}
