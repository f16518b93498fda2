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

pub(super) fn check(
    tree: Tree,
    solver: &Solver,
    problem: &Problem,
    entries: &[Entry],
) -> Result<(), Verdict> {
    let repeats: &[Repeats] = match solver.option("repeats") {
        _ if matches!(problem, Problem::Sudoku(_) | Problem::Queens(_)) => &[Repeats::Allowed],
        Some("allow") => &[Repeats::Allowed],
        Some("path") => &[Repeats::NotOnOwnPath],
        Some(_) => &[Repeats::MarkedOnEntering, Repeats::MarkedOnLeaving],
        None => &[
            Repeats::MarkedOnEntering,
            Repeats::MarkedOnLeaving,
            Repeats::NotOnOwnPath,
            Repeats::Allowed,
        ],
    };
    let case = Case { tree, repeats, problem, entries };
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
            for &repeats in self.repeats {
                let departure =
                    replay(Reading { tree, repeats, first_limit }, root, self.entries).err()?;
                furthest = furthest.filter(|it| it.at >= departure.at).or(Some(departure));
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
        let is_optimal = matches!(self.tree, Tree::UniformCost | Tree::AStar);
        if is_optimal && departure.goal_entered && departure.at + 1 >= self.entries.len() {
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
            let general = if is_repeat {
                "this state was visited before"
            } else {
                "this is no child of any node visited so far"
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
