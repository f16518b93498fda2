//! A line as the later rules see it: one ASCII character for each character of the file.
//!
//! Word processors and forums turn dashes, dots, quotes and frames into look-alikes. Folding them
//! back here lets every other rule think in ASCII, where a byte offset is also a column.

use std::collections::VecDeque;
use std::fmt::Display;
use std::ops::Range;
use std::sync::Arc;

use super::markup::without_markup;
use super::{Lines, TextLine};
use crate::ReadError;

#[derive(Debug)]
pub(crate) struct Line {
    pub(crate) number: usize,
    pub(crate) original: String,
    pub(crate) text: String,
}

impl Line {
    pub(super) fn new(TextLine { number, text: original }: TextLine) -> Arc<Self> {
        let text = if original.is_ascii() {
            original.clone()
        } else {
            original.chars().map(fold).collect()
        };
        Arc::new(Self { number, original, text: without_markup(text) })
    }

    /// The text before any comment. `//` after a colon is part of a web address.
    pub(super) fn content(&self) -> &str {
        let text = self.text.as_str();
        let start = text.trim_start();
        let is_remark = start.starts_with("; ")
            && start[1..].trim_start().starts_with(char::is_alphabetic)
            && !start[1..].contains(';');
        if start.starts_with('%') || is_remark {
            return "";
        }
        let slashes = text.find("//").filter(|&at| !text[..at].ends_with(':'));
        &text[..[text.find('#'), slashes].into_iter().flatten().min().unwrap_or(text.len())]
    }

    /// An error that points at these columns.
    pub(crate) fn error_at(&self, columns: Range<usize>, cause: impl Display) -> ReadError {
        ReadError::at(self.number, &self.original, columns, cause)
    }

    /// An error that points at the whole line.
    pub(crate) fn error(&self, cause: impl Display) -> ReadError {
        self.error_at(0..self.text.trim_end().len(), cause)
    }
}

fn fold(character: char) -> char {
    match character {
        _ if character.is_ascii() => character,
        _ if character.is_whitespace() => ' ',
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '▢' | '◦' | '○' => '.',
        '×' => 'x',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        // Full-width forms, as East Asian keyboards type them.
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        // A letter of another script: part of a word, and never a value.
        _ if character.is_alphabetic() => 'z',
        _ => '\x7f',
    }
}

/// Lines that can be looked at before they are taken.
pub(crate) struct Source<'a> {
    lines: Lines<'a>,
    ahead: VecDeque<Arc<Line>>,
    bytes_ahead: usize,
    /// An error met while looking ahead waits here until the lines before it are taken.
    error: Option<ReadError>,
}

impl<'a> Source<'a> {
    pub(super) fn new(lines: Lines<'a>) -> Self {
        Self { lines, ahead: VecDeque::new(), bytes_ahead: 0, error: None }
    }

    /// The `nth` line from here, unless the file or the room for looking ahead ends first.
    pub(super) fn peek(&mut self, nth: usize) -> Option<Arc<Line>> {
        while self.ahead.len() <= nth && self.bytes_ahead <= crate::limits::TEXT_BYTES {
            match self.lines.next()? {
                Ok(line) => {
                    self.bytes_ahead += line.text.len() + 16;
                    self.ahead.push_back(Line::new(line));
                }
                Err(error) => self.error = Some(error),
            }
        }
        self.ahead.get(nth).cloned()
    }

    pub(crate) fn take(&mut self) -> Option<Arc<Line>> {
        self.peek(0)?;
        let line = self.ahead.pop_front()?;
        self.bytes_ahead -= line.text.len() + 16;
        Some(line)
    }

    pub(super) fn is_at_plain_line(&self) -> bool {
        self.ahead.is_empty() && self.lines.is_at_plain_line()
    }

    pub(super) fn take_plain_lines(&mut self, wanted: usize, lines: &mut Vec<[u8; 81]>) {
        self.lines.take_plain_lines(wanted, lines);
    }

    /// Whether the next line can be had without waiting.
    pub(super) fn is_at_hand(&self) -> bool {
        !self.ahead.is_empty() || self.lines.is_at_hand()
    }

    /// The lines ahead that are neither empty nor comments.
    pub(super) fn upcoming(&mut self) -> impl Iterator<Item = Arc<Line>> {
        (0..).map_while(|nth| self.peek(nth)).filter(|line| !line.content().trim().is_empty())
    }

    /// Ends the file here, after an error from which there is no telling where to go on.
    pub(super) fn abandon(&mut self) {
        *self = Self::new(Lines::new(std::io::empty()));
    }

    /// The error that ended the file early, if one did.
    pub(crate) fn take_error(&mut self) -> Option<ReadError> {
        self.error.take()
    }

    /// The number that the next line has, or would have.
    pub(super) fn next_number(&self) -> usize {
        self.lines.number() + 1 - self.ahead.len()
    }
}
