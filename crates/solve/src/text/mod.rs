//! The reader's language, and the means to write in it.
//!
//! Every message is a [`tr!`] with its English and its Korean side by side, so
//! neither can be left out or changed unseen.

mod errors;
mod locale;

use unicode_width::UnicodeWidthStr;

pub(crate) use errors::{Advice, Misuse, describe, describe_io};
pub(crate) use locale::lang;

/// Formats the English or the Korean, for the reader or else `in` a given language.
macro_rules! tr {
    (in $lang:expr, $english:literal, $korean:literal $(,)?) => {
        if $lang == puzzle_core::Lang::Korean { format!($korean) } else { format!($english) }
    };
    ($english:literal, $korean:literal $(,)?) => {
        $crate::text::tr!(in $crate::text::lang(), $english, $korean)
    };
}
pub(crate) use tr;

/// `1 move` and `2 moves`, or with a Korean counting word `1번` and `2번`.
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str, counter: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    let plural = if count == 1 { "" } else { "s" };
    tr!("{count} {noun}{plural}", "{count}{counter}")
}

/// `text`, then spaces up to `width` columns of a terminal. Korean letters take two each.
pub(crate) fn pad_end(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// The same with the spaces first.
pub(crate) fn pad_start(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width())) + text
}

/// The columns that the widest of `texts` takes.
pub(crate) fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    texts.into_iter().map(|text| text.as_ref().width()).max().unwrap_or(0)
}
