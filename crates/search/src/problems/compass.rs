//! The four moves on a rectangle of squares that are numbered in reading order.

/// The squares next to this one, each with the name of its direction.
pub(super) fn neighbours(
    square: usize,
    width: usize,
    count: usize,
) -> impl Iterator<Item = (&'static str, usize)> {
    let column = square % width;
    let moves = [
        ("up", square.checked_sub(width)),
        ("down", Some(square + width).filter(|&below| below < count)),
        ("left", (column > 0).then(|| square - 1)),
        ("right", (column + 1 < width).then_some(square + 1)),
    ];
    moves.into_iter().filter_map(|(name, next)| Some((name, next?)))
}

/// The number of such moves between two squares, if nothing is in the way.
#[inline]
pub(super) fn manhattan_distance(first: usize, second: usize, width: usize) -> usize {
    (first / width).abs_diff(second / width) + (first % width).abs_diff(second % width)
}
