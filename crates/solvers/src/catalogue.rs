//! The list of solvers. A new algorithm needs an entry here and an arm in its family's file under
//! `run/`; every command then has it.

use formats::ProblemKind::{self, Buckets, Sudoku};

use crate::entry::{Accepts, Entry, Parameter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Algorithm {
    Tree(Tree),
    Local(Local),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tree {
    DepthFirst,
    BreadthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Local {
    SteepestDescent,
}

/// Every solver, by family.
pub fn catalogue() -> &'static [Entry] {
    ENTRIES
}

const TREES: &[ProblemKind] = &[Sudoku, Buckets];
const LANDSCAPES: &[ProblemKind] = &[Sudoku];

const ENTRIES: &[Entry] = &[
    Entry {
        name: "dfs",
        summary: "Depth-first search: the newest node goes next",
        fits: TREES,
        parameters: &[REPEATS, ORDER, BRANCH],
        algorithm: Algorithm::Tree(Tree::DepthFirst),
    },
    Entry {
        name: "bfs",
        summary: "Breadth-first search: the oldest node goes next",
        fits: TREES,
        parameters: &[REPEATS, BRANCH],
        algorithm: Algorithm::Tree(Tree::BreadthFirst),
    },
    Entry {
        name: "hill-climb",
        summary: "Steepest descent with random restarts",
        fits: LANDSCAPES,
        parameters: &[SIDEWAYS, RESTARTS, MOVES],
        algorithm: Algorithm::Local(Local::SteepestDescent),
    },
];

const fn words(key: &'static str, words: &'static [&'static str], help: &'static str) -> Parameter {
    Parameter { key, help, default: Some(words[0]), only_on: None, accepts: Accepts::OneOf(words) }
}

const fn count(key: &'static str, default: &'static str, help: &'static str) -> Parameter {
    Parameter {
        key,
        help,
        default: Some(default),
        only_on: None,
        accepts: Accepts::Count(0, u64::MAX),
    }
}

const REPEATS: Parameter = Parameter {
    default: None,
    ..words(
        "repeats",
        &["allow", "path", "skip"],
        "admit a repeated state always, unless it is on its own path, or never; the default suits the problem",
    )
};
const ORDER: Parameter =
    words("order", &["stack", "listed"], "try the last child first, or the first");
const BRANCH: Parameter = Parameter {
    only_on: Some(Sudoku),
    ..words(
        "branch",
        &["first", "fewest"],
        "fill the first blank, or the cell or value with the fewest options",
    )
};
const SIDEWAYS: Parameter =
    count("sideways", "0", "how many moves in a row may leave the cost as it is");
const RESTARTS: Parameter = Parameter {
    default: None,
    ..count("restarts", "", "give up after this many restarts; by default there is no limit")
};
const MOVES: Parameter = Parameter {
    only_on: Some(Sudoku),
    ..words("moves", &["cell", "swap"], "change one cell, or swap two in a box")
};
