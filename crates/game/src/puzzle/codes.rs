//! The numeric codes of an [`Error`](super::Error), by which a client can word it in any language.
//!
//! They are numbers with names, and not enums, because a client may post errors with any codes.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What kind of thing an error is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Scope(pub i64);

impl Scope {
    /// Not stated.
    pub const UNKNOWN: Self = Self(0);
    /// The HTTP request.
    pub const REQUEST: Self = Self(1);
    /// Something that the client supplied.
    pub const ARGUMENT: Self = Self(2);
    /// The puzzle's shape.
    pub const GEOMETRY: Self = Self(3);
    /// A group of squares.
    pub const GROUP: Self = Self(4);
    /// One square.
    pub const SQUARE: Self = Self(5);
    /// The server itself.
    pub const INTERNAL: Self = Self(6);
}

/// How exactly an error locates its fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Structure(pub i64);

impl Structure {
    /// Not stated.
    pub const UNKNOWN: Self = Self(0);
    /// In the scope as a whole.
    pub const SCOPE: Self = Self(1);
    /// In one attribute of it.
    pub const ATTRIBUTE: Self = Self(2);
    /// In that attribute's value, which comes first in `values`.
    pub const ATTRIBUTE_VALUE: Self = Self(3);
}

/// What is wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Condition(pub i64);

impl Condition {
    /// Not stated.
    pub const UNKNOWN: Self = Self(0);
    /// Only the message says.
    pub const GENERAL: Self = Self(1);
    /// A number is above its maximum.
    pub const TOO_LARGE: Self = Self(2);
    /// A number is below its minimum.
    pub const TOO_SMALL: Self = Self(3);
    /// The square already has a value.
    pub const DUPLICATE_ASSIGNMENT: Self = Self(4);
    /// A value is not among those allowed.
    pub const NOT_IN_SET: Self = Self(5);
    /// A square can take no value.
    pub const NO_POSSIBLE_VALUES: Self = Self(6);
    /// A group has no place for a value.
    pub const NO_GROUP_VALUE: Self = Self(7);
    /// A group has a value twice.
    pub const DUPLICATE_GROUP_VALUES: Self = Self(8);
    /// No geometry has that name.
    pub const UNKNOWN_GEOMETRY: Self = Self(9);
    /// The side is not *k* × *k*.
    pub const NON_SQUARE: Self = Self(10);
    /// The side is not *k* × (*k* + 1).
    pub const NON_RECTANGLE: Self = Self(11);
    /// The puzzle has errors, and takes no assignment.
    pub const INVALID_PUZZLE_ASSIGNMENT: Self = Self(12);
    /// The values do not fill the grid.
    pub const WRONG_PUZZLE_SIZE: Self = Self(13);
    /// An argument is missing or makes no sense.
    pub const INVALID_ARGUMENT: Self = Self(14);
    /// A summary lists errors that its puzzle lacks.
    pub const MISMATCHED_SUMMARY_ERRORS: Self = Self(15);
}

/// Which attribute is at fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Attribute(pub i64);

impl Attribute {
    /// Not stated.
    pub const UNKNOWN: Self = Self(0);
    /// Reading the request's body.
    pub const DECODE: Self = Self(1);
    /// Writing the reply.
    pub const ENCODE: Self = Self(2);
    /// The address.
    pub const URL: Self = Self(3);
    /// A place in the code.
    pub const LOCATION: Self = Self(4);
    /// One that `values` names.
    pub const NAMED: Self = Self(5);
    /// The geometry's name.
    pub const GEOMETRY: Self = Self(6);
    /// A square's number.
    pub const INDEX: Self = Self(7);
    /// A value.
    pub const VALUE: Self = Self(8);
    /// A square's assigned value.
    pub const ASSIGNED_VALUE: Self = Self(9);
    /// A square's bound value.
    pub const BOUND_VALUE: Self = Self(10);
    /// A value that was ruled out.
    pub const REMOVED_VALUE: Self = Self(11);
    /// Values that were ruled out.
    pub const REMOVED_VALUES: Self = Self(12);
    /// The values that are left.
    pub const RETAINED_VALUES: Self = Self(13);
    /// The number of values.
    pub const PUZZLE_SIZE: Self = Self(14);
    /// The side.
    pub const SIDE_LENGTH: Self = Self(15);
    /// The puzzle.
    pub const PUZZLE: Self = Self(16);
    /// The summary.
    pub const SUMMARY: Self = Self(17);
}
