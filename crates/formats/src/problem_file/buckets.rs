//! `problem = "buckets"`.

use search::problems::Buckets;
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
    capacities: Spanned<Vec<u32>>,
    goal: u32,
}

pub(super) fn read(document: &Document) -> Result<Buckets, ReadError> {
    let File { capacities, goal, .. } = document.parse()?;
    match capacities.get_ref()[..] {
        [first, second] if first > 0 && second > 0 => Ok(Buckets::new([first, second], goal)),
        _ => {
            Err(document
                .error(&capacities, "expected two capacities of at least 1, such as [5, 3]"))
        }
    }
}
