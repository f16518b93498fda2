//! How a constraint solver's events read in a step.

use board::Value;
use constraints::problems::{Colouring, QueensCsp, SudokuCover, SudokuCsp};
use constraints::{Csp, Event, Literal, VariableOrder};

use crate::{Decision, DecisionEvent, Pruned, Solution};

pub(super) trait DescribedCsp: Csp {
    fn name(&self, variable: usize) -> String;

    fn solution(&self, values: &[usize]) -> Solution;

    fn symbol(&self, value: usize) -> String {
        value.to_string()
    }

    /// Each variable's value, with `.` for none.
    fn state(&self, assignment: &[Option<usize>]) -> String {
        let values: Vec<String> =
            assignment.iter().map(|it| it.map_or(".".into(), |it| it.to_string())).collect();
        format!("[{}]", values.join(", "))
    }
}

impl DescribedCsp for SudokuCsp {
    fn name(&self, variable: usize) -> String {
        self.cell(variable).to_string()
    }

    fn symbol(&self, value: usize) -> String {
        Value::new(value).map(Value::symbol).into_iter().collect()
    }

    fn solution(&self, values: &[usize]) -> Solution {
        Solution::Grid(self.grid(values.iter().copied().map(Some)))
    }

    fn state(&self, assignment: &[Option<usize>]) -> String {
        self.grid(assignment.iter().copied()).to_string()
    }
}

impl DescribedCsp for QueensCsp {
    fn name(&self, column: usize) -> String {
        format!("column {}", column + 1)
    }

    fn solution(&self, rows: &[usize]) -> Solution {
        Solution::Queens(rows.into())
    }
}

impl DescribedCsp for Colouring {
    fn name(&self, region: usize) -> String {
        self.regions()[region].clone()
    }

    fn solution(&self, colours: &[usize]) -> Solution {
        Solution::Colours(self.regions().iter().cloned().zip(colours.iter().copied()).collect())
    }
}

pub(super) fn of_backtrack(
    csp: &impl DescribedCsp,
    order: VariableOrder,
    event: Event<'_>,
) -> Decision {
    let at = |kind, assignment: &[Option<usize>], reason| {
        Decision::new(kind, csp.state(assignment), assignment.iter().flatten().count(), reason)
    };
    let with_inference = |decision, pruned: &[(usize, usize)], emptied: Option<usize>| Decision {
        pruned: by_variable(csp, pruned),
        dead_end: emptied.map(|variable| format!("{} has no value left", csp.name(variable))),
        ..decision
    };
    match event {
        Event::Assign { variable, values, assignment, pruned, emptied } => {
            let value = assignment[variable].unwrap_or_default();
            let symbols: Vec<String> = values.iter().map(|&it| csp.symbol(it)).collect();
            let symbols = symbols.join(", ");
            let reason = match (values.iter().position(|&it| it == value), order) {
                (Some(0), VariableOrder::First) => format!("first without a value, of [{symbols}]"),
                (Some(0), _) => format!("fewest values, of [{symbols}]"),
                _ => format!("next of [{symbols}]"),
            };
            let decision = at(DecisionEvent::Assign, assignment, reason);
            with_inference(
                Decision { variable: Some(csp.name(variable)), value: Some(value), ..decision },
                pruned,
                emptied,
            )
        }
        Event::Retreat { variable, tried, assignment } => {
            let name = csp.name(variable);
            let reason = if tried == 0 {
                format!("{name} has no legal value")
            } else {
                format!("every value of {name} has been tried")
            };
            Decision { variable: Some(name), ..at(DecisionEvent::Retreat, assignment, reason) }
        }
        other => {
            let decision = at(
                DecisionEvent::Prepare,
                &vec![None; csp.variables()],
                "every arc is made consistent".into(),
            );
            match other {
                Event::Prepare { pruned, emptied } => with_inference(decision, pruned, emptied),
                _ => decision,
            }
        }
    }
}

/// The variables and values that were pruned at each depth, from 0 to the current one.
#[derive(Default)]
pub(super) struct History(Vec<Vec<(usize, usize)>>);

impl History {
    pub(super) fn follow(&mut self, event: Event<'_>) {
        let depth = |assignment: &[Option<usize>]| assignment.iter().flatten().count();
        match event {
            Event::Prepare { pruned, .. } => self.0 = vec![pruned.into()],
            Event::Assign { assignment, pruned, .. } => {
                self.0.resize(depth(assignment), Vec::new());
                self.0.push(pruned.into());
            }
            Event::Retreat { assignment, .. } => self.0.truncate(depth(assignment) + 1),
            _ => {}
        }
    }

    pub(super) fn ruled_out(&self, csp: &impl DescribedCsp) -> Vec<Pruned> {
        by_variable(csp, &self.0.concat())
    }
}

fn by_variable(csp: &impl DescribedCsp, pruned: &[(usize, usize)]) -> Vec<Pruned> {
    let mut pruned = pruned.to_vec();
    pruned.sort_unstable();
    let of_one = |run: &[(usize, usize)]| Pruned {
        variable: csp.name(run[0].0),
        values: run.iter().map(|it| it.1).collect(),
    };
    pruned.chunk_by(|first, second| first.0 == second.0).map(of_one).collect()
}

pub(super) fn of_cover(sudoku: &SudokuCover, event: Event<'_>) -> Decision {
    let at = |kind, chosen: &[usize], reason| {
        Decision::new(kind, sudoku.grid(chosen).to_string(), chosen.len(), reason)
    };
    match event {
        Event::Cover { item, options, chosen } => {
            let (cell, value) = sudoku.moves()[chosen[chosen.len() - 1]];
            let ways =
                if options == 1 { "the only way".into() } else { format!("one of {options} ways") };
            let decision = at(
                DecisionEvent::Assign,
                chosen,
                format!("{ways} to find {}", sudoku.needs()[item]),
            );
            Decision { variable: Some(cell.to_string()), value: Some(value.number()), ..decision }
        }
        Event::Uncoverable { item, chosen } => at(
            DecisionEvent::Retreat,
            chosen,
            format!("no way is left to find {}", sudoku.needs()[item]),
        ),
        Event::Learn(clause) if !clause.is_empty() => {
            let claim = |literal: &Literal| {
                let (cell, value) = sudoku.moves()[literal.variable];
                format!("{cell} {} {value}", if literal.is_true { "=" } else { "!=" })
            };
            at(DecisionEvent::Learn, &[], clause.iter().map(claim).collect::<Vec<_>>().join(" or "))
        }
        _ => at(DecisionEvent::Learn, &[], "a contradiction".into()),
    }
}
