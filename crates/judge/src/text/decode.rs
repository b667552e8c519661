//! Bytes → text.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// `input` in UTF-8. Its encoding is that of its byte order mark, or else what its first buffer
/// looks like to a Korean reader, which is UTF-8 or CP949 as a rule.
pub fn decoded(mut input: impl BufRead) -> io::Result<impl Read> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(input.fill_buf()?, false);
    let encoding = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    Ok(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(input))
}

pub fn decoded_text(bytes: &[u8]) -> String {
    decoded(bytes).and_then(io::read_to_string).expect("reading from memory succeeds")
}

/// The same, with no copy of what is ASCII, as most outputs are. They may be large.
pub(crate) fn as_text(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() => text.into(),
        _ => decoded_text(bytes).into(),
    }
}

/// 똠 is in CP949 and not in EUC-KR. The bytes of 치 alone would also pass for UTF-8.
#[test]
fn files_read_as_they_were_typed() {
    for (bytes, text) in [
        (&b"\xc4\xa1 \x8c\x63\r\n\xc4\xa1\n"[..], "치 똠\r\n치\n"),
        (b"int \xb0\xc5\xb8\xae;", "int 거리;"),
        (b"print('\xc1\xa4\xb4\xe4:', n)", "print('정답:', n)"),
        ("// 큐".as_bytes(), "// 큐"),
        ("\u{feff}큐".as_bytes(), "큐"),
        (b"\xff\xfe4\0\x50\xd0", "4큐"),
        (b"\xfe\xff\x004\xd0\x50", "4큐"),
        (b"4\0", "4\0"),
    ] {
        assert_eq!(decoded_text(bytes), text);
    }
    assert!(decoded_text(b"// caf\xe9\nint n;").ends_with("\nint n;"));
}
