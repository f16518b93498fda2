//! The slips that most often lie behind a wrong step of a tree search.

use board::{Grid, GroupKind};
use formats::Problem;

use super::states::numbers;
use super::trace::Entry;
use crate::catalogue::Tree;

pub(super) const SHALLOW_COPY: &str =
    "a shallow copy: a child shares its grid with its parent, so values from other branches remain";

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
pub(super) fn of_state(
    problem: &Problem,
    state: &str,
    earlier: &[Entry],
    expected: &[String],
) -> Option<String> {
    let one_higher =
        |it: &String| numbers(state).iter().map(|it| it.saturating_add(1)).eq(numbers(it));
    match problem {
        Problem::Sudoku(puzzle) => of_grid(puzzle, state, earlier, expected),
        Problem::Maze(_) | Problem::Queens(_)
            if expected.iter().any(one_higher)
                && (earlier.is_empty() || numbers(state).contains(&0)) =>
        {
            Some("counting from 0: rows and columns count from 1".into())
        }
        _ => None,
    }
}

fn of_grid(puzzle: &Grid, state: &str, earlier: &[Entry], expected: &[String]) -> Option<String> {
    let grid = Grid::from_line(state, puzzle.geometry()).ok()?;
    if let Some(mistake) = changed_given(puzzle, &grid) {
        return Some(mistake);
    }
    let blanks = |line: &str| line.matches('.').count();
    let has_parent = earlier.iter().any(|Entry { state: parent, .. }| {
        let differences = parent.bytes().zip(state.bytes()).filter(|(old, new)| old != new);
        differences.map(|(old, _)| old).eq([b'.'])
    });
    let wanted = blanks(expected.first()?);
    Some(match grid.first_clash() {
        // Rows and columns are looked at first, so a clash in a box is in neither.
        Some(clash) if has_parent && clash.group.kind() == GroupKind::Box => {
            format!("the box is left out when finding legal values: {clash}")
        }
        Some(clash) if has_parent => format!("an illegal value: {clash}"),
        Some(_) => SHALLOW_COPY.into(),
        None if has_parent && earlier.iter().any(|it| it.state == state) => SHALLOW_COPY.into(),
        None if has_parent => {
            "filling another cell than the one that this solver branches on".into()
        }
        None if blanks(state) < wanted => {
            "a step is missing; or a shallow copy, so that values from other branches remain".into()
        }
        None if blanks(state) == wanted => SHALLOW_COPY.into(),
        None => "a value that was placed has gone again".into(),
    })
}

pub(super) fn changed_given(puzzle: &Grid, grid: &Grid) -> Option<String> {
    let (cell, given) = puzzle.filled().find(|&(cell, given)| grid[cell] != Some(given))?;
    Some(format!("a given has changed: {cell} must stay {given}"))
}
