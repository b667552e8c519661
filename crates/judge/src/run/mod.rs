//! Input → outcome.
//!
//! A [`Runner`] is anything that answers an input: a real program, or a closure in
//! a test. A [`Tester`] puts a cache, a pool of threads and the checker round one,
//! and is all that shrinking and diagnosis see.

mod limits;
mod outcome;
mod pool;
mod supervisor;
mod sys;
mod tester;

pub(crate) use limits::Limits;
pub(crate) use outcome::{Outcome, Run};
pub use outcome::{Stage, Verdict};
pub(crate) use pool::find_first;
pub(crate) use supervisor::{FOLDER_PREFIX, Supervisor, TEMP_VARIABLE};
pub(crate) use sys::stack_bytes;
pub use sys::usage::Ending;
pub(crate) use sys::usage::Request;
pub(crate) use tester::{Batch, Runner, Tester};
