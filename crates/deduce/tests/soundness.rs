//! No deduction ever contradicts the solution, and every technique gets its turn.

use std::collections::BTreeSet;

use board::{Geometry, Grid};
use constraints::dancing_links;
use constraints::problems::SudokuCover;
use deduce::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};

fn answer(puzzle: &Grid) -> Option<Answer> {
    let sudoku = SudokuCover::new(puzzle.clone());
    let found = dancing_links(sudoku.cover(), 2, &mut ()).unwrap();
    Some(Answer { solution: sudoku.grid(&found.first?), is_unique: found.count == 1 })
}

/// A puzzle with no spare given, less `extra` more, which gives it several solutions.
fn puzzle(geometry: Geometry, seed: u64, extra: usize) -> (Grid, Answer) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut cells = geometry.cells().to_vec();
    let mut grid = loop {
        cells.shuffle(&mut random);
        let mut grid = Grid::empty(geometry);
        for &cell in &cells[..geometry.side()] {
            grid.set(cell, grid.candidates(cell).iter().choose(&mut random));
        }
        if let Some(answer) = answer(&grid) {
            break answer.solution;
        }
    };
    cells.shuffle(&mut random);
    for &cell in &cells {
        let given = grid[cell];
        grid.set(cell, None);
        grid.set(cell, given.filter(|_| !answer(&grid).unwrap().is_unique));
    }
    grid.clone().filled().take(extra).for_each(|(cell, _)| grid.set(cell, None));
    let answer = answer(&grid).unwrap();
    (grid, answer)
}

/// The techniques used, after checking every step against the solution.
fn checked_techniques(puzzle: &Grid, answer: &Answer) -> BTreeSet<String> {
    let mut deductions = Deductions::new(puzzle, answer);
    let names = deductions.by_ref().map(|step| {
        assert!(
            step.places.is_none_or(|(cell, value)| answer.solution[cell] == Some(value)),
            "{puzzle:?}: {step}"
        );
        assert!(
            step.removes.iter().all(|&(cell, value)| answer.solution[cell] != Some(value)),
            "{puzzle:?}: {step}"
        );
        step.technique.to_string()
    });
    let names = names.collect();
    assert_eq!(deductions.grid(), &answer.solution);
    names
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 300, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_deduction_removes_a_value_of_the_solution(
        (height, width) in prop::sample::select(vec![(2, 2), (2, 3), (3, 2), (2, 4), (3, 3)]),
        diagonal in prop::bool::weighted(0.3), seed: u64, extra in 0..2usize,
    ) {
        let plain = Geometry::with_boxes(height, width).unwrap();
        let (puzzle, answer) = puzzle(if diagonal { plain.with_diagonals() } else { plain }, seed, extra);
        let used = checked_techniques(&puzzle, &answer);
        prop_assert!(answer.is_unique || used.contains("guess") && !used.contains("unique rectangle"));
    }
}

#[test]
fn every_technique_is_used_soundly_on_some_puzzle() {
    let lines = include_str!("techniques.txt").lines().filter(|line| !line.starts_with('#'));
    for (line, name) in lines.map(|line| line.split_once(' ').unwrap()) {
        let puzzle: Grid = line.parse().unwrap();
        assert!(checked_techniques(&puzzle, &answer(&puzzle).unwrap()).contains(name), "{name}");
    }
}

#[test]
fn a_rating_within_a_band_agrees_with_the_full_rating() {
    for (puzzle, answer) in (0..40).map(|seed| puzzle(Geometry::classic(), seed, 0)) {
        let rating = Deductions::new(&puzzle, &answer).rating();
        for band in Band::ALL {
            assert_eq!(
                Deductions::new(&puzzle, &answer).rating_within(band),
                Some(rating).filter(|it| it.band() <= band)
            );
        }
    }
}

#[test]
fn each_hint_gives_away_more() {
    let puzzle: Grid = "24...3....4...31".parse().unwrap();
    let hint = |strength| Hint::next(&puzzle, &answer(&puzzle).unwrap(), strength).unwrap().text;
    assert_eq!(hint(Strength::Place), "Look at box 1.");
    assert_eq!(hint(Strength::Technique), "To fill a cell in box 1, use: hidden single.");
    assert!(hint(Strength::Move).ends_with("So r2c1 is 1."));
}
