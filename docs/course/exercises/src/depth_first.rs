//! Depth-first search, with a loop and no recursion.
//!
//! Begin with `Path::start(root)`. Ask `reached.admit` before a path joins the frontier, the root
//! too. Call `observer.visit(..)?` when one leaves it. `path.children()` expands a path.

use search::{Observer, Path, Reached, SearchNode, Searcher, Stop};

#[derive(Default)]
pub struct DepthFirst {}

impl Searcher for DepthFirst {
    #[allow(unused_variables, unused_mut)]
    fn search<N: SearchNode>(
        &self,
        root: N,
        mut reached: impl Reached<N>,
        observer: &mut impl Observer<N>,
    ) -> Result<Option<Path<N>>, Stop> {
        todo!("keep the frontier on a stack")
    }
}
