//! A set of values in one machine word: bit 0 stands for the value 1, bit 1 for 2, and so on.
//!
//! Solvers spend most of their time joining and subtracting such sets, and on bits each of those
//! is a single instruction.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::Value;

/// A set of values. `&` intersects two sets, `|` joins them and `-` subtracts.
///
/// ```
/// use board::{Candidates, Value};
///
/// let [one, two, three] = [1, 2, 3].map(|number| Value::new(number).unwrap());
/// let low = Candidates::from_iter([one, two]);
/// let odd = Candidates::NONE.with(one).with(three);
/// assert_eq!((low | odd).to_string(), "{1, 2, 3}");
/// assert_eq!((low & odd).single(), Some(one));
/// assert_eq!((low - odd).iter().collect::<Vec<_>>(), [two]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Candidates(u32);

impl Candidates {
    /// The empty set.
    ///
    /// ```
    /// assert_eq!(board::Candidates::NONE.to_string(), "{}");
    /// ```
    pub const NONE: Self = Self(0);

    #[inline]
    pub(crate) fn up_to(side: usize) -> Self {
        Self((1 << side) - 1)
    }

    /// This set and one more value.
    ///
    /// ```
    /// let two = board::Value::new(2).unwrap();
    /// assert_eq!(board::Candidates::NONE.with(two).to_string(), "{2}");
    /// ```
    #[inline]
    #[must_use]
    pub fn with(self, value: Value) -> Self {
        self | value.into()
    }

    /// This set less one value.
    ///
    /// ```
    /// let set = board::Geometry::with_side(4).unwrap().values();
    /// assert_eq!(set.without(board::Value::new(2).unwrap()).to_string(), "{1, 3, 4}");
    /// ```
    #[inline]
    #[must_use]
    pub fn without(self, value: Value) -> Self {
        self - value.into()
    }

    /// Whether the value is in the set.
    ///
    /// ```
    /// assert!(!board::Geometry::classic().values().contains(board::Value::new(10).unwrap()));
    /// ```
    #[inline]
    pub fn contains(self, value: Value) -> bool {
        !(self & value.into()).is_empty()
    }

    /// How many values the set holds.
    ///
    /// ```
    /// assert_eq!(board::Geometry::classic().values().len(), 9);
    /// ```
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no value.
    ///
    /// ```
    /// assert!(board::Candidates::NONE.is_empty());
    /// ```
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set's value, if it holds exactly one.
    ///
    /// ```
    /// let two = board::Value::new(2).unwrap();
    /// assert_eq!(board::Candidates::from(two).single(), Some(two));
    /// ```
    #[inline]
    pub fn single(self) -> Option<Value> {
        self.lowest().filter(|_| self.0.is_power_of_two())
    }

    /// The values, ascending.
    ///
    /// ```
    /// let set = board::Geometry::with_side(4).unwrap().values();
    /// assert!(set.iter().map(board::Value::number).eq(1..=4));
    /// ```
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Value> + Clone {
        std::iter::from_fn(move || {
            let lowest = self.lowest()?;
            self = self.without(lowest);
            Some(lowest)
        })
    }

    #[inline]
    fn lowest(self) -> Option<Value> {
        // The empty set has 32 trailing zeros, and 33 is no value.
        Value::new(self.0.trailing_zeros() as usize + 1)
    }
}

impl From<Value> for Candidates {
    #[inline]
    fn from(value: Value) -> Self {
        Self(1 << value.index())
    }
}

impl FromIterator<Value> for Candidates {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        values.into_iter().fold(Self::NONE, Self::with)
    }
}

impl BitAnd for Candidates {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Candidates {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Candidates {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Display for Candidates {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols: Vec<String> = self.iter().map(|value| value.to_string()).collect();
        write!(formatter, "{{{}}}", symbols.join(", "))
    }
}
