//! What all tree and graph searches have in common.

use crate::{Observer, Path, Reached, SearchNode, Stop};

/// A strategy for choosing which node leaves the frontier next.
///
/// ```
/// use search::problems::Buckets;
/// use search::{BreadthFirst, DepthFirst, ReachedStates, Searcher};
///
/// fn can_measure(goal: u32, searcher: impl Searcher) -> bool {
///     let buckets = Buckets::new([6, 4], goal);
///     matches!(searcher.search(buckets.root(), ReachedStates::new(), &mut ()), Ok(Some(_)))
/// }
///
/// assert!(can_measure(2, BreadthFirst));
/// assert!(!can_measure(3, DepthFirst::default()));
/// ```
pub trait Searcher {
    /// Looks for a path from `root` to a goal. There are three answers:
    ///
    /// - `Ok(Some(path))`: here is one.
    /// - `Ok(None)`: there is none. Everything that can be reached has been tried.
    /// - `Err(stop)`: the search gave up, and proves nothing.
    fn search<N: SearchNode>(
        &self,
        root: N,
        reached: impl Reached<N>,
        observer: &mut impl Observer<N>,
    ) -> Result<Option<Path<N>>, Stop>;
}
