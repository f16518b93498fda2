//! Turning what a client sent into a grid or a move. The order of the checks is part of the API.

use std::ops::RangeInclusive;

use board::{Cell, Geometry, Grid, Value};
use serde_json::json;

use super::{Attribute, Choice, Condition, Error, Scope, Summary};

pub(super) fn grid(
    Summary { geometry: name, side_length: side, values, .. }: &Summary,
) -> Result<Grid, Error> {
    let argument = |condition, message: &str| Error::new(Scope::ARGUMENT, condition, message);
    if !["", "sudoku", "dudoku", "diagonal"].contains(&name.as_str()) {
        let error = argument(
            Condition::UNKNOWN_GEOMETRY,
            "the geometry must be sudoku, dudoku or diagonal",
        );
        return Err(error.about(Attribute::GEOMETRY, [json!(name)]));
    }
    if *side == 0 {
        return Err(argument(Condition::INVALID_ARGUMENT, "sidelen is missing or 0")
            .about(Attribute::SIDE_LENGTH, [json!(0)]));
    }
    if !values.is_empty() && side.checked_mul(*side) != Some(values.len() as i64) {
        let error = argument(
            Condition::WRONG_PUZZLE_SIZE,
            &format!("{} values do not fill a side of {side}", values.len()),
        );
        return Err(error.about(Attribute::PUZZLE_SIZE, [json!(values.len()), json!(side)]));
    }

    let mut grid = Grid::empty(geometry(name, *side)?);
    for (&cell, &number) in
        grid.geometry().cells().iter().zip(values).filter(|(_, number)| **number != 0)
    {
        grid.set(cell, value(grid.geometry(), number)?);
    }
    Ok(grid)
}

fn geometry(name: &str, side: i64) -> Result<Geometry, Error> {
    let (sides, extra_width, condition, shape) = match name {
        "dudoku" => (6..=20, 1, Condition::NON_RECTANGLE, "6, 12 or 20"),
        _ => (4..=25, 0, Condition::NON_SQUARE, "4, 9, 16 or 25"),
    };
    let side = within(side, sides, Scope::GEOMETRY, Attribute::SIDE_LENGTH, "sidelen")?;
    let geometry = Geometry::with_boxes(side.isqrt(), side.isqrt() + extra_width)
        .ok()
        .filter(|it| it.side() == side);
    let geometry = geometry.ok_or_else(|| {
        Error::new(Scope::GEOMETRY, condition, format!("in this geometry, sidelen must be {shape}"))
            .about(Attribute::SIDE_LENGTH, [json!(side)])
    })?;
    Ok(if name == "diagonal" { geometry.with_diagonals() } else { geometry })
}

pub(super) fn assignment(grid: &Grid, choice: Choice) -> Result<(Cell, Option<Value>), Error> {
    let cells = grid.geometry().cells();
    let cell = cells[within(
        choice.index,
        1..=cells.len() as i64,
        Scope::ARGUMENT,
        Attribute::INDEX,
        "index",
    )? - 1];
    let value = value(grid.geometry(), choice.value)?;
    let Some(assigned) = grid[cell].map(Value::number) else { return Ok((cell, value)) };
    let error = Error::new(
        Scope::ARGUMENT,
        Condition::DUPLICATE_ASSIGNMENT,
        format!("square {} already has the value {assigned}", choice.index),
    );
    Err(error.about(
        Attribute::ASSIGNED_VALUE,
        [json!(choice.value), json!(choice.index), json!(assigned)],
    ))
}

fn value(geometry: Geometry, number: i64) -> Result<Option<Value>, Error> {
    within(number, 1..=geometry.side() as i64, Scope::ARGUMENT, Attribute::VALUE, "value")
        .map(Value::new)
}

fn within(
    number: i64,
    range: RangeInclusive<i64>,
    scope: Scope,
    attribute: Attribute,
    name: &str,
) -> Result<usize, Error> {
    let (condition, bound, side) = match number {
        _ if number < *range.start() => (Condition::TOO_SMALL, range.start(), "below the minimum"),
        _ if number > *range.end() => (Condition::TOO_LARGE, range.end(), "above the maximum"),
        _ => return Ok(number as usize),
    };
    Err(Error::new(scope, condition, format!("{name} {number} is {side} of {bound}"))
        .about(attribute, [json!(number), json!(bound)]))
}
