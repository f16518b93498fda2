//! `problem = "maze"`.

use search::problems::{Maze, MazeError};
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::Document;
use crate::ReadError;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "problem")]
    _problem: IgnoredAny,
    map: Spanned<String>,
}

pub(super) fn read(document: &Document) -> Result<Maze, ReadError> {
    let File { map, .. } = document.parse()?;
    map.get_ref().parse().map_err(|error: MazeError| {
        let written = document.text(&map);
        // Unless it has escapes, the string stands in the file as it is, and the fault can be found.
        let place =
            error.place.zip(written.find(map.get_ref().as_str())).map(|((line, column), start)| {
                let mut lines = written[start..].split_inclusive('\n');
                let above: usize = lines.by_ref().take(line).map(str::len).sum();
                let before: usize =
                    lines.next().unwrap_or("").chars().take(column).map(char::len_utf8).sum();
                map.span().start + start + above + before
            });
        document.error_at(place.map_or(map.span(), |at| at..at + 1), error)
    })
}
