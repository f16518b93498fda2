//! A whole solution, one deduction after another.

use board::Grid;

use crate::notes::Notes;
use crate::techniques::LADDER;
use crate::{Band, Deduction, Rating, Technique};

/// What a complete solver has found out about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// A solution. It is consulted only to make a guess a lucky one.
    pub solution: Grid,
    /// Whether there is no other. One technique is sound only then.
    pub is_unique: bool,
}

/// The steps from a puzzle to its solution, each the easiest there is.
#[derive(Clone, Debug)]
pub struct Deductions<'a> {
    notes: Notes,
    answer: &'a Answer,
}

impl<'a> Deductions<'a> {
    /// `answer` must belong to `puzzle`.
    pub fn new(puzzle: &Grid, answer: &'a Answer) -> Self {
        Self { notes: Notes::new(puzzle), answer }
    }

    /// The grid after the steps so far.
    pub fn grid(&self) -> &Grid {
        &self.notes.grid
    }

    /// The rating of the hardest step that is left.
    pub fn rating(self) -> Rating {
        self.rating_while(|| true).unwrap_or(Rating::GUESS)
    }

    /// The same, unless `goes_on`, which is asked before each step, says no first.
    pub fn rating_while(mut self, mut goes_on: impl FnMut() -> bool) -> Option<Rating> {
        // No reasoning can choose between two solutions, and nothing is harder than a guess.
        let mut hardest = if self.answer.is_unique { Rating::NONE } else { Rating::GUESS };
        while hardest < Rating::GUESS && !self.grid().is_full() {
            hardest = hardest.max(goes_on().then(|| self.next())??.rating());
        }
        Some(hardest)
    }

    /// The rating, if it is within `band` or below. Harder techniques are not even tried, which
    /// makes this much quicker than [`rating`](Self::rating) on a puzzle that is too hard.
    pub fn rating_within(mut self, band: Band) -> Option<Rating> {
        let mut hardest = Rating::NONE;
        while !self.grid().is_full() {
            hardest = hardest.max(self.step(band)?.rating());
        }
        Some(hardest)
    }

    fn step(&mut self, band: Band) -> Option<Deduction> {
        let known = LADDER.iter().filter(|&&(technique, _)| {
            technique != Technique::UniqueRectangle || self.answer.is_unique
        });
        let mut allowed = known.take_while(|(technique, _)| Band::of(technique.tenths()) <= band);
        let deduction = allowed
            .find_map(|(_, find)| find(&self.notes))
            .or_else(|| self.guess().filter(|_| band == Band::Expert))?;
        self.notes.apply(&deduction);
        Some(deduction)
    }

    fn guess(&self) -> Option<Deduction> {
        let cell = self.grid().blanks().min_by_key(|&cell| self.notes.of(cell).len())?;
        let reason =
            format!("no technique applies, and {cell} could be any of {}", self.notes.of(cell));
        Some(Deduction::placing(Technique::Guess, cell, self.answer.solution[cell]?, reason))
    }
}

impl Iterator for Deductions<'_> {
    type Item = Deduction;

    fn next(&mut self) -> Option<Deduction> {
        if self.grid().is_full() { None } else { self.step(Band::Expert) }
    }
}
