//! The links that dance.
//!
//! Picture a table with a column for each item and a row for each option, and a *node* wherever an
//! option covers an item. The nodes of a column form a ring, linked up and down through the item's
//! own node. The items that are still uncovered form a ring from left to right.
//!
//! Taking a node out of a ring changes its neighbours and leaves the node itself as it was. So it
//! still knows where it stood, and can put itself back, provided that everything is put back in
//! the reverse of the order in which it was taken out. Going back costs no more than going on.

use std::ops::Range;

use crate::ExactCover;

/// Rings of numbered members.
struct Rings {
    before: Vec<usize>,
    after: Vec<usize>,
}

impl Rings {
    /// Each member in a ring by itself.
    fn new(members: usize) -> Self {
        Self { before: (0..members).collect(), after: (0..members).collect() }
    }

    /// Makes `member` the last of the ring that starts at `head`.
    fn append(&mut self, head: usize, member: usize) {
        (self.before[member], self.after[member]) = (self.before[head], head);
        self.put_back(member);
    }

    fn take_out(&mut self, member: usize) {
        let (before, after) = (self.before[member], self.after[member]);
        self.after[before] = after;
        self.before[after] = before;
    }

    fn put_back(&mut self, member: usize) {
        self.after[self.before[member]] = member;
        self.before[self.after[member]] = member;
    }
}

/// Node *i* is item *i*'s own, and the options' nodes follow, row by row.
pub(crate) struct Links {
    columns: Rings,
    uncovered: Rings,
    /// The head of the ring of uncovered items, which is no item.
    head: usize,
    /// For each item, how many options can still cover it.
    sizes: Vec<usize>,
    item_of: Vec<usize>,
    option_of: Vec<usize>,
    /// For each option, its nodes.
    rows: Vec<Range<usize>>,
}

impl Links {
    pub(crate) fn new(ExactCover { items, options }: &ExactCover) -> Self {
        let nodes = items + options.iter().map(Vec::len).sum::<usize>();
        let mut links = Self {
            columns: Rings::new(nodes),
            uncovered: Rings::new(items + 1),
            head: *items,
            sizes: vec![0; *items],
            item_of: (0..*items).collect(),
            option_of: vec![0; *items],
            rows: Vec::new(),
        };
        (0..*items).for_each(|item| links.uncovered.append(links.head, item));
        for (option, covered) in options.iter().enumerate() {
            let first = links.item_of.len();
            links.rows.push(first..first + covered.len());
            for (node, &item) in (first..).zip(covered) {
                links.columns.append(item, node);
                links.sizes[item] += 1;
                links.item_of.push(item);
                links.option_of.push(option);
            }
        }
        links
    }

    /// The first uncovered item with the fewest options, and their number.
    pub(crate) fn scarcest_item(&self) -> Option<(usize, usize)> {
        let mut scarcest = None;
        let mut item = self.uncovered.after[self.head];
        while item != self.head {
            if scarcest.is_none_or(|(_, fewest)| self.sizes[item] < fewest) {
                scarcest = Some((item, self.sizes[item]));
            }
            // One option is a forced move, and it would not pay to look on for none.
            item = if self.sizes[item] <= 1 { self.head } else { self.uncovered.after[item] };
        }
        scarcest
    }

    /// The next node down a column. After the last comes the item's own.
    pub(crate) fn below(&self, node: usize) -> usize {
        self.columns.after[node]
    }

    pub(crate) fn option_of(&self, node: usize) -> usize {
        self.option_of[node]
    }

    /// Marks an item as covered. No other option may cover it now, so each one that would leaves
    /// the columns of its other items.
    pub(crate) fn cover(&mut self, item: usize) {
        self.uncovered.take_out(item);
        let mut node = self.columns.after[item];
        while node != item {
            for other in self.rest_of_row(node) {
                self.columns.take_out(other);
                self.sizes[self.item_of[other]] -= 1;
            }
            node = self.columns.after[node];
        }
    }

    /// `cover`, backwards.
    pub(crate) fn uncover(&mut self, item: usize) {
        let mut node = self.columns.before[item];
        while node != item {
            for other in self.rest_of_row(node).rev() {
                self.columns.put_back(other);
                self.sizes[self.item_of[other]] += 1;
            }
            node = self.columns.before[node];
        }
        self.uncovered.put_back(item);
    }

    /// Covers the other items of a node's option.
    pub(crate) fn choose(&mut self, node: usize) {
        self.rest_of_row(node).for_each(|other| self.cover(self.item_of[other]));
    }

    /// `choose`, backwards.
    pub(crate) fn unchoose(&mut self, node: usize) {
        self.rest_of_row(node).rev().for_each(|other| self.uncover(self.item_of[other]));
    }

    fn rest_of_row(&self, node: usize) -> impl DoubleEndedIterator<Item = usize> + use<> {
        self.rows[self.option_of[node]].clone().filter(move |&other| other != node)
    }
}
