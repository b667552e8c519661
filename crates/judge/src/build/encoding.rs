//! Text from older Korean editors and from tools on Korean Windows, which is in CP949.

use std::borrow::Cow;
use std::fmt::Write;

// Under this name the web's standard has all of CP949.
use encoding_rs::EUC_KR;

use crate::answer::decode;

/// A source as UTF-8, which most toolchains insist on even in comments.
pub(super) fn source_text(bytes: &[u8]) -> String {
    by_line(&decode(bytes), spelled_out)
}

pub(super) fn message_text(bytes: &[u8]) -> String {
    by_line(bytes, |line| String::from_utf8_lossy(line).into())
}

/// Each line may have its own encoding: a compiler's own words stand beside quoted source.
fn by_line(bytes: &[u8], otherwise: fn(&[u8]) -> String) -> String {
    let text = |line| {
        let known = std::str::from_utf8(line).ok().map(Cow::from);
        let known =
            known.or_else(|| EUC_KR.decode_without_bom_handling_and_without_replacement(line));
        known.unwrap_or_else(|| otherwise(line).into())
    };
    bytes.split_inclusive(|&byte| byte == b'\n').map(text).collect()
}

/// Spells each byte past ASCII in letters and digits, which keeps comments, strings and
/// names valid and distinct.
fn spelled_out(line: &[u8]) -> String {
    line.iter().fold(String::new(), |mut text, &byte| {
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

    /// 똠 is in CP949 and not in EUC-KR, and its second byte is the letter c.
    #[test]
    fn cp949_is_read_as_korean() {
        assert_eq!(
            source_text(b"// \xc1\xa6\xb8\xf1 \x8c\x63\r\n// caf\xe9\n"),
            "// 제목 똠\r\n// cafxe9\n"
        );
        assert_eq!(message_text(b"\xbf\xc0\xb7\xf9\n\xed\x81\x90"), "오류\n큐");
    }
}
