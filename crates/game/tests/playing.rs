//! The rules of play, and the generator.

use board::{Cell, Geometry, Grid, Value};
use deduce::{Band, Deductions, Strength};
use game::*;
use rstest::rstest;

fn at(row: usize, column: usize) -> Cell {
    Geometry::with_side(4).unwrap().cell(row - 1, column - 1).unwrap()
}

fn value(number: usize) -> Value {
    Value::new(number).unwrap()
}

fn game(line: &str) -> Game {
    Game::new(line.parse().unwrap())
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = game("24...3....4...31");
    assert_eq!(game.add(at(1, 1), value(4)), Err(MoveError::Occupied(at(1, 1), value(2))));
    assert_eq!(game.write(at(1, 1), value(1)), Err(MoveError::Fixed(at(1, 1))));
    assert_eq!(game.erase(at(1, 1)), Err(MoveError::Fixed(at(1, 1))));
    assert_eq!(game.erase(at(1, 3)), Err(MoveError::Empty(at(1, 3))));
    assert_eq!(
        game.add(at(1, 3), value(3)).unwrap_err().to_string(),
        "that is illegal: r4c3 in the same column already holds 3"
    );
    assert_eq!((game.undo(), game.grid()), (None, game.puzzle()));
}

#[test]
fn undo_takes_back_writes_and_erasures_in_turn() {
    let mut game = game("................");
    game.add(at(1, 1), value(1)).unwrap();
    game.write(at(1, 1), value(2)).unwrap();
    game.erase(at(1, 1)).unwrap();
    let undone = [(); 3].map(|()| game.undo().and_then(|cell| game.grid()[cell]));
    assert_eq!(undone, [Value::new(2), Value::new(1), None]);
}

#[test]
fn a_wrong_entry_is_pointed_out_before_any_hint() {
    let mut game = game("24...3....4...31");
    game.add(at(2, 3), value(1)).unwrap();
    assert_eq!(game.hint(Strength::Move).unwrap().unwrap().cells, [at(2, 3)]);
}

#[rstest]
fn any_of_several_solutions_wins(#[values("1234341221434321", "4321214334121234")] solution: &str) {
    let mut game = game("................");
    for (cell, value) in solution.parse::<Grid>().unwrap().filled() {
        assert!(
            !game.is_solved()
                && !game.hint(Strength::Place).unwrap().unwrap().text.contains("wrong")
        );
        game.add(cell, value).unwrap();
    }
    assert!(game.is_solved() && game.hint(Strength::Place) == Ok(None));
}

#[rstest]
fn a_new_puzzle_is_unique_and_in_its_band(
    #[values(Band::Easy, Band::Medium, Band::Hard, Band::Expert)] band: Band,
    #[values(Geometry::classic(), Geometry::classic().with_diagonals(), Geometry::with_boxes(4, 2).unwrap())]
    geometry: Geometry,
) {
    let mut generator = Generator::new(geometry).unwrap();
    (generator.band, generator.symmetry) = (Some(band), Symmetry::Rotational);
    let puzzle = generator.puzzle(1, 0).unwrap();
    let answer = answer(&puzzle).unwrap();
    assert!(answer.is_unique);
    assert_eq!(Deductions::new(&puzzle, &answer).rating().band(), band);
    let pattern = geometry.cells().iter().map(|&cell| puzzle[cell].is_some());
    assert!(pattern.clone().eq(pattern.rev()));
}

#[test]
fn without_a_band_no_given_is_spare() {
    let generator = Generator::new(Geometry::classic()).unwrap();
    let puzzle = generator.puzzle(5, 3).unwrap();
    assert!(answer(&puzzle).unwrap().is_unique);
    assert_eq!(generator.puzzle(5, 3).as_ref(), Ok(&puzzle));
    assert_ne!(generator.puzzle(6, 2).as_ref(), Ok(&puzzle));
    for (cell, _) in puzzle.filled() {
        let mut sparser = puzzle.clone();
        sparser.set(cell, None);
        assert!(!answer(&sparser).unwrap().is_unique);
    }
}

#[test]
fn a_request_that_cannot_be_met_ends() {
    let mut generator = Generator::new(Geometry::with_side(4).unwrap()).unwrap();
    generator.band = Some(Band::Expert);
    assert!(matches!(generator.puzzle(1, 0), Err(GenerateError::OutOfReach { .. })));
    assert_eq!(
        Generator::new(Geometry::with_side(25).unwrap()).unwrap_err(),
        GenerateError::TooLarge
    );
}
