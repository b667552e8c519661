//! Text from older Korean editors and from tools on Korean Windows, which is in CP949.

use std::borrow::Cow;
use std::fmt::Write;

// Under this name the web's standard has all of CP949.
use encoding_rs::EUC_KR;

use crate::answer::decode;

/// A source as UTF-8, which most toolchains insist on even in comments. The whole file is
/// read in one way, so that a name is the same on every line.
pub(super) fn source_text(bytes: &[u8]) -> String {
    let bytes = decode(bytes);
    utf8_or_cp949(&bytes).map_or_else(|| spelled_out(&bytes), String::from)
}

/// Each line may have its own encoding: a compiler's own words stand beside quoted source.
pub(super) fn message_text(bytes: &[u8]) -> String {
    let text = |line| utf8_or_cp949(line).unwrap_or_else(|| String::from_utf8_lossy(line));
    bytes.split_inclusive(|&byte| byte == b'\n').map(text).collect()
}

fn utf8_or_cp949(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let utf8 = std::str::from_utf8(bytes).ok().map(Cow::from);
    utf8.or_else(|| EUC_KR.decode_without_bom_handling_and_without_replacement(bytes))
}

/// Spells each byte past ASCII in letters and digits, which keeps comments, strings and
/// names valid and distinct.
fn spelled_out(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, &byte| {
        let _ =
            if byte.is_ascii() { text.write_char(byte.into()) } else { write!(text, "x{byte:x}") };
        text
    })
}

/// Python believes a `coding:` comment in the first two lines, but the copy is always UTF-8.
pub(super) fn without_coding_comment(source: &str) -> String {
    let lines = source.split_inclusive('\n').enumerate();
    let line = |(index, line): (usize, &str)| match line.trim_start() {
        comment if index < 2 && comment.starts_with('#') => line.replace("coding", "saved as"),
        _ => line.into(),
    };
    lines.map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 똠 is in CP949 and not in EUC-KR. The bytes of 치 alone would also pass for UTF-8.
    #[test]
    fn cp949_is_read_as_korean() {
        assert_eq!(source_text(b"\xc4\xa1 \x8c\x63\r\n\xc4\xa1\n"), "치 똠\r\n치\n");
        assert_eq!(source_text(b"// caf\xe9\n"), "// cafxe9\n");
        assert_eq!(message_text(b"\xbf\xc0\xb7\xf9\n\xed\x81\x90"), "오류\n큐");
    }
}
