//! Checking a tree search. A trace is right if it follows any one reading of the algorithm, and
//! otherwise its fault is where the reading that it followed furthest ends.

use std::cmp::Reverse;
use std::fmt::Display;

use board::Grid;
use formats::Problem;
use search::SearchNode;
use search::problems::{Branch, QueensNode, SudokuNode};

use super::fewest::FewestNode;
use super::replay::{Departure, Reading, Repeats, replay};
use super::trace::Entry;
use super::{Fault, Verdict, mistakes};
use crate::Solver;
use crate::catalogue::Tree;

const MARKING: [Repeats; 7] = [
    Repeats::MarkedOnEntering,
    Repeats::StartUnmarked,
    Repeats::ByBestCost,
    Repeats::ByBestOrEqual,
    Repeats::MarkedOnLeaving,
    Repeats::DroppedOnLeaving,
    Repeats::ClosedToChildren,
];
const OWN_PATH: [Repeats; 2] = [Repeats::NotOnOwnPath, Repeats::CyclesDroppedOnLeaving];

/// A trace must follow another algorithm to its end, or this many steps further, to be called that.
const TELLING_STEPS: usize = 5;

/// Whether an algorithm is still itself with this way of handling repeats.
fn suits(tree: Tree, repeats: Repeats) -> bool {
    match repeats {
        Repeats::MarkedOnEntering | Repeats::StartUnmarked => !is_optimal(tree),
        Repeats::ByBestCost => is_optimal(tree) || tree == Tree::Greedy,
        Repeats::ByBestOrEqual => !matches!(tree, Tree::DepthFirst | Tree::BreadthFirst),
        _ => true,
    }
}

fn is_optimal(tree: Tree) -> bool {
    matches!(tree, Tree::UniformCost | Tree::AStar)
}

pub(super) fn check(
    tree: Tree,
    solver: &Solver,
    problem: &Problem,
    entries: &[Entry],
) -> Result<(), Verdict> {
    let repeats: Vec<Repeats> = match solver.option("repeats") {
        _ if matches!(problem, Problem::Sudoku(_) | Problem::Queens(_)) => vec![Repeats::Allowed],
        Some("allow") => vec![Repeats::Allowed],
        Some("path") => OWN_PATH.into(),
        Some(_) => MARKING.into(),
        None => [&MARKING[..], &OWN_PATH, &[Repeats::NotToParent, Repeats::Allowed]].concat(),
    };
    let case = Case { tree, repeats: &repeats, problem, entries };
    match problem {
        Problem::Sudoku(grid) if solver.branch() == Branch::Fewest => {
            let grids = entries.iter().flat_map(|it| Grid::from_line(&it.state, grid.geometry()));
            case.judge(&FewestNode { grid: grid.clone(), visited: &grids.collect() })
        }
        Problem::Sudoku(grid) => case.judge(&SudokuNode::new(grid.clone(), Branch::First)),
        Problem::Tiles(tiles) => case.judge(&tiles.root(solver.heuristic())),
        Problem::Buckets(buckets) => case.judge(&buckets.root()),
        Problem::Queens(size) => case.judge(&QueensNode::new(*size)),
        Problem::Route(route) => case.judge(&route.root()),
        Problem::Maze(maze) => case.judge(&maze.root()),
        other => Err(Verdict::Unreadable(format!("{} has no tree to search", other.kind()))),
    }
}

struct Case<'a> {
    tree: Tree,
    repeats: &'a [Repeats],
    problem: &'a Problem,
    entries: &'a [Entry],
}

