//! Depth-first and breadth-first search on sudoku and buckets.

use board::{Grid, is_solution};
use rstest::rstest;
use search::problems::{Branch, Buckets, SudokuNode};
use search::*;

const NINE: &str =
    ".265.4....8...9.....7.8...5...4...7.3.9...4.6.6...3...6...7.1.....9...3....2.865.";

fn sudoku(line: &str, branch: Branch) -> SudokuNode {
    SudokuNode::new(line.parse().unwrap(), branch)
}

/// Whether a checked solution was found, the nodes, and the peak frontier.
fn measure(searcher: impl Searcher, root: SudokuNode) -> (bool, u64, usize) {
    let puzzle: Grid = root.grid().clone();
    let mut counter = Counter::default();
    let path = searcher.search(root, AllowRepeats, &mut counter).unwrap();
    assert!(path.iter().all(|path| is_solution(path.node().grid(), &puzzle)));
    (path.is_some(), counter.nodes(), counter.peak_frontier())
}

#[test]
fn the_root_has_a_child_for_each_candidate_and_stays_as_it_was() {
    let root = sudoku(NINE, Branch::First);
    let children: Vec<String> = root.expand().iter().map(ToString::to_string).collect();
    assert_eq!(children, [NINE.replacen('.', "1", 1), NINE.replacen('.', "9", 1)]);
    assert_eq!(root.to_string(), NINE);
}

#[test]
fn breadth_first_needs_a_far_larger_frontier_than_depth_first() {
    assert_eq!(measure(BreadthFirst, sudoku(NINE, Branch::First)), (true, 25_593, 3_370));
    assert_eq!(measure(DepthFirst::default(), sudoku(NINE, Branch::First)), (true, 13_707, 23));
}

#[test]
fn without_a_solution_both_visit_the_whole_tree() {
    let root = sudoku(&NINE.replacen('.', "1", 1), Branch::First);
    assert_eq!(measure(BreadthFirst, root.clone()), (false, 9_421, 1_236));
    assert_eq!(measure(DepthFirst::default(), root), (false, 9_421, 17));
}

#[test]
fn branching_on_the_fewest_options_shrinks_the_tree() {
    let (solved, nodes, _) = measure(DepthFirst::default(), sudoku(NINE, Branch::Fewest));
    assert!(solved && nodes < 200, "{nodes} nodes");
}

#[test]
fn fewest_sees_a_value_with_one_place_in_a_group() {
    // Every blank has two candidates or more, but the 1 of row 1 can only go in r1c1.
    let children = sudoku("......1..1......", Branch::Fewest).expand();
    assert_eq!(children, [sudoku("1.....1..1......", Branch::Fewest)]);
}

#[rstest]
fn a_full_grid_with_a_clash_is_no_goal(#[values(Branch::First, Branch::Fewest)] branch: Branch) {
    assert_eq!(measure(DepthFirst::default(), sudoku("1134341221434321", branch)), (false, 1, 1));
}

#[test]
fn buckets_children_come_in_a_fixed_order_without_idle_moves() {
    let full_first = Buckets::new([5, 3], 4).root().expand()[0];
    let moves: Vec<_> = full_first.expand().iter().map(|it| full_first.move_to(it)).collect();
    assert_eq!(moves, [Some("empty 1"), Some("fill 2"), Some("pour 1 into 2")]);
}

#[test]
fn depth_first_circles_on_buckets_and_its_long_path_drops_safely() {
    let root = Buckets::new([5, 3], 4).root();
    let result = DepthFirst::default().search(root, AllowRepeats, &mut Counter::up_to(500_000));
    assert_eq!(result.unwrap_err(), Stop::NodeLimit);
}

#[test]
fn the_largest_buckets_do_not_overflow() {
    let root = Buckets::new([u32::MAX; 2], 1).root();
    assert!(BreadthFirst.search(root, ReachedStates::new(), &mut ()).unwrap().is_none());
}
