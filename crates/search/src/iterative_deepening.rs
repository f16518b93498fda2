//! Iterative deepening: depth-limited search with the limit 0, then 1, then 2, and so on.
//!
//! It finds the goal with the fewest moves, as breadth-first search does, in the memory of
//! depth-first search. Each round repeats all the earlier ones, which matters little while the tree
//! branches, since most of a tree is its last level. In a corridor it matters a great deal.

use crate::{DepthLimited, Observer, Order, Path, Reached, SearchNode, Searcher, Stop};

/// Repeats a depth-limited search until it is not cut off. Use it with
/// [`OwnPath`](crate::OwnPath) or [`BestDepths`](crate::BestDepths).
///
/// ```
/// use search::problems::Buckets;
/// use search::{IterativeDeepening, OwnPath, Searcher};
///
/// let path = IterativeDeepening::default().search(Buckets::new([5, 3], 4).root(), OwnPath, &mut ())?;
/// assert_eq!(path.unwrap().depth(), 7);
/// # Ok::<(), search::Stop>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct IterativeDeepening {
    /// Which child is tried first.
    pub order: Order,
}

impl Searcher for IterativeDeepening {
    fn search<N: SearchNode>(
        &self,
        root: N,
        mut reached: impl Reached<N>,
        observer: &mut impl Observer<N>,
    ) -> Result<Option<Path<N>>, Stop> {
        let mut limited = DepthLimited { limit: 0, order: self.order };
        loop {
            observer.round(limited.limit as u64)?;
            match limited.round(root.clone(), &mut reached, observer) {
                Err(Stop::DepthLimit) => limited.limit += 1,
                answer => return answer,
            }
            reached.clear();
        }
    }
}
