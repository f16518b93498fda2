//! Iterative-deepening A\*: depth-first search that turns back where *f* = *g* + *h* passes a limit.
//!
//! Each round raises the limit to the lowest *f* that the last round refused, so no cheaper goal
//! can be skipped. It finds what A\* finds while storing one path. It is at its best when *f* takes
//! few values, as with sliding tiles; on a road map, each round may add just one node.

use crate::{Observer, Order, Path, Reached, SearchNode, Searcher, Stop};

/// Depth-first rounds under a rising limit on *f*. Use it with [`OwnPath`](crate::OwnPath) or
/// [`BestCosts`](crate::BestCosts).
///
/// ```
/// use search::problems::Maze;
/// use search::{IdaStar, OwnPath, Searcher};
///
/// let maze: Maze = "S9G\n.#.\n...".parse().unwrap();
/// assert_eq!(IdaStar::default().search(maze.root(), OwnPath, &mut ())?.unwrap().cost(), 6);
/// # Ok::<(), search::Stop>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct IdaStar {
    /// Which child is tried first.
    pub order: Order,
}

impl Searcher for IdaStar {
    fn search<N: SearchNode>(
        &self,
        root: N,
        mut reached: impl Reached<N>,
        observer: &mut impl Observer<N>,
    ) -> Result<Option<Path<N>>, Stop> {
        let root = Path::start(root);
        let mut lowest_refused = Some(root.estimate());
        while let Some(limit) = lowest_refused.take() {
            observer.round(limit)?;
            reached.clear();
            reached.admit(&root);
            let mut frontier = vec![root.clone()];
            while let Some(path) = frontier.pop() {
                observer.visit(&path, frontier.iter().rev())?;
                if path.node().is_goal() {
                    return Ok(Some(path));
                }
                let within_limit = |child: &Path<N>| {
                    let estimate = child.estimate();
                    if estimate > limit && lowest_refused.is_none_or(|lowest| estimate < lowest) {
                        lowest_refused = Some(estimate);
                    }
                    estimate <= limit
                };
                let children = path.children().filter(|child| reached.admit(child));
                self.order.push(&mut frontier, children.filter(within_limit));
            }
        }
        Ok(None)
    }
}
