//! English, which is also how every public type displays.

pub(super) mod cases;
mod causes;
mod defects;
mod findings;
pub(super) mod obstacles;
pub(super) mod runs;
