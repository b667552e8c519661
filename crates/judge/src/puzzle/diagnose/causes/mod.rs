//! The causes that need no model of the whole program. Each stands in one place, with its
//! symptom, its forecast, its words and its test.

pub(super) mod counts;
pub(super) mod effort;
pub(super) mod files;
pub(super) mod no_route;
pub(super) mod no_search;
pub(super) mod output;
mod pieces;
pub(super) mod routes;
pub(super) mod second_line;
mod sizes;
pub(super) mod steps;

use super::claim::Claim;
use super::condition::Condition;
use super::oracle::{Oracle, Row};
use crate::problem::{Cause, CauseKind};
use crate::report::Finding;
use crate::text::{Text, text};

fn form(id: &'static str, claim: Text, advice: Text) -> Cause {
    Cause::new(CauseKind::Form, Finding::new(id, claim).advising(advice))
}

/// The claims that a habit of form `shows` where a condition holds, and that it shows now
/// and then. `example` is the easiest run that has it.
fn habit<'a>(
    oracle: &'a Oracle<'a>,
    (id, claim, advice): (&'static str, Text, Text),
    example: &Row,
    shows: impl Fn(&Row) -> bool + Clone + 'a,
) -> Vec<Claim<'a>> {
    let mut claims = Vec::new();
    if let Some(condition) =
        Condition::parting(oracle.world, &oracle.rows_where(Row::has_finished), &shows)
    {
        let when = condition.words();
        let claim = text!("whenever {}, {}", when.english, claim.english; "{} 때마다 {}", when.korean, claim.korean);
        let claim = Claim::new(oracle, form(id, claim, advice.clone()), shows.clone());
        claims.push(claim.foretelling(move |query| condition.holds(oracle.world, query)));
    }
    claims.push(Claim::new(oracle, form(id, claim, advice), shows));
    claims.into_iter().map(|claim| claim.shown_by(&example.query)).collect()
}
