//! Problem files: TOML whose `problem` key names the kind.

mod buckets;
mod colouring;
mod document;
mod maze;
mod queens;
mod route;
pub(crate) mod saved_game;
mod tiles;

use board::Grid;
use serde::Deserialize;
use toml::Spanned;

use self::document::Document;
use crate::read::line::{Line, Source};
use crate::{Problem, ReadError, ReadOptions};

/// Whether a line has the shape `key = ...`.
pub(crate) fn could_start(line: &Line) -> bool {
    key(line).is_some_and(|key| key.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_'))
}

/// Whether a line sets the `problem` key to a word. In source code it might be set to a grid.
pub(crate) fn names_problem(line: &Line) -> bool {
    let value = line.text.split_once('=').map_or("", |(_, value)| value);
    let word = value.trim_start_matches([' ', '\t', '"', '\'']);
    key(line) == Some("problem") && word.starts_with(|it: char| it.is_ascii_alphabetic())
}

fn key(line: &Line) -> Option<&str> {
    Some(line.text.split_once('=')?.0.trim().trim_matches(['"', '\'']))
        .filter(|key| !key.is_empty())
}

/// Reads the rest of the source as one problem file. A saved game also sets `entries`.
pub(crate) fn read(
    source: &mut Source<'_>,
    options: &ReadOptions,
    entries: &mut Option<Grid>,
) -> Result<Problem, ReadError> {
    #[derive(Deserialize)]
    struct Header {
        problem: Spanned<String>,
    }

    let document = Document::read(source)?;
    let Header { problem } = document.parse()?;
    match problem.get_ref().as_str() {
        "buckets" => buckets::read(&document).map(Problem::Buckets),
        "tiles" => tiles::read(&document).map(Problem::Tiles),
        "route" => route::read(&document).map(Problem::Route),
        "maze" => maze::read(&document).map(Problem::Maze),
        "queens" => queens::read(&document).map(Problem::Queens),
        "colouring" => colouring::read(&document).map(Problem::Colouring),
        "sudoku" => {
            let (givens, entered) = saved_game::read(&document, options)?;
            *entries = Some(entered);
            Ok(Problem::Sudoku(givens))
        }
        other => Err(document.error(
            &problem,
            format!("unknown problem {other:?}; expected buckets, tiles, route, maze, queens or colouring"),
        )),
    }
}

/// The name of a place. It will stand in a column of a trace, so it must be one tidy line.
fn name(value: &toml::Value) -> Result<&str, String> {
    let is_tidy = |name: &&str| {
        (1..=100).contains(&name.chars().count())
            && name.trim() == *name
            && !name.contains(char::is_control)
            && !name.contains("  ")
    };
    value.as_str().filter(is_tidy).ok_or(
        "a name is quoted text of 1 to 100 characters, with single spaces between its words".into(),
    )
}

fn position(document: &Document, numbers: &Spanned<Vec<f64>>) -> Result<[f64; 2], ReadError> {
    let point = <[f64; 2]>::try_from(&numbers.get_ref()[..])
        .ok()
        .filter(|it| it.iter().all(|it| it.abs() < 1e12));
    point.ok_or_else(|| document.error(numbers, "a position is two numbers: east, and north"))
}
