//! Korean, in the words that learners know from online judges.

pub(super) mod cases;
mod causes;
mod defects;
pub(super) mod findings;
pub(super) mod obstacles;
mod particles;
pub(super) mod runs;
