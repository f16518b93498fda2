//! The end of a trace, and what to try if it is not a happy one.

use std::io::{self, Write};

use formats::Problem;
use solvers::{Family, Outcome, Report, Solver, Stop};

use super::problem::draw_solution;
use super::{counted, grouped};

/// The solution or the best state, then the verdict and the counts. It leaves out the time, so
/// that the same seed prints the same bytes.
pub(crate) fn write(out: &mut impl Write, problem: &Problem, report: &Report) -> io::Result<()> {
    writeln!(out)?;
    if let Some(conflicts) = report.conflicts {
        writeln!(out, "The best state had {}:", counted(conflicts, "conflict"))?;
    }
    if let Some(state) = report.solution.as_ref().or(report.best.as_ref()) {
        writeln!(out, "{}", draw_solution(problem, state))?;
    }
    let counts = [
        report.nodes.map(|nodes| counted(nodes, "node")),
        report.restarts.map(|restarts| counted(restarts, "restart")),
        report.peak_frontier.map(|peak| format!("peak frontier {}", grouped(peak as u64))),
        report.depth.map(|depth| format!("depth {}", grouped(depth as u64))),
        report.cost.map(|cost| format!("cost {}", grouped(cost))),
    ];
    let verdict = match report.outcome {
        Outcome::Solved => "Solved",
        Outcome::GaveUp => "Gave up",
        Outcome::NoSolution | Outcome::Invalid => "No solution",
    };
    writeln!(out, "{verdict}: {}.", counts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

/// What stands in the place of a trace's table, if it has no rows.
pub(crate) fn why_no_steps(solver: &Solver) -> &'static str {
    match solver.entry().name {
        "sat" => "sat shows the clauses that it learns from conflicts, and here it met none.",
        _ => "No step was taken.",
    }
}

/// Why a run found no solution, and how to go on: perhaps with `finisher`.
pub(crate) fn advice(
    problem: &Problem,
    solver: &Solver,
    finisher: &Solver,
    report: &Report,
) -> Option<String> {
    let Some(stop) = report.stop else { return report.reason.clone() };
    let more = match stop {
        Stop::NodeLimit => "Raise --max-nodes to go on.",
        Stop::TimeLimit => "Raise --max-seconds to go on.",
        Stop::MemoryLimit => "Raise --max-memory to go on.",
        Stop::DepthLimit => "Raise its depth option to go on.",
        Stop::WidthLimit => "Raise its width option to keep more.",
        _ => "Raise its restarts option to go on.",
    };
    let is_iterative = matches!(solver.entry().name, "iddfs" | "idastar");
    let is_map = matches!(problem, Problem::Maze(_) | Problem::Route(_) | Problem::Buckets(_));
    let other =
        if solver.entry().family() == Family::Local && finisher.entry().family() != Family::Local {
            format!(" A local search may never finish; --solver {finisher} will.")
        } else if is_iterative && is_map && solver.option("repeats").is_none() {
            format!(
                " It searches a state again for each way to it; try {}:repeats=skip.",
                solver.entry().name
            )
        } else if finisher != solver {
            format!(" Or try --solver {finisher}.")
        } else {
            String::new()
        };
    Some(format!("{solver} gave up: it {stop}. {more}{other}"))
}
