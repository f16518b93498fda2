//! Hill climbing by steepest descent, with random restarts.
//!
//! Show the observer every state that you choose: `Event::Start` for the first, `Event::Restart` for
//! a new random one, and `Event::Move(step, Reason::Steepest)` after a move. If it answers with an
//! error, return at once.

use hillclimb::{Landscape, Observer, Random};

/// Returns a state whose cost is 0.
#[allow(unused_variables)]
pub fn hill_climb<L: Landscape>(
    landscape: &L,
    start: L::State,
    random: &mut Random,
    observer: &mut impl Observer<L>,
) -> L::State {
    todo!("take the best move while it lowers the cost, and otherwise restart")
}
