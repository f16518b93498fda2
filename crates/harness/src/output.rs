//! Results go to standard output, and messages to standard error.

use std::fmt::Display;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::exit::Failure;

/// Buffered standard output. Flush it at the end, so that a failure is noticed.
pub(crate) fn plain() -> impl Write + Send {
    BufWriter::with_capacity(1 << 16, io::stdout())
}

/// As [`plain`], for text with colours. They are dropped in a pipe, and under `NO_COLOR`.
pub(crate) fn coloured() -> impl Write {
    BufWriter::new(anstream::stdout())
}

/// Prints a message. Unlike `eprintln!`, it does not panic if standard error is closed.
pub(crate) fn say(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

pub(crate) fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// A file that is checked before the work and written after it.
pub(crate) struct OutputFile<'a>(&'a Path);

impl<'a> OutputFile<'a> {
    /// Fails if the folder is missing, or if the file is one of the `inputs`.
    pub(crate) fn create(path: &'a Path, inputs: &[PathBuf]) -> Result<Self, Failure> {
        let is_input = |path: PathBuf| {
            inputs.iter().any(|input| input.canonicalize().is_ok_and(|it| it == path))
        };
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        if path.canonicalize().is_ok_and(is_input) {
            Err(Failure::new(format!(
                "{}: this is the input, and would be overwritten",
                path.display()
            )))
        } else if folder.is_some_and(|folder| !folder.is_dir()) {
            Err(Failure::new(format!(
                "{}: cannot be written: there is no such folder",
                path.display()
            )))
        } else {
            Ok(Self(path))
        }
    }

    /// The same, and fails if the name promises another kind of picture.
    pub(crate) fn svg(path: &'a Path, inputs: &[PathBuf]) -> Result<Self, Failure> {
        let extension = path.extension().unwrap_or_default();
        if ["png", "jpg", "jpeg", "gif", "pdf"].iter().any(|it| extension.eq_ignore_ascii_case(it))
        {
            return Err(Failure::new(format!(
                "{}: plots are SVG, so end the name in .svg",
                path.display()
            )));
        }
        Self::create(path, inputs)
    }

    pub(crate) fn finish(self, text: &str) -> Result<(), Failure> {
        fs::write(self.0, text).map_err(|error| {
            Failure::new(format!("{}: cannot be written: {error}", self.0.display()))
        })
    }
}
