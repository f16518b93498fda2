//! What a grid's values imply for its empty squares. It depends on the values alone, never on the
//! order in which they came, and it looks one step ahead only.

use board::{Candidates, Cell, Grid, Group, Value};
use serde_json::json;

use super::{Attribute, Condition, Error, GroupId, Scope, Square};

pub(super) struct Analysis<'a> {
    grid: &'a Grid,
    /// Empty for an assigned square.
    possible: Vec<Candidates>,
    /// For each group, the values that have exactly one place in it.
    lone: Vec<Candidates>,
    faults: Vec<Fault>,
}

enum Fault {
    Repeated(&'static Group, Value),
    Placeless(&'static Group, Value),
    Valueless(Cell),
}

impl<'a> Analysis<'a> {
    pub(super) fn new(grid: &'a Grid) -> Self {
        let geometry = grid.geometry();
        let missing: Vec<Candidates> =
            geometry.groups().iter().map(|group| grid.missing(group)).collect();
        let mut possible = vec![Candidates::NONE; geometry.cells().len()];
        for cell in grid.blanks() {
            possible[cell.index()] = geometry
                .groups_of(cell)
                .fold(geometry.values(), |it, group| it & missing[group.index()]);
        }

        let mut analysis = Self { grid, possible, lone: Vec::new(), faults: Vec::new() };
        for group in geometry.groups() {
            let (_, repeated) = once_and_again(
                group.cells().iter().filter_map(|&cell| grid[cell].map(Candidates::from)),
            );
            let (placed, placed_again) =
                once_and_again(group.cells().iter().map(|&cell| analysis.possible(cell)));
            analysis.lone.push(placed - placed_again);
            analysis.faults.extend(repeated.iter().map(|value| Fault::Repeated(group, value)));
            analysis.faults.extend(
                (missing[group.index()] - placed)
                    .iter()
                    .map(|value| Fault::Placeless(group, value)),
            );
        }
        for cell in grid.blanks() {
            // A square that is the only place for two values can give only one of them a home.
            let losers = analysis.bindings(cell).iter().skip(1);
            let losers: Vec<_> = losers
                .filter_map(|value| {
                    Some(Fault::Placeless(analysis.binders(cell, value).next()?, value))
                })
                .collect();
            analysis.faults.extend(losers);
            analysis
                .faults
                .extend(analysis.possible(cell).is_empty().then_some(Fault::Valueless(cell)));
        }
        analysis
    }

    pub(super) fn possible(&self, cell: Cell) -> Candidates {
        self.possible[cell.index()]
    }

    /// The one value that an empty square can or must take.
    pub(super) fn forced(&self, cell: Cell) -> Option<Value> {
        self.possible(cell).single().or_else(|| self.bindings(cell).iter().next())
    }

    pub(super) fn has_errors(&self) -> bool {
        !self.faults.is_empty()
    }

    pub(super) fn errors(&self) -> Vec<Error> {
        let in_group = |condition, group: &Group, value: Value, fault: &str| {
            let (group, value) = (GroupId::from(group), value.number());
            Error {
                values: vec![json!(group), json!(value)],
                ..Error::new(Scope::GROUP, condition, format!("{group} has {fault} {value}"))
            }
        };
        let describe = |fault: &Fault| match *fault {
            Fault::Repeated(group, value) => {
                in_group(Condition::DUPLICATE_GROUP_VALUES, group, value, "more than one")
            }
            Fault::Placeless(group, value) => {
                in_group(Condition::NO_GROUP_VALUE, group, value, "no place for")
            }
            Fault::Valueless(cell) => {
                let index = cell.index() + 1;
                let error = Error::new(
                    Scope::SQUARE,
                    Condition::NO_POSSIBLE_VALUES,
                    format!("square {index} has no possible value"),
                );
                error.about(Attribute::RETAINED_VALUES, [json!(index), json!([])])
            }
        };
        self.faults.iter().map(describe).collect()
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        self.grid.geometry().cells().iter().map(|&cell| {
            let square = Square {
                index: cell.index() + 1,
                assigned: self.grid[cell].map(Value::number),
                ..Square::default()
            };
            match self.bindings(cell).iter().next() {
                Some(value) => Square {
                    bound: Some(value.number()),
                    bound_by: self.binders(cell, value).map(GroupId::from).collect(),
                    ..square
                },
                None => Square {
                    possible: self.possible(cell).iter().map(Value::number).collect(),
                    ..square
                },
            }
        })
    }

    /// The values for which this is some group's only place. A square with one value is not bound.
    fn bindings(&self, cell: Cell) -> Candidates {
        let lone = self
            .grid
            .geometry()
            .groups_of(cell)
            .fold(Candidates::NONE, |it, group| it | self.lone[group.index()]);
        if self.possible(cell).len() >= 2 { self.possible(cell) & lone } else { Candidates::NONE }
    }

    fn binders(&self, cell: Cell, value: Value) -> impl Iterator<Item = &'static Group> {
        self.grid
            .geometry()
            .groups_of(cell)
            .filter(move |group| self.lone[group.index()].contains(value))
    }
}

/// The values that are in any of the sets, and those that are in more than one.
fn once_and_again(sets: impl Iterator<Item = Candidates>) -> (Candidates, Candidates) {
    sets.fold(Default::default(), |(once, again), set| (once | set, again | (once & set)))
}
