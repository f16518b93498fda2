//! The list of solvers. A new algorithm needs an entry here and an arm in its family's file under
//! `run/`; every command then has it.

use formats::ProblemKind::{self, Buckets, Colouring, Maze, Queens, Route, Sudoku, Tiles};

use crate::entry::{Accepts, Entry, Parameter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Algorithm {
    Tree(Tree),
    Local(Local),
    Constraint(Constraint),
    Deduce,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tree {
    DepthFirst,
    BreadthFirst,
    DepthLimited,
    IterativeDeepening,
    Bidirectional,
    UniformCost,
    Greedy,
    AStar,
    IdaStar,
    Beam,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Local {
    SteepestDescent,
    FirstChoice,
    Annealing,
    Tabu,
    MinConflicts,
    Genetic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Constraint {
    Backtrack,
    DancingLinks,
    Sat,
    Portfolio,
}

/// Every solver, by family.
pub fn catalogue() -> &'static [Entry] {
    ENTRIES
}

const TREES: &[ProblemKind] = &[Sudoku, Buckets, Tiles, Route, Maze, Queens];
const LANDSCAPES: &[ProblemKind] = &[Sudoku, Queens];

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
        name: "dls",
        summary: "Depth-limited search: depth-first, down to a set depth",
        fits: TREES,
        parameters: &[DEPTH, REPEATS, ORDER, BRANCH],
        algorithm: Algorithm::Tree(Tree::DepthLimited),
    },
    Entry {
        name: "iddfs",
        summary: "Iterative deepening: depth-limited search with a rising limit",
        fits: TREES,
        parameters: &[REPEATS, ORDER, BRANCH],
        algorithm: Algorithm::Tree(Tree::IterativeDeepening),
    },
    Entry {
        name: "bidirectional",
        summary: "Breadth-first from the start and from the goal, until they meet",
        fits: &[Tiles, Route, Maze],
        parameters: &[],
        algorithm: Algorithm::Tree(Tree::Bidirectional),
    },
    Entry {
        name: "ucs",
        summary: "Uniform-cost search: the lowest g goes next",
        fits: TREES,
        parameters: &[REPEATS, BRANCH],
        algorithm: Algorithm::Tree(Tree::UniformCost),
    },
    Entry {
        name: "greedy",
        summary: "Greedy best-first search: the lowest h goes next",
        fits: TREES,
        parameters: &[REPEATS, HEURISTIC, BRANCH],
        algorithm: Algorithm::Tree(Tree::Greedy),
    },
    Entry {
        name: "astar",
        summary: "A*: the lowest f = g + h goes next",
        fits: TREES,
        parameters: &[REPEATS, HEURISTIC, BRANCH],
        algorithm: Algorithm::Tree(Tree::AStar),
    },
    Entry {
        name: "idastar",
        summary: "Iterative-deepening A*: depth-first, with a rising limit on f",
        fits: TREES,
        parameters: &[REPEATS, ORDER, HEURISTIC, BRANCH],
        algorithm: Algorithm::Tree(Tree::IdaStar),
    },
    Entry {
        name: "beam",
        summary: "Beam search: breadth-first, keeping the lowest f of each level",
        fits: TREES,
        parameters: &[WIDTH, REPEATS, HEURISTIC, BRANCH],
        algorithm: Algorithm::Tree(Tree::Beam),
    },
    Entry {
        name: "hill-climb",
        summary: "Steepest descent with random restarts",
        fits: LANDSCAPES,
        parameters: &[SIDEWAYS, RESTARTS, MOVES],
        algorithm: Algorithm::Local(Local::SteepestDescent),
    },
    Entry {
        name: "first-choice",
        summary: "Hill climbing that takes the first random move that helps",
        fits: LANDSCAPES,
        parameters: &[TRIES, RESTARTS, MOVES],
        algorithm: Algorithm::Local(Local::FirstChoice),
    },
    Entry {
        name: "anneal",
        summary: "Simulated annealing: worse moves are taken ever more rarely",
        fits: LANDSCAPES,
        parameters: &[TEMPERATURE, COOLING, FROZEN, RESTARTS, SWAPS],
        algorithm: Algorithm::Local(Local::Annealing),
    },
    Entry {
        name: "tabu",
        summary: "Tabu search: the best move that undoes no recent one",
        fits: LANDSCAPES,
        parameters: &[TENURE, patience("1000"), RESTARTS, SWAPS],
        algorithm: Algorithm::Local(Local::Tabu),
    },
    Entry {
        name: "min-conflicts",
        summary: "Gives a random conflicted variable its best value",
        fits: LANDSCAPES,
        parameters: &[patience("3"), RESTARTS, MOVES],
        algorithm: Algorithm::Local(Local::MinConflicts),
    },
    Entry {
        name: "genetic",
        summary: "A population, bred by crossover and mutation",
        fits: LANDSCAPES,
        parameters: &[POPULATION, MUTATION, patience("30"), RESTARTS, MOVES],
        algorithm: Algorithm::Local(Local::Genetic),
    },
    Entry {
        name: "backtrack",
        summary: "Backtracking over variables, with ordering and inference",
        fits: &[Sudoku, Queens, Colouring],
        parameters: &[VARIABLE, VALUES, INFERENCE],
        algorithm: Algorithm::Constraint(Constraint::Backtrack),
    },
    Entry {
        name: "dlx",
        summary: "Exact cover by dancing links",
        fits: &[Sudoku],
        parameters: &[],
        algorithm: Algorithm::Constraint(Constraint::DancingLinks),
    },
    Entry {
        name: "sat",
        summary: "A formula, handed to a clause-learning SAT solver",
        fits: &[Sudoku],
        parameters: &[],
        algorithm: Algorithm::Constraint(Constraint::Sat),
    },
    Entry {
        name: "portfolio",
        summary: "dlx, and then sat if dlx stalls",
        fits: &[Sudoku],
        parameters: &[],
        algorithm: Algorithm::Constraint(Constraint::Portfolio),
    },
    Entry {
        name: "deduce",
        summary: "A person's techniques, the easiest first",
        fits: &[Sudoku],
        parameters: &[],
        algorithm: Algorithm::Deduce,
    },
    Entry {
        name: "fast",
        summary: "Tuned for speed; for plain 9x9 grids only",
        fits: &[Sudoku],
        parameters: &[VECTORS],
        algorithm: Algorithm::Fast,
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

const fn number(
    key: &'static str,
    default: &'static str,
    accepts: Accepts,
    help: &'static str,
) -> Parameter {
    Parameter { accepts, ..count(key, default, help) }
}

const fn patience(default: &'static str) -> Parameter {
    let help =
        "restart after this many steps (for min-conflicts, per variable) without a new lowest cost";
    number("patience", default, POSITIVE, help)
}

const POSITIVE: Accepts = Accepts::Count(1, u32::MAX as u64);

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
const SWAPS: Parameter = Parameter { default: Some("swap"), ..MOVES };
const DEPTH: Parameter = number(
    "depth",
    "20",
    Accepts::Count(0, u32::MAX as u64),
    "the depth of the deepest nodes visited",
);
const WIDTH: Parameter = number("width", "10", POSITIVE, "how many nodes of each level are kept");
const HEURISTIC: Parameter = Parameter {
    only_on: Some(Tiles),
    ..words(
        "heuristic",
        &["manhattan", "misplaced"],
        "add up the tiles' distances from home, or count the tiles away from home",
    )
};
const TRIES: Parameter = number(
    "tries",
    "500",
    Accepts::Count(1, 1_000_000),
    "restart after this many moves in a row fail to help",
);
const TEMPERATURE: Parameter =
    number("temperature", "1", Accepts::Real(0.0, 1e9), "the temperature at the start of a climb");
const COOLING: Parameter = number(
    "cooling",
    "0.99999",
    Accepts::Real(0.0, 1.0),
    "each step multiplies the temperature by this",
);
const FROZEN: Parameter =
    number("frozen", "0.3", Accepts::Real(0.0, 1e9), "restart at this temperature");
const TENURE: Parameter = number(
    "tenure",
    "10",
    Accepts::Count(0, 10_000),
    "for how many steps a move may not be undone",
);
const POPULATION: Parameter =
    number("population", "100", Accepts::Count(2, 100_000), "the number of states in a generation");
const MUTATION: Parameter = number(
    "mutation",
    "0.8",
    Accepts::Real(0.0, 1.0),
    "the probability that a child makes a random move",
);
const VARIABLE: Parameter = words(
    "variable",
    &["mrv", "first"],
    "take the variable with the fewest values left, or the first",
);
const VALUES: Parameter =
    words("values", &["ascending", "lcv"], "try the lowest value first, or the least constraining");
const INFERENCE: Parameter = words(
    "inference",
    &["forward", "none", "ac3"],
    "prune the neighbours' values, none, or until every arc is consistent",
);
const VECTORS: Parameter = words(
    "vectors",
    &["widest", "avx512", "avx2", "sse4.2", "sse2", "neon", "plain"],
    "the instructions to work with, which change the speed and nothing else",
);
