//! How problems, steps and reports look in a terminal.

pub(crate) mod dot;
pub(crate) mod plot;
pub(crate) mod problem;
pub(crate) mod report;
pub(crate) mod sheet;
pub(crate) mod steps;
pub(crate) mod summary;

use anstyle::{AnsiColor, Style};

/// Headings and givens.
pub(crate) const STRONG: Style = Style::new().bold();
/// Restarts and other breaks in a run.
pub(crate) const BREAK: Style = AnsiColor::Yellow.on_default();

/// `1,032 nodes`, `1 restart`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A number with a comma between its thousands.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
