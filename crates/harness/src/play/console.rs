//! Prompts and answers.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

/// The rest of a longer line is skipped. No command needs it, and no input can fill the memory.
const LONGEST_LINE: u64 = 4096;

pub(crate) struct Console {
    /// Whether each answer is printed after its prompt, as a script's are not by a terminal.
    pub(crate) echo: bool,
}

impl Console {
    pub(super) fn print(&self, text: impl Display) -> io::Result<()> {
        writeln!(io::stdout(), "{text}")
    }

    /// The next line, or `None` at the end of input.
    pub(super) fn ask(&self, prompt: &str) -> io::Result<Option<String>> {
        write!(io::stdout(), "{prompt}")?;
        io::stdout().flush()?;
        let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).unwrap_or(0) == 0 {
            if input.is_terminal() {
                self.print("")?;
            }
            return Ok(None);
        }
        if !bytes.ends_with(b"\n") && bytes.len() as u64 == LONGEST_LINE {
            input.skip_until(b'\n')?;
        }
        let line = String::from_utf8_lossy(&bytes)
            .trim_end_matches(['\r', '\n'])
            .trim_start_matches('\u{feff}')
            .to_owned();
        if self.echo {
            self.print(&line)?;
        }
        Ok(Some(line))
    }
}
