//! Map colouring: a variable for each region, and neighbours must differ.

use std::collections::{BTreeSet, HashMap};

use crate::Csp;

/// A map to colour. Regions are numbered in the order in which they are first named, and colours
/// count from 1.
///
/// ```
/// use constraints::Backtrack;
/// use constraints::problems::Colouring;
///
/// let mut map = Colouring::new(2);
/// map.add_border("WA", "NT");
/// map.add_region("T");
/// assert!(map.set_position("T", [0.0, -1.0]));
/// assert_eq!((map.regions(), map.colours()), (&["WA", "NT", "T"].map(String::from)[..], 2));
/// assert_eq!((map.position(0), map.position(2)), (None, Some([0.0, -1.0])));
/// assert_eq!(Backtrack::default().solve(&map, 9, &mut ())?.count, 4);
/// # Ok::<(), constraints::Stop>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Colouring {
    colours: usize,
    regions: Vec<String>,
    numbers: HashMap<String, usize>,
    neighbours: Vec<BTreeSet<usize>>,
    positions: HashMap<usize, [f64; 2]>,
}

impl Colouring {
    /// An empty map, with this many colours to spend.
    pub fn new(colours: usize) -> Self {
        Self { colours, ..Self::default() }
    }

    /// Adds a region, unless the map has it, and returns its number.
    pub fn add_region(&mut self, name: &str) -> usize {
        *self.numbers.entry(name.into()).or_insert_with(|| {
            self.regions.push(name.into());
            self.neighbours.push(BTreeSet::new());
            self.regions.len() - 1
        })
    }

    /// Adds a border, and its regions. A region that borders itself cannot be coloured.
    pub fn add_border(&mut self, one: &str, other: &str) {
        let (one, other) = (self.add_region(one), self.add_region(other));
        self.neighbours[one].insert(other);
        self.neighbours[other].insert(one);
    }

    /// Sets where a drawing puts a region: so far east, and so far north. False if there is none.
    pub fn set_position(&mut self, name: &str, position: [f64; 2]) -> bool {
        self.numbers.get(name).map(|&region| self.positions.insert(region, position)).is_some()
    }

    /// Where a drawing puts a region, if the map says.
    pub fn position(&self, region: usize) -> Option<[f64; 2]> {
        self.positions.get(&region).copied()
    }

    /// The regions' names.
    pub fn regions(&self) -> &[String] {
        &self.regions
    }

    /// How many colours there are.
    pub fn colours(&self) -> usize {
        self.colours
    }
}

impl Csp for Colouring {
    fn variables(&self) -> usize {
        self.regions.len()
    }

    fn domain(&self, region: usize) -> Vec<usize> {
        (1..=self.colours).filter(|_| !self.neighbours[region].contains(&region)).collect()
    }

    fn neighbours(&self, region: usize) -> impl Iterator<Item = usize> {
        self.neighbours[region].iter().copied().filter(move |&other| other != region)
    }

    #[inline]
    fn allows(&self, (_, colour): (usize, usize), (_, its_colour): (usize, usize)) -> bool {
        colour != its_colour
    }
}
