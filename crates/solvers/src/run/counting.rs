//! Making any tree search count solutions.

use std::cell::Cell;
use std::fmt;
use std::hash::{Hash, Hasher};

use search::SearchNode;

use super::describe::DescribedNode;
use crate::Solution;

/// A node that counts the goals it meets, and owns up to none until it has met enough.
#[derive(Clone)]
pub(super) struct Counting<'a, N> {
    pub(super) node: N,
    pub(super) found: &'a Cell<u64>,
    pub(super) wanted: u64,
}

impl<N: SearchNode> SearchNode for Counting<'_, N> {
    fn is_goal(&self) -> bool {
        self.found.set(self.found.get() + u64::from(self.node.is_goal()));
        self.found.get() >= self.wanted
    }

    fn expand(&self) -> Vec<Self> {
        self.node.expand().into_iter().map(|node| Self { node, ..*self }).collect()
    }
}

impl<N: DescribedNode> DescribedNode for Counting<'_, N> {
    const REPEATS: bool = N::REPEATS;

    fn move_text(&self, child: &Self) -> String {
        self.node.move_text(&child.node)
    }

    fn heap_bytes(&self) -> usize {
        self.node.heap_bytes()
    }

    fn solution(nodes: &[&Self]) -> Solution {
        N::solution(&nodes.iter().map(|it| &it.node).collect::<Vec<_>>())
    }
}

impl<N: PartialEq> PartialEq for Counting<'_, N> {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl<N: Eq> Eq for Counting<'_, N> {}

impl<N: Hash> Hash for Counting<'_, N> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.node.hash(hasher);
    }
}

impl<N: fmt::Display> fmt::Display for Counting<'_, N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.node.fmt(formatter)
    }
}
