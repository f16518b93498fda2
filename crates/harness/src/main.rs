//! The one binary: arguments in, text out. Each command has a file in `commands/`.

mod batch;
mod commands;
mod exit;
mod input;
mod limits;
mod manifest;
mod output;
mod play;
mod progress;
mod solving;
mod threads;
mod view;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::commands::Command;

/// Watch, compare and check search algorithms.
///
/// With a file and no command, harness traces the file's first problem.
#[derive(Parser)]
#[command(
    name = "harness",
    bin_name = "harness",
    version,
    max_term_width = 100,
    override_usage = "harness <FILE> [OPTIONS]\n       harness <COMMAND> ...",
    after_help = "Example:\n  harness puzzles/4x4/example.txt\n\n\
                  Exit status: 0 done, 1 no solution, 2 bad input or usage, 3 gave up at a limit."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse_from(with_default_command(std::env::args_os().collect()));
    exit::code(arguments.command.run())
}

/// `harness FILE` stands for `harness trace FILE`.
fn with_default_command(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_command = |word: &OsString| {
        Arguments::command().find_subcommand(word).is_some()
            || ["help", "-h", "--help", "-V", "--version"].iter().any(|it| word == it)
    };
    // A bare word that is followed by another, and is no file, is more likely a misspelled command.
    let is_misspelled = |word: &OsString| {
        let is_bare = word.to_str().is_some_and(|it| it.chars().all(|it| it.is_ascii_lowercase()));
        let has_second = words.get(2).is_some_and(|it| !it.to_string_lossy().starts_with("--"));
        is_bare && has_second && !std::path::Path::new(word).exists()
    };
    if words.get(1).is_some_and(|word| !is_command(word) && !is_misspelled(word)) {
        words.insert(1, "trace".into());
    }
    words
}
