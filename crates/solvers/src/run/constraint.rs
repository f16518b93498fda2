//! Running a constraint solver.

use board::Grid;
use constraints::problems::{QueensCsp, SudokuCover, SudokuCsp};
use constraints::{
    Backtrack, Event, Formula, Inference, Solutions, Stop, ValueOrder, VariableOrder,
    dancing_links, sat,
};
use formats::Problem;

use super::decisions::{self, DescribedCsp, History};
use crate::budget::Budget;
use crate::catalogue::Constraint;
use crate::{Decision, Report, RunError, Solution, Solver, Step};

/// How many options dancing links may try, per blank, between two solutions before the portfolio
/// turns to SAT. That is about as long as it takes to build the formula and solve an easy one.
const PATIENCE_PER_BLANK: usize = 100;

pub(super) fn run(
    constraint: Constraint,
    solver: &Solver,
    problem: &Problem,
    budget: &mut Budget<'_>,
) -> Result<Report, RunError> {
    Ok(match (constraint, problem) {
        (Constraint::Backtrack, Problem::Sudoku(grid)) => {
            backtrack(solver, &SudokuCsp::new(grid.clone()), budget)
        }
        (Constraint::Backtrack, Problem::Queens(size)) => {
            backtrack(solver, &QueensCsp::new(*size), budget)
        }
        (Constraint::Backtrack, Problem::Colouring(map)) => backtrack(solver, map, budget),
        (_, Problem::Sudoku(grid)) => cover(constraint, grid, budget),
        _ => return Err(solver.unfit(problem)),
    })
}

fn backtrack(solver: &Solver, csp: &impl DescribedCsp, budget: &mut Budget<'_>) -> Report {
    // Each value has a flag, and may get an entry on the trail.
    let widest = if csp.variables() == 0 { 0 } else { csp.domain(0).len() };
    if csp.variables().saturating_mul(widest * 25) > budget.settings.max_bytes {
        return Report::of(Err(Stop::MemoryLimit));
    }
    let is = |key, value| solver.option(key) == Some(value);
    let backtrack = Backtrack {
        variables: if is("variable", "first") {
            VariableOrder::First
        } else {
            VariableOrder::FewestValues
        },
        values: if is("values", "lcv") {
            ValueOrder::LeastConstraining
        } else {
            ValueOrder::Ascending
        },
        inference: match solver.option("inference") {
            Some("none") => Inference::None,
            Some("ac3") => Inference::Ac3,
            _ => Inference::Forward,
        },
    };
    // What forward checking rules out can be read off the assignment.
    let keeps_history = budget.settings.list_history && is("inference", "ac3");
    let mut history = History::default();
    let found = backtrack.solve(csp, budget.wanted(), &mut |event: Event<'_>| {
        if keeps_history {
            history.follow(event);
        }
        record(event, budget, || Decision {
            ruled_out: history.ruled_out(csp),
            ..decisions::of_backtrack(csp, backtrack.variables, event)
        })
    });
    report(found, budget, |values| csp.solution(&values))
}

fn cover(constraint: Constraint, puzzle: &Grid, budget: &mut Budget<'_>) -> Report {
    let sudoku = SudokuCover::new(puzzle.clone());
    let wanted = budget.wanted();
    let mut observe =
        |event: Event<'_>| record(event, budget, || decisions::of_cover(&sudoku, event));

    let patience = match constraint {
        Constraint::Portfolio => PATIENCE_PER_BLANK * (puzzle.blanks().count() + 1),
        Constraint::Sat => 0,
        _ => usize::MAX,
    };
    let mut waited = 0;
    let mut impatient = |event: Event<'_>| {
        waited = if matches!(event, Event::Solution) { 0 } else { waited + 1 };
        if waited > patience { Err(Stop::Cancelled) } else { observe(event) }
    };
    let found = (patience > 0).then(|| dancing_links(sudoku.cover(), wanted, &mut impatient));
    let found = found
        .filter(|_| waited <= patience)
        .unwrap_or_else(|| sat(&Formula::from(sudoku.cover()), wanted, &mut observe));
    report(found, budget, |options| Solution::Grid(sudoku.grid(&options)))
}

/// Counts an event if it is a node, and shows it if it is a step.
#[inline]
fn record(
    event: Event<'_>,
    budget: &mut Budget<'_>,
    describe: impl FnOnce() -> Decision,
) -> Result<(), Stop> {
    match event {
        Event::Working | Event::Solution => return budget.keep_time(),
        Event::Assign { .. } | Event::Cover { .. } | Event::Learn(_) => _ = budget.spend()?,
        _ => {}
    }
    let nodes = budget.nodes();
    budget.show(|| Step::Decision(Decision { nodes, ..describe() }))
}

fn report(
    found: Result<Solutions, Stop>,
    budget: &mut Budget<'_>,
    solution: impl FnOnce(Vec<usize>) -> Solution,
) -> Report {
    Report::of(found.map(|found| {
        budget.found = found.count;
        found.first.map(solution)
    }))
}
