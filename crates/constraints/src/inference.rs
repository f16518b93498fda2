//! Inference: working out what a choice rules out, so as to meet a dead end early.
//!
//! An *arc* from one variable to another is *consistent* if each value of the first agrees with
//! some value of the second. A value that agrees with none is part of no solution, and can go.

use std::collections::VecDeque;

use crate::domains::Domains;
use crate::{Csp, Event, Observer, Stop};

/// How far the effects of a choice are followed. More inference means fewer steps, and slower ones.
///
/// ```
/// use constraints::problems::QueensCsp;
/// use constraints::{Backtrack, Inference};
///
/// let solver = Backtrack { inference: Inference::Ac3, ..Backtrack::default() };
/// assert_eq!(solver.solve(&QueensCsp::new(3), 1, &mut ())?.count, 0);
/// # Ok::<(), constraints::Stop>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Inference {
    /// Not at all. A value is only checked against the choices already made.
    None,
    /// Forward checking: the chosen variable's neighbours lose the values that disagree with it.
    #[default]
    Forward,
    /// AC-3: a variable that loses a value makes its own neighbours look again, and so on, until
    /// every arc is consistent.
    Ac3,
}

impl Inference {
    /// Follows up a change to these variables. Returns a variable that is left with no value.
    pub(crate) fn infer(
        self,
        csp: &impl Csp,
        domains: &mut Domains,
        mut changed: VecDeque<usize>,
        observer: &mut impl Observer,
    ) -> Result<Option<usize>, Stop> {
        while let Some(variable) = changed.pop_front().filter(|_| self != Self::None) {
            observer.see(Event::Working)?;
            for neighbour in csp.neighbours(variable) {
                if !domains.is_open(neighbour) || !revise(csp, domains, neighbour, variable) {
                    continue;
                }
                if domains.size(neighbour) == 0 {
                    return Ok(Some(neighbour));
                }
                if self == Self::Ac3 && !changed.contains(&neighbour) {
                    changed.push_back(neighbour);
                }
            }
        }
        Ok(None)
    }
}

/// Makes the arc from `variable` to `other` consistent. True if that removed a value.
fn revise(csp: &impl Csp, domains: &mut Domains, variable: usize, other: usize) -> bool {
    domains.prune(variable, |domains, value| {
        let agrees = |its_value| csp.allows((variable, value), (other, its_value));
        match domains.assignment[other] {
            Some(its_value) => !agrees(its_value),
            None => !domains.values(other).any(agrees),
        }
    })
}
