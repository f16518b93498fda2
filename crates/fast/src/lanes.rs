//! Moving one puzzle's candidates into or out of a lane.
//!
//! This is the part that vectors do not help with: it touches one number in each of 81 vectors. So
//! it pays to reason harder in every round, and to guess less often.

use fearless_simd::prelude::*;

use crate::Line;
use crate::propagation::Cells;

/// The set of all nine values.
pub(crate) const ALL: u16 = 0x1ff;

/// One lane's candidates, set aside.
pub(crate) type Snapshot = [u16; 81];

/// The candidates that each byte of a line stands for.
const CANDIDATES: [u16; 256] = {
    let (mut table, mut value) = ([ALL; 256], 0);
    while value < 9 {
        table[b'1' as usize + value] = 1 << value;
        value += 1;
    }
    table
};

#[inline(always)]
pub(crate) fn load<S: Simd>(cells: &mut Cells<S>, lane: usize, puzzle: &Line) {
    for (cell, &byte) in cells.iter_mut().zip(puzzle) {
        cell.as_mut_slice()[lane] = CANDIDATES[usize::from(byte)];
    }
}

/// The line of a solved lane.
#[inline(always)]
pub(crate) fn unload<S: Simd>(cells: &Cells<S>, lane: usize, solution: &mut Line) {
    for (byte, cell) in solution.iter_mut().zip(cells) {
        *byte = digit(cell.as_slice()[lane]);
    }
}

/// The byte for a cell that is down to one candidate.
#[inline(always)]
pub(crate) fn digit(candidate: u16) -> u8 {
    b'1' + u32::from(candidate).trailing_zeros() as u8
}

#[inline(always)]
pub(crate) fn save<S: Simd>(cells: &Cells<S>, lane: usize, snapshot: &mut Snapshot) {
    for (saved, cell) in snapshot.iter_mut().zip(cells) {
        *saved = cell.as_slice()[lane];
    }
}

#[inline(always)]
pub(crate) fn restore<S: Simd>(cells: &mut Cells<S>, lane: usize, snapshot: &Snapshot) {
    for (cell, &saved) in cells.iter_mut().zip(snapshot) {
        cell.as_mut_slice()[lane] = saved;
    }
}

/// The lanes whose bits are set.
#[inline(always)]
pub(crate) fn each(mut lanes: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize)?;
        lanes &= lanes - 1;
        Some(lane)
    })
}
