//! Running the solver that reasons as a person does.

use board::Grid;
use deduce::{Answer, Deductions};
use formats::Problem;
use search::Stop;

use crate::budget::Budget;
use crate::{Decision, DecisionEvent, Pruned, Report, RunError, Settings, Solution, Solver, Step};

/// A complete solver goes first, unseen: the techniques need to know that there is a solution.
pub(super) fn run(
    solver: &Solver,
    problem: &Problem,
    budget: &mut Budget<'_>,
) -> Result<Report, RunError> {
    let Problem::Sudoku(puzzle) = problem else { return Err(solver.unfit(problem)) };
    let ask = |count_to| {
        Solver::to_finish(problem)
            .run(problem, &Settings { count_to, max_nodes: None, ..budget.settings.clone() })
    };
    let (solved, counted) = (ask(None)?, ask(Some(2))?);
    Ok(Report::of(match solved.solution {
        Some(Solution::Grid(solution)) => {
            reason(puzzle, &Answer { solution, is_unique: counted.solutions == Some(1) }, budget)
                .map(Some)
        }
        _ => solved.stop.map_or(Ok(None), Err),
    }))
}

fn reason(puzzle: &Grid, answer: &Answer, budget: &mut Budget<'_>) -> Result<Solution, Stop> {
    let mut deductions = Deductions::new(puzzle, answer);
    let mut ruled_out = Vec::new();
    while let Some(deduction) = deductions.next() {
        if budget.settings.list_history {
            ruled_out.extend(&deduction.removes);
        }
        let nodes = budget.spend()? + 1;
        let grid = deductions.grid();
        budget.show(|| {
            let depth = puzzle.blanks().count() - grid.blanks().count();
            let loss = |&(cell, value): &(board::Cell, board::Value)| Pruned {
                variable: cell.to_string(),
                values: vec![value.number()],
            };
            Step::Decision(Decision {
                nodes,
                variable: deduction.places.map(|(cell, _)| cell.to_string()),
                value: deduction.places.map(|(_, value)| value.number()),
                ruled_out: ruled_out.iter().map(loss).collect(),
                pruned: deduction.removes.iter().map(loss).collect(),
                ..Decision::new(
                    DecisionEvent::Deduce,
                    grid.to_string(),
                    depth,
                    deduction.to_string(),
                )
            })
        })?;
    }
    Ok(Solution::Grid(deductions.grid().clone()))
}
