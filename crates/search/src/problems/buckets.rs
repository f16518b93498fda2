//! Measuring water with two unmarked buckets, a tap and a drain.
//!
//! There are only a few states, but most moves can be undone, so the search *tree* is infinite.
//! Depth-first search that allows repeats pours the same water to and fro for ever.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::SearchNode;

/// Two empty buckets, and how much water they must hold together in the end.
///
/// ```
/// let buckets = search::problems::Buckets::new([5, 3], 4);
/// assert_eq!((buckets.capacities(), buckets.goal()), ([5, 3], 4));
/// assert_eq!(buckets.root().levels(), [0, 0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Buckets {
    capacities: [u32; 2],
    goal: u32,
}

impl Buckets {
    /// The problem of measuring `goal` with buckets of these sizes.
    ///
    /// ```
    /// assert_eq!(search::problems::Buckets::new([5, 3], 4).root().to_string(), "(0, 0)");
    /// ```
    pub fn new(capacities: [u32; 2], goal: u32) -> Self {
        Self { capacities, goal }
    }

    /// How much each bucket can hold.
    ///
    /// ```
    /// assert_eq!(search::problems::Buckets::new([5, 3], 4).capacities(), [5, 3]);
    /// ```
    pub fn capacities(self) -> [u32; 2] {
        self.capacities
    }

    /// The water wanted in both together.
    ///
    /// ```
    /// assert_eq!(search::problems::Buckets::new([5, 3], 4).goal(), 4);
    /// ```
    pub fn goal(self) -> u32 {
        self.goal
    }

    /// Where a search starts: both buckets empty.
    ///
    /// ```
    /// assert_eq!(search::problems::Buckets::new([5, 3], 4).root().levels(), [0, 0]);
    /// ```
    pub fn root(self) -> BucketsNode {
        BucketsNode { buckets: self, levels: [0, 0] }
    }
}

/// The water in each bucket.
///
/// ```
/// use search::SearchNode;
///
/// let root = search::problems::Buckets::new([5, 3], 4).root();
/// let child = root.expand()[1];
/// assert_eq!((child.to_string().as_str(), child.levels()), ("(0, 3)", [0, 3]));
/// assert_eq!(root.move_to(&child), Some("fill 2"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct BucketsNode {
    buckets: Buckets,
    levels: [u32; 2],
}

impl BucketsNode {
    /// How much each bucket holds.
    ///
    /// ```
    /// # use search::SearchNode;
    /// assert_eq!(search::problems::Buckets::new([5, 3], 4).root().expand()[0].levels(), [5, 0]);
    /// ```
    pub fn levels(&self) -> [u32; 2] {
        self.levels
    }

    /// The name of the move that leads to `child`.
    ///
    /// ```
    /// # use search::SearchNode;
    /// let root = search::problems::Buckets::new([5, 3], 4).root();
    /// assert_eq!(root.move_to(&root.expand()[0]), Some("fill 1"));
    /// ```
    pub fn move_to(&self, child: &Self) -> Option<&'static str> {
        self.moves().find(|(_, levels)| *levels == child.levels).map(|(name, _)| name)
    }

    /// The moves that change something, each with the levels after it.
    fn moves(&self) -> impl Iterator<Item = (&'static str, [u32; 2])> {
        let [first, second] = self.levels;
        let [first_capacity, second_capacity] = self.buckets.capacities;
        let forth = first.min(second_capacity - second);
        let back = second.min(first_capacity - first);
        let moves = [
            ("empty 1", [0, second]),
            ("empty 2", [first, 0]),
            ("fill 1", [first_capacity, second]),
            ("fill 2", [first, second_capacity]),
            ("pour 1 into 2", [first - forth, second + forth]),
            ("pour 2 into 1", [first + back, second - back]),
        ];
        moves.into_iter().filter(|(_, levels)| *levels != self.levels)
    }
}

impl SearchNode for BucketsNode {
    fn is_goal(&self) -> bool {
        self.levels[0].checked_add(self.levels[1]) == Some(self.buckets.goal)
    }

    fn expand(&self) -> Vec<Self> {
        self.moves().map(|(_, levels)| Self { levels, ..*self }).collect()
    }
}

impl PartialEq for BucketsNode {
    fn eq(&self, other: &Self) -> bool {
        self.levels == other.levels
    }
}

impl Eq for BucketsNode {}

impl Hash for BucketsNode {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.levels.hash(hasher);
    }
}

impl fmt::Display for BucketsNode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.levels[0], self.levels[1])
    }
}
