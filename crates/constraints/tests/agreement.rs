//! The three solvers against known counts and against brute force.

use board::{Geometry, Grid};
use constraints::problems::{Colouring, QueensCsp, SudokuCover, SudokuCsp};
use constraints::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

fn every_backtrack() -> impl Iterator<Item = Backtrack> {
    let orders = [VariableOrder::First, VariableOrder::FewestValues].into_iter();
    let orders =
        orders.flat_map(|it| [(it, ValueOrder::Ascending), (it, ValueOrder::LeastConstraining)]);
    orders.flat_map(|(variables, values)| {
        [Inference::None, Inference::Forward, Inference::Ac3].map(|inference| Backtrack {
            variables,
            values,
            inference,
        })
    })
}

#[rstest]
#[case("................", false, 288)]
#[case("................", true, 48)]
#[case("2413132431424231", false, 1)]
#[case("2213132431424231", false, 0)]
#[case("11..............", false, 0)]
fn all_count_small_sudoku_alike(#[case] line: &str, #[case] diagonal: bool, #[case] count: u64) {
    let plain = Geometry::with_side(4).unwrap();
    let puzzle =
        Grid::from_line(line, if diagonal { plain.with_diagonals() } else { plain }).unwrap();
    let (csp, sudoku) = (SudokuCsp::new(puzzle.clone()), SudokuCover::new(puzzle));
    assert!(
        every_backtrack().all(|solver| solver.solve(&csp, 999, &mut ()).unwrap().count == count)
    );
    assert_eq!(dancing_links(sudoku.cover(), 999, &mut ()).unwrap().count, count);
    assert_eq!(sat(&Formula::from(sudoku.cover()), 999, &mut ()).unwrap().count, count);
}

#[test]
fn every_switch_counts_the_queens_right() {
    for solver in every_backtrack() {
        let counts =
            (1..=7).map(|size| solver.solve(&QueensCsp::new(size), 999, &mut ()).unwrap().count);
        assert!(counts.eq([1, 0, 0, 2, 10, 4, 40]), "{solver:?}");
    }
}

#[test]
fn more_inference_takes_fewer_assignments() {
    let assignments = |inference| {
        let mut count = 0;
        let solver =
            Backtrack { variables: VariableOrder::First, inference, ..Backtrack::default() };
        let mut observer = |event: Event<'_>| {
            count += u32::from(matches!(event, Event::Assign { .. }));
            Ok(())
        };
        solver.solve(&QueensCsp::new(8), 1, &mut observer).unwrap();
        count
    };
    assert_eq!(
        [Inference::None, Inference::Forward, Inference::Ac3].map(assignments),
        [113, 88, 20]
    );
}

#[test]
fn a_long_chain_of_regions_does_not_overflow_the_stack() {
    let mut map = Colouring::new(2);
    (0..20_000).for_each(|region| map.add_border(&region.to_string(), &(region + 1).to_string()));
    let solver = Backtrack { variables: VariableOrder::First, ..Backtrack::default() };
    assert_eq!(solver.solve(&map, 9, &mut ()).unwrap().count, 2);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn exact_covers_are_counted_as_by_trying_every_subset(options in prop::collection::vec(1..64u32, 0..11)) {
        let mut cover = ExactCover::new(6);
        options.iter().for_each(|bits| cover.add_option((0..6).filter(|item| bits >> item & 1 == 1)));
        let is_exact = |subset: &u32| {
            let chosen = || (0..options.len()).filter(|option| subset >> option & 1 == 1);
            (0..6).all(|item| chosen().filter(|&option| options[option] >> item & 1 == 1).count() == 1)
        };
        let count = (0..1 << options.len()).filter(is_exact).count() as u64;
        prop_assert_eq!(dancing_links(&cover, 9999, &mut ()).unwrap().count, count);
        prop_assert_eq!(sat(&Formula::from(&cover), 9999, &mut ()).unwrap().count, count);
    }

    #[test]
    fn colourings_are_counted_as_by_trying_them_all(borders in prop::collection::vec((0..6u32, 0..6u32), 0..9)) {
        let mut map = Colouring::new(3);
        (0..6).for_each(|region| _ = map.add_region(&region.to_string()));
        borders.iter().for_each(|(one, other)| map.add_border(&one.to_string(), &other.to_string()));
        let colour = |colouring: u32, region: u32| colouring / 3_u32.pow(region) % 3;
        let count = (0..729).filter(|&it| borders.iter().all(|&(one, other)| colour(it, one) != colour(it, other))).count();
        for solver in every_backtrack() {
            prop_assert_eq!(solver.solve(&map, 999, &mut ()).unwrap().count, count as u64);
        }
    }
}
