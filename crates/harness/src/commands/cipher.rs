//! `harness cipher`: the stream cipher.

use std::io::{self, Read, Write};

use cipher::{Cipher as _, StreamCipher};

use crate::exit::{Exit, Failure, Status};
use crate::output::say;

const MOST_BYTES: u64 = 64 << 20;

/// Encrypt or decrypt with a stream cipher that is for teaching, and protects nothing
///
/// The key stream is that of Java's Random. Cipher text is written as \uXXXX escapes.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  harness cipher encrypt --seed 42 Hello")]
pub(crate) struct Cipher {
    /// Which way
    direction: Direction,
    /// The key: any signed 64-bit number
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: i64,
    /// The text [default: standard input, less its last line end]
    text: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Direction {
    Encrypt,
    Decrypt,
}

impl Cipher {
    pub(crate) fn run(self) -> Exit {
        let text = self.text.map_or_else(standard_input, Ok)?;
        let key = StreamCipher::new(self.seed);
        let result = match self.direction {
            Direction::Encrypt => {
                cipher::escape(&key.encrypt(&text.encode_utf16().collect::<Vec<_>>()))
            }
            Direction::Decrypt => {
                let plain = key.decrypt(&cipher::unescape(&text).map_err(Failure::new)?);
                String::from_utf16(&plain).unwrap_or_else(|_| {
                    say("warning: some of the result is no text, and is shown as \u{fffd}; is the seed right?");
                    String::from_utf16_lossy(&plain)
                })
            }
        };
        writeln!(io::stdout(), "{result}")?;
        Ok(Status::Done)
    }
}

fn standard_input() -> Result<String, Failure> {
    let mut bytes = Vec::new();
    io::stdin()
        .take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Failure::new(format!("standard input: {error}")))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Failure::new(format!(
            "standard input is longer than the limit of {} MiB",
            MOST_BYTES >> 20
        )));
    }
    let text = String::from_utf8(bytes)
        .map_err(|error| Failure::new(format!("standard input is not UTF-8 text: {error}")))?;
    Ok(text.strip_suffix("\r\n").or(text.strip_suffix('\n')).unwrap_or(&text).into())
}
