//! What the page needs to draw a problem.

use board::Grid;
use constraints::Csp;
use formats::Problem;
use search::problems::Heuristic;
use search::{Reversible, SearchNode};
use serde::Serialize;
use utoipa::ToSchema;

/// A problem's fixed parts. The steps of a run supply what changes.
#[derive(Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Picture {
    Sudoku(Board),
    Buckets { capacities: [u32; 2], goal: u32 },
    Tiles { start: String, goal: String },
    Maze { rows: Vec<String> },
    Queens { size: usize },
    Route { places: Vec<Place>, links: Vec<Link>, start: String, goal: String },
    Colouring { places: Vec<Place>, links: Vec<Link> },
}

/// A sudoku.
#[derive(Serialize, ToSchema)]
pub(crate) struct Board {
    /// The line form.
    givens: String,
    /// A box's height and width.
    #[serde(rename = "box")]
    boxes: [usize; 2],
    diagonal: bool,
    /// The cells of each group, from 0 in reading order.
    groups: Vec<Vec<usize>>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Place {
    name: String,
    /// East and north, if the file says.
    position: Option<[f64; 2]>,
}

/// A one-way road or a border, between two places by their numbers.
#[derive(Serialize, ToSchema)]
pub(crate) struct Link {
    from: usize,
    to: usize,
    cost: Option<u64>,
}

impl From<&Grid> for Board {
    fn from(grid: &Grid) -> Self {
        let geometry = grid.geometry();
        Self {
            givens: grid.to_string(),
            boxes: [geometry.box_height(), geometry.box_width()],
            diagonal: geometry.is_diagonal(),
            groups: geometry
                .groups()
                .iter()
                .map(|group| group.cells().iter().map(|cell| cell.index()).collect())
                .collect(),
        }
    }
}

impl Picture {
    pub(crate) fn of(problem: &Problem) -> Option<Self> {
        Some(match problem {
            Problem::Sudoku(grid) => Self::Sudoku(grid.into()),
            Problem::Buckets(buckets) => {
                Self::Buckets { capacities: buckets.capacities(), goal: buckets.goal() }
            }
            Problem::Maze(maze) => Self::Maze { rows: maze.rows().map(String::from).collect() },
            Problem::Queens(size) => Self::Queens { size: *size },
            Problem::Tiles(tiles) => {
                let root = tiles.root(Heuristic::default());
                Self::Tiles { start: root.to_string(), goal: root.goal().to_string() }
            }
            Problem::Route(route) => {
                let numbers: std::collections::HashMap<_, _> = route.places().zip(0..).collect();
                let roads = route
                    .places()
                    .flat_map(|from| from.expand().into_iter().map(move |to| (from, to)));
                Self::Route {
                    places: route
                        .places()
                        .map(|it| Place { name: it.to_string(), position: it.position() })
                        .collect(),
                    links: roads
                        .map(|(from, to)| Link {
                            from: numbers[&from],
                            to: numbers[&to],
                            cost: Some(from.step_cost(&to)),
                        })
                        .collect(),
                    start: route.root().to_string(),
                    goal: route.root().goal().to_string(),
                }
            }
            Problem::Colouring(map) => Self::Colouring {
                places: map
                    .regions()
                    .iter()
                    .enumerate()
                    .map(|(nth, name)| Place { name: name.clone(), position: map.position(nth) })
                    .collect(),
                links: (0..map.variables())
                    .flat_map(|from| {
                        map.neighbours(from).map(move |to| Link { from, to, cost: None })
                    })
                    .collect(),
            },
            _ => return None,
        })
    }
}
