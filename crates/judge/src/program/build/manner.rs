//! How a source is to be built, beyond what its language calls for.

use std::path::PathBuf;

use crate::program::cache::Cache;

#[derive(Clone, Copy)]
#[allow(clippy::struct_excessive_bools, reason = "each is a choice by itself")]
pub(crate) struct Manner<'a> {
    /// Without optimization, C and C++ build sooner.
    pub(crate) is_optimized: bool,
    /// Whether C and C++ get a second build, with the sanitizers.
    pub(crate) is_checked: bool,
    /// Whether it is a text that the learner did not write. See [`guard`](super::guard).
    pub(crate) is_guarded: bool,
    /// Whether Python is run by `PyPy`, where that is installed.
    pub(crate) prefers_pypy: bool,
    /// The standard of C or C++ to try first.
    pub(crate) standard: Option<&'a str>,
    /// More for the compiler of C, C++ or Java.
    pub(crate) flags: &'a [&'a str],
    /// The name and the text of each file that it may include.
    pub(crate) headers: &'a [(String, String)],
    /// Gives GCC's precompiled form of the first of those. It is asked only if there is a build.
    pub(crate) precompiled: &'a (dyn Fn() -> Option<PathBuf> + Sync),
    /// Where a compiled program is kept.
    pub(crate) cache: Option<&'a Cache>,
}

impl Manner<'_> {
    /// As the original judge built a learner's program, and again with every check.
    pub(crate) const SUBMITTED: Self = Self {
        is_optimized: true,
        is_checked: true,
        is_guarded: false,
        prefers_pypy: false,
        standard: None,
        flags: &[],
        headers: &[],
        precompiled: &|| None,
        cache: None,
    };
    /// The same, for a program that the judge has edited.
    pub(crate) const EDITED: Self = Self { is_guarded: true, ..Self::SUBMITTED };
}
