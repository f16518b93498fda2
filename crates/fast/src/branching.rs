//! How each lane stands after a round, and where it should guess.
//!
//! The best cell to guess at has two candidates, so that a wrong guess settles it, and many
//! unsolved peers, so that either answer has consequences. Every cell gets a score with its own
//! number in the low bits; the highest score then names the cell, without a branch.

use fearless_simd::prelude::*;

use crate::lanes::ALL;
use crate::propagation::{Cells, less_one};

const CELL_BITS: u32 = 7;
const TWO_CANDIDATES: u16 = 1 << 14;
const THREE_CANDIDATES: u16 = 1 << 13;

/// The sum of a lane's cells. Candidates only ever go, so if this is the same, nothing has changed.
#[inline(always)]
pub(crate) fn weight<S: Simd>(simd: S, cells: &Cells<S>) -> S::u16s {
    let mut sum = S::u16s::splat(simd, 0);
    for &cell in cells {
        sum += cell;
    }
    sum
}

/// A bit for each lane that has an empty cell, or a group with no place for some value.
#[inline(always)]
pub(crate) fn dead_lanes<S: Simd>(simd: S, cells: &Cells<S>) -> u64 {
    let (zero, all) = (S::u16s::splat(simd, 0), S::u16s::splat(simd, ALL));
    let (mut smallest, mut in_every_group) = (all, all);
    let mut columns = [zero; 9];
    for band in 0..3 {
        let mut boxes = [zero; 3];
        for line in 0..3 {
            let mut row = zero;
            for (triad, in_box) in boxes.iter_mut().enumerate() {
                let mut in_triad = zero;
                for column in 3 * triad..3 * triad + 3 {
                    let cell = cells[27 * band + 9 * line + column];
                    smallest = smallest.min(cell);
                    columns[column] |= cell;
                    in_triad |= cell;
                }
                row |= in_triad;
                *in_box |= in_triad;
            }
            in_every_group &= row;
        }
        in_every_group &= boxes[0] & boxes[1] & boxes[2];
    }
    for column in columns {
        in_every_group &= column;
    }
    (smallest.simd_eq(zero) | !in_every_group.simd_eq(all)).to_bitmask()
}

/// For each lane, the highest score of an unsolved cell, or 0 if it has none.
#[inline(always)]
pub(crate) fn best_scores<S: Simd>(simd: S, cells: &Cells<S>) -> S::u16s {
    let splat = |number| S::u16s::splat(simd, number);
    let zero = splat(0);
    let (mut rows, mut columns, mut boxes) = ([zero; 9], [zero; 9], [zero; 9]);
    let mut own = [zero; 81];
    for row in 0..9 {
        for column in 0..9 {
            let index = 9 * row + column;
            let rest = less_one::<S>(cells[index]);
            let third = less_one::<S>(rest);
            let (is_solved, has_two) = (rest.simd_eq(zero), third.simd_eq(zero));
            let has_three = less_one::<S>(third).simd_eq(zero);
            own[index] = is_solved.select(
                zero,
                has_two.select(splat(TWO_CANDIDATES), zero)
                    | has_three.select(splat(THREE_CANDIDATES), zero)
                    | splat(1),
            );
            let open = is_solved.select(zero, splat(1 << CELL_BITS));
            rows[row] += open;
            columns[column] += open;
            boxes[row / 3 * 3 + column / 3] += open;
        }
    }
    let (mut best, mut index) = (zero, zero);
    for row in 0..9 {
        for column in 0..9 {
            let own = own[9 * row + column];
            let score = own + index + rows[row] + columns[column] + boxes[row / 3 * 3 + column / 3];
            best = best.max(own.simd_eq(zero).select(zero, score));
            index += splat(1);
        }
    }
    best
}

/// The cell that a score belongs to.
pub(crate) fn cell_of(score: u16) -> Option<usize> {
    usize::from(score % (1 << CELL_BITS)).checked_sub(1)
}
