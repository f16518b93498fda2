//! Running the tuned solver on one puzzle. Many are better given to it all at once.

use std::ops::ControlFlow;

use board::{Cell, Value};
use fast::{Event, Line};
use formats::Problem;
use search::Stop;

use super::constraint;
use crate::budget::Budget;
use crate::catalogue::Constraint;
use crate::{Decision, DecisionEvent, Report, RunError, Solution, Solver, Step};

pub(super) fn run(
    solver: &Solver,
    problem: &Problem,
    budget: &mut Budget<'_>,
) -> Result<Report, RunError> {
    let Problem::Sudoku(grid) = problem else { return Err(solver.unfit(problem)) };
    let puzzle = fast::to_line(grid).ok_or(RunError::NotClassic)?;
    let vectors = solver.vectors().unwrap_or_else(fast::Vectors::widest);
    let mut story = Story { puzzle, shown: puzzle, guesses: Vec::new() };
    // The starting grid is a node, and so is each guess.
    let mut stop: Option<Stop> = budget.spend().err();
    let verdict = vectors.solve_alone(&puzzle, budget.wanted(), |event| {
        stop = stop.or_else(|| story.tell(event, budget).err());
        if stop.is_none() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    match (verdict, stop) {
        (_, Some(stop)) => Ok(Report::of(Err(stop))),
        (None, _) => constraint::run(Constraint::Portfolio, solver, problem, budget),
        (Some(verdict), _) => {
            budget.found = verdict.count;
            Ok(Report::of(Ok(
                (verdict.count > 0).then(|| Solution::Grid(fast::from_line(&verdict.solution)))
            )))
        }
    }
}

/// What it takes to turn the solver's events into steps.
struct Story {
    puzzle: Line,
    /// The grid as of the last step.
    shown: Line,
    /// The guesses that stand, each with the grid before it.
    guesses: Vec<(Line, Cell, Value)>,
}

impl Story {
    fn tell(&mut self, event: Event, budget: &mut Budget<'_>) -> Result<(), Stop> {
        match event {
            Event::Guess { filled, cell, candidates, .. } => {
                self.propagated(filled, budget)?;
                let Some(value) = candidates.iter().next() else { return Ok(()) };
                budget.spend()?;
                self.guesses.push((filled, cell, value));
                self.shown[cell.index()] = value.symbol() as u8;
                self.show(DecisionEvent::Assign, budget, || format!("a guess among {candidates}"))
            }
            Event::Solution(solution) => {
                self.propagated(solution, budget)?;
                self.take_back();
                Ok(())
            }
            _ => {
                let wrong = self.take_back();
                self.show(DecisionEvent::Retreat, budget, || match wrong {
                    Some((cell, value)) => format!("a contradiction, so {cell} is not {value}"),
                    None => "a contradiction, with no guess left to take back".into(),
                })
            }
        }
    }

    /// Returns to the grid before the latest guess, and says which guess that was.
    fn take_back(&mut self) -> Option<(Cell, Value)> {
        let guess = self.guesses.pop();
        self.shown = guess.map_or(self.puzzle, |(before, ..)| before);
        guess.map(|(_, cell, value)| (cell, value))
    }

    fn propagated(&mut self, filled: Line, budget: &mut Budget<'_>) -> Result<(), Stop> {
        let gained = blanks(&self.shown) - blanks(&filled);
        self.shown = filled;
        let cells = if gained == 1 { "cell" } else { "cells" };
        match gained {
            0 => Ok(()),
            _ => self.show(DecisionEvent::Deduce, budget, || {
                format!("propagation fills {gained} {cells}")
            }),
        }
    }

    fn show(
        &self,
        event: DecisionEvent,
        budget: &mut Budget<'_>,
        reason: impl FnOnce() -> String,
    ) -> Result<(), Stop> {
        let nodes = budget.nodes();
        budget.show(|| {
            let state = String::from_utf8_lossy(&self.shown).into();
            let depth = blanks(&self.puzzle) - blanks(&self.shown);
            let guess = self.guesses.last().filter(|_| event == DecisionEvent::Assign);
            Step::Decision(Decision {
                nodes,
                variable: guess.map(|(_, cell, _)| cell.to_string()),
                value: guess.map(|(.., value)| value.number()),
                ..Decision::new(event, state, depth, reason())
            })
        })
    }
}

fn blanks(line: &Line) -> usize {
    line.iter().filter(|&&byte| byte == b'.').count()
}
