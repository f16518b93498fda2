//! Steepest descent and random restarts on sudoku.

use board::{Geometry, Grid};
use hillclimb::problems::{Moves, StateError, SudokuLandscape, SudokuState};
use hillclimb::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

fn example(moves: Moves) -> SudokuLandscape {
    SudokuLandscape::new("24...3....4...31".parse().unwrap(), moves)
}

#[rstest]
fn every_seed_ends_at_the_one_solution(#[values(Moves::Cell, Moves::Swap)] moves: Moves) {
    let sudoku = example(moves);
    for seed in 0..200 {
        let mut random = Random::seeded(seed);
        let end = hill_climb(&sudoku, sudoku.random_state(&mut random), &mut random, &mut ());
        assert_eq!(sudoku.grid(&end).to_string(), "2413132431424231");
    }
}

#[test]
fn about_six_climbs_in_a_hundred_succeed() {
    let (sudoku, mut random) = (example(Moves::Cell), Random::seeded(1));
    let climber = SteepestDescent::default();
    let mut climb =
        || climber.climb(&sudoku, sudoku.random_state(&mut random), &mut random, &mut ());
    let successes = (0..10_000).filter(|_| sudoku.cost(&climb().unwrap()) == 0).count();
    assert!((500..700).contains(&successes), "{successes}");
}

/// A walk to the right, down stairs whose treads take three sideways moves to cross.
struct Stairs;

impl Landscape for Stairs {
    type State = u64;
    type Move = ();

    fn random_state(&self, _: &mut Random) -> u64 {
        0
    }
    fn cost(&self, place: &u64) -> u64 {
        3 - place / 4
    }
    fn moves(&self, _: &u64) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }
    fn apply(&self, place: &mut u64, (): ()) {
        *place += 1;
    }
}

#[rstest]
#[case(0, 0)]
#[case(2, 2)]
#[case(3, 12)]
fn the_ration_of_sideways_moves_is_renewed_by_each_gain(#[case] sideways: u64, #[case] end: u64) {
    assert_eq!(
        SteepestDescent { sideways }.climb(&Stairs, 0, &mut Random::seeded(1), &mut ()),
        Ok(end)
    );
}

#[test]
fn a_stopped_search_returns_the_best_state_that_it_showed() {
    let sudoku = SudokuLandscape::new(Grid::empty(Geometry::classic()), Moves::Cell);
    let mut random = Random::seeded(3);
    let mut costs = Vec::new();
    let mut observer = |state: &SudokuState, _event| {
        if costs.len() == 200 {
            return Err(Stop::NodeLimit);
        }
        costs.push(sudoku.cost(state));
        Ok(())
    };
    let end = hill_climb(&sudoku, sudoku.random_state(&mut random), &mut random, &mut observer);
    assert_eq!(Some(&sudoku.cost(&end)), costs.iter().min());
}

#[test]
fn a_start_that_does_not_fit_is_refused() {
    let error = example(Moves::Cell).state(&[1, 1, 1, 1, 5, 1, 1, 1, 1, 1]).unwrap_err();
    assert_eq!(error, StateError::Range { found: 5, highest: 4 });
    let error = example(Moves::Swap).state(&[1; 10]).unwrap_err();
    assert!(error.to_string().starts_with("box 2 does not hold every value once"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_change_of_a_move_agrees_with_a_recount_and_givens_stay(
        seed: u64, height in 2..4usize, width in 2..4usize, diagonal: bool, swap: bool,
    ) {
        let plain = Geometry::with_boxes(height, width).unwrap();
        let geometry = if diagonal { plain.with_diagonals() } else { plain };
        let mut random = Random::seeded(seed);
        let mut puzzle = Grid::empty(geometry);
        for _ in 0..geometry.side() {
            let value = geometry.value(random.below(geometry.side()) + 1);
            puzzle.set(*random.pick(geometry.cells()).unwrap(), value);
        }
        let sudoku = SudokuLandscape::new(puzzle.clone(), if swap { Moves::Swap } else { Moves::Cell });
        let mut state = sudoku.random_state(&mut random);
        for _ in 0..50 {
            let step = sudoku.random_move(&state, &mut random).unwrap();
            let (before, change) = (sudoku.grid(&state), sudoku.change(&state, step));
            sudoku.apply(&mut state, step);
            let after = sudoku.grid(&state);
            prop_assert_ne!(&before, &after);
            prop_assert_eq!(change, after.conflicts() as i64 - before.conflicts() as i64);
            prop_assert_eq!(sudoku.cost(&state), after.conflicts() as u64);
            prop_assert!(puzzle.filled().all(|(cell, given)| after[cell] == Some(given)));
        }
    }
}
