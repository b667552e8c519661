//! The causes that need no model of the whole program. Each stands in one place, with its
//! symptom, its forecast, its words and its test.

pub(super) mod counts;
pub(super) mod effort;
pub(super) mod files;
pub(super) mod no_search;
pub(super) mod output;
pub(super) mod routes;
mod sizes;

use crate::problem::{Cause, CauseKind};
use crate::report::Finding;
use crate::text::Text;

fn form(id: &'static str, claim: Text, advice: Text) -> Cause {
    Cause::new(CauseKind::Form, Finding::new(id, claim).advising(advice))
}
