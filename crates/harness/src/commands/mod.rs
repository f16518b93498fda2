//! The commands, one file each.

mod compare;
mod convert;
mod count;
mod list;
mod solve;
mod trace;

use crate::exit::Exit;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Trace(trace::Trace),
    Solve(solve::Solve),
    Count(count::Count),
    Compare(compare::Compare),
    Convert(convert::Convert),
    List(list::List),
}

impl Command {
    pub(crate) fn run(self) -> Exit {
        match self {
            Self::Trace(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Compare(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::List(command) => command.run(),
        }
    }
}
