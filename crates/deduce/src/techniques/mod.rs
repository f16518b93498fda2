//! The techniques. Each looks at the notes and returns the first deduction that it can make.

mod chains;
mod colouring;
mod fish;
mod hidden_single;
mod hidden_subset;
mod intersection;
mod naked_single;
mod naked_subset;
mod supposition;
mod two_links;
mod unique_rectangle;
mod wings;

use crate::notes::Notes;
use crate::{Deduction, Technique};

type Finder = fn(&Notes) -> Option<Deduction>;

/// In the order of trying, which is that of difficulty.
pub(crate) const LADDER: &[(Technique, Finder)] = &[
    (Technique::HiddenSingle, hidden_single::find),
    (Technique::NakedSingle, naked_single::find),
    (Technique::Pointing, intersection::pointing),
    (Technique::Claiming, intersection::claiming),
    (Technique::NakedSubset(2), |notes| naked_subset::find(notes, 2)),
    (Technique::Fish(2), |notes| fish::find(notes, 2)),
    (Technique::HiddenSubset(2), |notes| hidden_subset::find(notes, 2)),
    (Technique::NakedSubset(3), |notes| naked_subset::find(notes, 3)),
    (Technique::Fish(3), |notes| fish::find(notes, 3)),
    (Technique::HiddenSubset(3), |notes| hidden_subset::find(notes, 3)),
    (Technique::Skyscraper, two_links::find),
    (Technique::XyWing, wings::xy),
    (Technique::XyzWing, wings::xyz),
    (Technique::UniqueRectangle, unique_rectangle::find),
    (Technique::NakedSubset(4), |notes| naked_subset::find(notes, 4)),
    (Technique::Fish(4), |notes| fish::find(notes, 4)),
    (Technique::HiddenSubset(4), |notes| hidden_subset::find(notes, 4)),
    (Technique::Colouring, colouring::find),
    (Technique::ForcingChain, chains::simple),
    (Technique::BranchingChain, chains::branching),
];

/// Chooses `size` of these sets that together have only `size` members, in every way there is.
/// Subsets and fish are all this one idea. A set's members are the bits of a number.
fn locked_sets(sets: &[u32], size: usize) -> Vec<(Vec<usize>, u32)> {
    fn extend(
        sets: &[u32],
        size: usize,
        chosen: &mut Vec<usize>,
        union: u32,
        found: &mut Vec<(Vec<usize>, u32)>,
    ) {
        if chosen.len() == size {
            return found.push((chosen.clone(), union));
        }
        for next in chosen.last().map_or(0, |last| last + 1)..sets.len() {
            if sets[next] != 0 && (union | sets[next]).count_ones() as usize <= size {
                chosen.push(next);
                extend(sets, size, chosen, union | sets[next], found);
                chosen.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(sets, size, &mut Vec::new(), 0, &mut found);
    found
}

/// The set of the places in a list whose items pass a test.
fn bits<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> u32 {
    items.into_iter().enumerate().map(|(nth, item)| u32::from(test(item)) << nth).sum()
}
