//! Lines that are words about the data: titles, and the headings of a pasted sample.

/// The part of a sample that a heading opens.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Section {
    Input,
    Output,
}

/// Signs that people put round a title.
const ORNAMENTS: &[char] =
    &[' ', '"', ',', ';', '[', '<', '(', '*', '-', '=', '/', '>', '【', '「', '■', '▶', '●'];

/// An undecodable character counts as a letter of some other encoding.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

/// Whether a line starts with a word or `#`, or with the puzzle's `number` and
/// then its name: `[예제 입력 1]`, `1697번 숨바꼭질`, `9019 DSLR`.
pub(super) fn is_title(line: &[char], number: &str, name: &str) -> bool {
    let line: String = line.iter().collect();
    let line = line.trim_start_matches(ORNAMENTS);
    let is_name = |rest: &str| {
        let words = rest.trim_start_matches([' ', '.', ':', '-', ']', ')']).to_lowercase();
        let stem = name.split('-').next().unwrap_or(name);
        words.starts_with(|c: char| is_letter(c) && !c.is_ascii()) || words.starts_with(stem)
    };
    line.starts_with(|c| is_letter(c) || c == '#') || line.strip_prefix(number).is_some_and(is_name)
}

/// The section that a title opens, going by its words in Korean or English.
pub(super) fn section(title: &[u8]) -> Option<Section> {
    // The second of each is the first in CP949.
    let input: [&[u8]; 3] = ["입력".as_bytes(), b"\xc0\xd4\xb7\xc2", b"input"];
    let output: [&[u8]; 3] = ["출력".as_bytes(), b"\xc3\xe2\xb7\xc2", b"output"];
    let has = |word: &[u8]| title.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word));
    match (input.into_iter().any(has), output.into_iter().any(has)) {
        (true, false) => Some(Section::Input),
        (false, true) => Some(Section::Output),
        _ => None,
    }
}
