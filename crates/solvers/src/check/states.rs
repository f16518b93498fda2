//! A state as another program prints it, brought to the text that our nodes display as.

use board::{Geometry, Value};
use formats::Problem;
use search::problems::Heuristic;

/// The runs of digits in a text. One that is too long to be a number becomes the largest.
pub(super) fn numbers(text: &str) -> Vec<usize> {
    let runs = text.split(|it: char| !it.is_ascii_digit()).filter(|run| !run.is_empty());
    runs.map(|run| run.parse().unwrap_or(usize::MAX)).collect()
}

/// Whether a text could be a state at all. Any text could be a place, but for the map.
pub(super) fn is_on_the_map(problem: &Problem, state: &str) -> bool {
    !matches!(problem, Problem::Route(route) if route.places().all(|it| it.to_string() != state))
}

/// Our text for a state, or what kind of text was expected.
pub(super) fn canonical(problem: &Problem, text: &str) -> Result<String, String> {
    let numbers = numbers(text);
    let is_numeric = !text.contains(|it: char| it.is_alphabetic() || it == '-');
    match problem {
        Problem::Sudoku(puzzle) => grid(puzzle.geometry(), text)
            .ok_or(format!("a grid's {} cells on one line", puzzle.geometry().cells().len())),
        Problem::Buckets(_) => match numbers[..] {
            [first, second] if is_numeric => Ok(format!("({first}, {second})")),
            _ => Err("the two levels, such as (5, 0)".into()),
        },
        Problem::Maze(_) => match numbers[..] {
            [row, column] if !text.contains('-') => Ok(format!("r{row}c{column}")),
            _ => Err("a row and a column from 1, such as r4c1".into()),
        },
        Problem::Queens(_) if is_numeric => Ok(format!("{numbers:?}")),
        Problem::Queens(_) => Err("the rows of the queens so far, such as [1, 5, 8]".into()),
        Problem::Tiles(tiles) => {
            let root = tiles.root(Heuristic::default());
            let (height, width) = (root.rows().count(), root.rows().next().map_or(1, <[u16]>::len));
            let text = text.replace(['_', '.', '*'], "0");
            // Up to nine tiles may be written without gaps.
            let digits = text.chars().filter_map(|it| it.to_digit(10)).map(|it| it as usize);
            let tiles = if height * width <= 10 { digits.collect() } else { self::numbers(&text) };
            let row =
                |row: &[usize]| row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
            let text = tiles.chunks(width).map(row).collect::<Vec<_>>().join("/");
            (tiles.len() == height * width)
                .then_some(text)
                .ok_or(format!("the tiles in reading order, such as {root}"))
        }
        _ => {
            let text = text.trim();
            let unquoted =
                ['"', '\''].into_iter().find_map(|it| text.strip_prefix(it)?.strip_suffix(it));
            let name = unquoted.filter(|name| is_on_the_map(problem, name)).unwrap_or(text);
            Ok(name.replace(char::is_control, " "))
        }
    }
}

fn grid(geometry: Geometry, text: &str) -> Option<String> {
    let cells = geometry.cells().len();
    let words: Vec<&str> = text
        .split(|it: char| it.is_whitespace() || ",|/[](){}'\"".contains(it))
        .filter(|it| !it.is_empty())
        .collect();
    let symbol = |word: &str| match word {
        "." | "0" | "*" | "_" | "-" => Some('.'),
        _ => word
            .parse()
            .ok()
            .and_then(Value::new)
            .or_else(|| Value::from_symbol(word.parse().ok()?))
            .filter(|&it| geometry.values().contains(it))
            .map(Value::symbol),
    };
    let line: Option<String> = if words.len() == cells {
        words.into_iter().map(symbol).collect()
    } else {
        words.concat().chars().map(|it| symbol(it.encode_utf8(&mut [0; 4]))).collect()
    };
    line.filter(|line| line.len() == cells)
}
