//! Exit codes.

/// The exit code. Of several, the greatest stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    Rejected = 1,
    Usage = 2,
    Failed = 3,
}
