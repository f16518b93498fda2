//! The loop: a round of propagation for all lanes, then a word with each lane that needs one.
//!
//! Each lane runs a depth-first search of its own, with its own stack of untried alternatives. A
//! lane that finishes takes the next puzzle at once. When no puzzle is left, it takes the oldest
//! alternative from another lane's stack, so even a lone puzzle keeps all lanes busy.
//!
//! Sharing must not change which solution comes first. So the lanes of one puzzle are ranked in
//! the order in which a single search would have reached their work, and a solution counts as the
//! first only when every lane ranked before it has found none.

use fearless_simd::prelude::*;

use crate::Line;
use crate::branching::{best_scores, cell_of, dead_lanes, weight};
use crate::lanes::{self, Snapshot, each};
use crate::propagation::{Cells, sweep_columns, sweep_rows};

/// How many guesses a puzzle may take per solution before it is given up.
const PATIENCE: u64 = 4000;

/// What was found out about one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The number of solutions, up to the limit.
    pub count: u64,
    /// A solution, if there is any. With a limit of 1, it is always the same one.
    pub solution: Line,
}

struct Progress {
    verdict: Verdict,
    guesses: u64,
    is_abandoned: bool,
    was_shared: bool,
}

#[derive(Default)]
struct Lane {
    puzzle: usize,
    rank: usize,
    stack: Vec<Snapshot>,
}

struct Search<S: Simd> {
    cells: Cells<S>,
    lanes: Vec<Lane>,
    /// A bit for each lane that has work.
    busy: u64,
    progress: Vec<Progress>,
    limit: u64,
}

/// All the puzzles, with idle lanes put to use.
#[inline(always)]
pub(crate) fn search<S: Simd>(simd: S, puzzles: &[Line], limit: u64) -> Vec<Option<Verdict>> {
    let mut search = Search::new(simd, puzzles.len(), limit);
    search.run(simd, puzzles, true, &mut || true);
    let mut verdicts: Vec<_> = search.progress.iter().map(Progress::verdict).collect();
    // Lanes that work ahead spend guesses which a single search might never make. So whether a
    // shared puzzle is out of patience is decided by running it again, unshared.
    for (nth, progress) in search.progress.iter().enumerate() {
        if progress.is_abandoned && progress.was_shared {
            verdicts[nth] = search_alone(simd, &puzzles[nth], limit, &mut || true);
        }
    }
    verdicts
}

/// One puzzle in one lane.
#[inline(always)]
pub(crate) fn search_alone<S: Simd>(
    simd: S,
    puzzle: &Line,
    limit: u64,
    may_guess: &mut impl FnMut() -> bool,
) -> Option<Verdict> {
    let mut search = Search::new(simd, 1, limit);
    search.run(simd, std::slice::from_ref(puzzle), false, may_guess);
    search.progress[0].verdict()
}

impl Progress {
    fn verdict(&self) -> Option<Verdict> {
        (!self.is_abandoned).then_some(self.verdict)
    }
}

impl<S: Simd> Search<S> {
    const EVERY_LANE: u64 = u64::MAX >> (64 - S::u16s::LEN);

    #[inline(always)]
    fn new(simd: S, puzzles: usize, limit: u64) -> Self {
        let lanes = (0..S::u16s::LEN).map(|_| Lane::default()).collect();
        Self {
            cells: [S::u16s::splat(simd, 0); 81],
            lanes,
            busy: 0,
            progress: Vec::with_capacity(puzzles),
            limit,
        }
    }

    #[inline(always)]
    fn run(
        &mut self,
        simd: S,
        puzzles: &[Line],
        may_share: bool,
        may_guess: &mut impl FnMut() -> bool,
    ) {
        loop {
            for lane in each(Self::EVERY_LANE & !self.busy) {
                match puzzles.get(self.progress.len()) {
                    Some(puzzle) => self.begin(lane, puzzle),
                    None if may_share && self.share(lane) => {}
                    None => break,
                }
            }
            if self.busy == 0 {
                return;
            }
            self.round(simd, may_guess);
        }
    }

