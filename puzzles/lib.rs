//! The files of the `puzzles` folder, for code that must work from any directory.
//!
//! ```
//! assert!(puzzles::text("4x4/example.txt").unwrap().starts_with("4\n24**"));
//! ```

/// One file.
#[derive(Debug)]
#[non_exhaustive]
pub struct Sample {
    /// Its folder and name, such as `4x4/example.txt`.
    pub path: &'static str,
    /// What it holds.
    pub text: &'static str,
}

/// Every sample, sorted by path.
pub fn all() -> &'static [Sample] {
    include!(concat!(env!("OUT_DIR"), "/samples.rs"))
}

/// The text of the sample with this path.
pub fn text(path: &str) -> Option<&'static str> {
    all().iter().find(|sample| sample.path == path).map(|sample| sample.text)
}
