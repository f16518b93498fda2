//! `harness solve`: many problems, a line each.

use crate::exit::Exit;
use crate::solving::Solving;

/// Print one line per puzzle: the solution, `no solution`, `gave up` or `invalid`
#[derive(clap::Args)]
#[command(after_help = "Example:\n  harness solve puzzles/9x9/search-example.txt")]
pub(crate) struct Solve {
    #[command(flatten)]
    solving: Solving,
}

impl Solve {
    pub(crate) fn run(self) -> Exit {
        self.solving.run(None)
    }
}
