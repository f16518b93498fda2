//! A trace as a table, with a row for each step.

use std::io::{self, Write};

use solvers::{Choice, ChoiceEvent, Step, Visit};

use super::{BREAK, STRONG};

/// Remembers only whether the head is written, so a trace of any length takes no memory.
#[derive(Default)]
pub(crate) struct Table {
    has_head: bool,
}

impl Table {
    pub(crate) fn write(&mut self, out: &mut impl Write, step: &Step) -> io::Result<()> {
        match step {
            Step::Visit(visit) => self.visit(out, visit),
            Step::Choice(choice) => self.choice(out, choice),
            _ => Ok(()),
        }
    }

    fn head(&mut self, out: &mut impl Write, head: &str) -> io::Result<()> {
        if !std::mem::replace(&mut self.has_head, true) {
            writeln!(out, "{STRONG}{head}{STRONG:#}")?;
        }
        Ok(())
    }

    fn visit(&mut self, out: &mut impl Write, visit: &Visit) -> io::Result<()> {
        let Visit { iteration, depth, frontier, state, last_move, .. } = visit;
        self.head(out, "iteration  depth  frontier  state and move")?;
        let last_move = last_move.as_deref().unwrap_or("start");
        writeln!(out, "{iteration:9}  {depth:5}  {frontier:8}  {state}  {last_move}")
    }

    fn choice(&mut self, out: &mut impl Write, choice: &Choice) -> io::Result<()> {
        let Choice { iteration, conflicts, state, last_move, reason, .. } = choice;
        self.head(out, "iteration  conflicts  state and change")?;
        write!(out, "{iteration:9}  {conflicts:9}  {state:?}  ")?;
        match choice.event {
            ChoiceEvent::Start => write!(out, "start")?,
            ChoiceEvent::Restart => write!(out, "{BREAK}stuck: RESTART{BREAK:#}")?,
            _ => write!(out, "{}", last_move.as_deref().unwrap_or_default())?,
        }
        match reason {
            Some(reason) => writeln!(out, "  ({reason})"),
            None => writeln!(out),
        }
    }
}
