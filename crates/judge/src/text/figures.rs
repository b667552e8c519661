//! What is written alike in every language.

use std::time::Duration;

/// The most characters quoted from a program or a tool.
const QUOTED: usize = 120;
/// A route with more states than this is shown by its two ends.
const LONGEST_TRAIL: usize = 16;
const TRAIL_HEAD: usize = 8;
const TRAIL_TAIL: usize = 4;

/// The start of the first line of `text`, in backquotes.
pub(crate) fn quoted(text: &str) -> String {
    let kept: String = text.lines().next().unwrap_or_default().chars().take(QUOTED).collect();
    format!("`{kept}{}`", if kept.len() < text.len() { "…" } else { "" })
}

pub(crate) fn milliseconds(time: Duration) -> String {
    format!("{:.2}", time.as_secs_f64() * 1e3).trim_end_matches('0').trim_end_matches('.').into()
}

/// `4 → 8 → 7`, with the middle of a long route left out.
pub(crate) fn trail(states: &[u32]) -> String {
    let join = |states: &[u32]| states.iter().map(u32::to_string).collect::<Vec<_>>().join(" → ");
    match states.len() {
        ..=LONGEST_TRAIL => join(states),
        length => format!(
            "{} → … → {}",
            join(&states[..TRAIL_HEAD]),
            join(&states[length - TRAIL_TAIL..])
        ),
    }
}

/// `412 B`, `30 KiB`, `32 MiB`, rounded down.
pub fn size(bytes: usize) -> String {
    match bytes {
        ..10_240 => format!("{bytes} B"),
        10_240..10_485_760 => format!("{} KiB", bytes >> 10),
        _ => format!("{} MiB", bytes >> 20),
    }
}
