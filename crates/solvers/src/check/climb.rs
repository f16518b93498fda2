//! Checking a hill climb: each state's score, and that each step is a best move or a due restart.

use board::Grid;
use formats::Problem;
use hillclimb::Landscape;
use hillclimb::problems::{Moves, QueensLandscape, SudokuLandscape};

use super::trace::Entry;
use super::{Conflicts, Fault, Verdict, mistakes};
use crate::Solver;
use crate::run::describe::DescribedLandscape;

const NO_IMPROVEMENT: &str = "a move that is no improvement: the last state was a local minimum";

/// A recount of a state's conflicts, for a trace that does not count them our way.
type Recount<'a, S> = Option<&'a dyn Fn(&S) -> u64>;

pub(super) fn check(
    solver: &Solver,
    problem: &Problem,
    entries: &[Entry],
    conflicts: Conflicts,
) -> Result<(), Verdict> {
    match problem {
        Problem::Sudoku(puzzle) => sudoku(solver, puzzle, entries, conflicts),
        Problem::Queens(size) => {
            let queens = QueensLandscape::new(*size);
            let twice = |state: &_| 2 * queens.cost(state);
            let recount: Recount<'_, _> = match conflicts {
                Conflicts::Groups | Conflicts::Pairs | Conflicts::Peers => None,
                Conflicts::PairsTwice | Conflicts::PeersTwice => Some(&twice),
                _ => {
                    return Err(Verdict::Unreadable(
                        "queens are counted by pairs or pairs-twice".into(),
                    ));
                }
            };
            follow(solver, &queens, entries, |entry| Ok(entry.vector.clone()), recount)
        }
        other => Err(Verdict::Unreadable(format!("{} has no hill to climb", other.kind()))),
    }
}

fn sudoku(
    solver: &Solver,
    puzzle: &Grid,
    entries: &[Entry],
    conflicts: Conflicts,
) -> Result<(), Verdict> {
    let landscape = SudokuLandscape::new(puzzle.clone(), solver.moves());
    let geometry = puzzle.geometry();
    // A program may print the whole board in place of its blanks.
    let vector = |entry: &Entry| {
        if entry.vector.len() != geometry.cells().len() {
            return Ok(entry.vector.clone());
        }
        let mut grid = Grid::empty(geometry);
        geometry
            .cells()
            .iter()
            .zip(&entry.vector)
            .for_each(|(&cell, &number)| grid.set(cell, geometry.value(number)));
        match mistakes::changed_given(puzzle, &grid) {
            Some(mistake) => {
                Err(Fault::new(entry.line, "the givens as they are", grid).because(mistake))
            }
            None => Ok(puzzle.blanks().map(|cell| entry.vector[cell.index()]).collect()),
        }
    };
    let recount = |state: &_| conflicts.count(&landscape.grid(state), puzzle, true);
    let judged = follow(
        solver,
        &landscape,
        entries,
        vector,
        (conflicts != Conflicts::default()).then_some(&recount),
    );

    let Err(Verdict::Wrong(fault)) = judged else { return judged };
    let fits = |way: Conflicts, boxes| {
        let grid = |entry| Some(landscape.grid(&landscape.state(&vector(entry).ok()?).ok()?));
        entries.iter().all(|entry| {
            grid(entry).is_some_and(|grid| way.count(&grid, puzzle, boxes) == entry.conflicts)
        })
    };
    let way = |boxes| Conflicts::ALL.into_iter().map(|(way, _)| way).find(|&way| fits(way, boxes));
    let no_boxes =
        "the box is left out of the conflicts: all its scores count rows and columns only";
    let fault = match way(true) {
        _ if fits(conflicts, true) => fault,
        _ if fits(conflicts, false) => fault.because(no_boxes),
        Some(way) => fault.because(format!(
            "another way of counting, which all its scores fit: check again with --conflicts {way}"
        )),
        None if way(false).is_some() => fault.because(no_boxes),
        None => fault,
    };
    Err(fault.into())
}

