//! Compile errors, crashes and warnings: one plain sentence, then the tool's own words.

use crate::finding::{Defect, Lint, Remark, SyntaxKind, Trap, Usual};
use crate::words::figures::{milliseconds, quoted};

pub(super) fn words(defect: &Defect) -> String {
    let (sentence, message) = match defect {
        Defect::Syntax { kind, message } => (syntax(*kind).into(), message),
        Defect::Crash { trap, message } => (crash(*trap), message),
        Defect::Lint { lint: kind, message } => (lint(*kind).into(), message),
        Defect::OlderStandard { standard, message } => (
            format!(
                "it builds as {standard}, but not under the newer standard that is tried first. Often a name of yours is now the library's too: rename it"
            ),
            message,
        ),
        Defect::ReadsFile(name) => {
            return format!(
                "it reads the file {}, not standard input. Remove this line, or read standard input here",
                quoted(name)
            );
        }
        Defect::WritesFile(name) => {
            return format!(
                "it writes to the file {}, not standard output. Remove this line, or print here",
                quoted(name)
            );
        }
        Defect::Slow { per_query, usual: it } => {
            return format!(
                "it takes {} ms a query, and {}. It may run out of time on a large file. Work out moves by arithmetic, not with strings; keep a parent for each state, not a whole route; mark states in an array as they enter the queue; and stop as soon as the goal is found",
                milliseconds(*per_query),
                usual(*it)
            );
        }
    };
    if message.is_empty() { sentence } else { format!("{sentence} ({})", quoted(message)) }
}

pub(super) fn remark(remark: Remark) -> String {
    match remark {
        Remark::NoSanitizerRuntime => "this compiler has no sanitizer runtime, so only its built-in checks were used. They miss some bad indexes, and give no line".into(),
        Remark::NoChecks => "this compiler could not build with sanitizers, so indexes were not checked".into(),
        Remark::UsualSpeed(it) => usual(it),
    }
}

fn usual(Usual { language, fastest, slowest, is_estimate }: Usual) -> String {
    let range = format!("{}–{} ms", milliseconds(fastest), milliseconds(slowest));
    if is_estimate {
        format!("an estimate for accepted {language} programs, after warm-up, is {range}")
    } else {
        format!("accepted {language} programs take {range}")
    }
}

fn syntax(kind: SyntaxKind) -> &'static str {
    match kind {
        SyntaxKind::NoMain => "there is no main function, so the program has nowhere to start",
        SyntaxKind::MissingFile => "this line asks for a header or a package that is not here",
        SyntaxKind::StrayCharacter => {
            "this line has a character that cannot stand in code, such as a curly quote or a wide space: type it again"
        }
        SyntaxKind::Indentation => "the indentation of this line does not fit the lines round it",
        SyntaxKind::Brackets => "a bracket or a quote on this line, or above it, has no partner",
        SyntaxKind::Punctuation => {
            "a semicolon, colon or comma is missing on this line, or at the end of the one before"
        }
        SyntaxKind::UnknownName => {
            "this line uses a name that is not known here: check its spelling, its declaration and the includes or imports"
        }
        SyntaxKind::NameTaken => {
            "a name on this line is already in use, by your program or by the library: rename yours"
        }
        SyntaxKind::Types => {
            "the values on this line are not of the types, or not as many, as their use needs"
        }
        SyntaxKind::Other => "the compiler cannot make sense of this line",
    }
}

fn crash(trap: Trap) -> String {
    match trap {
        Trap::Index => "an index is outside its array. Check the array's size, and test the range before using the index",
        Trap::EmptyContainer => "it takes an item from an empty queue or list. Check that there is one first",
        Trap::MissingKey => "it looks up a key that was never stored",
        Trap::Recursion => "a function calls itself too deeply, or never stops doing so. Check what ends the recursion, or use a queue",
        Trap::NoValue => "it uses a value that is not there (None, null or undefined)",
        Trap::DividesByZero => "it divides by zero",
        Trap::Overflow => "a number goes past what its type can hold",
        Trap::MissingReturn => "this function comes to its end without returning a value. Add a return, or make it void",
        Trap::UnknownName => "it uses a name that has no value yet. Check the spelling, and where it is set",
        Trap::Types => "a value is not of the type that its use needs, as when text is used as a number",
        Trap::Conversion => "the text or the values here do not have the form that it expects. If this line reads input, compare it with the input shown",
        Trap::InputEnded => "it tries to read more than the input holds. Compare what it reads with the input shown",
        Trap::MissingFile => "it opens a file that is not there. Read standard input instead",
        Trap::MissingModule => "it imports something that is not installed",
        Trap::Memory => "it asks for more memory than there is",
        Trap::BadAddress => "it touches memory that is not its own, most often through an index far outside an array",
        Trap::Undefined => "it does something that the language leaves undefined, such as indexing outside an array",
        Trap::ExitCode(code) => return format!("it ends with exit code {code}, and anything but 0 counts as a crash. End with `return 0` or `exit(0)`"),
        Trap::Other => "it stops with an error",
    }
    .into()
}

fn lint(lint: Lint) -> &'static str {
    match lint {
        Lint::MissingReturn => {
            "the function that ends here can end without returning a value, which may crash. Add a return, or make it void"
        }
        Lint::Uninitialized => "a variable is used here before it has been given a value",
        Lint::NoEffect => "something on this line has no effect. Is there an == where = was meant?",
        Lint::AssignmentAsCondition => "this condition assigns with =. Was == meant?",
        Lint::EmptyBody => "a semicolon ends this if or else, so what follows always runs",
        Lint::Format => "the format of this scanf or printf does not match its values",
        Lint::Constant => "a constant on this line does not fit what it is used with",
        Lint::Memset => {
            "this memset is given the wrong size: it counts bytes, so use sizeof on the array"
        }
    }
}
