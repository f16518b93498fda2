//! The text of a problem file, kept so that errors can quote it.

use std::fmt::Display;
use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::read::line::Source;
use crate::{ReadError, limits};

pub(super) struct Document {
    text: String,
    first_line: usize,
}

impl Document {
    pub(super) fn read(source: &mut Source<'_>) -> Result<Self, ReadError> {
        let (mut text, mut first_line) = (String::new(), None);
        while let Some(line) = source.take() {
            first_line.get_or_insert(line.number);
            text.extend([line.original.as_str(), "\n"]);
            if text.len() > limits::TEXT_BYTES {
                let limit = limits::TEXT_BYTES >> 20;
                return Err(ReadError::on_line(
                    line.number,
                    format!("a problem file may have {limit} MiB at most"),
                ));
            }
        }
        source.take_error().map_or(Ok(Self { text, first_line: first_line.unwrap_or(1) }), Err)
    }

    pub(super) fn parse<T: DeserializeOwned>(&self) -> Result<T, ReadError> {
        toml::from_str(&self.text).map_err(|error| {
            // The parser speaks of Rust's types, which mean nothing to the file's author.
            let cause = ["u16", "u32", "u64", "usize"].iter().fold(
                error.message().to_owned(),
                |cause, name| {
                    cause.replace(
                        &format!("expected {name}"),
                        "expected a whole number, not negative and not huge",
                    )
                },
            );
            self.error_at(error.span().unwrap_or(0..0), cause.replace("field", "key"))
        })
    }

    /// A value as it is written, quotes included.
    pub(super) fn text<T>(&self, value: &Spanned<T>) -> &str {
        &self.text[value.span()]
    }

    /// An error that points at a value.
    pub(super) fn error<T>(&self, value: &Spanned<T>, cause: impl Display) -> ReadError {
        self.error_at(value.span(), cause)
    }

    pub(super) fn error_at(&self, bytes: Range<usize>, cause: impl Display) -> ReadError {
        let start = self.text.floor_char_boundary(bytes.start);
        let line_start = self.text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line = self.text[line_start..].lines().next().unwrap_or("");
        let column =
            |at: usize| line.char_indices().take_while(|(it, _)| line_start + it < at).count();
        let number = self.first_line + self.text[..start].matches('\n').count();
        ReadError::at(number, line, column(start)..column(bytes.end), cause)
    }
}
