//! A stream cipher, for teaching. **It protects nothing**: its key stream comes from Java's
//! `Random`, whose whole state can be worked out from a few characters of known text.
//!
//! A text here is a list of UTF-16 units, as in Java. Cipher text is no `String`, because
//! encryption can leave half of a surrogate pair standing alone.
//!
//! ```
//! use cipher::{Cipher, StreamCipher};
//!
//! let cipher = StreamCipher::new(42);
//! let secret = cipher.encrypt(&"A".encode_utf16().collect::<Vec<_>>());
//! assert_eq!(cipher::escape(&secret), r"\uBA00");
//! assert_eq!(String::from_utf16_lossy(&cipher.decrypt(&secret)), "A");
//! ```

mod escapes;
mod stream;

pub use escapes::{EscapeError, escape, unescape};
pub use stream::StreamCipher;

/// A way to scramble a text, and to get it back.
pub trait Cipher {
    /// The cipher text for a plain text.
    fn encrypt(&self, plain: &[u16]) -> Vec<u16>;

    /// The plain text for a cipher text.
    fn decrypt(&self, secret: &[u16]) -> Vec<u16>;
}
