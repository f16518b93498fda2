use exercises::AStar;
use search::problems::{Maze, Route};
use search::{BestCosts, Counter, Searcher};

/// The cost of the path found, and the nodes visited.
fn solve<N: search::SearchNode + Eq + std::hash::Hash>(root: N) -> (Option<u64>, u64) {
    let mut counter = Counter::up_to(1000);
    let answer = <AStar as Default>::default().search(root, BestCosts::new(), &mut counter);
    let path = answer.expect("It went round in circles: ask `reached.admit` about each child.");
    (path.map(|path| path.cost()), counter.nodes())
}

#[test]
fn a_goal_counts_only_when_it_leaves_the_frontier() {
    let route = Route::new(&[("A", "C", 9), ("A", "B", 1), ("B", "C", 1)], "A", "C").unwrap();
    assert_eq!(
        solve(route.root()).0,
        Some(2),
        "9 is the first path to be generated, not the first to leave the frontier."
    );
}

#[test]
fn the_cost_so_far_counts() {
    let maze: Maze = "S9G\n.#.\n...".parse().unwrap();
    assert_eq!(
        solve(maze.root()).0,
        Some(6),
        "10 is the greedy path: order by g + h, not by h alone."
    );
}

#[test]
fn the_estimate_counts() {
    let maze: Maze = ".....S.....G".parse().unwrap();
    assert_eq!(
        solve(maze.root()),
        (Some(6), 7),
        "More nodes mean that it also searched away from the goal: order by g + h, not by g alone."
    );
}
