//! A trace as a table, with a row for each step.

use std::io::{self, Write};

use board::Value;
use formats::Problem;
use solvers::{Choice, ChoiceEvent, Decision, DecisionEvent, Pruned, Scores, Step, Visit, Waiting};

use super::{BREAK, STRONG};

/// Remembers only whether the head is written, so a trace of any length takes no memory.
pub(crate) struct Table {
    has_head: bool,
    is_sudoku: bool,
}

impl Table {
    pub(crate) fn new(problem: &Problem) -> Self {
        Self { has_head: false, is_sudoku: matches!(problem, Problem::Sudoku(_)) }
    }

    /// A value as the board shows it.
    fn symbol(&self, value: usize) -> String {
        Value::new(value).filter(|_| self.is_sudoku).map_or(value.to_string(), |it| it.to_string())
    }

    pub(crate) fn write(&mut self, out: &mut impl Write, step: &Step) -> io::Result<()> {
        match step {
            Step::Visit(visit) => self.visit(out, visit),
            Step::Choice(choice) => self.choice(out, choice),
            Step::Round { limit, .. } => writeln!(out, "{BREAK}round with limit {limit}{BREAK:#}"),
            Step::Decision(decision) => self.decision(out, decision),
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
        let Visit { iteration, depth, frontier, state, scores: Scores { g, h, f, .. }, .. } = visit;
        let scores = [("g", g), ("h", h), ("f", f)]
            .into_iter()
            .filter_map(|(name, it)| Some((name, (*it)?)));
        let names: String = scores.clone().map(|(name, _)| format!("{name:>6}")).collect();
        self.head(out, &format!("iteration  depth  frontier{names}  state and move"))?;

        let scores: String = scores.map(|(_, score)| format!(" {score:5}")).collect();
        let last_move =
            visit.last_move.as_deref().unwrap_or(if visit.backward { "goal" } else { "start" });
        let half = if visit.backward { " (backward)" } else { "" };
        writeln!(
            out,
            "{iteration:9}  {depth:5}  {frontier:8}{scores}  {state}  {last_move}{half}"
        )?;

        let Some(waiting) = &visit.waiting else { return Ok(()) };
        let entry =
            |it: &Waiting| it.scores.f.map_or(it.state.clone(), |f| format!("{} ({f})", it.state));
        let mut entries: Vec<String> = waiting.iter().map(entry).collect();
        match frontier - waiting.len() {
            0 if waiting.is_empty() => entries.push("nothing".into()),
            0 => {}
            more => entries.push(format!("and {more} more")),
        }
        writeln!(out, "{:11}waiting: {}", "", entries.join("; "))
    }

    fn decision(&mut self, out: &mut impl Write, decision: &Decision) -> io::Result<()> {
        let Decision { nodes, depth, reason, pruned, dead_end, .. } = decision;
        self.head(out, "nodes  depth  decision")?;
        write!(out, "{nodes:5}  {depth:5}  ")?;
        match (decision.event, &decision.variable, decision.value.map(|it| self.symbol(it))) {
            (DecisionEvent::Deduce, ..) => return writeln!(out, "{reason}"),
            (_, Some(variable), Some(value)) => writeln!(out, "{variable} = {value}  ({reason})")?,
            (DecisionEvent::Retreat, ..) => writeln!(out, "{BREAK}RETREAT{BREAK:#}: {reason}")?,
            (DecisionEvent::Learn, ..) => writeln!(out, "a conflict shows that {reason}")?,
            _ => writeln!(out, "{reason}")?,
        }
        if !pruned.is_empty() {
            let loss = |it: &Pruned| {
                let symbols: Vec<String> = it.values.iter().map(|&it| self.symbol(it)).collect();
                format!("{} [{}]", it.variable, symbols.join(", "))
            };
            writeln!(
                out,
                "{:16}prunes {}",
                "",
                pruned.iter().map(loss).collect::<Vec<_>>().join(", ")
            )?;
        }
        dead_end
            .iter()
            .try_for_each(|why| writeln!(out, "{:16}{BREAK}dead end{BREAK:#}: {why}", ""))
    }

    fn choice(&mut self, out: &mut impl Write, choice: &Choice) -> io::Result<()> {
        let Choice { iteration, conflicts, state, last_move, reason, .. } = choice;
        self.head(out, "iteration  conflicts  state and change")?;
        write!(out, "{iteration:9}  {conflicts:9}  {state:?}  ")?;
        match choice.event {
            ChoiceEvent::Start => write!(out, "start")?,
            ChoiceEvent::Restart => write!(out, "{BREAK}stuck: RESTART{BREAK:#}")?,
            ChoiceEvent::Generation => write!(out, "bred")?,
            ChoiceEvent::Stay => write!(
                out,
                "{}",
                last_move.as_ref().map_or("no move".into(), |it| format!("not {it}"))
            )?,
            _ => write!(out, "{}", last_move.as_deref().unwrap_or_default())?,
        }
        match reason {
            Some(reason) => writeln!(out, "  ({reason})"),
            None => writeln!(out),
        }
    }
}
