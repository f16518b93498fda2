//! How a constraint solver's events read in a step.

use constraints::problems::{Colouring, QueensCsp, SudokuCover, SudokuCsp};
use constraints::{Csp, Event, Literal, VariableOrder};

use crate::{Decision, DecisionEvent, Pruned, Solution};

pub(super) trait DescribedCsp: Csp {
    fn name(&self, variable: usize) -> String;

    fn solution(&self, values: &[usize]) -> Solution;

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
            let reason = match (values.iter().position(|&it| it == value), order) {
                (Some(0), VariableOrder::First) => format!("first without a value, of {values:?}"),
                (Some(0), _) => format!("fewest values, of {values:?}"),
                _ => format!("next of {values:?}"),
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
