//! Running a tree or graph search.

use std::cell::Cell;

use formats::Problem;
use search::problems::{QueensNode, SudokuNode};
use search::{
    AStar, AllowRepeats, Beam, BestCosts, BestDepths, BreadthFirst, DepthFirst, DepthLimited,
    Direction, Greedy, IdaStar, IterativeDeepening, Observer, Order, OwnPath, Path, Reached,
    ReachedStates, Reversible, SearchNode, Searcher, Stop, UniformCost,
};

use super::counting::Counting;
use super::describe::DescribedNode;
use crate::budget::Budget;
use crate::catalogue::Tree;
use crate::{Report, RunError, Scores, Solver, Step, Visit, Waiting};

/// Bytes per stored node for the allocator's bookkeeping, reference counts and spare capacity.
const ALLOCATION_OVERHEAD: usize = 48;
const MOST_LISTED_STATES: usize = 5000;

type Answer<N> = Result<Option<Path<N>>, Stop>;

pub(super) fn run(
    tree: Tree,
    solver: &Solver,
    problem: &Problem,
    budget: &mut Budget<'_>,
) -> Result<Report, RunError> {
    let mut watch = Watch {
        tree,
        solver,
        budget,
        peak_frontier: 1,
        round_start: 0,
        keeps_states: false,
        backward: false,
    };
    let report = match problem {
        Problem::Sudoku(grid) => {
            watch.search_or_count(SudokuNode::new(grid.clone(), solver.branch()))
        }
        Problem::Tiles(tiles) => watch.search_reversible(tiles.root(solver.heuristic())),
        Problem::Buckets(buckets) => watch.search(buckets.root()),
        Problem::Queens(size) => watch.search_or_count(QueensNode::new(*size)),
        Problem::Route(route) => watch.search_reversible(route.root()),
        Problem::Maze(maze) => watch.search_reversible(maze.root()),
        _ => None,
    };
    report.ok_or_else(|| solver.unfit(problem))
}

/// The observer of every tree search.
struct Watch<'a, 'b> {
    tree: Tree,
    solver: &'a Solver,
    budget: &'a mut Budget<'b>,
    peak_frontier: usize,
    /// How many nodes earlier rounds visited.
    round_start: u64,
    /// Whether a copy of every state is kept.
    keeps_states: bool,
    backward: bool,
}

impl Watch<'_, '_> {
    /// Pairs each searcher with the kind of `Reached` that lets it skip repeats and keep its
    /// guarantees. `None` if the searcher needs more than a `SearchNode`.
    fn search<N: DescribedNode>(&mut self, root: N) -> Option<Report> {
        let order = if self.solver.option("order") == Some("listed") {
            Order::Listed
        } else {
            Order::Stack
        };
        let [limit, width] =
            ["depth", "width"].map(|key| self.solver.number(key).unwrap_or_default());
        let answer = match self.tree {
            Tree::DepthFirst => self.run(DepthFirst { order }, root, ReachedStates::new()),
            Tree::BreadthFirst => self.run(BreadthFirst, root, ReachedStates::new()),
            Tree::DepthLimited => self.run(DepthLimited { limit, order }, root, BestDepths::new()),
            Tree::IterativeDeepening => {
                self.run(IterativeDeepening { order }, root, BestDepths::new())
            }
            Tree::UniformCost => self.run(UniformCost, root, BestCosts::new()),
            Tree::Greedy => self.run(Greedy, root, ReachedStates::new()),
            Tree::AStar => self.run(AStar, root, BestCosts::new()),
            Tree::IdaStar => self.run(IdaStar { order }, root, BestCosts::new()),
            Tree::Beam => self.run(Beam { width }, root, ReachedStates::new()),
            Tree::Bidirectional => return None,
        };
        Some(self.report(answer))
    }

    /// For problems whose goals all lie at one depth, so that even an iterative search meets each once.
    fn search_or_count<N: DescribedNode>(&mut self, root: N) -> Option<Report> {
        if self.budget.settings.count_to.is_none() {
            return self.search(root);
        }
        let found = Cell::new(0);
        let report =
            self.search(Counting { node: root, found: &found, wanted: self.budget.wanted() });
        self.budget.found = found.get();
        report
    }

