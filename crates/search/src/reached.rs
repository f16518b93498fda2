//! What to do when a state turns up again: the whole difference between tree and graph search.
//!
//! | Kind | Refuses a path that ends in a state | Memory | Suits |
//! |---|---|---|---|
//! | [`AllowRepeats`] | never | none | problems without repeats, such as sudoku |
//! | [`OwnPath`] | that it has passed through | none | searches that must stay small |
//! | [`ReachedStates`] | that any path has reached | every state | depth-first, breadth-first |

use std::hash::Hash;

use rustc_hash::FxHashSet;

use crate::Path;

/// The gate in front of the frontier.
///
/// ```
/// use search::problems::Buckets;
/// use search::{Path, Reached, ReachedStates};
///
/// let path = Path::start(Buckets::new([5, 3], 4).root());
/// let mut reached = ReachedStates::new();
/// assert!(reached.admit(&path));
/// assert!(!reached.admit(&path));
/// ```
pub trait Reached<N> {
    /// Whether this path may join the frontier. If so, it counts as reached from now on.
    fn admit(&mut self, path: &Path<N>) -> bool;
}

/// Tree search: admits everything, so a cycle can be followed for ever.
///
/// ```
/// use search::{AllowRepeats, Path, Reached};
///
/// assert!(AllowRepeats.admit(&Path::start("Arad")) && AllowRepeats.admit(&Path::start("Arad")));
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct AllowRepeats;

impl<N> Reached<N> for AllowRepeats {
    fn admit(&mut self, _path: &Path<N>) -> bool {
        true
    }
}

/// Refuses cycles, by looking back along the path. A state that has many ways to it is still
/// searched once for each.
///
/// ```
/// use search::problems::Buckets;
/// use search::{DepthFirst, OwnPath, Searcher};
///
/// let root = Buckets::new([5, 3], 4).root();
/// assert!(DepthFirst::default().search(root, OwnPath, &mut ())?.is_some());
/// # Ok::<(), search::Stop>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct OwnPath;

impl<N: Eq> Reached<N> for OwnPath {
    fn admit(&mut self, path: &Path<N>) -> bool {
        path.ancestors().all(|ancestor| ancestor.node() != path.node())
    }
}

/// Graph search: admits each state once, by whichever path finds it first.
///
/// ```
/// use search::problems::Buckets;
/// use search::{BreadthFirst, Counter, ReachedStates, Searcher};
///
/// let mut counter = Counter::default();
/// BreadthFirst.search(Buckets::new([5, 3], 9).root(), ReachedStates::new(), &mut counter)?;
/// assert_eq!(counter.nodes(), 16);
/// # Ok::<(), search::Stop>(())
/// ```
#[derive(Clone, Debug)]
pub struct ReachedStates<N>(FxHashSet<N>);

impl<N> ReachedStates<N> {
    /// No state has been reached yet.
    pub fn new() -> Self {
        Self(FxHashSet::default())
    }
}

impl<N> Default for ReachedStates<N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<N: Clone + Eq + Hash> Reached<N> for ReachedStates<N> {
    fn admit(&mut self, path: &Path<N>) -> bool {
        self.0.insert(path.node().clone())
    }
}
