//! Finds the line at which a program opens a file in place of its input or output.

use crate::build::{Built, Language, Source};
use crate::finding::{Defect, Finding};
use crate::run::{Ending, Outcome};

/// In each language, what comes before the name of a file that is being opened.
const OPENERS: &[&str] = &[
    "open(",
    "open_s(",
    "fstream",
    "FileReader(",
    "FileWriter(",
    "FileInputStream(",
    "FileOutputStream(",
    "File(",
    "File::create(",
    "PrintStream(",
    "PrintWriter(",
    "Paths.get(",
    "Path.of(",
    "read_to_string(",
    "FileSync(",
    "Path(",
];
const WRITERS: &[&str] =
    &["\"w", "'w", "ofstream", "Writer(", "OutputStream(", "PrintStream(", "create(", "writeFile"];
const MISSING: &[&str] = &["FileNotFound", "NoSuchFile", "ENOENT", "NotFound"];

/// The source alone proves nothing, since the line may never run. So the program
/// must also have left its input unread, or have printed nothing.
pub(super) fn opened(source: &Source, built: &Built, failure: &Outcome) -> Option<Finding> {
    let is_c = matches!(source.language, Language::C | Language::Cpp);
    let run = &failure.run;
    let stderr = String::from_utf8_lossy(&run.stderr);
    let has_other_crash = !is_c
        && run.ending != Ending::Exited(0)
        && !MISSING.iter().any(|sign| stderr.contains(sign));
    let code = without_comments(source);
    let ignores_input = !run.has_read_input && !code.contains("dev/stdin");
    let mut openings = code.lines().zip(1..).filter_map(|(line, number)| {
        let arguments = OPENERS.iter().find_map(|opener| Some(line.split_once(opener)?.1))?;
        let name = arguments
            .split(['"', '\''])
            .nth(1)
            .filter(|name| name.len() > 1 && !name.contains("dev/"))?;
        Some((name, WRITERS.iter().any(|writer| line.contains(writer)), number))
    });
    let (name, is_written, line) = openings.find(|&(name, is_written, _)| {
        let shows =
            if is_written { run.succeeded() && run.stdout.is_empty() } else { ignores_input };
        // The preprocessor may have taken the line out.
        shows && !has_other_crash && (!is_c || built.holds_text(&name.replace("\\\\", "\\")))
    })?;
    let defect =
        if is_written { Defect::WritesFile(name.into()) } else { Defect::ReadsFile(name.into()) };
    Some(Finding::from(defect).at(source.place(line)))
}

/// The text with its lines where they were. A comment sign inside a string cuts the
/// line short, which can only hide an opening, not invent one.
fn without_comments(source: &Source) -> String {
    let (line_sign, open, close) = if source.language == Language::Python {
        ("#", "\"\"\"", "\"\"\"")
    } else {
        ("//", "/*", "*/")
    };
    let (mut code, mut rest) = (String::new(), &*source.text);
    while let Some((at, sign)) =
        [line_sign, open].into_iter().filter_map(|sign| Some((rest.find(sign)?, sign))).min()
    {
        code += &rest[..at];
        let inside = &rest[at + sign.len()..];
        let end = if sign == line_sign {
            inside.find('\n')
        } else {
            inside.find(close).map(|at| at + close.len())
        };
        let comment;
        (comment, rest) = inside.split_at(end.unwrap_or(inside.len()));
        code.extend(comment.matches('\n'));
    }
    code + rest
}
