//! Holding a trace to Switchback's own run, step for step.

use std::ops::ControlFlow;

use formats::Problem;

use super::trace::{Entry, Trace};
use super::{Fault, Verdict};
use crate::{Family, Settings, Solver, Step};

const END: &str = "the end of the trace";

pub(super) fn check(
    solver: &Solver,
    problem: &Problem,
    trace: &Trace,
    seed: Option<u64>,
) -> Result<(), Verdict> {
    let is_climb = solver.entry().family() == Family::Local;
    let seed = seed.or(trace.seed).or((!is_climb).then_some(0));
    let seed = seed.ok_or(Verdict::Unreadable(
        "a strict check of a climb needs its seed: give --seed".into(),
    ))?;
    let text = |entry: &Entry| {
        if is_climb {
            format!("{:?} with {} conflicts", entry.vector, entry.conflicts)
        } else {
            entry.state.clone()
        }
    };

    let mut entries = trace.entries.iter();
    let mut fault = None;
    let report = solver.trace(problem, &Settings { seed, ..Settings::default() }, |step| {
        let expected = match step {
            Step::Visit(visit) => visit.state.clone(),
            Step::Choice(choice) => {
                format!("{:?} with {} conflicts", choice.state, choice.conflicts)
            }
            _ => return ControlFlow::Continue(()),
        };
        fault = match entries.next() {
            Some(entry) if text(entry) == expected => return ControlFlow::Continue(()),
            Some(entry) => Some(Fault::new(entry.line, expected, text(entry))),
            None => trace.entries.last().map(|last| Fault::new(last.line, expected, END)),
        };
        ControlFlow::Break(())
    });
    report.map_err(|error| Verdict::Unreadable(error.to_string()))?;
    let fault =
        fault.or_else(|| entries.next().map(|entry| Fault::new(entry.line, END, text(entry))));
    fault.map_or(Ok(()), |fault| {
        Err(fault
            .because(
                "this is not Switchback's own run; without --strict, other right runs pass too",
            )
            .into())
    })
}
