//! Which solvers run when the user names none.

use formats::Problem;
use search::problems::{Heuristic, Tiles};

use crate::Solver;
use crate::run::is_classic;

impl Solver {
    /// The solver whose steps on this problem are most worth watching.
    pub fn to_watch(problem: &Problem) -> Self {
        Self::known(match problem {
            Problem::Sudoku(grid) if grid.geometry().side() == 4 => "hill-climb",
            Problem::Sudoku(_) => "dfs:branch=fewest",
            Problem::Buckets(_) => "bfs",
            Problem::Colouring(_) => "backtrack",
            Problem::Queens(..=12) => "dfs",
            Problem::Queens(_) => "min-conflicts",
            _ => "astar",
        })
    }

    /// The quickest solver that will find a solution to this problem or show that there is none.
    /// If the problem has costs, it finds a cheapest one.
    pub fn to_finish(problem: &Problem) -> Self {
        Self::known(match problem {
            _ if is_classic(problem) => "fast",
            Problem::Sudoku(_) => "portfolio",
            Problem::Colouring(_) => "backtrack",
            Problem::Buckets(_) => "bfs",
            Problem::Tiles(tiles) if is_large(tiles) => "idastar",
            Problem::Queens(..=12) => "dfs",
            // It could not show that there is no solution, but from four queens up there is one.
            Problem::Queens(_) => "min-conflicts",
            _ => "astar",
        })
    }

    /// The quickest solver that can count this problem's solutions.
    pub fn to_count(problem: &Problem) -> Self {
        match problem {
            Problem::Queens(_) => Self::known("backtrack"),
            _ => Self::to_finish(problem),
        }
    }

    /// A few solvers whose differences show on this problem.
    pub fn to_compare(problem: &Problem) -> Vec<Self> {
        let names: &[&str] = match problem {
            Problem::Sudoku(grid) if grid.geometry().side() == 4 => {
                &["dfs", "bfs", "hill-climb", "anneal", "tabu", "dlx"]
            }
            Problem::Sudoku(grid) if grid.geometry().side() > 9 => {
                &["dfs", "backtrack", "dlx", "sat"]
            }
            _ if is_classic(problem) => {
                &["dfs", "bfs", "anneal", "backtrack", "dlx", "sat", "fast"]
            }
            Problem::Sudoku(_) => &["dfs", "bfs", "anneal", "backtrack", "dlx", "sat"],
            Problem::Colouring(_) => &[
                "backtrack:variable=first,inference=none",
                "backtrack:variable=first",
                "backtrack",
                "backtrack:inference=ac3",
            ],
            Problem::Buckets(_) => &["dfs", "bfs", "iddfs", "bfs:repeats=allow"],
            Problem::Tiles(_) => {
                &["bfs", "bidirectional", "greedy", "astar:heuristic=misplaced", "astar", "idastar"]
            }
            Problem::Queens(..=30) => &[
                "dfs",
                "hill-climb",
                "hill-climb:sideways=100",
                "anneal",
                "min-conflicts",
                "backtrack",
            ],
            Problem::Queens(_) => &["first-choice", "anneal", "min-conflicts"],
            _ => &["dfs", "bfs", "bidirectional", "ucs", "greedy", "astar"],
        };
        names.iter().copied().map(Self::known).collect()
    }
}

/// Whether A* might not have room for all the states.
fn is_large(tiles: &Tiles) -> bool {
    tiles.root(Heuristic::default()).rows().map(<[u16]>::len).sum::<usize>() > 10
}