fn follow<L: DescribedLandscape>(
    solver: &Solver,
    landscape: &L,
    entries: &[Entry],
    vector: impl Fn(&Entry) -> Result<Vec<usize>, Fault>,
    recount: Recount<'_, L::State>,
) -> Result<(), Verdict> {
    let climb = Climb { landscape, recount };
    let (allowed_sideways, allowed_restarts) =
        (solver.number("sideways").unwrap_or(0_u64), solver.number("restarts"));
    let (mut sideways, mut restarts) = (0, 0_u64);
    let mut near_restarts = Vec::new();
    let mut last: Option<(&Entry, L::State)> = None;
    // The best move from a state, if the climb must make one.
    let due_move = |state: &L::State, sideways: u64| {
        let cost = climb.cost(state);
        climb
            .best_move(state)
            .filter(|&(_, lowest)| lowest < cost || lowest == cost && sideways < allowed_sideways)
    };

    for entry in entries {
        let (line, vector) = (entry.line, vector(entry)?);
        let fault = |expected: String| {
            Fault::new(line, expected, format!("{vector:?} with {} conflicts", entry.conflicts))
        };
        let state = landscape
            .state_of(&vector)
            .map_err(|error| fault("a state of this problem".into()).because(error))?;
        let cost = climb.cost(&state);
        if cost != entry.conflicts {
            return Err(fault(format!("{cost} conflicts for this state"))
                .because("the conflicts are miscounted, or are those of another state")
                .into());
        }
        if let Some((before, from)) = &last {
            let from_vector = landscape.vector(from);
            let is_neighbour = climb.leads_to(from, &vector);
            let mut is_restart = false;
            match due_move(from, sideways) {
                _ if before.conflicts == 0 => {
                    return Err(fault("the end of the trace".into())
                        .because("going on after a solution")
                        .into());
                }
                Some((_, lowest))
                    if is_neighbour && cost == lowest && entry.is_restart != Some(true) =>
                {
                    sideways = if cost == before.conflicts { sideways + 1 } else { 0 };
                }
                Some((step, lowest)) => {
                    let expected = format!(
                        "a neighbour with {lowest} conflicts, such as by {}",
                        landscape.move_text(&from_vector, step)
                    );
                    let mistake = match entry.is_restart.unwrap_or(!is_neighbour) {
                        true if entry.is_restart.is_none() => {
                            "a restart before a local minimum; or a shallow copy, so that trying the neighbours changes the state"
                        }
                        true => "a restart before a local minimum",
                        false if is_neighbour => {
                            "a move that is not the best: score every neighbour before choosing"
                        }
                        false => "a move that changes more than one move may",
                    };
                    return Err(fault(expected).because(mistake).into());
                }
                None if entry.is_restart == Some(false) => {
                    return Err(fault("a restart".into()).because(NO_IMPROVEMENT).into());
                }
                None if allowed_restarts == Some(restarts) => {
                    return Err(fault("the end of the trace".into())
                        .because("one restart too many")
                        .into());
                }
                None => {
                    (is_restart, restarts, sideways) = (true, restarts + 1, 0);
                    near_restarts
                        .extend((is_neighbour && entry.is_restart.is_none()).then_some(entry));
                }
            }
            // A program may count each climb's iterations afresh, and may not count a restart.
            if let Some((earlier, now)) = before.iteration.zip(entry.iteration)
                && Some(now) != earlier.checked_add(1)
                && !(is_restart && (now <= 1 || now == earlier))
            {
                let expected = format!("iteration {}", earlier.saturating_add(1));
                return Err(Fault::new(line, expected, format!("iteration {now}"))
                    .because("a step is not printed, or is counted twice")
                    .into());
            }
        }
        last = Some((entry, state));
    }

    match last {
        // One restart may land next door by chance, but not every one.
        Some((_, state))
            if near_restarts.len() as u64 == restarts
                && solver.moves() == Moves::Cell
                && climb.chance_of_a_neighbour(&state).powf(restarts as f64) < 1e-6 =>
        {
            let Entry { line, vector, .. } = near_restarts[0];
            Err(Fault::new(*line, "a restart", format!("the neighbour {vector:?}"))
                .because(NO_IMPROVEMENT)
                .into())
        }
        Some((entry, state))
            if entry.conflicts > 0
                && (allowed_restarts != Some(restarts) || due_move(&state, sideways).is_some()) =>
        {
            Err(Fault::new(entry.line, "a further move or restart", "the end of the trace")
                .because("stopping short of a goal")
                .into())
        }
        _ => Ok(()),
    }
}

struct Climb<'a, L: DescribedLandscape> {
    landscape: &'a L,
    recount: Recount<'a, L::State>,
}

impl<L: DescribedLandscape> Climb<'_, L> {
    fn cost(&self, state: &L::State) -> u64 {
        self.recount.map_or_else(|| self.landscape.cost(state), |recount| recount(state))
    }

    fn after(&self, state: &L::State, step: L::Move) -> L::State {
        let mut neighbour = state.clone();
        self.landscape.apply(&mut neighbour, step);
        neighbour
    }

    /// A move to a best neighbour, and that neighbour's cost.
    fn best_move(&self, state: &L::State) -> Option<(L::Move, u64)> {
        let cost_after = |step| match self.recount {
            Some(recount) => recount(&self.after(state, step)),
            None => {
                self.landscape.cost(state).saturating_add_signed(self.landscape.change(state, step))
            }
        };
        self.landscape
            .moves(state)
            .map(|step| (step, cost_after(step)))
            .min_by_key(|&(_, cost)| cost)
    }

    /// How likely a random state is to differ from this one in just one variable.
    fn chance_of_a_neighbour(&self, state: &L::State) -> f64 {
        let (moves, variables) =
            (self.landscape.moves(state).count() as f64, self.landscape.variables() as f64);
        moves / (moves / variables + 1.0).powf(variables)
    }

    /// Whether one move leads to the state with this vector. It must touch the first difference.
    fn leads_to(&self, state: &L::State, vector: &[usize]) -> bool {
        let differs =
            self.landscape.vector(state).iter().zip(vector).position(|(old, new)| old != new);
        differs.is_some_and(|variable| {
            self.landscape
                .repairs(state, variable)
                .any(|step| self.landscape.vector(&self.after(state, step)) == vector)
        })
    }
}
