//! Bidirectional search: breadth-first from the start and from the goal, until the two meet.
//!
//! Two searches of half the depth visit about 2*b*^(*d*/2) nodes where one would visit *b*^*d*. It
//! needs a single known goal state, and moves that can be traced backwards.
//!
//! The halves take turns a whole level at a time. If they took turns node by node, their first
//! meeting could be on a path that is one move too long.

use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::observer::counted;
use crate::{Observer, Path, SearchNode, Stop};

/// A node whose problem can be searched from the goal.
///
/// ```
/// use search::Reversible;
///
/// let maze: search::problems::Maze = "S.G".parse().unwrap();
/// assert_eq!(maze.root().goal().predecessors()[0].to_string(), "r1c2");
/// ```
pub trait Reversible: SearchNode + Eq + Hash {
    /// The one goal state of this node's problem.
    fn goal(&self) -> Self;

    /// The nodes that have this one as a child.
    fn predecessors(&self) -> Vec<Self>;
}

/// The two halves of a bidirectional search.
///
/// ```
/// assert_ne!(search::Direction::Forward, search::Direction::Backward);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the start.
    Forward,
    /// From the goal.
    Backward,
}

/// Finds a path with the fewest moves. Its answers are those of a [`Searcher`](crate::Searcher).
///
/// ```
/// let maze: search::problems::Maze = "S..\n##.\nG..".parse().unwrap();
/// assert_eq!(search::bidirectional(maze.root(), &mut ())?.unwrap().depth(), 6);
/// # Ok::<(), search::Stop>(())
/// ```
pub fn bidirectional<N: Reversible>(
    root: N,
    observer: &mut impl Observer<N>,
) -> Result<Option<Path<N>>, Stop> {
    let mut other = Half::new(root.goal(), Direction::Backward);
    let mut this = Half::new(root, Direction::Forward);
    while let Some(level) = this.frontier.front().map(Path::depth) {
        observer.turn(this.direction);
        while let Some(path) = this.frontier.pop_front_if(|path| path.depth() == level) {
            let waiting = this.frontier.len() + other.frontier.len();
            observer.visit(&path, counted(waiting, this.frontier.iter().chain(&other.frontier)))?;
            if let Some(rest) = other.reached.get(path.node()) {
                return Ok(match this.direction {
                    Direction::Forward => join(&path, rest),
                    Direction::Backward => join(rest, &path),
                });
            }
            this.expand(path);
        }
        std::mem::swap(&mut this, &mut other);
    }
    Ok(None)
}

struct Half<N> {
    direction: Direction,
    frontier: VecDeque<Path<N>>,
    reached: FxHashMap<N, Path<N>>,
}

impl<N: Reversible> Half<N> {
    fn new(root: N, direction: Direction) -> Self {
        let path = Path::start(root.clone());
        Self {
            direction,
            frontier: [path.clone()].into(),
            reached: [(root, path)].into_iter().collect(),
        }
    }

    fn expand(&mut self, path: Path<N>) {
        let is_forward = self.direction == Direction::Forward;
        let nodes = if is_forward { path.node().expand() } else { path.node().predecessors() };
        let step_cost =
            |from: &N, to: &N| if is_forward { from.step_cost(to) } else { to.step_cost(from) };
        for next in path.branch(nodes, step_cost) {
            self.reached.entry(next.node().clone()).or_insert_with(|| {
                self.frontier.push_back(next.clone());
                next
            });
        }
    }
}

/// Follows `forward` to the meeting place, and from there walks `backward` to its root, the goal.
fn join<N: SearchNode>(forward: &Path<N>, backward: &Path<N>) -> Option<Path<N>> {
    backward.ancestors().try_fold(forward.clone(), |path, next| {
        path.branch(vec![next.node().clone()], N::step_cost).next()
    })
}
