//! Every complete solver gives the same verdicts and counts, and none of the defaults stalls.

use board::{Geometry, Grid, is_solution};
use formats::Problem;
use hillclimb::Random;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;
use solvers::*;

const COMPLETE: [&str; 12] = [
    "dlx",
    "sat",
    "portfolio",
    "backtrack",
    "backtrack:variable=first,values=lcv,inference=ac3",
    "backtrack:inference=none",
    "dfs",
    "dfs:branch=fewest",
    "bfs:branch=fewest",
    "iddfs:branch=fewest",
    "astar:branch=fewest",
    "idastar:branch=fewest",
];

/// Legal moves at random, which leave no, one or many solutions.
fn scatter(geometry: Geometry, tries: usize, random: &mut Random) -> Grid {
    let mut grid = Grid::empty(geometry);
    for _ in 0..tries {
        let cell = *random.pick(geometry.cells()).unwrap();
        let candidates: Vec<_> = grid.candidates(cell).iter().collect();
        grid.set(cell, random.pick(&candidates).copied());
    }
    grid
}

/// The same 9×9 with other labels, its rows and columns in another order, and perhaps turned.
fn disguise(puzzle: &Grid, random: &mut Random) -> Grid {
    let shuffled = |random: &mut Random, count: usize| {
        let mut order: Vec<usize> = (0..count).collect();
        random.shuffle(&mut order);
        order
    };
    let [rows, columns] = [(); 2].map(|()| {
        let bands = shuffled(random, 3).into_iter();
        bands
            .flat_map(|band| shuffled(random, 3).into_iter().map(move |it| band * 3 + it))
            .collect::<Vec<_>>()
    });
    let (labels, turned, geometry) = (shuffled(random, 9), random.chance(0.5), puzzle.geometry());
    let mut grid = Grid::empty(geometry);
    for (cell, value) in puzzle.filled() {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let cell = if turned { geometry.cell(column, row) } else { geometry.cell(row, column) };
        grid.set(cell.unwrap(), geometry.value(labels[value.index()] + 1));
    }
    grid
}

fn counting_to(limit: u64) -> Settings {
    let mut settings = Settings::default();
    settings.count_to = Some(limit);
    settings
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 150, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn complete_solvers_agree_in_every_geometry(
        (height, width, tries) in prop::sample::select(vec![(2, 2, 3), (2, 2, 5), (2, 3, 10), (3, 2, 11)]),
        diagonal: bool,
        seed: u64,
    ) {
        let plain = Geometry::with_boxes(height, width).unwrap();
        let puzzle = scatter(if diagonal { plain.with_diagonals() } else { plain }, tries, &mut Random::seeded(seed));
        let problem = Problem::Sudoku(puzzle.clone());
        let mut counts = Vec::new();
        for solver in COMPLETE.map(|name| name.parse::<Solver>().unwrap()) {
            let count = solver.run(&problem, &counting_to(40)).unwrap().solutions.unwrap();
            match solver.run(&problem, &Settings::default()).unwrap().solution {
                Some(Solution::Grid(grid)) => prop_assert!(count > 0 && is_solution(&grid, &puzzle), "{}", solver),
                other => prop_assert_eq!((other, count), (None, 0), "{}", solver),
            }
            counts.push(count);
        }
        prop_assert!(counts.iter().all(|&count| count == counts[0]), "{:?}", counts);
    }
}

#[rstest]
#[case::no_solution(
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    0
)]
#[case::many(
    ".....6....59.....82....8....45........3........6..3.54...325..6..................",
    2
)]
#[case::worst_order(
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
    1
)]
fn the_default_solver_needs_few_nodes_on_a_trap_in_any_disguise(
    #[case] line: &str,
    #[case] count: u64,
) {
    let (puzzle, mut random, mut settings) =
        (line.parse().unwrap(), Random::seeded(1), counting_to(2));
    settings.max_nodes = Some(20_000);
    for _ in 0..100 {
        let problem = Problem::Sudoku(disguise(&puzzle, &mut random));
        assert_eq!(
            Solver::to_count(&problem).run(&problem, &settings).unwrap().solutions,
            Some(count),
            "{problem}"
        );
    }
}

#[rstest]
fn queens_are_counted_by_tree_search_and_by_backtracking(
    #[values("dfs", "iddfs", "backtrack")] name: &str,
) {
    let report = name.parse::<Solver>().unwrap().run(&Problem::Queens(8), &counting_to(1000));
    assert_eq!(report.unwrap().solutions, Some(92));
}

#[rstest]
fn a_count_that_gives_up_is_no_count(
    #[values("dfs", "dlx", "sat", "portfolio", "backtrack", "beam:width=1")] name: &str,
) {
    let mut settings = counting_to(1_000_000);
    settings.max_nodes = Some(50);
    let report = name
        .parse::<Solver>()
        .unwrap()
        .run(&Problem::Sudoku(Grid::empty(Geometry::classic())), &settings)
        .unwrap();
    assert_eq!((report.outcome, report.solutions), (Outcome::GaveUp, None));
}
