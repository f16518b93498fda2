//! The frontier of a best-first search.
//!
//! Many nodes share a priority, so this keeps a plain queue for each priority, in a sorted map.
//! Unlike a binary heap, that settles ties in a fixed order and can be listed in order.

use std::collections::{BTreeMap, VecDeque};

use crate::observer::counted;

/// Which of the nodes with the lowest priority leaves first.
#[derive(Clone, Copy)]
pub(crate) enum Ties {
    Oldest,
    Newest,
}

pub(crate) struct PriorityQueue<T> {
    /// None of these is empty.
    queues: BTreeMap<u64, VecDeque<T>>,
    length: usize,
    ties: Ties,
}

impl<T> PriorityQueue<T> {
    pub(crate) fn new(ties: Ties) -> Self {
        Self { queues: BTreeMap::new(), length: 0, ties }
    }

    pub(crate) fn push(&mut self, priority: u64, item: T) {
        let queue = self.queues.entry(priority).or_default();
        match self.ties {
            Ties::Oldest => queue.push_back(item),
            Ties::Newest => queue.push_front(item),
        }
        self.length += 1;
    }

    /// Takes an item with the lowest priority.
    pub(crate) fn pop(&mut self) -> Option<T> {
        let mut lowest = self.queues.first_entry()?;
        let item = lowest.get_mut().pop_front();
        if lowest.get().is_empty() {
            lowest.remove();
        }
        self.length -= 1;
        item
    }

    /// The items, in the order in which they would leave.
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &T> {
        counted(self.length, self.queues.values().flatten())
    }
}
