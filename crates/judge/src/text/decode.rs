//! Bytes → text.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use puzzle_core::Decoder;

/// Drops a byte order mark, and turns UTF-16 into UTF-8.
pub(crate) fn decode(bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    Decoder::new(bytes).read_to_end(&mut text).expect("reading from memory succeeds");
    text
}

/// The same, but a stray NUL beside a short answer does not make it UTF-16.
/// Without a byte order mark, that takes a whole UTF-16 line end.
pub(crate) fn decode_output(bytes: &[u8]) -> Vec<u8> {
    let line_end: &[u8] = match bytes {
        [1..0x80, 0, ..] => b"\n\0",
        [0, 1..0x80, ..] => b"\0\n",
        _ => return decode(bytes),
    };
    if bytes.chunks(2).any(|unit| unit == line_end) { decode(bytes) } else { bytes.to_vec() }
}

/// The encoding of a source or of a tool's message. Where it is not UTF-8, it most
/// likely comes from Korean Windows.
pub(crate) fn likely_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

#[doc(hidden)]
pub fn likely_text(bytes: &[u8]) -> String {
    likely_encoding(bytes).decode(bytes).0.into()
}

/// 똠 is in CP949 and not in EUC-KR. The bytes of 치 alone would also pass for UTF-8.
#[test]
fn cp949_is_read_as_korean() {
    assert_eq!(likely_text(b"\xc4\xa1 \x8c\x63\r\n\xc4\xa1\n"), "치 똠\r\n치\n");
    assert_eq!(likely_text(b"int \xb0\xc5\xb8\xae;"), "int 거리;");
    assert_eq!(likely_text(b"print('\xc1\xa4\xb4\xe4:', n)"), "print('정답:', n)");
    assert_eq!(likely_text("// 큐".as_bytes()), "// 큐");
    assert!(likely_text(b"// caf\xe9\nint n;").ends_with("\nint n;"));
}
