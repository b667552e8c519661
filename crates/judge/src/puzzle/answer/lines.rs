//! Output → lines.

use super::parse::Detail;
use crate::puzzle::query::{Queries, Query};
use puzzle_core::erased::Rules;

/// Room for stray output, so that a talkative program is wrong and not cut off.
const SPARE_BYTES: usize = 256 << 10;
const BYTES_PER_QUERY: usize = 64;

const fn output_limit(queries: usize) -> usize {
    SPARE_BYTES + BYTES_PER_QUERY * queries
}

/// The same, with room for any states that the answers list, even in UTF-16.
pub(crate) fn output_limit_for(rules: &Rules, input: &Queries) -> usize {
    const BYTES_PER_STATE: usize = 24;
    let listed = |query: Query| rules.depth(&query).unwrap_or(0) as usize * BYTES_PER_STATE;
    let lists_states = Detail::of(rules.answer) == Some(Detail::States);
    output_limit(input.query_count())
        + if lists_states { input.queries().map(listed).sum() } else { 0 }
}

/// The lines of `text` without trailing blanks, up to the last that is not empty.
pub(crate) fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    text.trim_ascii_end().split_inclusive(move |&byte| byte == end).map(<[u8]>::trim_ascii_end)
}
