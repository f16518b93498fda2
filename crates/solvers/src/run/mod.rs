//! Running a solver on a problem, with a file for each family.

mod constraint;
mod counting;
mod decisions;
mod deduction;
pub(crate) mod describe;
mod local;
mod tree;
mod tuned;

use std::ops::ControlFlow;

use formats::{Problem, ProblemKind};
use hillclimb::problems::StateError;

use crate::budget::{Budget, Watcher};
use crate::catalogue::Algorithm;
use crate::{Entry, Family, Outcome, Report, Settings, Solver, Step, catalogue};

/// Why a run could not begin.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// The solver cannot take on this kind of problem.
    #[error("{solver} does not fit {kind}; these do: {}", fitting(*kind))]
    Unfit {
        /// The solver's name.
        solver: &'static str,
        /// The problem's kind.
        kind: ProblemKind,
    },
    /// The tuned solver was given another geometry.
    #[error("fast fits plain 9×9 grids only; these fit any: portfolio, dlx, sat, backtrack")]
    NotClassic,
    /// An option belongs to another kind of problem.
    #[error("the option {key} is for {only_on} only")]
    UnfitOption {
        /// The option's key.
        key: &'static str,
        /// Where it would mean something.
        only_on: ProblemKind,
    },
    /// A starting state was given to a solver that has no use for one.
    #[error("only a local search, such as hill-climb, takes a starting state")]
    NeedlessStart,
    /// A solver that looks for one solution only was asked to count solutions.
    #[error("{0} cannot count: it never knows that it has seen every solution")]
    CannotCount(&'static str),
    /// This kind of problem has paths, not solutions to count.
    #[error("only sudoku, queens and colouring have solutions to count, not {0}")]
    Uncountable(ProblemKind),
    /// The starting state does not fit the problem.
    #[error("the starting state does not fit: {0}")]
    Start(#[from] StateError),
}

fn fitting(kind: ProblemKind) -> String {
    let entries = catalogue().iter().filter(|entry| entry.fits.contains(&kind));
    let name = |entry: &Entry| match entry.algorithm {
        Algorithm::Fast => format!("{} (on a plain 9×9)", entry.name),
        _ => entry.name.into(),
    };
    entries.map(name).collect::<Vec<_>>().join(", ")
}

impl Solver {
    /// Solves a problem.
    pub fn run(&self, problem: &Problem, settings: &Settings) -> Result<Report, RunError> {
        self.run_watched(problem, settings, None)
    }

    /// Solves a problem, and shows each step to `watcher`, which may break the run off.
    pub fn trace(
        &self,
        problem: &Problem,
        settings: &Settings,
        mut watcher: impl FnMut(&Step) -> ControlFlow<()>,
    ) -> Result<Report, RunError> {
        self.run_watched(problem, settings, Some(&mut watcher))
    }

    /// Whether the solver and its options suit this problem.
    pub fn check_fit(&self, problem: &Problem) -> Result<(), RunError> {
        let kind = problem.kind();
        if !self.entry().fits.contains(&kind) {
            return Err(self.unfit(problem));
        }
        if self.entry().algorithm == Algorithm::Fast && !is_classic(problem) {
            return Err(RunError::NotClassic);
        }
        self.unfit_option(kind)
            .map_or(Ok(()), |(key, only_on)| Err(RunError::UnfitOption { key, only_on }))
    }

    fn check_can_count(&self, kind: ProblemKind) -> Result<(), RunError> {
        if matches!(self.entry().algorithm, Algorithm::Local(_) | Algorithm::Deduce) {
            Err(RunError::CannotCount(self.entry().name))
        } else if matches!(kind, ProblemKind::Sudoku | ProblemKind::Queens | ProblemKind::Colouring)
        {
            Ok(())
        } else {
            Err(RunError::Uncountable(kind))
        }
    }

    fn unfit(&self, problem: &Problem) -> RunError {
        RunError::Unfit { solver: self.entry().name, kind: problem.kind() }
    }

    fn run_watched<'a>(
        &self,
        problem: &Problem,
        settings: &'a Settings,
        watcher: Option<Watcher<'a>>,
    ) -> Result<Report, RunError> {
        self.check_fit(problem)?;
        if settings.start.is_some() && self.entry().family() != Family::Local {
            return Err(RunError::NeedlessStart);
        }
        if settings.count_to.is_some() {
            self.check_can_count(problem.kind())?;
        }
        let mut budget = Budget::new(settings, watcher);
        let report = match (evidently_unsolvable(problem), self.entry().algorithm) {
            (Some(reason), _) => Report { reason: Some(reason), ..Report::of(Ok(None)) },
            (None, Algorithm::Fast) => tuned::run(self, problem, &mut budget)?,
            (None, Algorithm::Deduce) => deduction::run(self, problem, &mut budget)?,
            (None, Algorithm::Tree(tree)) => tree::run(tree, self, problem, &mut budget)?,
            (None, Algorithm::Local(local)) => local::run(local, self, problem, &mut budget)?,
            (None, Algorithm::Constraint(it)) => constraint::run(it, self, problem, &mut budget)?,
        };
        let report = match settings.count_to {
            Some(_) if report.stop.is_none() => Report {
                outcome: if budget.found > 0 { Outcome::Solved } else { Outcome::NoSolution },
                solutions: Some(budget.found),
                solution: None,
                depth: None,
                cost: None,
                ..report
            },
            _ => report,
        };
        Ok(Report {
            seconds: budget.elapsed().as_secs_f64(),
            nodes: Some(budget.nodes()),
            steps: budget.steps,
            solver: Some(self.to_string()),
            puzzle: Some(problem.to_string()),
            ..report
        })
    }
}

/// A reason that is plain at a glance, and that a search might take for ever to find.
pub(crate) fn evidently_unsolvable(problem: &Problem) -> Option<String> {
    match problem {
        Problem::Sudoku(grid) => {
            grid.first_clash().map(|clash| format!("the givens clash: {clash}"))
        }
        Problem::Tiles(tiles) if !tiles.is_solvable() => {
            Some("the tiles are unsolvable: the start and the goal differ in parity, which no move changes".into())
        }
        _ => None,
    }
}

pub(crate) fn is_classic(problem: &Problem) -> bool {
    matches!(problem, Problem::Sudoku(grid) if grid.geometry() == board::Geometry::classic())
}
