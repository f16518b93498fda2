//! Exact cover: choose options so that each item is in exactly one of them.

/// Items numbered from 0, and options numbered in the order in which they were added.
///
/// ```
/// let mut cover = constraints::ExactCover::new(3);
/// cover.add_option([0, 1]);
/// cover.add_option([1, 2]);
/// cover.add_option([2]);
/// assert_eq!(constraints::dancing_links(&cover, 9, &mut ())?.first, Some(vec![0, 2]));
/// # Ok::<(), constraints::Stop>(())
/// ```
#[derive(Clone, Debug)]
pub struct ExactCover {
    pub(crate) items: usize,
    pub(crate) options: Vec<Vec<usize>>,
}

impl ExactCover {
    /// A problem with this many items and, so far, no options.
    pub fn new(items: usize) -> Self {
        Self { items, options: Vec::new() }
    }

    /// Adds an option that covers these items.
    ///
    /// # Panics
    ///
    /// If it covers no item, or one that the problem lacks.
    pub fn add_option(&mut self, items: impl IntoIterator<Item = usize>) {
        let mut items: Vec<usize> = items.into_iter().collect();
        items.sort_unstable();
        items.dedup();
        assert!(
            items.last().is_some_and(|&last| last < self.items),
            "an option covers some of the {} items",
            self.items
        );
        self.options.push(items);
    }
}
