//! Min-conflicts: pick a variable that is in conflict, and give it its best value.
//!
//! A step looks at one variable's values, not at every neighbour, and never wastes time on a
//! variable that is fine. Where solutions are plentiful, as with queens, the steps needed grow only
//! with the number of variables. Where there is a single solution it is soon stuck.

use crate::patience::Patience;
use crate::{Climber, Event, Landscape, Observer, Random, Reason, Stop};

/// A landscape whose states give a value to each of some numbered variables.
///
/// ```
/// use hillclimb::Repairable;
/// use hillclimb::problems::QueensLandscape;
///
/// let queens = QueensLandscape::new(4);
/// let state = queens.state(&[2, 4, 1, 1]).unwrap();
/// assert_eq!((queens.variables(), queens.repairs(&state, 3).count()), (4, 3));
/// assert!(queens.is_conflicted(&state, 3) && !queens.is_conflicted(&state, 0));
/// ```
pub trait Repairable: Landscape {
    /// How many variables there are.
    fn variables(&self) -> usize;

    /// Whether a variable's value is part of a conflict.
    fn is_conflicted(&self, state: &Self::State, variable: usize) -> bool;

    /// The moves that give a variable another value.
    fn repairs(&self, state: &Self::State, variable: usize) -> impl Iterator<Item = Self::Move>;
}

/// Repairs one variable at a time, breaking ties at random.
///
/// ```
/// use hillclimb::problems::QueensLandscape;
/// use hillclimb::{MinConflicts, Landscape, Random, RandomRestarts};
///
/// let (queens, mut random) = (QueensLandscape::new(8), Random::seeded(1));
/// let search = RandomRestarts { climber: MinConflicts::default(), limit: None };
/// let outcome = search.run(&queens, queens.random_state(&mut random), &mut random, &mut ());
/// assert_eq!(queens.cost(&outcome.best), 0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MinConflicts {
    /// The climb ends after this many steps *per variable* without a new lowest cost.
    pub patience: u64,
}

impl Default for MinConflicts {
    fn default() -> Self {
        Self { patience: 3 }
    }
}

impl<L: Repairable> Climber<L> for MinConflicts {
    fn climb(
        &self,
        landscape: &L,
        mut state: L::State,
        random: &mut Random,
        observer: &mut impl Observer<L>,
    ) -> Result<L::State, Stop> {
        let mut patience =
            Patience::new(self.patience.saturating_mul(landscape.variables() as u64));
        while patience.goes_on(landscape.cost(&state)) {
            let conflicted: Vec<usize> = (0..landscape.variables())
                .filter(|&it| landscape.is_conflicted(&state, it))
                .collect();
            let Some(&variable) = random.pick(&conflicted) else { break };

            let repairs = landscape.repairs(&state, variable);
            let scored = repairs.map(|step| (Some(step), landscape.change(&state, step)));
            let keep_value = (None, 0);
            let reason = Reason::Repair { variable, conflicted: conflicted.len() };
            if let Some((Some(step), _)) = random.lowest(scored.chain([keep_value])) {
                landscape.apply(&mut state, step);
                observer.choose(&state, Event::Move(step, reason))?;
            } else {
                observer.choose(&state, Event::Stay(None, reason))?;
            }
        }
        Ok(state)
    }
}
