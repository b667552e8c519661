//! The mistakes that a source, a compiler or a runtime shows directly.

use std::time::Duration;

/// A `message` is the tool's own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Defect {
    Syntax {
        kind: SyntaxKind,
        message: String,
    },
    Crash {
        trap: Trap,
        message: String,
    },
    /// It opens the file with this name.
    ReadsFile(String),
    WritesFile(String),
    Lint {
        lint: Lint,
        message: String,
    },
    /// It builds under this standard, and the usual one refuses it.
    OlderStandard {
        standard: &'static str,
        message: String,
    },
    Slow {
        per_query: Duration,
        usual: Usual,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SyntaxKind {
    NoMain,
    MissingFile,
    StrayCharacter,
    Indentation,
    Brackets,
    Punctuation,
    UnknownName,
    NameTaken,
    Types,
    Other,
}

/// What stopped a program, or what a sanitizer caught it doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trap {
    Index,
    EmptyContainer,
    MissingKey,
    Recursion,
    NoValue,
    DividesByZero,
    Overflow,
    MissingReturn,
    UnknownName,
    Types,
    Conversion,
    InputEnded,
    MissingFile,
    MissingModule,
    Memory,
    BadAddress,
    /// An operation that C and C++ leave undefined, of another or an unknown kind.
    Undefined,
    ExitCode(i32),
    Other,
}

/// A compiler's warning that is nearly always a bug.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lint {
    MissingReturn,
    Uninitialized,
    NoEffect,
    AssignmentAsCondition,
    EmptyBody,
    Format,
    Constant,
    Memset,
}

/// What accepted programs take for a query.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Usual {
    pub(crate) language: &'static str,
    pub(crate) fastest: Duration,
    pub(crate) slowest: Duration,
    /// Whether it is scaled from another language, and not measured.
    pub(crate) is_estimate: bool,
}

/// About the judging, not about the program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Remark {
    /// The compiler's own checks stood in for the sanitizers.
    NoSanitizerRuntime,
    NoChecks,
    UsualSpeed(Usual),
}

impl Defect {
    pub(super) fn id(&self) -> &'static str {
        match self {
            Self::Syntax { .. } => "compile-error",
            Self::Crash { trap, .. } => match trap {
                Trap::Index => "index-out-of-range",
                Trap::EmptyContainer => "empty-container",
                Trap::MissingKey => "missing-key",
                Trap::Recursion => "deep-recursion",
                Trap::NoValue => "no-value",
                Trap::DividesByZero => "division-by-zero",
                Trap::Overflow => "integer-overflow",
                Trap::MissingReturn => "missing-return",
                Trap::UnknownName => "unknown-name",
                Trap::Types => "type-error",
                Trap::Conversion => "bad-conversion",
                Trap::InputEnded => "input-ended",
                Trap::MissingFile => "reads-file",
                Trap::MissingModule => "missing-module",
                Trap::Memory => "out-of-memory",
                Trap::BadAddress => "bad-address",
                Trap::Undefined => "undefined-behaviour",
                Trap::ExitCode(_) => "exit-code",
                Trap::Other => "crash",
            },
            Self::ReadsFile(_) => "reads-file",
            Self::WritesFile(_) => "writes-file",
            Self::Lint { lint, .. } => match lint {
                Lint::MissingReturn => "missing-return",
                Lint::Uninitialized => "uninitialized",
                Lint::NoEffect => "no-effect",
                Lint::AssignmentAsCondition => "assignment-as-condition",
                Lint::EmptyBody => "empty-body",
                Lint::Format => "format-mismatch",
                Lint::Constant => "bad-constant",
                Lint::Memset => "memset-size",
            },
            Self::OlderStandard { .. } => "older-standard",
            Self::Slow { .. } => "slow",
        }
    }
}
