//! Backtracking: depth-first search that gives one variable a value at each level.
//!
//! It keeps a single assignment and mends it, where a tree search would copy it for each child.
//! The worst case is still every combination of values. What makes it fast in practice is in
//! `ordering.rs` and `inference.rs`.
//!
//! The textbook's version is recursive. This one keeps its own stack of choices, so that a problem
//! with very many variables cannot overflow the program's.

use crate::domains::Domains;
use crate::{Csp, Event, Inference, Observer, Solutions, Stop, ValueOrder, VariableOrder};

/// Backtracking search, and its three switches.
///
/// ```
/// use constraints::Backtrack;
/// use constraints::problems::QueensCsp;
///
/// assert_eq!(Backtrack::default().solve(&QueensCsp::new(8), 1000, &mut ())?.count, 92);
/// # Ok::<(), constraints::Stop>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Backtrack {
    /// Which variable next.
    pub variables: VariableOrder,
    /// Which value first.
    pub values: ValueOrder,
    /// How far each choice is followed up.
    pub inference: Inference,
}

/// One level of the search.
struct Choice {
    variable: usize,
    values: Vec<usize>,
    tried: usize,
    /// The length of the trail before any of the values was tried.
    trail: usize,
}

impl Backtrack {
    /// Finds solutions, until there are `limit` of them or no more.
    pub fn solve(
        &self,
        csp: &impl Csp,
        limit: u64,
        observer: &mut impl Observer,
    ) -> Result<Solutions, Stop> {
        let mut domains = Domains::new(csp);
        let mut solutions = Solutions::default();
        let mut choices = Vec::new();
        let mut goes_on = limit > 0 && self.prepare(csp, &mut domains, observer)?;
        while goes_on {
            if let Some(variable) = self.select(csp, &domains, observer)? {
                let values = self.order(csp, &domains, variable, observer)?;
                choices.push(Choice { variable, values, tried: 0, trail: domains.trail().len() });
            } else {
                solutions.add(domains.assignment.iter().flatten().copied());
                observer.see(Event::Solution)?;
            }
            goes_on = solutions.count < limit
                && self.advance(csp, &mut domains, &mut choices, observer)?;
        }
        Ok(solutions)
    }

    /// Tries the newest choice's next value, retreating as far as it must to find one that does
    /// not fail at once. False if there is none.
    fn advance(
        &self,
        csp: &impl Csp,
        domains: &mut Domains,
        choices: &mut Vec<Choice>,
        observer: &mut impl Observer,
    ) -> Result<bool, Stop> {
        while let Some(Choice { variable, values, tried, trail }) = choices.last_mut() {
            let variable = *variable;
            domains.restore(*trail);
            domains.assignment[variable] = values.get(*tried).copied();
            if domains.is_open(variable) {
                observer.see(Event::Retreat {
                    variable,
                    tried: *tried,
                    assignment: &domains.assignment,
                })?;
                choices.pop();
                continue;
            }
            *tried += 1;
            let emptied = self.inference.infer(csp, domains, [variable].into(), observer)?;
            let (assignment, pruned) = (&domains.assignment, &domains.trail()[*trail..]);
            observer.see(Event::Assign { variable, values, assignment, pruned, emptied })?;
            if emptied.is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// AC-3 can prune before any choice is made. False if that alone shows there is no solution.
    fn prepare(
        &self,
        csp: &impl Csp,
        domains: &mut Domains,
        observer: &mut impl Observer,
    ) -> Result<bool, Stop> {
        if self.inference != Inference::Ac3 {
            return Ok(true);
        }
        let emptied =
            self.inference.infer(csp, domains, (0..csp.variables()).collect(), observer)?;
        observer.see(Event::Prepare { pruned: domains.trail(), emptied })?;
        Ok(emptied.is_none())
    }
}
