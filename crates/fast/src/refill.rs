//! Finding work for idle lanes.
//!
//! A lane that finishes takes the next puzzle at once. When no puzzle is left, it takes the oldest
//! alternative from another lane's stack, so the last puzzles of a batch keep all lanes busy.
//!
//! Sharing must not change which solution comes first. So the lanes of one puzzle are ranked in
//! the order in which a single search would have reached their work, and a solution counts as the
//! first only when every lane ranked before it has found none.

use fearless_simd::prelude::*;

use crate::Line;
use crate::lanes::{self, each};
use crate::search::{Lane, Progress, Search};

impl<S: Simd> Search<S> {
    const EVERY_LANE: u64 = u64::MAX >> (64 - S::u16s::LEN);

    #[inline(always)]
    pub(crate) fn refill(&mut self, puzzles: &[Line]) {
        for lane in each(Self::EVERY_LANE & !self.busy) {
            match puzzles.get(self.progress.len()) {
                Some(puzzle) => self.begin(lane, puzzle),
                None if self.share(lane) => {}
                None => break,
            }
        }
    }

    #[inline(always)]
    pub(crate) fn begin(&mut self, lane: usize, puzzle: &Line) {
        lanes::load::<S>(&mut self.cells, lane, puzzle);
        self.lanes[lane].puzzle = self.progress.len();
        self.busy |= 1 << lane;
        self.progress.push(Progress::START);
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

    /// Frees this lane, and those that share its puzzle from a rank on.
    #[inline(always)]
    pub(crate) fn release(&mut self, lane: usize, from_rank: usize) {
        let puzzle = self.lanes[lane].puzzle;
        for lane in each(if self.progress[puzzle].was_shared { self.busy } else { 1 << lane }) {
            if self.lanes[lane].puzzle == puzzle && self.lanes[lane].rank >= from_rank {
                self.lanes[lane].stack.clear();
                self.busy &= !(1 << lane);
            }
        }
    }
}
