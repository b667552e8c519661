//! Where a tool's messages point into the saved source.

use std::path::Path;

/// The lines of `saved` that `messages` name, in order: `main.cpp:12`, or Python's
/// `main.py", line 12`. The line that includes a header is not about the source.
pub(crate) fn mentions<'a>(messages: &'a str, saved: &'a Path) -> impl Iterator<Item = u32> + 'a {
    let name = saved.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    let is_an_include = |line: &&str| {
        line.starts_with("In file included") || line.trim_start().starts_with("from ")
    };
    messages.lines().filter(move |line| !is_an_include(line)).filter_map(move |line| {
        let (before, after) = line.rsplit_once(name)?;
        let number = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
        let digits = number.split(|c: char| !c.is_ascii_digit()).next()?;
        // Not the end of another file's name, such as `libc_start_main.c`.
        digits
            .parse()
            .ok()
            .filter(|_| !before.ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == '-'))
    })
}
