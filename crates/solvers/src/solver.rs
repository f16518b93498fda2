//! A solver with its options: `dfs`, `hill-climb:sideways=5,restarts=100`.

use std::fmt;
use std::str::FromStr;

use fast::Vectors;
use formats::ProblemKind;
use hillclimb::problems::Moves;
use search::problems::{Branch, Heuristic};

use crate::{Entry, catalogue};

/// An entry of the catalogue, with the options that the user set. It displays as it parses.
#[derive(Clone, Debug, PartialEq)]
pub struct Solver {
    entry: &'static Entry,
    options: Vec<(&'static str, String)>,
}

/// Why a text names no solver. The message says what would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolverError {
    /// The catalogue has no such name.
    #[error("{0}")]
    Name(String),
    /// An option is unknown or repeated, or its value is out of range.
    #[error("{0}")]
    Option(String),
}

impl Solver {
    /// The catalogue's entry for this solver.
    pub fn entry(&self) -> &'static Entry {
        self.entry
    }

    /// An option's value: the user's, or else the default.
    pub fn option(&self, key: &str) -> Option<&str> {
        let set = self.options.iter().find(|(it, _)| *it == key).map(|(_, value)| value.as_str());
        set.or_else(|| self.entry.parameters.iter().find(|it| it.key == key)?.default)
    }

    /// The vectors that it works with, if it is the tuned solver.
    pub fn vectors(&self) -> Option<Vectors> {
        Vectors::named(self.option("vectors")?)
    }

    pub(crate) fn number<T: FromStr>(&self, key: &str) -> Option<T> {
        self.option(key)?.parse().ok()
    }

    pub(crate) fn branch(&self) -> Branch {
        if self.option("branch") == Some("fewest") { Branch::Fewest } else { Branch::First }
    }

    pub(crate) fn heuristic(&self) -> Heuristic {
        if self.option("heuristic") == Some("misplaced") {
            Heuristic::Misplaced
        } else {
            Heuristic::Manhattan
        }
    }

    pub(crate) fn moves(&self) -> Moves {
        if self.option("moves") == Some("swap") { Moves::Swap } else { Moves::Cell }
    }

    /// An option that the user set and that means nothing on this kind of problem.
    pub(crate) fn unfit_option(&self, kind: ProblemKind) -> Option<(&'static str, ProblemKind)> {
        let is_set = |key| self.options.iter().any(|(it, _)| *it == key);
        let set = self.entry.parameters.iter().filter(|it| is_set(it.key));
        set.filter_map(|it| Some((it.key, it.only_on?))).find(|&(_, only_on)| only_on != kind)
    }

    /// A solver that this crate names itself.
    pub(crate) fn known(text: &str) -> Self {
        text.parse().expect("the catalogue has every solver that this crate names")
    }

    fn set(&mut self, option: &str) -> Result<(), String> {
        let Entry { name, parameters, .. } = self.entry;
        let (key, value) = option.split_once('=').unwrap_or((option, ""));
        let (key, value) = (key.trim(), value.trim());
        let Some(parameter) = parameters.iter().find(|it| it.key == key) else {
            let known: Vec<String> = parameters.iter().map(ToString::to_string).collect();
            let known = if known.is_empty() { "none".into() } else { known.join(", ") };
            return Err(format!("{name} has no option {key:?}; its options: {known}"));
        };
        if !parameter.accepts.allows(value) {
            return Err(format!("{key} must be {}, not {value:?}", parameter.accepts));
        }
        if key == "vectors" && Vectors::named(value).is_none() {
            let kinds: Vec<String> = Vectors::available().iter().map(Vectors::to_string).collect();
            return Err(format!("this processor has no {value}; it has {}", kinds.join(", ")));
        }
        if self.options.iter().any(|(it, _)| *it == key) {
            return Err(format!("{key} is set twice"));
        }
        self.options.push((parameter.key, value.into()));
        Ok(())
    }
}

impl FromStr for Solver {
    type Err = SolverError;

    fn from_str(text: &str) -> Result<Self, SolverError> {
        let (name, options) = text.split_once(':').unwrap_or((text, ""));
        let entry = catalogue().iter().find(|entry| entry.name == name);
        let mut solver = Self { entry: entry.ok_or_else(|| unknown(name))?, options: Vec::new() };
        // PowerShell turns an unquoted comma into a space.
        for option in options.split([',', ' ']).filter(|option| !option.is_empty()) {
            solver.set(option).map_err(SolverError::Option)?;
        }
        let real = |key| solver.number::<f64>(key);
        if let Some((start, frozen)) =
            real("temperature").zip(real("frozen")).filter(|(start, frozen)| start <= frozen)
        {
            return Err(SolverError::Option(format!(
                "the temperature {start} must be above frozen={frozen}; lower that too"
            )));
        }
        Ok(solver)
    }
}

fn unknown(name: &str) -> SolverError {
    let name: String = name.chars().take(40).collect();
    let names: Vec<&str> = catalogue().iter().map(|entry| entry.name).collect();
    let spelled = name.to_lowercase().replace('*', "star");
    let distance = |known: &&&str| strsim::damerau_levenshtein(&spelled, known);
    let nearest = names.iter().min_by_key(distance).filter(|known| distance(known) <= 2);
    let guess = nearest.map_or(String::new(), |known| format!(" (did you mean {known}?)"));
    SolverError::Name(format!(
        "there is no solver {name:?}{guess}; the solvers are {}",
        names.join(", ")
    ))
}

impl fmt::Display for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options: Vec<String> =
            self.options.iter().map(|(key, it)| format!("{key}={it}")).collect();
        let colon = if options.is_empty() { "" } else { ":" };
        formatter.pad(&format!("{}{colon}{}", self.entry.name, options.join(",")))
    }
}
