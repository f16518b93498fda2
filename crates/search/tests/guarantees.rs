//! What each searcher promises, checked on random graphs against Bellman and Ford's algorithm.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search::problems::{Heuristic, Maze, QueensNode, Route, RouteNode, Tiles};
use search::*;

const PLACES: [&str; 8] = ["A", "B", "C", "D", "E", "F", "G", "H"];
const GOAL: usize = 7;

type Roads = Vec<(usize, usize, u64)>;

fn distances_to_goal(roads: &Roads, cost: impl Fn(u64) -> u64) -> [Option<u64>; 8] {
    let mut distances = [None; 8];
    distances[GOAL] = Some(0);
    for _ in PLACES {
        for &(from, to, price) in roads {
            distances[from] = distances[to]
                .map(|rest| rest + cost(price))
                .into_iter()
                .chain(distances[from])
                .min();
        }
    }
    distances
}

/// One-way roads with cycles and free ones, and estimates that are admissible but not consistent.
fn maps() -> impl Strategy<Value = (Roads, Route)> {
    let roads = prop::collection::vec((0..8usize, 0..8usize, 0..6u64), 6..22);
    (roads, prop::array::uniform8(0..=2u64)).prop_map(|(mut roads, halves)| {
        roads.extend((0..8).map(|place| (place, place, 0)));
        let named: Vec<_> =
            roads.iter().map(|&(from, to, cost)| (PLACES[from], PLACES[to], cost)).collect();
        let mut route = Route::new(&named, "A", "H").unwrap();
        for (place, distance) in distances_to_goal(&roads, |cost| cost).into_iter().enumerate() {
            route.set_estimate(PLACES[place], distance.unwrap_or(20) * halves[place] / 2).unwrap();
        }
        (roads, route)
    })
}

/// The depth and cost of the answer, after checking that it is a real path to the goal.
fn walk(answer: Result<Option<Path<RouteNode<'_>>>, Stop>) -> Option<(u64, u64)> {
    let path = answer.unwrap()?;
    let nodes = path.nodes();
    assert!(nodes[0].to_string() == "A" && path.node().is_goal());
    assert!(nodes.windows(2).all(|pair| pair[0].expand().contains(pair[1])));
    assert_eq!(path.cost(), nodes.windows(2).map(|pair| pair[0].step_cost(pair[1])).sum::<u64>());
    Some((path.depth() as u64, path.cost()))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 4000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_optimal_searchers_find_a_cheapest_path((roads, route) in maps()) {
        let (root, cheapest) = (route.root(), distances_to_goal(&roads, |cost| cost)[0]);
        for answer in [
            UniformCost.search(root, BestCosts::new(), &mut ()),
            UniformCost.search(root, OwnPath, &mut ()),
            AStar.search(root, BestCosts::new(), &mut ()),
            AStar.search(root, OwnPath, &mut ()),
            IdaStar::default().search(root, OwnPath, &mut ()),
            IdaStar { order: Order::Listed }.search(root, BestCosts::new(), &mut ()),
        ] {
            prop_assert_eq!(walk(answer).map(|(_, cost)| cost), cheapest);
        }
    }

    #[test]
    fn the_level_by_level_searchers_find_a_shortest_path((roads, route) in maps()) {
        let (root, fewest) = (route.root(), distances_to_goal(&roads, |_| 1)[0]);
        for answer in [
            BreadthFirst.search(root, ReachedStates::new(), &mut ()),
            IterativeDeepening::default().search(root, OwnPath, &mut ()),
            IterativeDeepening::default().search(root, BestDepths::new(), &mut ()),
            Beam { width: 8 }.search(root, ReachedStates::new(), &mut ()),
            bidirectional(root, &mut ()),
        ] {
            prop_assert_eq!(walk(answer).map(|(depth, _)| depth), fewest);
        }
    }

    #[test]
    fn the_others_say_no_solution_only_when_there_is_none((roads, route) in maps(), limit in 0..9usize) {
        let (root, fewest) = (route.root(), distances_to_goal(&roads, |_| 1)[0]);
        prop_assert_eq!(walk(DepthFirst::default().search(root, ReachedStates::new(), &mut ())).is_some(), fewest.is_some());
        prop_assert_eq!(walk(Greedy.search(root, ReachedStates::new(), &mut ())).is_some(), fewest.is_some());

        let limited = DepthLimited { limit, order: Order::Stack };
        for answer in [limited.search(root, OwnPath, &mut ()), limited.search(root, BestDepths::new(), &mut ())] {
            match answer {
                Err(stop) => prop_assert!(stop == Stop::DepthLimit && limit < 7 && fewest.is_none_or(|it| it > limit as u64)),
                Ok(None) => prop_assert_eq!(fewest, None),
                found => prop_assert!(walk(found).unwrap().0 <= limit as u64),
            }
        }
        match (Beam { width: 1 }).search(root, ReachedStates::new(), &mut ()) {
            Err(stop) => prop_assert_eq!(stop, Stop::WidthLimit),
            answer => prop_assert_eq!(walk(answer).is_some(), fewest.is_some()),
        }
    }

    #[test]
    fn a_star_costs_what_uniform_cost_does_in_a_maze(squares in "[.#0139]{23}") {
        let squares = format!("S{squares}G");
        let maze: Maze = (0..5).map(|row| format!("{}\n", &squares[row * 5..][..5])).collect::<String>().parse().unwrap();
        let cost = |answer: Result<Option<Path<_>>, Stop>| answer.unwrap().map(|path| path.cost());
        let by_a_star = cost(AStar.search(maze.root(), BestCosts::new(), &mut ()));
        prop_assert_eq!(by_a_star, cost(UniformCost.search(maze.root(), BestCosts::new(), &mut ())));
    }

    #[test]
    fn parity_tells_which_tiles_a_search_can_solve(
        start in Just(vec![0, 1, 2, 3, 4, 5]).prop_shuffle(),
        goal in Just(vec![0, 1, 2, 3, 4, 5]).prop_shuffle(),
        width in 2..4usize,
    ) {
        let rows = |tiles: &[u16]| tiles.chunks(width).map(<[u16]>::to_vec).collect::<Vec<_>>();
        let tiles = Tiles::new(&rows(&start)).unwrap().with_goal(&rows(&goal)).unwrap();
        let path = bidirectional(tiles.root(Heuristic::Manhattan), &mut ()).unwrap();
        prop_assert_eq!(tiles.is_solvable(), path.is_some());
        prop_assert!(path.is_none_or(|path| path.cost() >= tiles.root(Heuristic::Manhattan).heuristic()));
    }
}

