//! The words for everything that the judge finds. No other module writes a sentence
//! about a program, and nothing reads one back.

mod cases;
mod causes;
mod defects;
mod findings;
mod runs;

pub(crate) use cases::case;
pub(crate) use runs::{stopped_build, trail};
