//! The puzzles in memory. When it is full, the one that was used longest ago goes.

use std::sync::{Mutex, MutexGuard, PoisonError};

use game::puzzle::Puzzle;
use lru::LruCache;

const MOST_PUZZLES: usize = 10_000;
/// Metadata and stated errors are of the client's choosing, so their size is bounded too.
const MOST_BYTES: usize = 16 << 20;

pub(crate) struct Store(Mutex<Shelves>);

struct Shelves {
    /// Each puzzle with the size of its client's text.
    puzzles: LruCache<String, (Puzzle, usize)>,
    bytes: usize,
}

impl Default for Store {
    fn default() -> Self {
        Self(Mutex::new(Shelves { puzzles: LruCache::unbounded(), bytes: 0 }))
    }
}

impl Store {
    /// Keeps a puzzle under a new id: 128 bits from a cryptographic generator.
    pub(crate) fn insert(&self, puzzle: Puzzle) -> String {
        let summary = puzzle.summary();
        let bytes =
            serde_json::to_vec(&(summary.metadata, summary.errors)).map_or(0, |json| json.len());
        let id = format!("{:032x}", rand::random::<u128>());

        let mut shelves = self.lock();
        shelves.puzzles.put(id.clone(), (puzzle, bytes));
        shelves.bytes += bytes;
        while shelves.puzzles.len() > MOST_PUZZLES || shelves.bytes > MOST_BYTES {
            shelves.bytes -= shelves.puzzles.pop_lru().map_or(0, |(_, (_, bytes))| bytes);
        }
        id
    }

    /// Does something quick with a puzzle, if it is there.
    pub(crate) fn with<T>(&self, id: &str, action: impl FnOnce(&mut Puzzle) -> T) -> Option<T> {
        self.lock().puzzles.get_mut(id).map(|(puzzle, _)| action(puzzle))
    }

    pub(crate) fn remove(&self, id: &str) {
        let mut shelves = self.lock();
        shelves.bytes -= shelves.puzzles.pop(id).map_or(0, |(_, bytes)| bytes);
    }

    fn lock(&self) -> MutexGuard<'_, Shelves> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use game::puzzle::Summary;

    use super::*;

    #[rstest::rstest]
    #[case(0, MOST_PUZZLES)]
    #[case(1 << 20, 15)]
    fn the_puzzle_used_longest_ago_is_evicted(#[case] note_bytes: usize, #[case] room: usize) {
        let metadata = [("note".into(), "x".repeat(note_bytes))].into();
        let puzzle =
            Puzzle::new(Summary { side_length: 4, metadata, ..Summary::default() }).unwrap();
        let store = Store::default();
        let ids: Vec<String> = (0..room).map(|_| store.insert(puzzle.clone())).collect();
        store.with(&ids[0], |_| ());
        store.insert(puzzle);
        let kept = [0, 1, 2].map(|nth| store.with(&ids[nth], |_| ()).is_some());
        assert_eq!(kept, [true, false, true]);
    }
}
