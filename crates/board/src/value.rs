//! What a cell can hold.

use std::fmt;
use std::num::NonZeroU8;

use crate::Geometry;

/// One character for each value, so that a grid of any size fits on a line.
const SYMBOLS: &[u8; Geometry::MAX_SIDE] = b"123456789ABCDEFGHIJKLMNOP";

/// A number from 1 to 25. It displays as its symbol: `1` to `9`, then `A` to `P`.
///
/// Zero is no value, which lets `Option<Value>`, a cell that may be blank, fit in one byte.
///
/// ```
/// assert_eq!(board::Value::new(16).unwrap().to_string(), "G");
/// assert_eq!(size_of::<Option<board::Value>>(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(NonZeroU8);

impl Value {
    /// The value with this number, if it is from 1 to 25.
    ///
    /// ```
    /// # use board::Value;
    /// assert!(Value::new(25).is_some());
    /// assert!(Value::new(0).is_none());
    /// ```
    #[inline]
    pub fn new(number: usize) -> Option<Self> {
        if number > Geometry::MAX_SIDE {
            return None;
        }
        NonZeroU8::new(number as u8).map(Self)
    }

    /// The value that a symbol stands for, in either case.
    ///
    /// ```
    /// # use board::Value;
    /// assert_eq!(Value::from_symbol('g'), Value::new(16));
    /// ```
    #[inline]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(36)? as usize)
    }

    /// The value as a number, from 1.
    ///
    /// ```
    /// assert_eq!(board::Value::from_symbol('A').unwrap().number(), 10);
    /// ```
    #[inline]
    pub fn number(self) -> usize {
        self.0.get().into()
    }

    /// The value's place in a table with an entry per value, from 0.
    ///
    /// ```
    /// assert_eq!(board::Value::new(1).unwrap().index(), 0);
    /// ```
    #[inline]
    pub fn index(self) -> usize {
        self.number() - 1
    }

    /// The value as one character.
    ///
    /// ```
    /// assert_eq!(board::Value::new(12).unwrap().symbol(), 'C');
    /// ```
    #[inline]
    pub fn symbol(self) -> char {
        SYMBOLS[self.index()].into()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(formatter)
    }
}
