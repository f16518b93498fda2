//! The one source of chance.
//!
//! Every random choice comes from a seeded xoshiro256++ generator, whose output is the same on
//! every machine. So a seed is all it takes to repeat a run.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// A repeatable stream of random choices.
///
/// ```
/// use hillclimb::Random;
///
/// let (mut first, mut again) = (Random::seeded(7), Random::seeded(7));
/// assert_eq!(first.below(1000), again.below(1000));
/// ```
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The stream that belongs to this seed.
    ///
    /// ```
    /// # use hillclimb::Random;
    /// assert_ne!(Random::seeded(1).below(1 << 30), Random::seeded(2).below(1 << 30));
    /// ```
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of the numbers from 0 up to but excluding `bound`.
    ///
    /// # Panics
    ///
    /// If `bound` is 0.
    ///
    /// ```
    /// assert!(hillclimb::Random::seeded(1).below(6) < 6);
    /// ```
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    /// True with this probability.
    ///
    /// ```
    /// assert!(!hillclimb::Random::seeded(1).chance(0.0));
    /// ```
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.random::<f64>() < probability
    }

    /// One of the items, unless there are none.
    ///
    /// ```
    /// assert_eq!(hillclimb::Random::seeded(1).pick(&["only"]), Some(&"only"));
    /// ```
    #[inline]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Puts the items in a random order.
    ///
    /// ```
    /// let mut cards = [1, 2, 3, 4, 5, 6, 7, 8];
    /// hillclimb::Random::seeded(1).shuffle(&mut cards);
    /// assert!(!cards.is_sorted());
    /// ```
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// An item with the lowest score, and that score. Tied items are equally likely: the *n*th
    /// replaces the choice so far with probability 1/*n*, so they need not be stored.
    pub(crate) fn lowest<T>(&mut self, scored: impl Iterator<Item = (T, i64)>) -> Option<(T, i64)> {
        let (mut choice, mut lowest, mut ties) = (None, i64::MAX, 0);
        for (item, score) in scored {
            if score < lowest {
                (lowest, ties) = (score, 0);
            }
            if score == lowest {
                ties += 1;
                if ties == 1 || self.below(ties) == 0 {
                    choice = Some((item, score));
                }
            }
        }
        choice
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn ties_for_the_lowest_score_are_equally_likely() {
        let mut random = Random::seeded(1);
        let mut wins = [0; 5];
        for _ in 0..9000 {
            wins[random.lowest([3, 1, 1, 2, 1].into_iter().enumerate()).unwrap().0] += 1;
        }
        assert_eq!((wins[0], wins[3]), (0, 0));
        assert!([1, 2, 4].iter().all(|&item| (2800..3200).contains(&wins[item])), "{wins:?}");
    }
}
