//! What all local searches have in common.

use crate::{Landscape, Observer, Random, Stop};

/// A strategy for one climb.
///
/// ```
/// use hillclimb::problems::{Moves, SudokuLandscape};
/// use hillclimb::{Climber, Landscape, Random, SteepestDescent};
///
/// let sudoku = SudokuLandscape::new("24...3....4...31".parse().unwrap(), Moves::Cell);
/// let start = sudoku.state(&[1; 10]).unwrap();
/// let end = SteepestDescent::default().climb(&sudoku, start, &mut Random::seeded(1), &mut ())?;
/// assert!(sudoku.cost(&end) < 32);
/// # Ok::<(), hillclimb::Stop>(())
/// ```
pub trait Climber<L: Landscape> {
    /// Moves from `state` until it finds a solution or sees no use in going on, and returns the
    /// state in which it ended. The observer is shown every state after the first.
    fn climb(
        &self,
        landscape: &L,
        state: L::State,
        random: &mut Random,
        observer: &mut impl Observer<L>,
    ) -> Result<L::State, Stop>;
}
