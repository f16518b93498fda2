//! `problem = "tiles"`.

use search::problems::{Tiles, TilesError};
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
    start: Rows,
    goal: Option<Rows>,
}

type Rows = Spanned<Vec<Spanned<Vec<u16>>>>;

pub(super) fn read(document: &Document) -> Result<Tiles, ReadError> {
    let File { start, goal, .. } = document.parse()?;
    let plain =
        |rows: &Rows| rows.get_ref().iter().map(|row| row.get_ref().clone()).collect::<Vec<_>>();
    let locate = |rows: &Rows, error: TilesError| {
        document.error_at(rows.get_ref().get(error.row).map_or(rows.span(), Spanned::span), error)
    };
    let tiles = Tiles::new(&plain(&start)).map_err(|error| locate(&start, error))?;
    match goal {
        Some(goal) => tiles.with_goal(&plain(&goal)).map_err(|error| locate(&goal, error)),
        None => Ok(tiles),
    }
}
