//! One line of output for each problem of some files, in order, on all threads.
//!
//! Problems are taken a batch at a time, so memory stays bounded. A batch also ends where the input
//! pauses, so a program that sends one puzzle and waits gets its answer.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use formats::{Problem, Reader};
use indicatif::ProgressBar;
use rayon::prelude::*;
use solvers::Outcome;

use crate::exit::{Exit, Failure, Status};
use crate::input::{Origin, Reading, Unreadable};
use crate::output::{self, say};
use crate::progress;

/// A batch grows while it takes less than this, so that output keeps coming and threads seldom wait.
const BATCH_TIME: Duration = Duration::from_millis(500);
const LARGEST_BATCH: usize = 8192;

/// What a command has to say about one problem.
pub(crate) struct Answer {
    pub(crate) line: String,
    pub(crate) status: Status,
    /// A note for standard error.
    pub(crate) remark: Option<String>,
}

impl Answer {
    /// The answer that is only the name of an outcome.
    pub(crate) fn of(outcome: Outcome, remark: Option<String>) -> Self {
        Self { line: outcome.to_string(), status: outcome.into(), remark }
    }
}

/// What a command does with each problem.
pub(crate) trait Job: Sync {
    fn answer(&self, problem: &Problem) -> Result<Answer, Failure>;

    /// The line that stands in for a problem that could not be read.
    fn invalid(&self, _reason: &str) -> String {
        "invalid".into()
    }
}

pub(crate) fn run(job: &impl Job, files: &[PathBuf], reading: &Reading) -> Exit {
    // Where the lines themselves scroll by, a bar would only be in their way.
    let bar = if std::io::stdout().is_terminal() {
        ProgressBar::hidden()
    } else {
        progress::bar(None, "puzzles")
    };
    let mut batches = Batches { job, out: output::plain(), bar, status: Status::Done };
    for file in files {
        match reading.reader(file) {
            Ok(reader) => batches.file(file, reader)?,
            Err(unreadable) => batches.refuse(unreadable)?,
        }
    }
    batches.out.flush()?;
    Ok(batches.status)
}

struct Batches<'a, J, W> {
    job: &'a J,
    out: W,
    bar: ProgressBar,
    status: Status,
}

impl<J: Job, W: Write> Batches<'_, J, W> {
    fn file(&mut self, file: &Path, mut reader: Reader<'_>) -> Result<(), Failure> {
        let mut origin = Origin { file, number: 0 };
        let mut size = 4 * rayon::current_num_threads();
        while let Some(first) = reader.next() {
            let rest = std::iter::from_fn(|| reader.next_at_hand()).take(size - 1);
            let items: Vec<_> = [first].into_iter().chain(rest).collect();

            let started = Instant::now();
            let (job, bar) = (self.job, &self.bar);
            let answers = items
                .par_iter()
                .with_max_len(16)
                .map(|item| item.as_ref().map(|problem| job.answer(problem)));
            let answers: Vec<_> = answers.inspect(|_| bar.inc(1)).collect();
            if started.elapsed() < BATCH_TIME {
                size = (size * 2).min(LARGEST_BATCH);
            }

            for answer in answers {
                origin.number += 1;
                match answer {
                    Ok(answer) => self.print(origin, answer?)?,
                    Err(error) => self.refuse(Unreadable::new(file, error))?,
                }
            }
            self.out.flush()?;
        }
        Ok(())
    }

    fn print(
        &mut self,
        origin: Origin<'_>,
        Answer { line, status, remark }: Answer,
    ) -> Result<(), Failure> {
        if let Some(remark) = remark {
            self.out.flush()?;
            self.bar.suspend(|| say(format_args!("{origin}: {remark}")));
        }
        self.status = self.status.max(status);
        Ok(writeln!(self.out, "{line}")?)
    }

    fn refuse(&mut self, unreadable: Unreadable) -> Result<(), Failure> {
        self.out.flush()?;
        self.bar.suspend(|| say(unreadable.message));
        self.status = Status::BadInput;
        Ok(writeln!(self.out, "{}", self.job.invalid(&unreadable.reason))?)
    }
}
