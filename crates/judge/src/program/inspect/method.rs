//! What a source is built of, as far as its tokens show.
//!
//! Each answer errs toward "cannot tell", since advice rests on it.

use crate::program::language::Language;
use crate::program::source::Source;
use crate::program::tokens::Token;

/// In lower case, the name of a queue or of its type has one of these in it.
const QUEUE_NAMES: [&str; 5] = ["queue", "deque", "heap", "linkedlist", "큐"];
/// How the names of methods begin that add to a container, and that take from one.
const ADDS: [&str; 8] = ["append", "push", "emplace", "add", "offer", "put", "insert", "extend"];
const TAKES: [&str; 6] = ["pop", "poll", "shift", "remove", "erase", "front"];

/// Some of the tests below take time with the square of this.
const MOST_TOKENS: usize = 10_000;

/// All are false for a command, whose source is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Method {
    /// It keeps states that wait their turn.
    pub(crate) has_queue: bool,
    /// Nothing in it could serve as a queue, or go through the states level by level.
    pub(crate) has_no_search: bool,
    /// A function calls itself.
    pub(crate) is_recursive: bool,
}

impl Method {
    pub(crate) fn of(source: &Source) -> Self {
        let mut tokens = source.tokens();
        if tokens.len() > MOST_TOKENS {
            return Self::default();
        }
        // What is imported need not be used.
        let lines: Vec<_> = source.text.lines().map(str::trim_start).collect();
        tokens.retain(|token| {
            let line = lines.get(token.line as usize - 1).unwrap_or(&"");
            !["import ", "from ", "#include", "use "].iter().any(|it| line.starts_with(it))
        });
        let words: Vec<_> = tokens.iter().map(|token| token.text).collect();
        let calls = |verbs: &[&str]| {
            let is_one = |name: &str| verbs.iter().any(|verb| name.starts_with(verb));
            words.windows(3).any(|it| matches!(it, ["." | ">", name, "("] if is_one(name)))
        };
        let names_a_queue = tokens
            .iter()
            .filter(|token| token.is_word())
            .any(|token| QUEUE_NAMES.iter().any(|name| token.text.to_lowercase().contains(name)));
        let has_queue = names_a_queue || calls(&ADDS) && calls(&TAKES) || fills_an_array(&words);
        let builds_lists =
            calls(&ADDS) || words.windows(3).any(|it| matches!(it, ["+" | "|", "=", "[" | "{"]));
        let may_be_levels = has_nested_loops(&tokens, source.language)
            || builds_lists && goes_through_a_list(&words)
            || ["flatMap", "flat_map", "forEach"].iter().any(|word| words.contains(word));
        Self {
            has_queue,
            has_no_search: !has_queue && !may_be_levels,
            is_recursive: functions(&tokens)
                .any(|(name, body)| body.iter().any(|it| it.text == name)),
        }
    }
}

/// Whether it stores at an index that it counts up by itself: `a[end++] = x`.
fn fills_an_array(words: &[&str]) -> bool {
    let is_counted_up = |name: &str| {
        words.windows(4).any(|it| match it {
            // A bracket after it ends the head of a `for`.
            [counted, "+", "+" | "=", after] | ["+", "+", counted, after] => {
                *counted == name && *after != ")"
            }
            _ => false,
        })
    };
    words.windows(5).any(|it| match it {
        ["[", _, "+", "+", "]"] | ["[", "+", "+", _, "]"] => true,
        ["[", index, "]", "=", after] => *after != "=" && is_counted_up(index),
        _ => false,
    })
}

/// `for x in states:`, `for (x : states)`, or a loop up to a length.
fn goes_through_a_list(words: &[&str]) -> bool {
    words.windows(3).any(|it| matches!(it, ["in" | "of" | ":", _, ":" | ")" | "{" | "."]))
        || ["len", "size", "length"].iter().any(|word| words.contains(word))
}

