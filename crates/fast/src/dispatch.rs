//! One binary for every processor.
//!
//! The search is generic over the kind of vector, and is compiled once for each. `fearless_simd`
//! hands out a kind only after checking that the processor has it, so none of this is `unsafe`.

use std::fmt;
use std::ops::ControlFlow;

use fearless_simd::{Level, dispatch};

use crate::event::Watcher;
use crate::search::{Progress, search, search_alone};
use crate::{Event, Line, Verdict};

/// A kind of vector that this processor has. All kinds give the same verdicts.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(Level);

impl Vectors {
    /// The fastest kind: AVX-512, AVX2, SSE or NEON, or else plain arrays.
    pub fn widest() -> Self {
        Self(Level::new())
    }

    /// Every kind that works here, the fastest first.
    pub fn available() -> Vec<Self> {
        let widest = Level::new();
        let mut levels = vec![widest];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            levels.extend(widest.as_avx2().map(Level::Avx2));
            levels.extend(widest.as_sse4_2().map(Level::Sse4_2));
            levels.extend(widest.as_sse2().map(Level::Sse2));
        }
        levels.push(Level::fallback());
        levels.dedup_by_key(|level| std::mem::discriminant(level));
        levels.into_iter().map(Self).collect()
    }

    /// The kind that displays as this name, if it works here. `widest` names the fastest.
    pub fn named(name: &str) -> Option<Self> {
        if name == "widest" {
            return Some(Self::widest());
        }
        Self::available().into_iter().find(|kind| kind.to_string() == name)
    }

    /// Counts each puzzle's solutions up to `limit`, which is at least 1.
    ///
    /// `None` stands for a puzzle that took thousands of guesses without a solution. That is rare,
    /// and means that this order of guessing does not suit it: hand it to a solver that learns.
    pub fn solve(self, puzzles: &[Line], limit: u64) -> Vec<Option<Verdict>> {
        let progress = dispatch!(self.0, simd => search(simd, puzzles, limit.max(1)));
        // Lanes that work ahead spend guesses which a single search might never make. So whether a
        // shared puzzle is out of patience is decided by running it again, unshared.
        let verdict = |(progress, puzzle): (&Progress, &Line)| {
            if progress.is_abandoned && progress.was_shared {
                self.solve_alone(puzzle, limit, |_| ControlFlow::Continue(()))
            } else {
                progress.verdict()
            }
        };
        progress.iter().zip(puzzles).map(verdict).collect()
    }

    /// The same verdict for one puzzle, from a single lane, so that its steps come in order.
    /// If `watcher` breaks the search off, the answer is `None`.
    pub fn solve_alone(
        self,
        puzzle: &Line,
        limit: u64,
        mut watcher: impl FnMut(Event) -> ControlFlow<()>,
    ) -> Option<Verdict> {
        self.watch(puzzle, limit.max(1), &mut watcher)
    }

    /// Not generic, so that each kind's search is compiled once, and in this crate.
    fn watch(self, puzzle: &Line, limit: u64, watcher: Watcher<'_>) -> Option<Verdict> {
        dispatch!(self.0, simd => search_alone(simd, puzzle, limit, watcher))
    }
}

/// The kind's name: `avx512`, `avx2`, `sse4.2`, `sse2`, `neon` or `plain`.
impl fmt::Display for Vectors {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "sse4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            _ => "plain",
        })
    }
}