    #[inline(always)]
    fn round(&mut self, simd: S, may_guess: &mut impl FnMut() -> bool) {
        sweep_rows(simd, &mut self.cells);
        sweep_columns(simd, &mut self.cells);
        sweep_rows(simd, &mut self.cells);
        let before = weight(simd, &self.cells);
        sweep_columns(simd, &mut self.cells);
        let stuck = weight(simd, &self.cells).simd_eq(before).to_bitmask();
        let dead = dead_lanes(simd, &self.cells);
        if (stuck | dead) & self.busy == 0 {
            return;
        }
        let scores = best_scores(simd, &self.cells);
        for lane in each((stuck | dead) & self.busy) {
            // What one lane finds can end the work of others.
            if self.busy >> lane & 1 == 0 {
                continue;
            }
            match cell_of(scores.as_slice()[lane]) {
                _ if dead >> lane & 1 == 1 => self.back_up(lane),
                Some(cell) => self.guess(lane, cell, may_guess()),
                None => self.record_solution(lane),
            }
        }
    }

    #[inline(always)]
    fn begin(&mut self, lane: usize, puzzle: &Line) {
        lanes::load::<S>(&mut self.cells, lane, puzzle);
        self.lanes[lane].puzzle = self.progress.len();
        self.busy |= 1 << lane;
        let verdict = Verdict { count: 0, solution: [b'.'; 81] };
        self.progress.push(Progress {
            verdict,
            guesses: 0,
            is_abandoned: false,
            was_shared: false,
        });
    }

    /// Tries a cell's lowest candidate, and stacks the alternative: that it is one of the others.
    #[inline(always)]
    fn guess(&mut self, lane: usize, cell: usize, is_allowed: bool) {
        let Lane { puzzle, stack, .. } = &mut self.lanes[lane];
        let progress = &mut self.progress[*puzzle];
        progress.guesses += 1;
        if progress.guesses > PATIENCE || !is_allowed {
            progress.is_abandoned = true;
            return self.release(lane, 0);
        }
        let alternative = stack.push_mut([0; 81]);
        lanes::save::<S>(&self.cells, lane, alternative);
        let candidates = alternative[cell];
        alternative[cell] &= candidates - 1;
        self.cells[cell].as_mut_slice()[lane] = candidates ^ alternative[cell];
    }

    #[inline(always)]
    fn back_up(&mut self, lane: usize) {
        let stack = &mut self.lanes[lane].stack;
        match stack.last() {
            Some(alternative) => lanes::restore::<S>(&mut self.cells, lane, alternative),
            None => self.busy &= !(1 << lane),
        }
        stack.pop();
    }

    #[inline(always)]
    fn record_solution(&mut self, lane: usize) {
        let progress = &mut self.progress[self.lanes[lane].puzzle];
        if self.limit == 1 || progress.verdict.count == 0 {
            lanes::unload::<S>(&self.cells, lane, &mut progress.verdict.solution);
        }
        progress.verdict.count = self.limit.min(progress.verdict.count + 1);
        if self.limit == 1 {
            // Lanes ranked before this one go on, and a solution of theirs replaces this one.
            self.release(lane, self.lanes[lane].rank);
        } else if progress.verdict.count == self.limit {
            self.release(lane, 0);
        } else {
            progress.guesses = 0;
            self.back_up(lane);
        }
    }

    /// Frees this lane, and those that share its puzzle from a rank on.
    #[inline(always)]
    fn release(&mut self, lane: usize, from_rank: usize) {
        let puzzle = self.lanes[lane].puzzle;
        for lane in each(if self.progress[puzzle].was_shared { self.busy } else { 1 << lane }) {
            if self.lanes[lane].puzzle == puzzle && self.lanes[lane].rank >= from_rank {
                self.lanes[lane].stack.clear();
                self.busy &= !(1 << lane);
            }
        }
    }

    /// Gives an idle lane the alternative that another would come to last, and the next rank.
    #[inline(always)]
    fn share(&mut self, idle: usize) -> bool {
        let givers = each(self.busy).filter(|&lane| !self.lanes[lane].stack.is_empty());
        let Some(giver) = givers.min_by_key(|&lane| self.lanes[lane].rank) else { return false };
        let Lane { puzzle, rank, .. } = self.lanes[giver];
        lanes::restore::<S>(&mut self.cells, idle, &self.lanes[giver].stack.remove(0));
        self.lanes.iter_mut().filter(|lane| lane.rank > rank).for_each(|lane| lane.rank += 1);
        (self.lanes[idle].puzzle, self.lanes[idle].rank) = (puzzle, rank + 1);
        self.progress[puzzle].was_shared = true;
        self.busy |= 1 << idle;
        true
    }
}
