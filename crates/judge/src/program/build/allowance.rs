//! How far a program may exceed a problem's own limits. None of these is tighter
//! than what the original judge gave the same language.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use crate::program::language::Language;

/// Below these, a program may pass the limit just by starting.
const LEAST_MEBIBYTES: u32 = 16;
const LEAST_WITH_RUNTIME: u32 = 128;
/// Where a problem had under so many mebibytes, the original judge set Java's limit by hand,
/// and gave it up to the second number.
const JAVA_ON_TINY_LIMITS: (u32, u32) = (64, 512);

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Allowance {
    /// An interpreter or a virtual machine gets three times the time and two more
    /// seconds, and twice the memory.
    pub(crate) has_runtime: bool,
    extra_mebibytes: u32,
    may_be_java: bool,
}

impl Allowance {
    pub(crate) const PYPY: Self =
        Self { has_runtime: true, extra_mebibytes: 128, may_be_java: false };

    pub(super) fn of(language: Language) -> Self {
        let (has_runtime, extra_mebibytes) = match language {
            Language::C | Language::Cpp => (false, 0),
            Language::Rust => (false, 16),
            Language::JavaScript => (true, 0),
            Language::Java => (true, 16),
            Language::Python => (true, 32),
        };
        Self { has_runtime, extra_mebibytes, may_be_java: language == Language::Java }
    }

    /// A command's language is unknown, so it gets the most that it might be due.
    /// Only a lone path to a file that is no script is taken to be compiled.
    pub(super) fn of_command(executable: &Path, arguments: &[OsString]) -> Self {
        let mut start = [0; 2];
        let is_compiled = arguments.is_empty()
            && executable.components().count() > 1
            && executable.is_file()
            && File::open(executable).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start != *b"#!";
        if is_compiled {
            Self::of(Language::Rust)
        } else {
            Self { may_be_java: true, ..Self::PYPY }
        }
    }

    pub(crate) fn time(self, own: Duration) -> Duration {
        if self.has_runtime { 3 * own + Duration::from_secs(2) } else { own }
    }

    pub(crate) fn bytes(self, mebibytes: u32) -> u64 {
        let factor = if self.has_runtime { 2 } else { 1 };
        let (tiny, for_java) = JAVA_ON_TINY_LIMITS;
        let least = match self.has_runtime {
            true if self.may_be_java && mebibytes < tiny => for_java,
            true => LEAST_WITH_RUNTIME,
            false => LEAST_MEBIBYTES,
        };
        u64::from(least.max(factor * mebibytes + self.extra_mebibytes)) << 20
    }
}

#[test]
fn java_never_gets_less_memory_than_it_did() {
    // The problem's limit and Java's, for 1525, 2096, 2075, 11723 and 10989.
    for (own, java) in [(32, 256), (4, 256), (12, 384), (4, 448), (8, 512)] {
        assert!(Allowance::of(Language::Java).bytes(own) >= java << 20);
    }
    assert_eq!(Allowance::of(Language::Java).bytes(128), 272 << 20);
}
