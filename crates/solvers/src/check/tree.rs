//! Checking a tree search. A trace is right if it follows any one reading of the algorithm, and
//! otherwise its fault is where the reading that it followed furthest ends.

use std::fmt::Display;

use formats::Problem;
use search::SearchNode;
use search::problems::{QueensNode, SudokuNode};

use super::replay::{Departure, Reading, Repeats, replay};
use super::trace::Entry;
use super::{Fault, Verdict, mistakes};
use crate::Solver;
use crate::catalogue::Tree;

const MARKING: [Repeats; 4] = [
    Repeats::MarkedOnEntering,
    Repeats::ByBestCost,
    Repeats::MarkedOnLeaving,
    Repeats::ClosedToChildren,
];

/// Whether an algorithm is still itself with this way of handling repeats.
fn suits(tree: Tree, repeats: Repeats) -> bool {
    match repeats {
        Repeats::MarkedOnEntering => !is_optimal(tree),
        Repeats::ByBestCost => is_optimal(tree) || tree == Tree::Greedy,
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
        Some("path") => vec![Repeats::NotOnOwnPath],
        Some(_) => MARKING.into(),
        None => [&MARKING[..], &[Repeats::NotOnOwnPath, Repeats::NotToParent, Repeats::Allowed]]
            .concat(),
    };
    let case = Case { tree, repeats: &repeats, problem, entries };
    match problem {
        Problem::Sudoku(grid) => case.judge(&SudokuNode::new(grid.clone(), solver.branch())),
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
                for takes_oldest in [false, true] {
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

    fn mistake<N: SearchNode + Display + Eq>(
        &self,
        departure: &Departure,
        root: &N,
    ) -> Option<String> {
        let never_improves = Reading {
            tree: self.tree,
            repeats: Repeats::MarkedOnEntering,
            first_limit: 0,
            takes_oldest: true,
        };
        if is_optimal(self.tree)
            && departure.is_waiting
            && self.repeats.len() > 1
            && replay(never_improves, root, self.entries).is_ok()
        {
            return Some("a cheaper path to a waiting state is ignored: keep each state's best cost, not just a set of states".into());
        }
        if is_optimal(self.tree) && departure.goal_entered && departure.at + 1 >= self.entries.len()
        {
            return Some("stopping when a goal enters the frontier. Test a node when it leaves: a cheaper path may still be waiting".into());
        }
        let Some(Entry { state, .. }) = self.entries.get(departure.at) else {
            return Some("stopping short of a goal, while nodes are still waiting".into());
        };
        if departure.at == 0 {
            return mistakes::of_state(self.problem, state, &[])
                .or(Some("the trace must begin with the starting state".into()));
        }
        if departure.expected.is_empty() && !departure.is_waiting {
            return Some("going on after a goal was found, or after the frontier ran out".into());
        }
        if !departure.is_waiting {
            let is_repeat =
                self.entries[..departure.at].iter().any(|earlier| earlier.state == *state);
            let general = match self.tree {
                Tree::IterativeDeepening => {
                    "this state is deeper than this round's limit, or is no child of a node of this round"
                }
                _ if is_repeat => "this state was visited before",
                _ => "this is no child of any node visited so far",
            };
            return mistakes::of_state(self.problem, state, &departure.expected)
                .or(Some(general.into()));
        }
        let follows_further =
            |&other: &Tree| self.departure(other, root).is_none_or(|it| it.at > departure.at);
        let others =
            mistakes::look_alikes(self.tree).iter().find(|(other, _)| follows_further(other));
        Some(
            others
                .map_or("this node is waiting, but it is not its turn", |(_, mistake)| mistake)
                .into(),
        )
    }
}