impl Case<'_> {
    /// Where the trace parts from the reading that it follows furthest, unless it follows one whole.
    fn departure<N: SearchNode + Display + Eq>(&self, tree: Tree, root: &N) -> Option<Departure> {
        let mut furthest: Option<Departure> = None;
        for first_limit in 0..=usize::from(tree == Tree::IterativeDeepening) {
            for &repeats in self.repeats.iter().filter(|&&it| suits(tree, it)) {
                // Only a priority queue can hold two paths to one state that are both due.
                let has_ties = is_optimal(tree) || tree == Tree::Greedy;
                for takes_oldest in [false, true].into_iter().take(1 + usize::from(has_ties)) {
                    let reading = Reading { tree, repeats, first_limit, takes_oldest };
                    let departure = replay(reading, root, self.entries).err()?;
                    furthest = furthest.filter(|it| it.at >= departure.at).or(Some(departure));
                }
            }
        }
        furthest
    }

    fn judge<N: SearchNode + Display + Eq>(&self, root: &N) -> Result<(), Verdict> {
        let Some(departure) = self.departure(self.tree, root) else { return Ok(()) };
        let entry = self.entries.get(departure.at);
        let line = entry.unwrap_or(&self.entries[self.entries.len() - 1]).line;
        if departure.is_too_large {
            return Err(Verdict::Unreadable(format!(
                "line {line}: the frontier has grown too large to check"
            )));
        }
        let expected = match &departure.expected[..] {
            [] => "the end of the trace".into(),
            [first, second, third, _] => {
                format!("{first} or {second} or {third} or another of equal rank")
            }
            few => few.join(" or "),
        };
        let fault =
            Fault::new(line, expected, entry.map_or("the end of the trace", |entry| &entry.state));
        Err(Fault { mistake: self.mistake(&departure, root), ..fault }.into())
    }

    /// Whether the whole trace is a search that keeps the first path to each state.
    fn never_improves<N: SearchNode + Display + Eq>(&self, root: &N) -> bool {
        let repeats = Repeats::MarkedOnEntering;
        let reading = Reading { tree: self.tree, repeats, first_limit: 0, takes_oldest: true };
        self.repeats.contains(&repeats) && replay(reading, root, self.entries).is_ok()
    }

    fn mistake<N: SearchNode + Display + Eq>(
        &self,
        departure: &Departure,
        root: &N,
    ) -> Option<String> {
        if is_optimal(self.tree) && departure.is_waiting && self.never_improves(root) {
            return Some("a cheaper path to a waiting state is ignored: keep each state's best cost, not just a set of states".into());
        }
        if is_optimal(self.tree) && departure.goal_entered && departure.at + 1 >= self.entries.len()
        {
            return Some("stopping when a goal enters the frontier. Test a node when it leaves: a cheaper path may still be waiting".into());
        }
        let Some(Entry { state, .. }) = self.entries.get(departure.at) else {
            return Some("stopping short of a goal, while nodes are still waiting".into());
        };
        let (earlier, rest) = self.entries.split_at(departure.at);
        let of_state = || mistakes::of_state(self.problem, state, earlier, &departure.expected);
        let Some(start) = earlier.first() else {
            return of_state().or(Some("the trace must begin with the starting state".into()));
        };
        if departure.expected.is_empty() && !departure.is_waiting {
            return Some("going on after a goal was found, or after the frontier ran out".into());
        }
        let is_iterative = self.tree == Tree::IterativeDeepening;
        if !departure.is_waiting {
            let general = match is_iterative {
                true if *state == start.state => {
                    "a round that ends too soon: a set of visited states hides those that a shorter path reaches later"
                }
                true => {
                    "this state is deeper than this round's limit, or is no child of a node of this round"
                }
                false if earlier.iter().any(|it| it.state == *state) => {
                    "this state was visited before"
                }
                false => "this is no child of any node visited so far",
            };
            return of_state().or(Some(general.into()));
        }
        // In a sudoku's tree no grid comes twice, unless siblings are one and the same grid.
        let stutters = rest.windows(2).any(|pair| pair[0].state == pair[1].state);
        if matches!(self.problem, Problem::Sudoku(_)) && !is_iterative && stutters {
            return Some(mistakes::SHALLOW_COPY.into());
        }
        let telling = self.entries.len().min(departure.at + TELLING_STEPS);
        let look_alikes = mistakes::look_alikes(self.tree).iter().map(|&(other, mistake)| {
            (self.departure(other, root).map_or(usize::MAX, |it| it.at), mistake)
        });
        let closest =
            look_alikes.filter(|&(at, _)| at >= telling).min_by_key(|&(at, _)| Reverse(at));
        Some(closest.map_or("this node is waiting, but it is not its turn", |it| it.1).into())
    }
}
