//! Striking out candidates, in all lanes at once.
//!
//! A *band* is three rows, or three columns, across three boxes. Where a line of it crosses a box
//! lies a *triad* of three cells, and each triad ends up with exactly three values. Nearly all the
//! easy reasoning of sudoku is about what a triad *must* hold:
//!
//! - It must hold the value of a solved cell in it (naked singles).
//! - It must hold a value that no other triad of its line, or of its box, could (locked candidates).
//! - If only three values are possible in it, it must hold them all (naked triples).
//!
//! What a triad must hold, the other triads of its line and its box cannot. If it must hold three
//! values it holds no other (hidden triples), and if only one of its cells can take such a value,
//! that cell does (hidden singles).
//!
//! Everything is inlined: only then is it compiled for the vectors that `dispatch.rs` chose.

use fearless_simd::prelude::*;

/// Each cell's candidates, a bit per value, in every lane.
pub(crate) type Cells<S> = [<S as Simd>::u16s; 81];

/// For a place in a group of three, the other two.
const OTHERS: [[usize; 2]; 3] = [[1, 2], [0, 2], [0, 1]];

/// Goes once through the three bands of rows.
#[inline(always)]
pub(crate) fn sweep_rows<S: Simd>(simd: S, cells: &mut Cells<S>) {
    for band in 0..3 {
        sweep::<S, 9, 1>(simd, cells, 27 * band);
    }
}

/// Goes once through the three bands of columns.
#[inline(always)]
pub(crate) fn sweep_columns<S: Simd>(simd: S, cells: &mut Cells<S>) {
    for band in 0..3 {
        sweep::<S, 1, 9>(simd, cells, 3 * band);
    }
}

/// One band. From its `first` cell, the next line is `ACROSS` cells on, and the next cell `ALONG`.
#[inline(always)]
fn sweep<S: Simd, const ACROSS: usize, const ALONG: usize>(
    simd: S,
    cells: &mut Cells<S>,
    first: usize,
) {
    let zero = S::u16s::splat(simd, 0);
    let band = &mut cells[first..=first + 2 * ACROSS + 8 * ALONG];

    // Indexed by line, then by box.
    let (mut possible, mut solved) = ([[zero; 3]; 3], [[zero; 3]; 3]);
    for line in 0..3 {
        for triad in 0..3 {
            let at = line * ACROSS + 3 * triad * ALONG;
            let [a, b, c] = [band[at], band[at + ALONG], band[at + 2 * ALONG]];
            let [x, y, z] = [single(simd, a), single(simd, b), single(simd, c)];
            solved[line][triad] = x | y | z;
            possible[line][triad] = a | b | c;
            band[at] = a & !(y | z);
            band[at + ALONG] = b & !(x | z);
            band[at + 2 * ALONG] = c & !(x | y);
        }
    }

    let mut must = [[zero; 3]; 3];
    for line in 0..3 {
        for triad in 0..3 {
            let ([up, down], [left, right]) = (OTHERS[line], OTHERS[triad]);
            let elsewhere_in_line = possible[line][left] | possible[line][right];
            let elsewhere_in_box = possible[up][triad] | possible[down][triad];
            let here = possible[line][triad];
            let is_triple = less_one::<S>(less_one::<S>(less_one::<S>(here))).simd_eq(zero);
            must[line][triad] = is_triple.select(
                here,
                solved[line][triad] | (here & !(elsewhere_in_line & elsewhere_in_box)),
            );
        }
    }

    for line in 0..3 {
        for triad in 0..3 {
            let ([up, down], [left, right]) = (OTHERS[line], OTHERS[triad]);
            let taken = must[line][left] | must[line][right] | must[up][triad] | must[down][triad];
            let must = must[line][triad];
            let has_room = less_one::<S>(less_one::<S>(must)).simd_eq(zero);
            let allowed = has_room.select(!zero, must) & !taken;

            let at = line * ACROSS + 3 * triad * ALONG;
            let [a, b, c] =
                [band[at] & allowed, band[at + ALONG] & allowed, band[at + 2 * ALONG] & allowed];
            let lone = must & !((a & b) | (c & (a | b)));
            band[at] = narrowed(simd, a, lone);
            band[at + ALONG] = narrowed(simd, b, lone);
            band[at + 2 * ALONG] = narrowed(simd, c, lone);
        }
    }
}

/// A set without its lowest value.
#[inline(always)]
pub(crate) fn less_one<S: Simd>(set: S::u16s) -> S::u16s {
    set & (set - 1)
}

/// The set if it has one value, and nothing otherwise.
#[inline(always)]
fn single<S: Simd>(simd: S, set: S::u16s) -> S::u16s {
    let zero = S::u16s::splat(simd, 0);
    less_one::<S>(set).simd_eq(zero).select(set, zero)
}

/// A cell's candidates, cut down to the `lone` values if it has any of them.
#[inline(always)]
fn narrowed<S: Simd>(simd: S, cell: S::u16s, lone: S::u16s) -> S::u16s {
    let hidden = cell & lone;
    hidden.simd_eq(S::u16s::splat(simd, 0)).select(cell, hidden)
}
