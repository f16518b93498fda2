//! Running the tuned solver on one puzzle. Many are better given to it all at once.

use formats::Problem;
use search::Stop;

use super::constraint;
use crate::budget::Budget;
use crate::catalogue::Constraint;
use crate::{Report, RunError, Solution, Solver};

pub(super) fn run(
    solver: &Solver,
    problem: &Problem,
    budget: &mut Budget<'_>,
) -> Result<Report, RunError> {
    let Problem::Sudoku(grid) = problem else { return Err(solver.unfit(problem)) };
    let line = fast::to_line(grid).ok_or(RunError::NotClassic)?;
    // The starting grid is a node, and so is each guess.
    let mut stop: Option<Stop> = budget.spend().err();
    let verdict = fast::Vectors::widest().solve_alone(&line, budget.wanted(), &mut || {
        stop = stop.or_else(|| budget.spend().err());
        stop.is_none()
    });
    match (verdict, stop) {
        (_, Some(stop)) => Ok(Report::of(Err(stop))),
        (None, _) => constraint::run(Constraint::Portfolio, solver, problem, budget),
        (Some(verdict), _) => {
            budget.found = verdict.count;
            Ok(Report::of(Ok(
                (verdict.count > 0).then(|| Solution::Grid(fast::from_line(&verdict.solution)))
            )))
        }
    }
}
