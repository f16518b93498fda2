//! The frontier of a best-first search: a binary heap that settles ties in a fixed order.
//!
//! A heap moves its entries at every push and pop, so it holds only small tickets. The items stay
//! where they were put.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::observer::counted;

/// Which of the nodes with the lowest priority leaves first.
#[derive(Clone, Copy)]
pub(crate) enum Ties {
    Oldest,
    Newest,
}

pub(crate) struct PriorityQueue<P, T> {
    /// Each item's priority, its rank among equals, and its slot.
    tickets: BinaryHeap<Reverse<(P, i64, usize)>>,
    slots: Vec<Option<T>>,
    free_slots: Vec<usize>,
    last_rank: i64,
    ties: Ties,
}

impl<P: Ord, T> PriorityQueue<P, T> {
    pub(crate) fn new(ties: Ties) -> Self {
        Self {
            tickets: BinaryHeap::new(),
            slots: Vec::new(),
            free_slots: Vec::new(),
            last_rank: 0,
            ties,
        }
    }

    pub(crate) fn push(&mut self, priority: P, item: T) {
        let slot = self.free_slots.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.slots[slot] = Some(item);
        self.last_rank += match self.ties {
            Ties::Oldest => 1,
            Ties::Newest => -1,
        };
        self.tickets.push(Reverse((priority, self.last_rank, slot)));
    }

    /// Takes an item with the lowest priority.
    pub(crate) fn pop(&mut self) -> Option<T> {
        let Reverse((_, _, slot)) = self.tickets.pop()?;
        self.free_slots.push(slot);
        self.slots[slot].take()
    }

    /// The items, in the order in which they would leave. Sorting waits until one is asked for.
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &T> {
        let sorted = std::iter::once_with(|| {
            let mut tickets: Vec<_> = self.tickets.iter().map(|Reverse(ticket)| ticket).collect();
            tickets.sort_unstable();
            tickets
        });
        counted(self.tickets.len(), sorted.flatten().flat_map(|&(_, _, slot)| &self.slots[slot]))
    }
}
