//! A problem before it is solved, and with its solution.

use std::collections::HashSet;

use formats::{Problem, write};
use search::Reversible;
use search::problems::{Heuristic, Maze};
use solvers::Solution;

use super::STRONG;

/// Pictures wider than this would wrap, and then show nothing.
const WIDEST: usize = 100;

pub(crate) fn draw(problem: &Problem) -> String {
    match problem {
        Problem::Sudoku(grid) => write::grid(grid),
        Problem::Maze(maze) => draw_maze(maze, &[]),
        Problem::Tiles(tiles) => {
            let root = tiles.root(Heuristic::default());
            side_by_side(&[("start", &root.to_string()), ("goal", &root.goal().to_string())])
        }
        other => format!("{other}\n"),
    }
}

pub(crate) fn draw_solution(problem: &Problem, solution: &Solution) -> String {
    match (problem, solution) {
        (Problem::Sudoku(puzzle), Solution::Grid(grid)) => {
            let board = write::board(grid, puzzle);
            board.replace('[', &format!("{STRONG}[")).replace(']', &format!("]{STRONG:#}"))
        }
        (_, Solution::Queens(rows)) if 2 * rows.len() <= WIDEST => {
            let squares =
                |row| rows.iter().map(|&it| if it == row { "Q" } else { "." }).collect::<Vec<_>>();
            (1..=rows.len()).map(|row| squares(row).join(" ") + "\n").collect()
        }
        (Problem::Maze(maze), Solution::Path { states, .. }) => draw_maze(maze, states),
        (Problem::Tiles(_), Solution::Path { states, moves, .. }) => {
            let moves = moves.iter().map(|it| it.trim_start_matches("gap "));
            side_by_side(
                &["start"]
                    .into_iter()
                    .chain(moves)
                    .zip(states.iter().map(String::as_str))
                    .collect::<Vec<_>>(),
            )
        }
        (Problem::Buckets(_), Solution::Path { states, moves, .. }) => {
            let moves = ["start"].into_iter().chain(moves.iter().map(String::as_str));
            moves.zip(states).map(|(step, state)| format!("{step:15}{state}\n")).collect()
        }
        (_, other) => format!("{other}\n"),
    }
}

/// The map, with a `*` on each square of the path.
fn draw_maze(maze: &Maze, path: &[String]) -> String {
    let path: HashSet<&String> = path.iter().collect();
    let mut picture = String::new();
    for (row, squares) in (1..).zip(maze.rows()) {
        for (column, square) in (1..).zip(squares.chars()) {
            if !"SG#".contains(square) && path.contains(&format!("r{row}c{column}")) {
                picture += &format!("{STRONG}*{STRONG:#}");
            } else {
                picture.push(square);
            }
        }
        picture.push('\n');
    }
    picture
}

/// Arrangements of tiles, each under its caption, as many abreast as fit.
fn side_by_side(boards: &[(&str, &str)]) -> String {
    let digits = boards[0].1.split(['/', ' ']).map(str::len).max().unwrap_or(1);
    let lines_of = |&(caption, state): &(&str, &str)| {
        let tile = |tile| format!("{:>digits$}", if tile == "0" { "." } else { tile });
        let rows =
            state.split('/').map(|row| row.split(' ').map(tile).collect::<Vec<_>>().join(" "));
        [caption.to_owned()].into_iter().chain(rows).collect::<Vec<_>>()
    };
    let boards: Vec<Vec<String>> = boards.iter().map(lines_of).collect();
    let width = boards[0][1].len().max("start".len()) + 4;
    let strips = boards.chunks((80 / width).max(1)).map(|strip| {
        let line = |nth: usize| {
            strip.iter().map(|board| format!("{:width$}", board[nth])).collect::<String>()
        };
        (0..strip[0].len()).map(|nth| line(nth).trim_end().to_owned() + "\n").collect::<String>()
    });
    strips.collect::<Vec<_>>().join("\n")
}
