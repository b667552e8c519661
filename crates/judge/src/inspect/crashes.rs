//! Reads the last words of a program, in any of the six languages.

use crate::finding::{Defect, Trap};
use crate::run::{Ending, Run};

/// What the runtimes and the sanitizers say, and what it means. The first that is
/// found counts.
#[rustfmt::skip]
const SIGNS: &[(Trap, &[&str])] = &[
    (Trap::MissingFile, &["FileNotFound", "NoSuchFileException", "ENOENT", "kind: NotFound"]),
    (Trap::MissingModule, &["ModuleNotFoundError", "ImportError", "Cannot find module"]),
    (Trap::Recursion, &["RecursionError", "StackOverflowError", "stack-overflow", "overflowed its stack", "Maximum call stack"]),
    (Trap::Memory, &["MemoryError", "bad_alloc", "out of memory", "memory allocation of"]),
    (Trap::EmptyContainer, &["from an empty", "from empty", "!this->empty()", "!empty()", "EmptyStackException", "is an empty sequence"]),
    (Trap::InputEnded, &["EOFError", "No line found"]),
    (Trap::Conversion, &["invalid literal", "could not convert", "values to unpack", "NumberFormatException", "InputMismatch", "ParseIntError", "invalid_argument"]),
    (Trap::MissingKey, &["KeyError", "map::at", "no entry found for key"]),
    (Trap::Index, &["IndexError", "OutOfBounds", "out of bounds", "out_of_range", "buffer-overflow", "buffer-underflow", "< this->size()", "<= size()", "insufficient space", "Out of bounds"]),
    (Trap::NoValue, &["NoneType", "NullPointerException", "of undefined", "of null", "undefined is not", "on a `None` value", "null pointer"]),
    (Trap::DividesByZero, &["ZeroDivisionError", "by zero", "divisor of zero"]),
    (Trap::MissingReturn, &["without returning a value"]),
    (Trap::Overflow, &["integer overflow", "with overflow", "OverflowError"]),
    (Trap::UnknownName, &["NameError", "UnboundLocalError", "ReferenceError"]),
    (Trap::Types, &["TypeError", "AttributeError", "ClassCastException"]),
    (Trap::BadAddress, &["SEGV", "use-after", "double-free", "unknown-crash"]),
    (Trap::Undefined, &["runtime error:"]),
];

/// How each system ends a program at one of the compiler's own checks, and on `abort`.
const TRAPS: [&str; 4] = ["SIGILL", "SIGTRAP", "STATUS_ILLEGAL_INSTRUCTION", "STATUS_BREAKPOINT"];
const ABORTS: [&str; 2] = ["SIGABRT", "abort"];

pub(super) fn is_a_failed_check(ending: &Ending) -> bool {
    matches!(ending, Ending::Killed(by) if TRAPS.contains(&&**by) || ABORTS.contains(&&**by))
}

/// Whether a crash is of the kind that follows a search which has not found its goal.
pub(crate) fn has_run_dry(run: &Run) -> bool {
    let defect = classify(&String::from_utf8_lossy(&run.stderr), &run.ending).0;
    matches!(defect, Defect::Crash { trap: Trap::EmptyContainer | Trap::MissingKey, .. })
}

/// What stopped the program, and the part of `stderr` that reports it.
pub(super) fn classify<'a>(stderr: &'a str, ending: &Ending) -> (Defect, &'a str) {
    let (message, report) = headline(stderr).unwrap_or_default();
    let signed = SIGNS.iter().find(|(_, signs)| signs.iter().any(|sign| message.contains(sign)));
    let trap = match (signed, ending) {
        (Some(&(trap, _)), _) => trap,
        // Java has one exception for both.
        _ if message.contains("NoSuchElementException") => {
            if ["Scanner", "StringTokenizer"].iter().any(|reader| report.contains(reader)) {
                Trap::InputEnded
            } else {
                Trap::EmptyContainer
            }
        }
        _ if !message.is_empty() => Trap::Other,
        (_, Ending::Killed(signal)) => match &**signal {
            "SIGSEGV" | "SIGBUS" | "STATUS_ACCESS_VIOLATION" | "STATUS_HEAP_CORRUPTION" => {
                Trap::BadAddress
            }
            "SIGFPE" | "STATUS_INTEGER_DIVIDE_BY_ZERO" => Trap::DividesByZero,
            "STATUS_STACK_OVERFLOW" => Trap::Recursion,
            name if TRAPS.contains(&name) => Trap::Undefined,
            _ => Trap::Other,
        },
        (_, &Ending::Exited(code)) => Trap::ExitCode(code),
        _ => Trap::Other,
    };
    (Defect::Crash { trap, message }, report)
}

/// The runtime's own line about the crash, and the text in which to find where it was.
fn headline(stderr: &str) -> Option<(String, &str)> {
    let line_at = |at: usize| stderr[at..].lines().next().unwrap_or_default().trim();
    let from_line_of = |at: usize| &stderr[stderr[..at].rfind('\n').map_or(0, |end| end + 1)..];
    let after = |sign: &str| stderr.find(sign).map(|at| (at, line_at(at + sign.len())));

    if let Some(at) = stderr.rfind("Traceback (most recent call last)") {
        let error = stderr[at..].lines().skip(1).find(|line| !line.starts_with(' '))?;
        Some((error.into(), &stderr[at..]))
    } else if let Some((at, rest)) = after("Exception in thread \"") {
        let error = rest.split_once("\" ").map_or(rest, |(_, error)| error);
        Some((
            error.trim_start_matches("java.lang.").trim_start_matches("java.util.").into(),
            &stderr[at..],
        ))
    } else if let Some((at, place)) = after(" panicked at ") {
        Some((stderr[at..].lines().nth(1).unwrap_or(place).into(), &stderr[at..]))
    } else if let Some(at) = stderr.find("runtime error: ") {
        let is_rust = stderr.contains("has overflowed its stack");
        Some((
            if is_rust { "it has overflowed its stack" } else { line_at(at) }.into(),
            from_line_of(at),
        ))
    } else if let Some((at, thrown)) = after("terminate called after throwing an instance of ") {
        let what = after("what():").map_or("", |(_, what)| what);
        Some((format!("{thrown} {what}").trim().into(), &stderr[at..]))
    } else if let Some(at) = stderr.find("Assertion ") {
        Some((line_at(at).into(), from_line_of(at)))
    } else if let Some((at, rest)) = after("ERROR: AddressSanitizer: ") {
        Some((rest.split(' ').next().unwrap_or(rest).into(), &stderr[at..]))
    } else if let Some(at) = stderr.find("memory allocation of ") {
        Some((line_at(at).into(), stderr))
    } else {
        let is_error =
            |line: &&str| line.split([':', ' ']).next().is_some_and(|name| name.ends_with("Error"));
        stderr.lines().find(is_error).map(|line| (line.into(), stderr))
    }
}
