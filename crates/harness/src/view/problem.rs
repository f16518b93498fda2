//! A problem before it is solved, and with its solution.

use formats::{Problem, write};
use solvers::Solution;

use super::STRONG;

pub(crate) fn draw(problem: &Problem) -> String {
    match problem {
        Problem::Sudoku(grid) => write::grid(grid),
        other => format!("{other}\n"),
    }
}

pub(crate) fn draw_solution(problem: &Problem, solution: &Solution) -> String {
    match (problem, solution) {
        (Problem::Sudoku(puzzle), Solution::Grid(grid)) => {
            let board = write::board(grid, puzzle);
            board.replace('[', &format!("{STRONG}[")).replace(']', &format!("]{STRONG:#}"))
        }
        (_, Solution::Path { states, moves, .. }) => {
            let width =
                moves.iter().map(|it| it.chars().count()).max().unwrap_or(0).max("start".len());
            let moves = ["start"].into_iter().chain(moves.iter().map(String::as_str));
            moves.zip(states).map(|(step, state)| format!("  {step:width$}  {state}\n")).collect()
        }
        (_, other) => format!("{other}\n"),
    }
}
