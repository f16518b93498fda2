//! One binary for every processor.
//!
//! The search is generic over the kind of vector, and is compiled once for each. `fearless_simd`
//! hands out a kind only after checking that the processor has it, so none of this is `unsafe`.

use std::fmt;

use fearless_simd::{Level, dispatch};

use crate::Line;
use crate::search::{Verdict, search, search_alone};

/// A kind of vector that this processor has. All kinds give the same verdicts.
#[derive(Clone, Copy)]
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

    /// Counts each puzzle's solutions up to `limit`, which is at least 1.
    ///
    /// `None` stands for a puzzle that took thousands of guesses without a solution. That is rare,
    /// and means that this order of guessing does not suit it: hand it to a solver that learns.
    pub fn solve(self, puzzles: &[Line], limit: u64) -> Vec<Option<Verdict>> {
        dispatch!(self.0, simd => search(simd, puzzles, limit.max(1)))
    }

    /// The same verdict for one puzzle, from a single lane, so that its guesses can be counted.
    /// `may_guess` is asked before each; once it says no, the answer is `None`.
    pub fn solve_alone(
        self,
        puzzle: &Line,
        limit: u64,
        mut may_guess: &mut dyn FnMut() -> bool,
    ) -> Option<Verdict> {
        dispatch!(self.0, simd => search_alone(simd, puzzle, limit.max(1), &mut may_guess))
    }
}

/// The kind's name, such as `Avx2`.
impl fmt::Debug for Vectors {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(format!("{:?}", self.0).split('(').next().unwrap_or_default())
    }
}