/// The inner loop may be in a function that the outer one calls.
fn has_nested_loops(tokens: &[Token], language: Language) -> bool {
    let is_a_loop = |token: &Token| ["for", "while", "do", "loop"].contains(&token.text);
    let looping: Vec<_> =
        functions(tokens).filter(|(_, body)| body.iter().any(is_a_loop)).collect();
    // A function that calls itself in a loop is backtracking, not going by levels.
    let calls_a_loop = |call: &Token| {
        looping.iter().any(|(name, body)| {
            call.text == *name && body.iter().all(|it| it.offset != call.offset)
        })
    };
    (0..tokens.len()).filter(|&at| is_a_loop(&tokens[at])).any(|at| {
        let rest = &tokens[at + 1..];
        let length = match language {
            Language::Python => indented_block(tokens[at], rest),
            _ => statement(rest),
        };
        rest[..length].iter().any(|token| is_a_loop(token) || calls_a_loop(token))
    })
}

/// The name of each function, and the tokens after that to its end.
fn functions<'a>(tokens: &'a [Token]) -> impl Iterator<Item = (&'a str, &'a [Token<'a>])> {
    let heads = ["def", "function", "fn", "void", "int", "long", "bool", "boolean"];
    let is_a_head =
        move |it: &[Token]| heads.contains(&it[0].text) && it[1].is_word() && it[2].text == "(";
    tokens.windows(3).enumerate().filter(move |(_, it)| is_a_head(it)).map(|(at, it)| {
        let rest = &tokens[at + 2..];
        let length =
            if it[0].text == "def" { indented_block(it[0], rest) } else { statement(rest) };
        (it[1].text, &rest[..length])
    })
}

/// How many of `rest` belong to the Python block that `head` opens.
fn indented_block(head: Token, rest: &[Token]) -> usize {
    rest.iter().take_while(|it| it.line == head.line || it.column > head.column).count()
}

/// How many of `rest` go up to the end of a statement or of its braces.
fn statement(rest: &[Token]) -> usize {
    let mut depth = 0;
    for (at, token) in rest.iter().enumerate() {
        match token.text {
            "(" | "{" => depth += 1,
            ")" | "}" => depth -= 1,
            _ => {}
        }
        if depth <= 0 && ["}", ";"].contains(&token.text) {
            return at;
        }
    }
    rest.len()
}

#[test]
fn a_search_is_ruled_out_only_where_nothing_could_be_one() {
    use Language::{C, Java, JavaScript, Python};
    let (queue, none, unclear) = ((true, false), (false, true), (false, false));
    for (language, text, wanted) in [
        (Python, "q = deque([n])", queue),
        (Python, "while a:\n x = a.pop(0)\n a.append(x + 1)", queue),
        (C, "while (s < e) { x = a[s++]; a[e++] = x + 1; }", queue),
        (C, "for (i = 0; i < e; i++) { a[e] = a[i] + 1; e += 1; }", queue),
        (Python, "for x in a:\n if x < k: a.append(x + 1)", unclear),
        (Python, "while k not in a:\n a = {y for x in a for y in f(x)}", unclear),
        (C, "for (d = 0; !t[k]; d++) for (i = 0; i < 9; i++) t[i + 1] = d;", unclear),
        (C, "void pass() { for (;;) t[i] = 1; } int main() { while (!t[k]) pass(); }", unclear),
        (JavaScript, "while (!a.includes(k)) a = a.flatMap(f)", unclear),
        (Python, "from collections import deque\nwhile k > n:\n k //= 2\n c += 1", none),
        (Python, "for i in range(n):\n t[i] = n - i\nfor i in range(k):\n t[i] = t[i - 1]", none),
        (Java, "for (int i = 0; i < k; i++) { t[i] = t[i - 1] + 1; } // queue", none),
        (Python, "def go(x):\n for y in (x + 1, x * 2):\n  seen[y] = 1\n  go(y)", none),
    ] {
        let method = Method::of(&Source::of(language, text));
        assert_eq!((method.has_queue, method.has_no_search), wanted, "{text}");
    }
}
