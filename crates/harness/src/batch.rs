//! One line of output for each problem of some files, in order, on all threads.
//!
//! Problems are taken a batch at a time, so memory stays bounded. A batch also ends where the input
//! pauses, so a program that sends one puzzle and waits gets its answer.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fast::{Line, Vectors, Verdict};
use formats::{Problem, ReadError, Reader};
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
/// Enough puzzles to keep the lanes full, and few enough to share evenly between threads.
const PUZZLES_PER_TASK: usize = 256;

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

/// What the tuned solver can print by itself, for a plain 9×9 that has a solution.
#[derive(Clone, Copy)]
pub(crate) enum Shortcut {
    Solution,
    CountTo(u64),
}

/// What a command does with each problem.
pub(crate) trait Job: Sync {
    fn answer(&self, problem: &Problem) -> Result<Answer, Failure>;

    /// The line that stands in for a problem that could not be read.
    fn invalid(&self, _reason: &str) -> String {
        Outcome::Invalid.to_string()
    }

    fn shortcut(&self) -> Option<Shortcut> {
        None
    }
}

pub(crate) fn run(job: &impl Job, files: &[PathBuf], reading: &Reading) -> Exit {
    // Where the lines themselves scroll by, a bar would only be in their way.
    let bar = if io::stdout().is_terminal() {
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

type Item = Result<Problem, ReadError>;

impl<J: Job, W: Write> Batches<'_, J, W> {
    fn file(&mut self, file: &Path, mut reader: Reader<'_>) -> Result<(), Failure> {
        let mut origin = Origin { file, number: 0 };
        let mut size = 4 * rayon::current_num_threads();
        let (shortcut, mut lines) = (self.job.shortcut(), Vec::new());
        while let Some(first) = reader.next() {
            let has_lines = |reader: &Reader<'_>| shortcut.is_some() && reader.is_at_plain_line();
            let rest =
                std::iter::from_fn(
                    || if has_lines(&reader) { None } else { reader.next_at_hand() },
                );
            let items: Vec<Item> = [first].into_iter().chain(rest.take(size - 1)).collect();
            let started = Instant::now();
            self.items(&mut origin, &items)?;
            if items.len() == size && started.elapsed() < BATCH_TIME {
                size = (size * 2).min(LARGEST_BATCH);
            }
            while has_lines(&reader) {
                lines.clear();
                reader.take_plain_lines(&mut lines);
                let item = |nth: usize| Ok(Problem::Sudoku(fast::from_line(&lines[nth])));
                self.print(
                    &mut origin,
                    self.verdicts(&lines).iter().flatten().map(Option::as_ref),
                    item,
                )?;
            }
            self.out.flush()?;
        }
        Ok(())
    }

    fn items(&mut self, origin: &mut Origin<'_>, items: &[Item]) -> Result<(), Failure> {
        let line_of = |item: &Item| {
            if let Ok(Problem::Sudoku(grid)) = item { fast::to_line(grid) } else { None }
        };
        let lines: Vec<Option<Line>> = items.iter().map(line_of).collect();
        let verdicts = self.verdicts(&lines.iter().flatten().copied().collect::<Vec<_>>());
        let mut verdicts = verdicts.iter().flatten();
        let of_each: Vec<_> =
            lines.iter().map(|line| line.and_then(|_| verdicts.next()?.as_ref())).collect();
        self.print(origin, of_each.into_iter(), |nth| items[nth].clone())
    }

    /// The tuned solver's verdicts, task by task, if the job has a use for them.
    fn verdicts(&self, lines: &[Line]) -> Vec<Vec<Option<Verdict>>> {
        let limit = match self.job.shortcut() {
            Some(Shortcut::Solution) => 1,
            Some(Shortcut::CountTo(limit)) => limit,
            None => return Vec::new(),
        };
        let (vectors, bar) = (Vectors::widest(), &self.bar);
        let tasks = lines.par_chunks(PUZZLES_PER_TASK).with_max_len(1);
        tasks
            .map(|lines| vectors.solve(lines, limit))
            .inspect(|done| bar.inc(done.len() as u64))
            .collect()
    }

    /// Prints a line for each problem. Those that no verdict settles go the long way first.
    fn print<'v>(
        &mut self,
        origin: &mut Origin<'_>,
        verdicts: impl Iterator<Item = Option<&'v Verdict>> + Clone,
        item: impl Fn(usize) -> Item + Sync,
    ) -> Result<(), Failure> {
        let settled = verdicts.clone().map(|verdict| verdict.filter(|it| it.count > 0));
        let open: Vec<(usize, bool)> = verdicts
            .enumerate()
            .filter(|(_, it)| it.is_none_or(|it| it.count == 0))
            .map(|(nth, it)| (nth, it.is_none()))
            .collect();
        let (job, bar) = (self.job, &self.bar);
        let answer = |&(nth, is_uncounted): &(usize, bool)| {
            item(nth).map(|problem| job.answer(&problem)).inspect(|_| bar.inc(is_uncounted.into()))
        };
        let mut answers =
            open.par_iter().with_max_len(4).map(answer).collect::<Vec<_>>().into_iter();

        let shortcut = job.shortcut();
        for verdict in settled {
            origin.number += 1;
            match (verdict, shortcut) {
                (Some(Verdict { count, .. }), Some(Shortcut::CountTo(limit))) => {
                    writeln!(self.out, "{}", Count(*count, limit))?
                }
                (Some(verdict), _) => self
                    .out
                    .write_all(&verdict.solution)
                    .and_then(|()| self.out.write_all(b"\n"))?,
                (None, _) => match answers.next() {
                    Some(Ok(answer)) => self.print_answer(*origin, answer?)?,
                    Some(Err(error)) => self.refuse(Unreadable::new(origin.file, &error))?,
                    None => unreachable!("every problem that is not settled has an answer"),
                },
            }
        }
        Ok(())
    }

    fn print_answer(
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

/// A number of solutions and the limit. It displays with a `+` if it has reached the limit.
pub(crate) struct Count(pub(crate) u64, pub(crate) u64);

impl std::fmt::Display for Count {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)?;
        if self.0 == self.1 { formatter.write_str("+") } else { Ok(()) }
    }
}
