//! Each unit of the text is XORed with the next number of a seeded random stream. Doing that twice
//! with the same stream restores the text, so decrypting is encrypting again.

use java_random::Random;

use crate::Cipher;

/// The cipher whose key stream is `new Random(seed).nextInt(0x10000)`, begun afresh for each text.
#[derive(Clone, Copy, Debug)]
pub struct StreamCipher {
    seed: i64,
}

impl StreamCipher {
    /// The cipher with this seed. As in Java, only its low 48 bits matter.
    pub fn new(seed: i64) -> Self {
        Self { seed }
    }
}

impl Cipher for StreamCipher {
    fn encrypt(&self, plain: &[u16]) -> Vec<u16> {
        let mut stream = Random::with_seed(self.seed.cast_unsigned());
        plain.iter().map(|unit| unit ^ stream.next_int_n(0x10000) as u16).collect()
    }

    fn decrypt(&self, secret: &[u16]) -> Vec<u16> {
        self.encrypt(secret)
    }
}
