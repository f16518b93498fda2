//! Running a local search.

use formats::Problem;
use hillclimb::problems::{QueensLandscape, SudokuLandscape};
use hillclimb::{
    Annealing, Climber, Event, FirstChoice, Genetic, MinConflicts, Observer, Random,
    RandomRestarts, Reason, SteepestDescent, Stop, Tabu,
};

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
            search(local, solver, &SudokuLandscape::new(grid.clone(), solver.moves()), budget)
        }
        Problem::Queens(size) => search(local, solver, &QueensLandscape::new(*size), budget),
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
    let real = |key| solver.number(key).unwrap_or_default();
    // Two generations are alive at once. A state takes a few words per variable, and its tallies.
    let population_bytes = count("population") * 2 * (32 * landscape.variables() as u64 + 2000);
    if population_bytes > budget.settings.max_bytes as u64 {
        return Ok(Report::of(Err(Stop::MemoryLimit)));
    }
    let watch =
        Watch { landscape, budget, restarts: solver.number("restarts"), vector: Vec::new() };
    match local {
        Local::SteepestDescent => watch.run(SteepestDescent { sideways: count("sideways") }),
        Local::FirstChoice => watch.run(FirstChoice { tries: count("tries") }),
        Local::Annealing => watch.run(Annealing {
            temperature: real("temperature"),
            cooling: real("cooling"),
            frozen: real("frozen"),
        }),
        Local::Tabu => {
            watch.run(Tabu { tenure: count("tenure") as usize, patience: count("patience") })
        }
        Local::MinConflicts => watch.run(MinConflicts { patience: count("patience") }),
        Local::Genetic => watch.run(Genetic {
            population: count("population") as usize,
            mutation: real("mutation"),
            patience: count("patience"),
        }),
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
        // A move is described by the state before it, even if that one is not shown.
        let vector =
            if self.budget.is_about_to_show() { self.landscape.vector(state) } else { Vec::new() };
        let before = std::mem::replace(&mut self.vector, vector);
        self.budget.show(|| {
            let (kind, step, reason) = match event {
                Event::Move(step, reason) => (ChoiceEvent::Move, Some(step), Some(reason)),
                Event::Stay(step, reason) => (ChoiceEvent::Stay, step, Some(reason)),
                Event::Generation { .. } => (ChoiceEvent::Generation, None, None),
                Event::Restart => (ChoiceEvent::Restart, None, None),
                _ => (ChoiceEvent::Start, None, None),
            };
            let moved = kind == ChoiceEvent::Move;
            let temperature = match reason {
                Some(Reason::Chance { temperature, .. }) => Some(temperature),
                _ => None,
            };
            Step::Choice(Choice {
                event: kind,
                iteration,
                state: self.vector.clone(),
                conflicts: self.landscape.cost(state),
                last_move: step.map(|step| self.landscape.move_text(&before, step)),
                reason: match event {
                    Event::Generation { median_cost } => {
                        Some(format!("best of a generation whose median is {median_cost}"))
                    }
                    _ => reason.and_then(|reason| explain(self.landscape, reason, moved)),
                },
                temperature,
                accepted: temperature.map(|_| moved),
            })
        })
    }
}

fn explain(landscape: &impl DescribedLandscape, reason: Reason, moved: bool) -> Option<String> {
    Some(match reason {
        Reason::Sideways => "sideways".into(),
        Reason::FirstBetter { tries } => format!("better, at try {tries}"),
        Reason::Chance { change: ..=0, temperature, .. } => {
            format!("temperature {temperature:.3}; no worse: accepted")
        }
        Reason::Chance { change, temperature, probability } => {
            let verdict = if moved { "accepted" } else { "rejected" };
            format!(
                "temperature {temperature:.3}; worse by {change}, chance {probability:.3}: {verdict}"
            )
        }
        Reason::BestAllowed { was_tabu: true, .. } => "tabu, but it sets a new best".into(),
        Reason::BestAllowed { change, .. } => format!("best move that is not tabu, {change:+}"),
        Reason::Repair { variable, conflicted } => {
            let verb = if moved { "takes its best value" } else { "keeps its value" };
            format!(
                "{}, drawn from {conflicted} in conflict, {verb}",
                landscape.variable_name(variable)
            )
        }
        _ => return None,
    })
}
