//! Running a local search.

use formats::Problem;
use hillclimb::problems::{Moves, SudokuLandscape};
use hillclimb::{Climber, Event, Observer, Random, RandomRestarts, Reason, SteepestDescent, Stop};

use super::describe::DescribedLandscape;
use crate::budget::Budget;
use crate::catalogue::Local;
use crate::{Choice, ChoiceEvent, Report, RunError, Solver, Step};

pub(super) fn run(
    local: Local,
    solver: &Solver,
    problem: &Problem,
    budget: &mut Budget<'_>,
) -> Result<Report, RunError> {
    match problem {
        Problem::Sudoku(grid) => {
            let moves =
                if solver.option("moves") == Some("swap") { Moves::Swap } else { Moves::Cell };
            search(local, solver, &SudokuLandscape::new(grid.clone(), moves), budget)
        }
        _ => Err(solver.unfit(problem)),
    }
}

fn search<L: DescribedLandscape>(
    local: Local,
    solver: &Solver,
    landscape: &L,
    budget: &mut Budget<'_>,
) -> Result<Report, RunError> {
    let count = |key| solver.number(key).unwrap_or_default();
    let watch =
        Watch { landscape, budget, restarts: solver.number("restarts"), vector: Vec::new() };
    match local {
        Local::SteepestDescent => watch.run(SteepestDescent { sideways: count("sideways") }),
    }
}

/// The observer of every local search.
struct Watch<'a, 'b, L> {
    landscape: &'a L,
    budget: &'a mut Budget<'b>,
    restarts: Option<u64>,
    /// The state vector of the last step shown.
    vector: Vec<usize>,
}

impl<L: DescribedLandscape> Watch<'_, '_, L> {
    fn run(mut self, climber: impl Climber<L>) -> Result<Report, RunError> {
        let (landscape, settings) = (self.landscape, self.budget.settings);
        let mut random = Random::seeded(settings.seed);
        let start = match &settings.start {
            Some(vector) => landscape.state_of(vector)?,
            None => landscape.random_state(&mut random),
        };
        let search = RandomRestarts { climber, limit: self.restarts };
        let outcome = search.run(landscape, start, &mut random, &mut self);

        let best = landscape.solution(&outcome.best);
        let report = match outcome.stop {
            None => Report::of(Ok(Some(best))),
            Some(stop) => Report {
                best: Some(best),
                conflicts: Some(landscape.cost(&outcome.best)),
                ..Report::of(Err(stop))
            },
        };
        Ok(Report { seed: Some(settings.seed), restarts: Some(outcome.restarts), ..report })
    }
}

impl<L: DescribedLandscape> Observer<L> for Watch<'_, '_, L> {
    fn choose(&mut self, state: &L::State, event: Event<L::Move>) -> Result<(), Stop> {
        let iteration = self.budget.spend()?;
        self.budget.show(|| {
            let before = std::mem::replace(&mut self.vector, self.landscape.vector(state));
            let (event, step, reason) = match event {
                Event::Move(step, reason) => (ChoiceEvent::Move, Some(step), explain(reason)),
                Event::Restart => (ChoiceEvent::Restart, None, None),
                _ => (ChoiceEvent::Start, None, None),
            };
            Step::Choice(Choice {
                event,
                iteration,
                state: self.vector.clone(),
                conflicts: self.landscape.cost(state),
                last_move: step.map(|step| self.landscape.move_text(&before, step)),
                reason,
            })
        })
    }
}

fn explain(reason: Reason) -> Option<String> {
    match reason {
        Reason::Sideways => Some("sideways".into()),
        _ => None,
    }
}
