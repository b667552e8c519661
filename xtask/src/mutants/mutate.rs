//! Makes small random changes to the tagged lines of a source.

use fastrand::Rng;

/// Each token, and what a slip might put in its place.
#[rustfmt::skip]
const SLIPS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">"]), ("<=", &["<", ">="]), (">", &[">=", "<"]), (">=", &[">", "<="]),
    ("==", &["!=", ">="]), ("!=", &["==", ">"]), ("=", &["=="]),
    ("+", &["-", "*"]), ("-", &["+"]), ("*", &["+"]), ("/", &["%"]), ("//", &["%", "/"]), ("%", &["-"]),
    ("&&", &["||"]), ("||", &["&&"]), ("and", &["or"]), ("not", &[""]), ("True", &["False"]),
    ("continue", &["break"]), ("break", &["continue"]), ("popleft", &["pop"]), ("append", &["appendleft"]),
    ("pollFirst", &["pollLast"]), ("x", &["y"]), ("y", &["x"]), ("n", &["k", "g"]), ("k", &["n"]), ("a", &["b"]),
];

#[derive(Clone)]
struct Line {
    indent: String,
    code: String,
    tags: Vec<String>,
}

pub(super) struct Mutant {
    pub(super) text: String,
    /// What was changed, for a reader.
    pub(super) changes: Vec<String>,
    /// What the changed lines are for.
    pub(super) tags: Vec<String>,
}

/// `source` with one to three changes.
pub(super) fn mutant(source: &str, is_python: bool, rng: &mut Rng) -> Mutant {
    let mut lines: Vec<Line> = source.lines().map(|line| parse(line, is_python)).collect();
    let wanted = rng.choice([1, 1, 1, 2, 2, 3]).unwrap_or(1);
    let (mut changes, mut tags) = (Vec::new(), Vec::new());
    while changes.len() < wanted {
        let at = rng.usize(..lines.len() - 1);
        let line = lines[at].clone();
        let is_statement = |line: &Line| {
            if is_python { !line.code.ends_with(':') } else { line.code.ends_with(';') }
        };
        if line.tags.is_empty() {
            continue;
        }
        let change = match rng.u8(..10) {
            0 | 1 if is_statement(&line) => {
                lines[at] = Line {
                    code: if is_python { "pass" } else { ";" }.into(),
                    tags: Vec::new(),
                    ..line.clone()
                };
                "dropped".into()
            }
            2 if is_statement(&line) => {
                let to = (at + rng.usize(..9)).saturating_sub(4).min(lines.len() - 2);
                lines.remove(at);
                let neighbour = lines[to].clone();
                lines.insert(to, Line { indent: neighbour.indent, ..line.clone() });
                format!("moved above `{}`", neighbour.code)
            }
            _ => {
                let Some(code) = slip(&line.code, rng) else { continue };
                lines[at].code.clone_from(&code);
                format!("became `{code}`")
            }
        };
        changes.push(format!("`{}` {change}", line.code));
        tags.extend(line.tags);
    }
    let text = lines.iter().map(|line| [&line.indent, &line.code, "\n"].concat()).collect();
    Mutant { text, changes, tags }
}

fn parse(line: &str, is_python: bool) -> Line {
    let (code, tags) =
        line.split_once(if is_python { "# @" } else { "// @" }).unwrap_or((line, ""));
    Line {
        indent: code[..code.len() - code.trim_start().len()].into(),
        code: code.trim().into(),
        tags: tags.split([' ', '@']).filter(|tag| !tag.is_empty()).map(String::from).collect(),
    }
}

/// `code` with one operator, constant or name changed, outside its strings.
fn slip(code: &str, rng: &mut Rng) -> Option<String> {
    let kind =
        |byte: &u8| (byte.is_ascii_alphanumeric() || *byte == b'_', b"<>=!+-*/%&|".contains(byte));
    let tokens = code.as_bytes().chunk_by(|a, b| kind(a) == kind(b));
    let mut tokens: Vec<String> =
        tokens.map(|token| String::from_utf8_lossy(token).into()).collect();
    let at = rng.usize(..tokens.len());
    if tokens[..at].concat().matches(['"', '\'']).count() % 2 == 1 {
        return None;
    }
    tokens[at] = match tokens[at].parse::<i32>() {
        Ok(number @ 10..) => {
            rng.choice([number - 1, number + 1, number / 10, number * 10])?.to_string()
        }
        Ok(number) => rng.choice([number - 1, number + 1])?.to_string(),
        Err(_) => (*rng.choice(SLIPS.iter().find(|(token, _)| *token == tokens[at])?.1)?).into(),
    };
    Some(tokens.concat())
}
