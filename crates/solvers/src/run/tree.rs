//! Running a tree or graph search.

use formats::Problem;
use search::problems::{Branch, SudokuNode};
use search::{
    AllowRepeats, BreadthFirst, DepthFirst, Observer, Order, OwnPath, Path, Reached, ReachedStates,
    Searcher, Stop,
};

use super::describe::DescribedNode;
use crate::budget::Budget;
use crate::catalogue::Tree;
use crate::{Report, RunError, Solver, Step, Visit};

pub(super) fn run(
    tree: Tree,
    solver: &Solver,
    problem: &Problem,
    budget: &mut Budget<'_>,
) -> Result<Report, RunError> {
    Ok(match problem {
        Problem::Sudoku(grid) => {
            let fewest = solver.option("branch") == Some("fewest");
            let root =
                SudokuNode::new(grid.clone(), if fewest { Branch::Fewest } else { Branch::First });
            search(tree, solver, root, budget)
        }
        Problem::Buckets(buckets) => search(tree, solver, buckets.root(), budget),
        _ => return Err(solver.unfit(problem)),
    })
}

fn search<N: DescribedNode>(
    tree: Tree,
    solver: &Solver,
    root: N,
    budget: &mut Budget<'_>,
) -> Report {
    let order = if solver.option("order") == Some("listed") { Order::Listed } else { Order::Stack };
    let repeats = solver.option("repeats").unwrap_or(if N::REPEATS { "skip" } else { "allow" });
    let mut watch = Watch {
        budget,
        peak_frontier: 1,
        node_bytes: size_of::<Path<N>>() + root.heap_bytes() + ALLOCATION_OVERHEAD,
        keeps_states: repeats == "skip",
        keeps_one_path: tree == Tree::DepthFirst,
    };
    let result = match tree {
        Tree::DepthFirst => watch.run(DepthFirst { order }, root, repeats, ReachedStates::new()),
        Tree::BreadthFirst => watch.run(BreadthFirst, root, repeats, ReachedStates::new()),
    };
    let path = result.as_ref().ok().and_then(Option::as_ref);
    Report {
        peak_frontier: Some(watch.peak_frontier),
        depth: path.map(Path::depth),
        cost: path.map(Path::cost),
        ..Report::of(result.map(|path| path.map(|path| N::solution(&path.nodes()))))
    }
}

/// Bytes per stored node for the allocator's bookkeeping, reference counts and spare capacity.
const ALLOCATION_OVERHEAD: usize = 64;

/// The observer of every tree search.
struct Watch<'a, 'b> {
    budget: &'a mut Budget<'b>,
    peak_frontier: usize,
    node_bytes: usize,
    /// Whether `Reached` holds a copy of every state.
    keeps_states: bool,
    /// Whether all waiting nodes hang off the current path, as in a depth-first search.
    keeps_one_path: bool,
}

impl Watch<'_, '_> {
    /// `skip` is the kind of `Reached` with which this searcher keeps its guarantees.
    fn run<N: DescribedNode>(
        &mut self,
        searcher: impl Searcher,
        root: N,
        repeats: &str,
        skip: impl Reached<N>,
    ) -> Result<Option<Path<N>>, Stop> {
        match repeats {
            "allow" => searcher.search(root, AllowRepeats, self),
            "path" => searcher.search(root, OwnPath, self),
            _ => searcher.search(root, skip, self),
        }
    }

    /// An upper bound on the nodes in memory: those waiting, their ancestors, and those reached.
    fn stored_nodes(&self, waiting: usize, depth: usize) -> usize {
        let visited = self.budget.nodes() as usize;
        let paths = if self.keeps_one_path { 1 } else { waiting + 1 };
        let reached = if self.keeps_states { visited + waiting } else { 0 };
        waiting + visited.min(depth.saturating_mul(paths)) + reached
    }
}

impl<N: DescribedNode> Observer<N> for Watch<'_, '_> {
    fn visit<'a>(
        &mut self,
        path: &'a Path<N>,
        frontier: impl ExactSizeIterator<Item = &'a Path<N>>,
    ) -> Result<(), Stop> {
        let waiting = frontier.len();
        self.peak_frontier = self.peak_frontier.max(waiting + 1);
        if self.stored_nodes(waiting, path.depth()).saturating_mul(self.node_bytes)
            > self.budget.settings.max_bytes
        {
            return Err(Stop::MemoryLimit);
        }
        let iteration = self.budget.spend()?;
        self.budget.show(|| {
            Step::Visit(Visit {
                state: path.node().to_string(),
                depth: path.depth(),
                frontier: waiting,
                iteration,
                last_move: path.parent().map(|parent| parent.node().move_text(path.node())),
            })
        })
    }
}
