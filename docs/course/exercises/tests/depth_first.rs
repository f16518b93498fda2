use exercises::DepthFirst;
use search::problems::{Branch, Buckets, SudokuNode};
use search::{AllowRepeats, Counter, ReachedStates, Searcher, Stop};

#[test]
fn it_takes_the_newest_node_first() {
    let root = SudokuNode::new(".".repeat(16).parse().unwrap(), Branch::First);
    let mut counter = Counter::up_to(10_000);
    let path = DepthFirst::default().search(root, AllowRepeats, &mut counter).unwrap();
    assert!(path.is_some(), "An empty grid has solutions. Are the children pushed?");
    assert_eq!(
        counter.nodes(),
        17,
        "Thousands mean a queue in place of a stack. 16 means that the goal is tested before `observer.visit`."
    );
}

#[test]
fn it_ends_without_a_path_when_there_is_none() {
    let mut counter = Counter::up_to(1000);
    let answer = DepthFirst::default().search(
        Buckets::new([6, 4], 3).root(),
        ReachedStates::new(),
        &mut counter,
    );
    assert!(
        matches!(answer, Ok(None)),
        "It went round in circles: ask `reached.admit` about each child."
    );
    assert_eq!(
        counter.nodes(),
        10,
        "There are 10 states. One more means that `reached` was not told of the root."
    );
}

#[test]
fn it_stops_when_the_observer_says_so() {
    let answer = DepthFirst::default().search(
        Buckets::new([5, 3], 4).root(),
        ReachedStates::new(),
        &mut Counter::up_to(2),
    );
    assert_eq!(answer.err(), Some(Stop::NodeLimit), "Pass on the observer's error with `?`.");
}
