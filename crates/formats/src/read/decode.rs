//! Rule 1: bytes become lines of text, whatever the encoding and the line ends.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::plain;
use crate::{ReadError, limits};

/// A line of a file, without its line end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextLine {
    /// Its place in the file, from 1.
    pub number: usize,
    /// What it says.
    pub text: String,
}

/// The lines of a file in UTF-8, UTF-16 or Windows-1252, ended by LF, CRLF or CR.
///
/// A terminal's colour codes are dropped. It stops after an error: the file is unreadable, is not text, or has a line of over 4 MiB.
pub struct Lines<'a> {
    source: BufReader<Box<dyn Read + Send + 'a>>,
    encoding_is_known: bool,
    after_carriage_return: bool,
    number: usize,
    failed: bool,
}

impl<'a> Lines<'a> {
    /// Reads nothing until the first line is asked for.
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self {
            source: BufReader::with_capacity(1 << 20, Box::new(source)),
            encoding_is_known: false,
            after_carriage_return: false,
            number: 0,
            failed: false,
        }
    }

    /// The number of the last line yielded.
    pub(super) fn number(&self) -> usize {
        self.number
    }

    /// Whether the buffer goes on with a plain line.
    pub(super) fn is_at_plain_line(&self) -> bool {
        !self.failed && plain::line(self.unread()).is_some()
    }

    /// Takes plain lines from the buffer, as many as are there and `wanted`.
    pub(super) fn take_plain_lines(&mut self, wanted: usize, lines: &mut Vec<[u8; 81]>) {
        let (mut unread, before) = (self.unread(), lines.len());
        while let Some((cells, length)) =
            plain::line(unread).filter(|_| lines.len() - before < wanted)
        {
            lines.push(*cells);
            unread = &unread[length..];
        }
        self.source.consume(self.source.buffer().len() - unread.len());
        self.after_carriage_return = false;
        self.number += lines.len() - before;
    }

    /// The buffer, less the LF of a line that ended in CRLF.
    fn unread(&self) -> &[u8] {
        let buffer = self.source.buffer();
        buffer.strip_prefix(b"\n").filter(|_| self.after_carriage_return).unwrap_or(buffer)
    }

    /// Whether the next line can be had without waiting for the source.
    pub(super) fn is_at_hand(&self) -> bool {
        self.failed || memchr::memchr2(b'\n', b'\r', self.unread()).is_some()
    }

    /// Puts a decoder in front of the source if the first bytes show UTF-16.
    fn detect_encoding(&mut self) -> io::Result<()> {
        let mut start = Vec::new();
        self.source.by_ref().take(2).read_to_end(&mut start)?;
        let encoding: Option<&'static Encoding> = match start[..] {
            [0xFF, 0xFE] | [1..0x80, 0] => Some(UTF_16LE),
            [0xFE, 0xFF] | [0, 1..0x80] => Some(UTF_16BE),
            _ => None,
        };
        start.extend(self.source.buffer());
        let rest = std::mem::replace(self.source.get_mut(), Box::new(io::empty()));
        self.source.consume(self.source.buffer().len());
        let bytes = io::Cursor::new(start).chain(rest);
        *self.source.get_mut() = match encoding {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(bytes)),
            None => Box::new(bytes),
        };
        self.encoding_is_known = true;
        Ok(())
    }

    /// The next line's bytes. One that is over the limit is cut short a little beyond it.
    fn read_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        if !self.encoding_is_known {
            self.detect_encoding()?;
        }
        let mut line = Vec::new();
        while line.len() <= limits::TEXT_BYTES {
            let buffer = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok([]) if line.is_empty() => return Ok(None),
                Ok([]) => break,
                other => other?,
            };
            // The LF of a CRLF is skipped here, not awaited: a pipe may have nothing more to say.
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            line.extend(&buffer[..length]);
            self.after_carriage_return = buffer.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        Ok(Some(line))
    }

    fn read_line(&mut self) -> Result<Option<TextLine>, ReadError> {
        let bytes =
            self.read_bytes().map_err(|error| ReadError::new(format!("cannot be read: {error}")));
        let Some(mut bytes) = bytes? else { return Ok(None) };
        self.number += 1;
        if bytes == b"\x1a" {
            // Old DOS editors end a file with this character.
            bytes.clear();
        }
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            return Err(ReadError::new("this is a workbook or an archive: save the sheet as CSV"));
        }
        // One stray control character spoils only its line.
        let controls = bytes.iter().filter(|byte| matches!(byte, 0..=8 | 0x1a)).count();
        if controls > 1 || bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"%PDF") {
            let cause = "this is not text: pictures and other binary files cannot be read";
            return Err(ReadError::on_line(self.number, cause));
        }
        if bytes.len() > limits::TEXT_BYTES {
            let cause =
                format!("the line is longer than the limit of {} MiB", limits::TEXT_BYTES >> 20);
            return Err(ReadError::on_line(self.number, cause));
        }
        let mut text = String::from_utf8(bytes).unwrap_or_else(|error| {
            WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into()
        });
        // Files that were joined end to end have byte order marks in the middle too.
        if !text.is_ascii() {
            text.retain(|character| !matches!(character, '\u{feff}' | '\u{200b}'));
        }
        if text.contains('\x1b') {
            text = anstream::adapter::strip_str(&text.replace('\t', " ")).to_string();
        }
        Ok(Some(TextLine { number: self.number, text }))
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<TextLine, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let line = self.read_line().transpose();
        // A terminal would go on after the end of input, so the end is final too.
        self.failed = !matches!(line, Some(Ok(_)));
        line
    }
}
