//! The cipher against texts that Java 17 produced.

use cipher::*;
use rstest::rstest;

#[rstest]
#[case(0, "Hello", r"\uBB68\uD4BC\u3DFF\u9B55\uA342")]
#[case(-1, "Every", r"\u449C\u70F1\u0341\u8C39\uA907")]
#[case(i64::MIN, "The s", r"\uBB74\uD4B1\u3DF6\u9B19\uA35E")]
#[case(42, "Be su", r"\uBA03\u0D9B\uAEC7\u0C36\u4F7D")]
fn agrees_with_java(#[case] seed: i64, #[case] plain: &str, #[case] secret: &str) {
    let (cipher, plain) = (StreamCipher::new(seed), plain.encode_utf16().collect::<Vec<_>>());
    assert_eq!(escape(&cipher.encrypt(&plain)), secret);
    assert_eq!(cipher.decrypt(&unescape(secret).unwrap()), plain);
}

#[test]
fn every_unit_survives_even_as_a_lone_surrogate() {
    let (cipher, plain) = (StreamCipher::new(i64::MAX), (0..=u16::MAX).collect::<Vec<_>>());
    assert_eq!(cipher.decrypt(&unescape(&escape(&cipher.encrypt(&plain))).unwrap()), plain);
}

#[rstest]
#[case(r"\u12", 1)]
#[case(r"\u0041 u0042", 8)]
#[case(r"\u+123", 1)]
#[case(r"\u00é1", 1)]
fn a_broken_escape_is_located(#[case] text: &str, #[case] position: usize) {
    assert_eq!(unescape(text).unwrap_err().position, position);
}