    fn search_reversible<N: DescribedNode + Reversible>(&mut self, root: N) -> Option<Report> {
        if self.tree != Tree::Bidirectional {
            return self.search(root);
        }
        self.keeps_states = true;
        let answer = search::bidirectional(root, self);
        Some(self.report(answer))
    }

    fn run<N: DescribedNode>(
        &mut self,
        searcher: impl Searcher,
        root: N,
        skip: impl Reached<N>,
    ) -> Answer<N> {
        let default = match (N::REPEATS, self.is_limited()) {
            (false, _) => "allow",
            (true, true) => "path",
            (true, false) => "skip",
        };
        match self.solver.option("repeats").unwrap_or(default) {
            "allow" => searcher.search(root, AllowRepeats, self),
            "path" => searcher.search(root, OwnPath, self),
            _ => {
                self.keeps_states = true;
                searcher.search(root, skip, self)
            }
        }
    }

    fn report<N: DescribedNode>(&self, answer: Answer<N>) -> Report {
        let path = answer.as_ref().ok().and_then(Option::as_ref);
        Report {
            peak_frontier: Some(self.peak_frontier),
            depth: path.map(Path::depth),
            cost: path.map(Path::cost),
            ..Report::of(answer.map(|path| path.map(|path| N::solution(&path.nodes()))))
        }
    }

    fn is_limited(&self) -> bool {
        matches!(self.tree, Tree::DepthLimited | Tree::IterativeDeepening | Tree::IdaStar)
    }

    /// An estimate of the nodes in memory: those waiting, their ancestors, and those reached.
    fn stored_nodes(&self, waiting: usize, depth: usize) -> usize {
        let visited = (self.budget.nodes() - self.round_start) as usize;
        // In a depth-first search, all waiting nodes hang off the current path.
        let paths =
            if self.is_limited() || self.tree == Tree::DepthFirst { 1 } else { waiting + 1 };
        let reached = if self.keeps_states { visited + waiting } else { 0 };
        waiting + visited.min(depth.saturating_mul(paths)) + reached
    }

    fn scores<N: SearchNode>(tree: Tree, path: &Path<N>) -> Scores {
        let (g, h) = (Some(path.cost()), Some(path.node().heuristic()));
        match tree {
            Tree::UniformCost => Scores { g, h: None, f: g },
            Tree::Greedy => Scores { g, h, f: h },
            Tree::AStar | Tree::IdaStar | Tree::Beam => Scores { g, h, f: Some(path.estimate()) },
            _ => Scores::default(),
        }
    }
}

impl<N: DescribedNode> Observer<N> for Watch<'_, '_> {
    fn visit<'a>(
        &mut self,
        path: &'a Path<N>,
        frontier: impl ExactSizeIterator<Item = &'a Path<N>>,
    ) -> Result<(), Stop> {
        let (length, settings) = (frontier.len(), self.budget.settings);
        self.peak_frontier = self.peak_frontier.max(length + 1);
        let node_bytes = size_of::<Path<N>>() + path.node().heap_bytes() + ALLOCATION_OVERHEAD;
        if self.stored_nodes(length, path.depth()).saturating_mul(node_bytes) > settings.max_bytes {
            return Err(Stop::MemoryLimit);
        }
        let iteration = self.budget.spend()?;
        self.budget.show(|| {
            let waiting = |path: &Path<N>| Waiting {
                state: path.node().to_string(),
                scores: Self::scores(self.tree, path),
            };
            let way_back = std::iter::once(path).chain(path.ancestors());
            let listed = if settings.list_history { MOST_LISTED_STATES } else { 0 };
            Step::Visit(Visit {
                state: path.node().to_string(),
                depth: path.depth(),
                frontier: length,
                iteration,
                last_move: path.parent().map(|parent| parent.node().move_text(path.node())),
                scores: Self::scores(self.tree, path),
                backward: self.backward,
                waiting: (settings.list_frontier > 0)
                    .then(|| frontier.take(settings.list_frontier).map(waiting).collect()),
                path: way_back.take(listed).map(|it| it.node().to_string()).collect(),
                id: path.id(),
                parent: path.parent().map(Path::id),
            })
        })
    }

    fn round(&mut self, limit: u64) -> Result<(), Stop> {
        self.round_start = self.budget.nodes();
        self.budget.show(|| Step::Round { limit })
    }

    fn turn(&mut self, direction: Direction) {
        self.backward = direction == Direction::Backward;
    }
}
