use exercises::hill_climb;
use hillclimb::problems::{Moves, SudokuLandscape, SudokuMove, SudokuState};
use hillclimb::{Event, Landscape, Random, Stop};

fn example() -> SudokuLandscape {
    SudokuLandscape::new("24...3....4...31".parse().unwrap(), Moves::Cell)
}

/// The states shown to the observer, and the one returned.
fn climb(seed: u64) -> (Vec<(SudokuState, Event<SudokuMove>)>, SudokuState) {
    let (sudoku, mut steps) = (example(), Vec::new());
    let mut record = |state: &SudokuState, event| {
        steps.push((state.clone(), event));
        if steps.len() < 100_000 { Ok(()) } else { Err(Stop::NodeLimit) }
    };
    let end = hill_climb(
        &sudoku,
        sudoku.state(&[1; 10]).unwrap(),
        &mut Random::seeded(seed),
        &mut record,
    );
    (steps, end)
}

#[test]
fn it_ends_at_the_solution() {
    for seed in 0..10 {
        assert_eq!(
            example().grid(&climb(seed).1).to_string(),
            "2413132431424231",
            "Most climbs get stuck. Restart from `random_state` until the cost is 0."
        );
    }
}

#[test]
fn each_step_is_a_best_move_or_a_due_restart() {
    let (sudoku, (steps, _)) = (example(), climb(1));
    assert!(
        steps.len() > 1 && steps[0].1 == Event::Start,
        "Show the observer the start, and then every state chosen."
    );
    for pair in steps.windows(2) {
        let [(before, _), (after, event)] = pair else { unreachable!() };
        let best = sudoku.moves(before).map(|step| sudoku.change(before, step)).min().unwrap();
        let change = sudoku.cost(after) as i64 - sudoku.cost(before) as i64;
        if *event == Event::Restart {
            assert!(
                best >= 0,
                "It restarted at {:?}, where a move would still have helped.",
                before.vector()
            );
        } else {
            assert!(
                best < 0,
                "It moved on from {:?}, where no move helps: that calls for a restart.",
                before.vector()
            );
            assert_eq!(
                change,
                best,
                "From {:?} there is a better move: score them all before choosing.",
                before.vector()
            );
        }
    }
}
