//! Simulated annealing: try a move at random, and sometimes take it even if it is worse.
//!
//! A move that adds Δ to the cost is taken with probability e^(−Δ/*T*). While the *temperature* *T*
//! is high the search wanders, and as it falls the search becomes a hill climb. In between it can
//! leave shallow minima but not deep ones, and that is where the work is done. Cooled too fast, it
//! freezes in a local minimum.

use crate::{Climber, Event, Landscape, Observer, Random, Reason, Stop};

/// Takes worse moves with a probability that falls with time.
///
/// ```
/// use hillclimb::problems::QueensLandscape;
/// use hillclimb::{Annealing, Landscape, Random, RandomRestarts};
///
/// let (queens, mut random) = (QueensLandscape::new(8), Random::seeded(1));
/// let search = RandomRestarts { climber: Annealing::default(), limit: None };
/// let outcome = search.run(&queens, queens.random_state(&mut random), &mut random, &mut ());
/// assert_eq!(queens.cost(&outcome.best), 0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Annealing {
    /// The temperature at the first step.
    pub temperature: f64,
    /// Each step multiplies the temperature by this.
    pub cooling: f64,
    /// The climb ends at this temperature.
    pub frozen: f64,
}

impl Default for Annealing {
    fn default() -> Self {
        Self { temperature: 1.0, cooling: 0.99999, frozen: 0.3 }
    }
}

impl<L: Landscape> Climber<L> for Annealing {
    fn climb(
        &self,
        landscape: &L,
        mut state: L::State,
        random: &mut Random,
        observer: &mut impl Observer<L>,
    ) -> Result<L::State, Stop> {
        let mut temperature = self.temperature;
        while landscape.cost(&state) > 0 && temperature > self.frozen {
            let Some(step) = landscape.random_move(&state, random) else { break };
            let change = landscape.change(&state, step);
            let probability = if change <= 0 { 1.0 } else { (-change as f64 / temperature).exp() };
            let reason = Reason::Chance { change, temperature, probability };
            if random.chance(probability) {
                landscape.apply(&mut state, step);
                observer.choose(&state, Event::Move(step, reason))?;
            } else {
                observer.choose(&state, Event::Stay(Some(step), reason))?;
            }
            temperature *= self.cooling;
        }
        Ok(state)
    }
}
