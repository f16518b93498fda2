//! Knuth's Algorithm X, on dancing links: cover the item with the fewest options, in every way.
//!
//! It is backtracking with forward checking and minimum remaining values, with one difference that
//! matters. In sudoku, "this row needs a 5" is an item just as "this cell needs a value" is, so a
//! value with one place left is as plain to it as a cell with one value left.
//!
//! It learns nothing from a dead end. After a bad early choice it can meet the same one millions
//! of times, which is its undoing on large grids. It recurses once for each option chosen.

use crate::links::Links;
use crate::{Event, ExactCover, Observer, Solutions, Stop};

/// Finds exact covers, until there are `limit` of them or no more.
///
/// ```
/// use constraints::problems::SudokuCover;
///
/// let empty = SudokuCover::new(".".repeat(16).parse().unwrap());
/// assert_eq!(constraints::dancing_links(empty.cover(), 1000, &mut ())?.count, 288);
/// # Ok::<(), constraints::Stop>(())
/// ```
pub fn dancing_links(
    cover: &ExactCover,
    limit: u64,
    observer: &mut impl Observer,
) -> Result<Solutions, Stop> {
    let mut search = Search {
        links: Links::new(cover),
        chosen: Vec::new(),
        solutions: Solutions::default(),
        limit,
    };
    if limit > 0 {
        search.extend(observer)?;
    }
    Ok(search.solutions)
}

struct Search {
    links: Links,
    chosen: Vec<usize>,
    solutions: Solutions,
    limit: u64,
}

impl Search {
    /// Finds the covers that include the options chosen so far.
    fn extend(&mut self, observer: &mut impl Observer) -> Result<(), Stop> {
        let Some((item, options)) = self.links.scarcest_item() else {
            self.solutions.add(self.chosen.iter().copied());
            return observer.see(Event::Solution);
        };
        if options == 0 {
            return observer.see(Event::Uncoverable { item, chosen: &self.chosen });
        }
        self.links.cover(item);
        let mut node = self.links.below(item);
        while node != item && self.solutions.count < self.limit {
            self.chosen.push(self.links.option_of(node));
            observer.see(Event::Cover { item, options, chosen: &self.chosen })?;
            self.links.choose(node);
            self.extend(observer)?;
            self.links.unchoose(node);
            self.chosen.pop();
            node = self.links.below(node);
        }
        self.links.uncover(item);
        Ok(())
    }
}
