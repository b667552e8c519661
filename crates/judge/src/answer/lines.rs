//! Output → lines.

use std::io::Read;

use puzzle_core::Decoder;

use super::parse::Detail;
use crate::query::{Input, Query};
use crate::rules::Rules;

/// Room for stray output, so that a talkative program is wrong and not cut off.
const SPARE_BYTES: usize = 256 << 10;
const BYTES_PER_QUERY: usize = 64;

pub(crate) const fn output_limit(queries: usize) -> usize {
    SPARE_BYTES + BYTES_PER_QUERY * queries
}

/// The same, with room for any states that the answers list, even in UTF-16.
pub(crate) fn output_limit_for(rules: &Rules, input: &Input) -> usize {
    const BYTES_PER_STATE: usize = 24;
    let listed = |query: Query| rules.depth(&query).unwrap_or(0) as usize * BYTES_PER_STATE;
    let lists_states = Detail::of(rules.answer) == Some(Detail::States);
    output_limit(input.query_count())
        + if lists_states { input.queries().map(listed).sum() } else { 0 }
}

/// Drops a byte order mark, and turns UTF-16 into UTF-8.
pub(crate) fn decode(bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    Decoder::new(bytes).read_to_end(&mut text).expect("reading from memory succeeds");
    text
}

/// The same, but a stray NUL beside a short answer does not make it UTF-16.
/// Without a byte order mark, that takes a whole UTF-16 line end.
pub(crate) fn decode_output(bytes: &[u8]) -> Vec<u8> {
    let line_end: &[u8] = match bytes {
        [1..0x80, 0, ..] => b"\n\0",
        [0, 1..0x80, ..] => b"\0\n",
        _ => return decode(bytes),
    };
    if bytes.chunks(2).any(|unit| unit == line_end) { decode(bytes) } else { bytes.to_vec() }
}

/// The lines of `text` without trailing blanks, up to the last that is not empty.
pub(crate) fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    text.trim_ascii_end().split_inclusive(move |&byte| byte == end).map(<[u8]>::trim_ascii_end)
}
