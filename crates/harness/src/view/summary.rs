//! A comparison as a table, with a row for each solver.

use std::io::{self, Write};

use solvers::{Outcome, Solver, Spread, Summary};

use super::{STRONG, grouped};

type Column = (&'static str, fn(&Summary) -> Option<String>);

const COLUMNS: [Column; 7] = [
    ("solved", |it| Some(share(it, Outcome::Solved))),
    ("no solution", |it| {
        (it.ended(Outcome::NoSolution) > 0).then(|| share(it, Outcome::NoSolution))
    }),
    ("nodes", |it| it.nodes().map(count)),
    ("peak frontier", |it| it.peak_frontier().map(count)),
    ("cost", |it| it.cost().map(count)),
    ("restarts", |it| it.restarts().map(count)),
    ("time", |it| it.seconds().map(time)),
];

pub(crate) fn write(
    out: &mut impl Write,
    solvers: &[Solver],
    summaries: &[Summary],
) -> io::Result<()> {
    let mut columns = vec![("solver", solvers.iter().map(ToString::to_string).collect::<Vec<_>>())];
    for (head, cell) in COLUMNS {
        let cells: Vec<Option<String>> = summaries.iter().map(cell).collect();
        if cells.iter().any(Option::is_some) {
            columns
                .push((head, cells.into_iter().map(|cell| cell.unwrap_or("-".into())).collect()));
        }
    }
    let line = |row: Option<usize>| {
        let padded = columns.iter().map(|(head, cells)| {
            let width = cells.iter().map(String::len).max().unwrap_or(0).max(head.len());
            format!("{:width$}", row.map_or(*head, |row| &cells[row]))
        });
        padded.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    writeln!(out, "{STRONG}{}{STRONG:#}", line(None))?;
    (0..solvers.len()).try_for_each(|row| writeln!(out, "{}", line(Some(row))))?;
    if summaries.iter().any(|summary| summary.runs() > 1) {
        writeln!(
            out,
            "\nMedians, with the middle half in brackets. A run that gave up counts what it spent."
        )?;
    }
    Ok(())
}

/// Rounded so that 100% means every run, and 0% none.
fn share(summary: &Summary, outcome: Outcome) -> String {
    let (ended, runs) = (summary.ended(outcome), summary.runs());
    let percent = (ended * 200 + runs) / (2 * runs).max(1);
    format!("{}%", percent.clamp(usize::from(ended > 0), if ended < runs { 99 } else { 100 }))
}

fn count(spread: Spread) -> String {
    with_range(spread, |value| grouped(value as u64))
}

fn time(spread: Spread) -> String {
    let (scale, unit) = match spread.median {
        ..0.001 => (1e6, "us"),
        ..1.0 => (1e3, "ms"),
        _ => (1.0, "s"),
    };
    let decimals = usize::from(spread.median * scale < 10.0);
    format!("{} {unit}", with_range(spread, |seconds| format!("{:.decimals$}", seconds * scale)))
}

fn with_range(spread: Spread, text: impl Fn(f64) -> String) -> String {
    let [low, median, high] = [spread.low, spread.median, spread.high].map(text);
    if low == high { median } else { format!("{median} ({low}-{high})") }
}
