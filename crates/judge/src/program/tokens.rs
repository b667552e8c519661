//! A source as words, literals and signs, without its comments. It need not compile.

use super::language::Language;

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    /// A literal has its quotes.
    pub(crate) text: &'a str,
    /// Where it begins, in bytes.
    pub(crate) offset: usize,
    /// From 1.
    pub(crate) line: u32,
    /// The bytes before it on its line.
    pub(super) column: usize,
}

impl<'a> Token<'a> {
    pub(super) fn is_word(&self) -> bool {
        self.text.starts_with(is_in_a_word)
    }

    /// What stands between the quotes of a literal.
    pub(super) fn literal(&self) -> Option<&'a str> {
        let quote = self.text.chars().next().filter(|first| "\"'`".contains(*first))?;
        self.text.strip_prefix(quote)?.strip_suffix(quote)
    }

    /// Whether it is a literal that could name a file outside the folder of a run.
    pub(super) fn is_a_far_path(&self) -> bool {
        const STREAMS: [&str; 4] = ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/null"];
        let path = self.text.trim_matches(['"', '\'', '`']).replace("\\\\", "/");
        let has_a_drive = [":/", ":\\"].iter().any(|it| path.get(1..3) == Some(it));
        let goes_up = path.contains("../") || path.contains("..\\");
        // `/n` is a slip for a line end, and `/\` a part of a picture.
        let has_a_name = path.chars().filter(|c| c.is_alphanumeric()).count() > 1;
        (path.starts_with('/') || has_a_drive || goes_up)
            && has_a_name
            && !STREAMS.contains(&&*path)
    }
}

fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Each sign is a token by itself, so `++` is two.
pub(crate) fn tokens(text: &str, language: Language) -> Vec<Token<'_>> {
    let (mut tokens, mut offset, mut line, mut line_start) = (Vec::new(), 0, 1, 0);
    while let Some(first) = text[offset..].chars().next() {
        let rest = &text[offset..];
        let comment = comment_length(rest, language);
        let word = || rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len()).max(first.len_utf8());
        let piece = &rest[..comment.or_else(|| literal_length(rest)).unwrap_or_else(word)];
        if comment.is_none() && !first.is_whitespace() {
            tokens.push(Token { text: piece, offset, line, column: offset - line_start });
        }
        for (at, _) in piece.match_indices('\n') {
            (line, line_start) = (line + 1, offset + at + 1);
        }
        offset += piece.len();
    }
    tokens
}

fn comment_length(rest: &str, language: Language) -> Option<usize> {
    let is_python = language == Language::Python;
    if rest.starts_with(if is_python { "#" } else { "//" }) {
        Some(rest.find(['\r', '\n']).unwrap_or(rest.len()))
    } else if rest.starts_with("/*") && !is_python {
        Some(rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
    } else {
        None
    }
}

/// A quote with no partner, as in Rust's `'a`, is only a sign.
fn literal_length(rest: &str) -> Option<usize> {
    let quote = ["\"\"\"", "'''", "`", "\"", "'"].into_iter().find(|it| rest.starts_with(it))?;
    let is_one_line = matches!(quote, "\"" | "'");
    let mut inside = rest[quote.len()..].chars();
    while !inside.as_str().starts_with(quote) {
        match inside.next()? {
            '\\' => drop(inside.next()),
            '\n' if is_one_line => return None,
            _ => {}
        }
    }
    Some(rest.len() - inside.as_str().len() + quote.len())
}

#[test]
fn comments_go_and_literals_stay_whole() {
    let texts = |text, language| -> Vec<_> {
        tokens(text, language).iter().map(|it| (it.text, it.line)).collect()
    };
    assert_eq!(
        texts("a/*\n*/(\"\\\"//\") // b\n'c", Language::C),
        [("a", 1), ("(", 2), ("\"\\\"//\"", 2), (")", 2), ("'", 3), ("c", 3)]
    );
    assert_eq!(
        texts("'''\n#'''//큐 # a", Language::Python),
        [("'''\n#'''", 1), ("/", 2), ("/", 2), ("큐", 2)]
    );
}
