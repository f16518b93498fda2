//! First-choice hill climbing: try moves at random, and take the first that helps.
//!
//! A step is cheap while good moves are common, however many neighbours a state has. The climb
//! ends in the same local minima as steepest descent, and can only guess that it is in one.

use crate::{Climber, Event, Landscape, Observer, Random, Reason, Stop};

/// Takes the first random move that lowers the cost.
///
/// ```
/// use hillclimb::problems::QueensLandscape;
/// use hillclimb::{FirstChoice, Landscape, Random, RandomRestarts};
///
/// let (queens, mut random) = (QueensLandscape::new(8), Random::seeded(1));
/// let search = RandomRestarts { climber: FirstChoice::default(), limit: None };
/// let outcome = search.run(&queens, queens.random_state(&mut random), &mut random, &mut ());
/// assert_eq!(queens.cost(&outcome.best), 0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FirstChoice {
    /// The climb ends when this many moves in a row fail to help.
    pub tries: u64,
}

impl Default for FirstChoice {
    fn default() -> Self {
        Self { tries: 500 }
    }
}

impl<L: Landscape> Climber<L> for FirstChoice {
    fn climb(
        &self,
        landscape: &L,
        mut state: L::State,
        random: &mut Random,
        observer: &mut impl Observer<L>,
    ) -> Result<L::State, Stop> {
        let mut tries = 0;
        while landscape.cost(&state) > 0 && tries < self.tries {
            let Some(step) = landscape.random_move(&state, random) else { break };
            tries += 1;
            if landscape.change(&state, step) < 0 {
                landscape.apply(&mut state, step);
                observer.choose(&state, Event::Move(step, Reason::FirstBetter { tries }))?;
                tries = 0;
            }
        }
        Ok(state)
    }
}
