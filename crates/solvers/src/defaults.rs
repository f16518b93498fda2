//! Which solver runs when the user names none.

use formats::Problem;

use crate::Solver;

impl Solver {
    /// The solver whose steps on this problem are most worth watching.
    pub fn to_watch(problem: &Problem) -> Self {
        Self::known(match problem {
            Problem::Sudoku(grid) if grid.geometry().side() == 4 => "hill-climb",
            Problem::Sudoku(_) => "dfs:branch=fewest",
            _ => "bfs",
        })
    }

    /// The quickest solver that will find a solution to this problem or show that there is none.
    pub fn to_finish(problem: &Problem) -> Self {
        Self::known(match problem {
            Problem::Sudoku(_) => "dfs:branch=fewest",
            _ => "bfs",
        })
    }
}
