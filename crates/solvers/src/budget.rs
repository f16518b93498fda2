//! What every family's observer does at each step: count it, check the limits, and show it.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use search::Stop;

use crate::{Settings, Step};

/// Is shown each step of a run, and may break it off.
pub(crate) type Watcher<'a> = &'a mut dyn FnMut(&Step) -> ControlFlow<()>;

/// Reading the clock can take as long as a step, so it is read once in up to this many.
const LONGEST_STRIDE: u32 = 1024;

pub(crate) struct Budget<'a> {
    pub(crate) settings: &'a Settings,
    /// How many solutions the run has counted.
    pub(crate) found: u64,
    /// How many steps there have been, shown or not.
    pub(crate) steps: u64,
    watcher: Option<Watcher<'a>>,
    nodes: u64,
    started: Instant,
    /// Time spent in the watcher, which may be waiting for a key or for a slow pipe.
    watched: Duration,
    stride: u32,
    until_clock: u32,
    last_reading: Duration,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(settings: &'a Settings, watcher: Option<Watcher<'a>>) -> Self {
        let zero = Duration::ZERO;
        let started = Instant::now();
        Self {
            settings,
            watcher,
            found: 0,
            steps: 0,
            nodes: 0,
            started,
            watched: zero,
            stride: 1,
            until_clock: 1,
            last_reading: zero,
        }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.started.elapsed().saturating_sub(self.watched)
    }

    /// Counts a node, if the limits allow one more, and returns its number, from 0.
    #[inline]
    pub(crate) fn spend(&mut self) -> Result<u64, Stop> {
        if self.settings.max_nodes == Some(self.nodes) {
            return Err(Stop::NodeLimit);
        }
        self.keep_time()?;
        self.nodes += 1;
        Ok(self.nodes - 1)
    }

    /// Whether the step after the next one would be shown.
    pub(crate) fn is_about_to_show(&self) -> bool {
        self.watcher.is_some() && self.steps + 1 >= self.settings.skip_steps
    }

    /// How many solutions the run should look for.
    pub(crate) fn wanted(&self) -> u64 {
        self.settings.count_to.unwrap_or(1).max(1)
    }

    /// Checks the time limit, now and then.
    #[inline]
    pub(crate) fn keep_time(&mut self) -> Result<(), Stop> {
        self.until_clock -= 1;
        if self.until_clock == 0 { self.read_clock() } else { Ok(()) }
    }

    /// Steps take from nanoseconds to seconds, so the stride grows only while they prove quick.
    fn read_clock(&mut self) -> Result<(), Stop> {
        let now = self.elapsed();
        let is_quick = now.saturating_sub(self.last_reading) < Duration::from_millis(2);
        self.stride = if is_quick { (self.stride * 2).min(LONGEST_STRIDE) } else { 1 };
        (self.until_clock, self.last_reading) = (self.stride, now);
        if self.settings.cancelled.as_ref().is_some_and(|it| it.load(Ordering::Relaxed)) {
            return Err(Stop::Cancelled);
        }
        if now > self.settings.max_time { Err(Stop::TimeLimit) } else { Ok(()) }
    }

    /// Builds a step and shows it, but only if someone is watching.
    #[inline]
    pub(crate) fn show(&mut self, step: impl FnOnce() -> Step) -> Result<(), Stop> {
        self.steps += 1;
        let is_due = self.steps > self.settings.skip_steps;
        let Some(watcher) = self.watcher.as_mut().filter(|_| is_due) else { return Ok(()) };
        let paused = Instant::now();
        let flow = watcher(&step());
        self.watched += paused.elapsed();
        if flow.is_break() { Err(Stop::Cancelled) } else { Ok(()) }
    }
}
