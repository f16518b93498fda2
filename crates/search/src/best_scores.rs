//! The table behind `BestCosts` and `BestDepths`: the lowest score so far for each state.

use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::SearchNode;

#[derive(Clone, Debug)]
pub(crate) struct BestScores<N> {
    by_state: FxHashMap<N, u64>,
    /// A state that has a number is filed under that, which is smaller than a copy of it.
    by_number: FxHashMap<usize, u64>,
}

impl<N> BestScores<N> {
    pub(crate) fn new() -> Self {
        Self { by_state: FxHashMap::default(), by_number: FxHashMap::default() }
    }
}

impl<N: SearchNode + Eq + Hash> BestScores<N> {
    #[inline]
    pub(crate) fn get(&self, node: &N) -> Option<u64> {
        match node.number() {
            Some(number) => self.by_number.get(&number).copied(),
            None => self.by_state.get(node).copied(),
        }
    }

    /// Records a score if it is the state's first, or lower than its best. True if it did.
    #[inline(always)]
    pub(crate) fn improve(&mut self, node: &N, score: u64) -> bool {
        match node.number() {
            Some(number) => lower(self.by_number.entry(number), score),
            None => lower(self.by_state.entry(node.clone()), score),
        }
    }
}

#[inline]
fn lower<K>(entry: Entry<'_, K, u64>, score: u64) -> bool {
    match entry {
        Entry::Occupied(best) if *best.get() <= score => false,
        entry => {
            entry.insert_entry(score);
            true
        }
    }
}
