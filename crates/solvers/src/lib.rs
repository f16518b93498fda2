//! Every solver by name.
//!
//! The algorithms are generic, and know nothing of names, limits or output. This crate joins them
//! to those: a [`Solver`] parses from `name:key=value`, runs a problem under [`Settings`], passes
//! each [`Step`] to whoever is watching, and ends with a [`Report`].
//!
//! ```
//! use formats::Problem;
//! use solvers::{Outcome, Settings, Solver};
//!
//! let problem = Problem::Sudoku("24...3....4...31".parse()?);
//! let report = "dfs".parse::<Solver>()?.run(&problem, &Settings::default())?;
//! assert_eq!((report.outcome, report.nodes), (Outcome::Solved, Some(12)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod catalogue;
mod check;
mod compare;
mod cost_curve;
mod defaults;
mod entry;
mod report;
mod run;
mod settings;
mod shared_memory;
mod solver;
mod step;
mod summary;

pub use catalogue::catalogue;
pub use check::{CheckError, CheckOptions, Conflicts, Fault, UnknownConflicts, Verdict};
pub use compare::{Comparison, Run};
pub use cost_curve::CostCurve;
pub use entry::{Entry, Family, Parameter};
pub use report::{Outcome, Report, Solution};
pub use run::RunError;
pub use search::Stop;
pub use settings::Settings;
pub use shared_memory::SharedMemory;
pub use solver::{Solver, SolverError};
pub use step::{
    Choice, ChoiceEvent, Decision, DecisionEvent, Pruned, Scores, Step, Visit, Waiting,
};
pub use summary::{Spread, Summary};