#[test]
fn a_set_of_states_costs_a_star_its_guarantee() {
    let route = Route::new(&[("A", "B", 1), ("A", "C", 3), ("B", "C", 1), ("C", "H", 3)], "A", "H")
        .unwrap();
    assert_eq!(walk(AStar.search(route.root(), ReachedStates::new(), &mut ())), Some((2, 6)));
    assert_eq!(walk(AStar.search(route.root(), BestCosts::new(), &mut ())), Some((3, 5)));
}

#[test]
fn eight_queens_have_92_placements() {
    let mut level = vec![QueensNode::new(8)];
    for _ in 0..8 {
        level = level.iter().flat_map(QueensNode::expand).collect();
    }
    assert!(level.len() == 92 && level.iter().all(QueensNode::is_goal));
}

#[test]
fn no_two_arrangements_of_the_eight_puzzle_share_a_number() {
    let unsolvable = Tiles::new(&[vec![2, 1, 3], vec![4, 5, 6], vec![7, 8, 0]]).unwrap();
    let (root, mut counter) = (unsolvable.root(Heuristic::Manhattan), Counter::default());
    assert!(root.number().is_some());
    assert!(BreadthFirst.search(root, ReachedStates::new(), &mut counter).unwrap().is_none());
    assert_eq!(counter.nodes(), (1..=9).product::<u64>() / 2);
}

#[test]
fn a_state_may_have_any_number() {
    #[derive(Clone, PartialEq, Eq, Hash)]
    struct Bit(usize);

    impl SearchNode for Bit {
        fn is_goal(&self) -> bool {
            false
        }

        fn expand(&self) -> Vec<Self> {
            vec![Bit(self.0.rotate_left(1)), Bit(self.0.rotate_right(1))]
        }

        fn number(&self) -> Option<usize> {
            Some(self.0)
        }
    }

    let mut counter = Counter::default();
    BreadthFirst.search(Bit(1), ReachedStates::new(), &mut counter).unwrap();
    assert_eq!(counter.nodes(), u64::from(usize::BITS));
}
