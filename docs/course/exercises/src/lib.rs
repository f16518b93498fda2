//! Four things for you to write. The README says how to check them.

#[cfg(feature = "reference")]
pub use reference::*;
#[cfg(not(feature = "reference"))]
pub use yours::*;

#[cfg(not(feature = "reference"))]
#[path = "."]
mod yours {
    mod a_star;
    mod depth_first;
    mod hill_climber;
    mod sudoku_node;

    pub use a_star::AStar;
    pub use depth_first::DepthFirst;
    pub use hill_climber::hill_climb;
    pub use sudoku_node::root;
}

#[cfg(feature = "reference")]
mod reference {
    pub use hillclimb::hill_climb;
    use search::problems::{Branch, SudokuNode};
    pub use search::{AStar, DepthFirst};

    pub fn root(puzzle: board::Grid) -> SudokuNode {
        SudokuNode::new(puzzle, Branch::First)
    }
}
