//! How a program did, and how one of its runs ended.

use std::fmt;

use puzzle_core::Lang;

use crate::text::{Text, text};

/// How a program did. It displays as `accepted`, `wrong-answer` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    /// Every answer was right.
    #[default]
    Accepted,
    /// An answer was wrong, missing or extra.
    WrongAnswer,
    /// It ran or slept for too long.
    TimeLimit,
    /// It held too much memory.
    MemoryLimit,
    /// It printed far too much.
    OutputLimit,
    /// It died of a signal, or exited with a code other than 0.
    RuntimeError,
    /// It did not build.
    CompileError,
    /// Every answer was right, but it has a warning and the judge was strict.
    Warning,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
            Self::Warning => "warning",
        })
    }
}

/// How a run ended. It displays as English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// By itself, with this exit code.
    Exited(i32),
    /// By the system, for a reason such as `SIGSEGV` or `STATUS_ACCESS_VIOLATION`.
    Killed(String),
    /// It passed the time limit.
    OutOfTime,
    /// It passed the memory limit.
    OutOfMemory,
    /// It passed the limit on output.
    TooMuchOutput,
}

impl Ending {
    /// Whether the program ended badly by itself, and not at a limit.
    pub(crate) fn is_crash(&self) -> bool {
        matches!(self, Self::Exited(_) | Self::Killed(_)) && *self != Self::Exited(0)
    }

    /// The phrase in `lang`.
    pub fn words(&self, lang: Lang) -> String {
        self.text().pick(lang)
    }

    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Exited(code) => text!("exit code {code}"; "종료 코드 {code}"),
            Self::Killed(signal) => text!("killed by {signal}"; "강제 종료, {signal}"),
            Self::OutOfTime => text!("out of time"; "시간 초과"),
            Self::OutOfMemory => text!("out of memory"; "메모리 초과"),
            Self::TooMuchOutput => text!("too much output"; "출력 초과"),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.words(Lang::English))
    }
}
