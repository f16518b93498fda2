//! A problem of your own takes two methods. Run with `cargo run --example river_crossing`.
//!
//! A farmer must ferry a wolf, a goat and a cabbage over a river, at most one at a time. Left
//! without the farmer, the wolf eats the goat and the goat eats the cabbage.

use search::{BreadthFirst, ReachedStates, SearchNode, Searcher, Stop};

const NAMES: [&str; 4] = ["farmer", "wolf", "goat", "cabbage"];

/// Who is on the far bank, in the order of `NAMES`.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Across([bool; 4]);

impl SearchNode for Across {
    fn is_goal(&self) -> bool {
        self.0 == [true; 4]
    }

    fn expand(&self) -> Vec<Self> {
        let bank = self.0[0];
        // Taking the farmer as the passenger means rowing alone.
        let passengers = (0..4).filter(|&passenger| self.0[passenger] == bank);
        let crossings = passengers.map(|passenger| {
            let mut next = self.0;
            (next[0], next[passenger]) = (!bank, !bank);
            next
        });
        let safe = |&[farmer, wolf, goat, cabbage]: &[bool; 4]| {
            goat == farmer || (goat != wolf && goat != cabbage)
        };
        crossings.filter(safe).map(Across).collect()
    }
}

fn main() -> Result<(), Stop> {
    match BreadthFirst.search(Across([false; 4]), ReachedStates::new(), &mut ())? {
        Some(path) => {
            for (crossings, Across(across)) in path.nodes().into_iter().enumerate() {
                let names: Vec<&str> =
                    (0..4).filter(|&who| across[who]).map(|who| NAMES[who]).collect();
                println!("{crossings}: across are {names:?}");
            }
        }
        None => println!("It cannot be done."),
    }
    Ok(())
}
