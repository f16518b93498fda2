//! Cutting a file into batches. A batch also ends where the input pauses, so a program that sends
//! one puzzle and waits gets its answer.

use std::time::Duration;

use fast::Line;
use formats::{Problem, ReadError, Reader};

/// A batch grows while it takes less than this, so that output keeps coming and threads seldom wait.
const BATCH_TIME: Duration = Duration::from_millis(500);
const MOST_ITEMS: usize = 8192;

/// Some problems of any kind, and then the plain 9×9 lines that follow them.
pub(super) struct Batch {
    pub(super) items: Vec<Result<Problem, ReadError>>,
    pub(super) lines: Vec<Line>,
}

pub(super) struct Batches<'a> {
    reader: Reader<'a>,
    wants_lines: bool,
    most_items: usize,
}

impl<'a> Batches<'a> {
    pub(super) fn new(reader: Reader<'a>, wants_lines: bool) -> Self {
        Self { reader, wants_lines, most_items: 4 * rayon::current_num_threads() }
    }

    /// Makes later batches larger, if this one was full and quickly answered.
    pub(super) fn adapt(&mut self, batch: &Batch, took: Duration) {
        if batch.items.len() == self.most_items && took < BATCH_TIME {
            self.most_items = (self.most_items * 2).min(MOST_ITEMS);
        }
    }
}

impl Iterator for Batches<'_> {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let mut batch = Batch { items: vec![self.reader.next()?], lines: Vec::new() };
        loop {
            if self.wants_lines && self.reader.is_at_plain_line() {
                self.reader.take_plain_lines(&mut batch.lines);
                return Some(batch);
            }
            let has_room = batch.items.len() < self.most_items;
            match has_room.then(|| self.reader.next_at_hand()).flatten() {
                Some(item) => batch.items.push(item),
                None => return Some(batch),
            }
        }
    }
}
