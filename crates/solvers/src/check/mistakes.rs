//! The slips that most often lie behind a wrong step of a tree search.

use board::{Grid, GroupKind};
use formats::Problem;

use crate::catalogue::Tree;

/// The algorithms that one becomes by a slip, each with that slip.
pub(super) fn look_alikes(tree: Tree) -> &'static [(Tree, &'static str)] {
    const QUEUE: (Tree, &str) =
        (Tree::BreadthFirst, "a queue in place of a stack: these steps are breadth-first");
    const UNSORTED: (Tree, &str) = (
        Tree::BreadthFirst,
        "a plain queue in place of a priority queue: these steps are breadth-first",
    );
    const BY_COST: (Tree, &str) =
        (Tree::UniformCost, "ordering by g alone: these steps are uniform-cost search");
    const BY_ESTIMATE: (Tree, &str) =
        (Tree::Greedy, "ordering by h alone: these steps are greedy search");
    const BY_BOTH: (Tree, &str) = (Tree::AStar, "ordering by g + h: these steps are A*");
    match tree {
        Tree::BreadthFirst => {
            &[(Tree::DepthFirst, "a stack in place of a queue: these steps are depth-first")]
        }
        Tree::UniformCost => &[UNSORTED, BY_BOTH, BY_ESTIMATE],
        Tree::Greedy => &[BY_BOTH, BY_COST, UNSORTED],
        Tree::AStar => &[BY_ESTIMATE, BY_COST, UNSORTED],
        _ => &[QUEUE],
    }
}

/// What is wrong with a state that is nowhere in the frontier, if the problem can tell.
pub(super) fn of_state(problem: &Problem, state: &str, expected: &[String]) -> Option<String> {
    let Problem::Sudoku(puzzle) = problem else { return None };
    let grid = Grid::from_line(state, puzzle.geometry()).ok()?;
    if let Some(mistake) = changed_given(puzzle, &grid) {
        return Some(mistake);
    }
    if let Some(clash) = grid.first_clash() {
        // Rows and columns are looked at first, so a clash in a box is in neither.
        let slip = if clash.group.kind() == GroupKind::Box {
            "the box is left out when finding legal values"
        } else {
            "an illegal value"
        };
        return Some(format!("{slip}: {clash}"));
    }
    let blanks = |line: &str| line.matches('.').count();
    let wanted = expected.first()?;
    let skips_a_cell = blanks(state) == blanks(wanted) && state.find('.') != wanted.find('.');
    Some(if skips_a_cell {
        "filling another cell than the one that this solver branches on".into()
    } else if blanks(state) < blanks(wanted) {
        "a step is missing; or a shallow copy, so that values from other branches remain".into()
    } else if blanks(state) == blanks(wanted) {
        "a shallow copy: a child shares its grid with its parent, so values from other branches remain".into()
    } else {
        "a value that was placed has gone again".into()
    })
}

pub(super) fn changed_given(puzzle: &Grid, grid: &Grid) -> Option<String> {
    let (cell, given) = puzzle.filled().find(|&(cell, given)| grid[cell] != Some(given))?;
    Some(format!("a given has changed: {cell} must stay {given}"))
}
