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

/// Whether a line starts with a word or `#`, or with the puzzle's `number` and
/// then its name: `[예제 입력 1]`, `1697번 숨바꼭질`, `9019 DSLR`.
pub(super) fn is_title(line: &[char], number: &str, name: &str) -> bool {
    let line: String = line.iter().collect();
    let line = line.trim_start_matches(ORNAMENTS);
    let is_name = |rest: &str| {
        let words = rest.trim_start_matches([' ', '.', ':', '-', ']', ')']).to_lowercase();
        let stem = name.split('-').next().unwrap_or(name);
        words.starts_with(|c: char| c.is_alphabetic() && !c.is_ascii()) || words.starts_with(stem)
    };
    line.starts_with(|c: char| c.is_alphabetic() || c == '#')
        || line.strip_prefix(number).is_some_and(is_name)
}

/// The section that a title opens, going by its words in Korean or English.
pub(super) fn section(title: &[u8]) -> Option<Section> {
    let title = String::from_utf8_lossy(title).to_lowercase();
    let has = |words: [&str; 2]| words.iter().any(|word| title.contains(word));
    match (has(["입력", "input"]), has(["출력", "output"])) {
        (true, false) => Some(Section::Input),
        (false, true) => Some(Section::Output),
        _ => None,
    }
}
