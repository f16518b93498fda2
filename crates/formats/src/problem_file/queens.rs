//! `problem = "queens"`.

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
    size: Spanned<usize>,
}

/// Steepest descent scores size² moves between two looks at the clock.
const MAX_SIZE: usize = 50_000;

pub(super) fn read(document: &Document) -> Result<usize, ReadError> {
    let File { size, .. } = document.parse()?;
    let fits = Some(*size.get_ref()).filter(|size| (1..=MAX_SIZE).contains(size));
    fits.ok_or_else(|| document.error(&size, format!("the size must be from 1 to {MAX_SIZE}")))
}
