//! When to end a climb that could go on for ever.

/// Runs out after a number of steps that bring no new lowest cost.
pub(crate) struct Patience {
    limit: u64,
    waited: u64,
    lowest: u64,
}

impl Patience {
    pub(crate) fn new(limit: u64) -> Self {
        Self { limit, waited: 0, lowest: u64::MAX }
    }

    /// Whether to take another step from a state with this cost.
    pub(crate) fn goes_on(&mut self, cost: u64) -> bool {
        self.waited = if cost < self.lowest { 0 } else { self.waited + 1 };
        self.lowest = self.lowest.min(cost);
        cost > 0 && self.waited < self.limit
    }

    /// The lowest cost of this climb.
    pub(crate) fn lowest(&self) -> u64 {
        self.lowest
    }
}
