//! `long` had 64 bits on the original judge, and has 32 on Windows. So there the copy that is
//! built says `long long`.

use crate::program::language::Language;
use crate::program::tokens::tokens;

/// What takes or gives a `long`. With one more `l`, or `L`, it is for a `long long`.
const FOR_LONG: &str = "atol stol stoul strtol strtoul labs ldiv lround LONG_MAX LONG_MIN ULONG_MAX \
    __builtin_popcountl __builtin_clzl __builtin_ctzl";

/// `text`, which is C or C++, with every line in its place.
pub(super) fn with_wide_longs(text: &str) -> String {
    let (tokens, mut wide, mut done) = (tokens(text, Language::Cpp), String::new(), 0);
    let is_a_type = |word: &str| ["long", "double", "int", "unsigned", "signed"].contains(&word);
    for run in tokens.chunk_by(|a, b| a.line == b.line && is_a_type(a.text) && is_a_type(b.text)) {
        let count = |word| run.iter().filter(|it| it.text == word).count();
        for token in run {
            let new = match token.text {
                "long" if count("long") == 1 && count("double") == 0 => "long long".into(),
                word if word.starts_with('"') => with_wide_formats(word),
                // `1L`, but not `1LL` or `1.0L`.
                word if word.starts_with(|c: char| c.is_ascii_digit()) => {
                    let is_real = text[..token.offset].ends_with('.')
                        || word.contains(['e', 'E']) && !word.contains(['x', 'X']);
                    let is_long = word.matches(['l', 'L']).count() == 1;
                    if is_long && !is_real { doubled(word) } else { continue }
                }
                word if FOR_LONG.split_whitespace().any(|it| it == word) => doubled(word),
                _ => continue,
            };
            wide.extend([&text[done..token.offset], &new]);
            done = token.offset + token.text.len();
        }
    }
    wide + &text[done..]
}

/// `word` with its last `l` twice.
fn doubled(word: &str) -> String {
    let at = word.rfind(['l', 'L']).expect("each such word has one");
    [&word[..=at], &word[at..]].concat()
}

/// `%lld` for `%ld`, and the like.
fn with_wide_formats(literal: &str) -> String {
    let wide = |piece: &str| {
        let (width, rest) = piece.split_at(piece.find(char::is_alphabetic).unwrap_or(0));
        let is_long = ["ld", "li", "lu", "lx"].iter().any(|it| rest.starts_with(it));
        let is_a_format = width.chars().all(|c| c.is_ascii_digit() || c == '-');
        if is_long && is_a_format { [width, "l", rest].concat() } else { piece.into() }
    };
    let mut pieces = literal.split('%');
    let first = pieces.next().map(String::from);
    first.into_iter().chain(pieces.map(wide)).collect::<Vec<_>>().join("%")
}

#[test]
fn a_long_is_widened_with_all_that_goes_with_it() {
    assert_eq!(
        with_wide_longs(
            "unsigned long int a = max(1UL, stoul(s));\nprintf(\"old %5ld\", LONG_MAX);"
        ),
        "unsigned long long int a = max(1ULL, stoull(s));\nprintf(\"old %5lld\", LLONG_MAX);"
    );
    let wide = "long long a = 1LL; long double b = 1.0L + 1e9L; scanf(\"%lld %lf\"); // long";
    assert_eq!(with_wide_longs(wide), wide);
}
