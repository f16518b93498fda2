//! Every kind of vector that this machine has, against dancing links.

use std::ops::ControlFlow::{Break, Continue};

use board::{Geometry, Grid, is_solution};
use constraints::dancing_links;
use constraints::problems::SudokuCover;
use fast::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rstest::rstest;

/// Puzzles with no, one and many solutions, and some with clashing givens.
fn puzzles(count: usize) -> Vec<Line> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(count as u64);
    let geometry = Geometry::classic();
    let mut puzzle = || {
        let mut grid = Grid::empty(geometry);
        for _ in 0..random.random_range(20..32) {
            let cell = *geometry.cells().choose(&mut random).unwrap();
            let values =
                if random.random_ratio(1, 200) { geometry.values() } else { grid.candidates(cell) };
            grid.set(cell, values.iter().choose(&mut random));
        }
        let sudoku = SudokuCover::new(grid.clone());
        let first = dancing_links(sudoku.cover(), 1, &mut ()).unwrap().first.unwrap_or_default();
        to_line(&sudoku.grid(&first[..random.random_range(0..=first.len())])).unwrap()
    };
    (0..count).map(|_| puzzle()).collect()
}

#[rstest]
fn every_path_counts_as_dancing_links_does(
    #[values(0, 1, 7, 15, 16, 17, 33, 600)] size: usize,
    #[values(1, 2, 30)] limit: u64,
) {
    let lines = puzzles(size);
    let count = |line| {
        dancing_links(SudokuCover::new(from_line(line)).cover(), limit, &mut ()).unwrap().count
    };
    let wanted: Vec<u64> = lines.iter().map(count).collect();
    for vectors in Vectors::available() {
        let verdicts: Vec<Verdict> =
            vectors.solve(&lines, limit).into_iter().map(Option::unwrap).collect();
        assert_eq!(verdicts.iter().map(|it| it.count).collect::<Vec<_>>(), wanted, "{vectors}");
        for (line, verdict) in lines.iter().zip(verdicts).filter(|(_, it)| it.count > 0) {
            assert!(is_solution(&from_line(&verdict.solution), &from_line(line)));
        }
    }
}

#[test]
fn the_first_solution_depends_on_neither_the_path_nor_the_company() {
    let lines = puzzles(300);
    let wanted: Vec<_> =
        lines.iter().map(|line| Vectors::widest().solve_alone(line, 1, |_| Continue(()))).collect();
    for vectors in Vectors::available() {
        for size in [1, 5, 300] {
            assert_eq!(
                lines.chunks(size).flat_map(|it| vectors.solve(it, 1)).collect::<Vec<_>>(),
                wanted,
                "{vectors}"
            );
        }
    }
}

#[test]
fn a_refused_guess_leaves_the_puzzle_undecided() {
    assert_eq!(Vectors::widest().solve_alone(&[b'.'; 81], 1, |_| Break(())), None);
}

#[test]
fn only_a_plain_9x9_has_a_line() {
    assert_eq!(to_line(&Grid::empty(Geometry::classic())), Some([b'.'; 81]));
    assert_eq!(to_line(&Grid::empty(Geometry::classic().with_diagonals())), None);
}

#[test]
fn every_path_shows_the_same_events_and_ends_each_guess_once() {
    let events = |vectors: Vectors, line| {
        let mut events = Vec::new();
        let verdict = vectors.solve_alone(line, 50, |event| {
            events.push(event);
            Continue(())
        });
        (events, verdict.unwrap().count)
    };
    let lines = puzzles(100);
    for line in &lines {
        let (wanted, count) = events(Vectors::widest(), line);
        let guesses = wanted.iter().filter(|it| matches!(it, Event::Guess { .. })).count();
        let solutions = wanted.iter().filter(|it| matches!(it, Event::Solution(_))).count();
        assert_eq!(solutions as u64, count);
        // A binary tree that is searched to its end has one more leaf than it has forks.
        assert!(count == 50 || wanted.len() == 2 * guesses + 1);
        assert!(Vectors::available().into_iter().all(|it| events(it, line).0 == wanted));
    }
}

#[test]
fn every_kind_that_works_here_is_found_by_a_name_of_its_own() {
    let names: Vec<String> = Vectors::available().iter().map(Vectors::to_string).collect();
    for (nth, name) in names.iter().enumerate() {
        assert_eq!(&Vectors::named(name).unwrap().to_string(), name);
        assert!(!names[..nth].contains(name));
    }
    assert_eq!(names.last().unwrap(), "plain");
    assert!(Vectors::named("mmx").is_none());
}
