//! `harness solve`: many problems, a line each.

use std::io::Write;
use std::path::PathBuf;

use solvers::{Family, Report, Solver};

use crate::exit::{Exit, Status};
use crate::input::Reading;
use crate::limits::Limits;
use crate::output::{self, json_line, say};
use crate::view;

/// Print one line per puzzle: the solution, `no solution`, `gave up` or `invalid`
#[derive(clap::Args)]
#[command(after_help = "Example:\n  harness solve puzzles/9x9/search-example.txt")]
pub(crate) struct Solve {
    /// Puzzle or problem files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A solver from `harness list`, as NAME or NAME:key=value,... [default: the quickest complete one]
    #[arg(long)]
    solver: Option<Solver>,
    /// Print each puzzle's report as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    reading: Reading,
}

impl Solve {
    pub(crate) fn run(self) -> Exit {
        let settings = self.limits.settings();
        let is_random = self.solver.as_ref().is_some_and(|it| it.entry().family() == Family::Local);
        if is_random && self.limits.seed.is_none() && !self.json {
            say(format_args!("seed {}", settings.seed));
        }
        let mut out = output::plain();
        let mut status = Status::Done;
        for (origin, item) in self.reading.all(&self.files) {
            let report = match item {
                Ok(problem) => {
                    let solver = self.solver.clone().unwrap_or_else(|| Solver::to_finish(&problem));
                    let report = solver.run(&problem, &settings)?;
                    if let Some(advice) = view::report::advice(&problem, &solver, &report) {
                        say(format_args!("{origin}: {advice}"));
                    }
                    report
                }
                Err(unreadable) => {
                    say(unreadable.message);
                    Report::invalid(unreadable.reason)
                }
            };
            match &report.solution {
                _ if self.json => json_line(&mut out, &report)?,
                Some(solution) => writeln!(out, "{solution}")?,
                None => writeln!(out, "{}", report.outcome)?,
            }
            out.flush()?;
            status = status.max(report.outcome.into());
        }
        Ok(status)
    }
}
