//! The rules of sudoku, as the board states them.

use board::{Geometry, GeometryError, Grid, ParseGridError, is_solution};
use rstest::rstest;

fn grid(line: &str) -> Grid {
    line.parse().unwrap()
}

/// A solved grid in which each row is the first one, shifted.
fn solved(geometry: Geometry) -> Grid {
    let (height, width) = (geometry.box_height(), geometry.box_width());
    let mut grid = Grid::empty(geometry);
    for &cell in geometry.cells() {
        let shift = cell.row() % height * width + cell.row() / height;
        grid.set(cell, geometry.value((shift + cell.column()) % geometry.side() + 1));
    }
    grid
}

#[rstest]
#[case(4, 2, 2)]
#[case(6, 2, 3)]
#[case(10, 2, 5)]
#[case(12, 3, 4)]
#[case(24, 4, 6)]
#[case(25, 5, 5)]
fn boxes_are_nearly_square_and_wide(#[case] side: usize, #[case] high: usize, #[case] wide: usize) {
    assert_eq!(Geometry::with_side(side), Geometry::with_boxes(high, wide));
}

#[test]
fn impossible_geometries_are_refused() {
    assert_eq!(Geometry::with_side(3), Err(GeometryError::SideOutOfRange(3)));
    assert_eq!(Geometry::with_side(23), Err(GeometryError::PrimeSide(23)));
    assert_eq!(Geometry::with_boxes(1, 9), Err(GeometryError::FlatBox));
    assert_eq!(Geometry::with_boxes(6, 6), Err(GeometryError::SideOutOfRange(36)));
    assert!(Geometry::with_boxes(usize::MAX, 2).is_err());
}

#[test]
fn groups_and_the_solution_check_agree_in_every_geometry() {
    let shapes = (2..=12).flat_map(|height| (2..=12).map(move |width| (height, width)));
    for geometry in shapes.filter_map(|(height, width)| Geometry::with_boxes(height, width).ok()) {
        let (full, empty) = (solved(geometry), Grid::empty(geometry));
        assert!(geometry.groups().iter().all(|group| group.cells().len() == geometry.side()));
        assert!(is_solution(&full, &empty), "{geometry:?}");
        assert_eq!((full.conflicts(), full.first_clash()), (0, None));
        assert_eq!(Grid::from_line(&full.to_string(), geometry).as_ref(), Ok(&full));

        let spoiled = full.with(geometry.cells()[0], geometry.value(2).unwrap());
        assert!(!is_solution(&spoiled, &empty));
        assert_eq!(spoiled.conflicts(), 6);
    }
}

#[rstest]
#[case::changed_given("1234341221434321", "2...............")]
#[case::broken_boxes("1234234134124123", "................")]
#[case::broken_columns("1234341212343412", "................")]
#[case::broken_rows("1313242431314242", "................")]
#[case::blank_left("123434122143432.", "................")]
#[case::other_size("1234341221434321", "....................................")]
fn a_wrong_grid_is_no_solution(#[case] answer: &str, #[case] puzzle: &str) {
    assert!(!is_solution(&grid(answer), &grid(puzzle)));
}

#[rstest]
#[case("1234341243212143", true)]
#[case("1234341221434321", false)]
fn diagonals_count_in_the_diagonal_variant(#[case] line: &str, #[case] solves: bool) {
    let geometry = Geometry::with_side(4).unwrap().with_diagonals();
    let answer = Grid::from_line(line, geometry).unwrap();
    assert_eq!(is_solution(&answer, &Grid::empty(geometry)), solves);
    assert_eq!(answer.conflicts() == 0, solves);
}

#[test]
fn a_cell_counts_once_per_group_however_often_its_value_repeats() {
    assert_eq!(grid("1111111111111111").conflicts(), 16 * 3);
}

#[test]
fn a_value_too_large_for_the_grid_is_located() {
    let error = ParseGridError::Symbol { symbol: '5', position: 3 };
    assert_eq!("..5.............".parse::<Grid>(), Err(error));
}
