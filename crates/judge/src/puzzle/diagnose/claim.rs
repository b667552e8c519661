//! The one rule by which every cause is confirmed.
//!
//! A cause is a prediction. It has a symptom, and says on which queries that will show.
//! It is confirmed only if
//!
//! 1. every input that its sentence mentions does what the sentence says;
//! 2. its symptom shows on inputs that had not been run when it was made;
//! 3. no run goes against it, among them new ones on which it and its rivals differ.

use std::io;

use puzzle_core::Odds;

use super::notebook::Row;
use super::oracle::Oracle;
use super::probes::{neighbours, spread};
use crate::problem::Cause;
use crate::puzzle::query::{Queries, Query};

/// The new runs in which the symptom must show.
const PREDICTED: usize = 2;
/// The new queries of each kind: where it must show, where it must not, and so on.
const OF_EACH_KIND: usize = 6;
const FOR_EACH_RIVAL: usize = 2;
/// New queries are sought near so many that have shown the symptom.
const NEIGHBOURHOODS: usize = 4;

/// What a claim says of a query before it is run.
#[derive(Clone, Copy)]
pub(super) struct Forecast {
    /// Whether the symptom shows.
    pub(super) odds: Odds,
    /// Just what comes out, if the claim can tell.
    pub(super) result: Option<Foreseen>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Foreseen {
    Number(i64),
    NoAnswer,
    Failure,
}

impl From<Odds> for Forecast {
    fn from(odds: Odds) -> Self {
        Self { odds, result: None }
    }
}

impl From<bool> for Forecast {
    fn from(shows: bool) -> Self {
        Odds::from(shows).into()
    }
}

impl Forecast {
    /// Whether a run is sure to go against one of the two.
    fn differs_from(self, other: Self) -> bool {
        match (self.result, other.result) {
            (Some(one), Some(another)) => one != another,
            _ => self.odds != other.odds && ![self.odds, other.odds].contains(&Odds::Maybe),
        }
    }
}

type RowTest<'a> = Box<dyn Fn(&Row) -> bool + 'a>;

pub(super) struct Claim<'a> {
    oracle: &'a Oracle<'a>,
    cause: Cause,
    /// How many runs there had been when it was made.
    fitted_to: usize,
    shows: RowTest<'a>,
    forecast: Box<dyn Fn(&Query) -> Forecast + 'a>,
    is_about: RowTest<'a>,
    is_against: RowTest<'a>,
    /// Each with whether the symptom must show there, or else the answer be right.
    mentions: Vec<(Queries, bool)>,
    /// Its own inputs to try, in place of those from the pool.
    leads: Vec<Queries>,
}

impl<'a> Claim<'a> {
    /// That the symptom which `shows` will come again, on single queries that are answered.
    pub(super) fn new(
        oracle: &'a Oracle<'a>,
        cause: Cause,
        shows: impl Fn(&Row) -> bool + 'a,
    ) -> Self {
        Self {
            oracle,
            cause,
            fitted_to: oracle.notes.runs(),
            shows: Box::new(shows),
            forecast: Box::new(|_| Odds::Maybe.into()),
            is_about: Box::new(|row| row.is_alone() && row.has_finished()),
            is_against: Box::new(|_| false),
            mentions: Vec::new(),
            leads: Vec::new(),
        }
    }

    /// Says where it will come.
    pub(super) fn foretelling<F: Into<Forecast>>(
        self,
        forecast: impl Fn(&Query) -> F + 'a,
    ) -> Self {
        Self { forecast: Box::new(move |query| forecast(query).into()), ..self }
    }

    /// Makes it speak of other runs.
    pub(super) fn about(self, is_about: impl Fn(&Row) -> bool + 'a) -> Self {
        Self { is_about: Box::new(is_about), ..self }
    }

    /// Says what else cannot happen.
    pub(super) fn ruling_out(self, is_against: impl Fn(&Row) -> bool + 'a) -> Self {
        Self { is_against: Box::new(is_against), ..self }
    }

    /// Its sentence says that the symptom shows on `queries`.
    pub(super) fn mentioning(mut self, queries: Queries) -> Self {
        self.mentions.push((queries, true));
        self
    }

    /// Its sentence says that `query` is answered rightly.
    pub(super) fn mentioning_as_right(mut self, query: &Query) -> Self {
        self.mentions.push((query.alone(), false));
        self
    }

    /// Offers `query` as an example.
    pub(super) fn shown_by(mut self, query: &Query) -> Self {
        self.cause.finding.example = Some(query.to_string());
        self.mentioning(query.alone())
    }

    /// Has it tried on `leads`, where the pool lacks telling inputs or runs are dear.
    pub(super) fn tried_on(self, leads: impl IntoIterator<Item = Queries>) -> Self {
        Self { leads: leads.into_iter().collect(), ..self }
    }

    /// The cause, if it is confirmed.
    pub(super) fn confirm(&self, rivals: &[Self]) -> io::Result<Option<Cause>> {
        if self.is_refuted() {
            return Ok(None);
        }
        for (queries, must_show) in &self.mentions {
            let rows = self.oracle.ask(std::slice::from_ref(queries))?;
            if !rows.iter().any(|row| if *must_show { self.shows_in(row) } else { row.is_right }) {
                return Ok(None);
            }
        }
        self.oracle.ask(&self.trials(rivals))?;
        let rows = self.oracle.notes.all_rows();
        let predicted =
            rows.iter().filter(|row| row.serial >= self.fitted_to && self.shows_in(row));
        let is_confirmed = predicted.count() >= PREDICTED && !self.is_refuted();
        Ok(is_confirmed.then(|| self.cause.clone()))
    }

    fn shows_in(&self, row: &Row) -> bool {
        (self.is_about)(row) && (self.shows)(row)
    }

    fn is_refuted(&self) -> bool {
        let goes_against = |row: &Row| {
            (self.is_against)(row)
                || match (self.forecast)(&row.query).odds {
                    Odds::Always => !(self.shows)(row),
                    Odds::Never => (self.shows)(row),
                    Odds::Maybe => false,
                }
        };
        self.oracle.notes.all_rows().iter().any(|row| (self.is_about)(row) && goes_against(row))
    }

    /// New inputs: some of each kind that the forecast knows, and some for each rival.
    fn trials(&self, rivals: &[Self]) -> Vec<Queries> {
        if !self.leads.is_empty() {
            return self.leads.clone();
        }
        let (oracle, mut trials) = (self.oracle, Vec::new());
        for rival in rivals {
            let is_telling =
                |query: &Query| (self.forecast)(query).differs_from((rival.forecast)(query));
            trials.extend(oracle.fresh(FOR_EACH_RIVAL, is_telling));
        }
        // A rare symptom is likeliest to come again near where it was seen.
        let seen = oracle.notes.rows_where(|row| self.shows_in(row));
        let around: Vec<_> = spread(&seen, NEIGHBOURHOODS)
            .iter()
            .map(|row| neighbours(oracle.world, &row.query))
            .collect();
        let widest = around.iter().map(Vec::len).max().unwrap_or(0);
        let mut near: Vec<_> = (0..widest)
            .flat_map(|at| around.iter().filter_map(move |it| it.get(at).cloned()))
            .collect();
        near.retain(|query| oracle.is_fresh(query));
        for odds in [Odds::Always, Odds::Maybe, Odds::Never] {
            let is_of_the_kind = |query: &Query| (self.forecast)(query).odds == odds;
            let from_near = if odds == Odds::Never { OF_EACH_KIND / 2 } else { OF_EACH_KIND };
            trials
                .extend(near.iter().filter(|query| is_of_the_kind(query)).take(from_near).cloned());
            trials.extend(oracle.fresh(OF_EACH_KIND, is_of_the_kind));
        }
        trials.iter().map(Query::alone).collect()
    }
}

/// The first of `claims` that is confirmed, with those after it as its rivals.
pub(super) fn first_confirmed(claims: &[Claim]) -> io::Result<Option<Cause>> {
    for (index, claim) in claims.iter().enumerate() {
        if let Some(cause) = claim.confirm(&claims[index + 1..])? {
            return Ok(Some(cause));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use puzzle_hide_seek::HideSeek;

    use super::*;
    use crate::problem::CauseKind;
    use crate::puzzle::testing::{fewest, line, with_oracle};
    use crate::report::Finding;
    use crate::text::Text;

    /// Whether the claim that `make` finishes holds of a program that is wrong where K is odd.
    fn holds(make: for<'a> fn(Claim<'a>, &Query) -> Claim<'a>) -> bool {
        let program = |n: &[i64]| (fewest(n[0], n[1], line) + n[1] % 2).to_string();
        with_oracle::<HideSeek, _>(program, |tester, world, failure, deadline| {
            let pool = world.queries((0..400).map(|at| (at / 20 + 30, at % 20 + 30)));
            let oracle = Oracle::new(tester, world, failure, pool, deadline);
            let cause = Cause::new(CauseKind::Slip, Finding::note(Text::default()));
            let claim = make(Claim::new(&oracle, cause, Row::is_wrong), &world.base);
            claim.confirm(&[]).unwrap().is_some()
        })
    }

    #[test]
    fn a_claim_must_predict_and_be_true_of_what_it_mentions() {
        assert!(holds(|claim, _| claim.foretelling(|query| query.goal() % 2 == 1)));
        assert!(!holds(|claim, _| claim.foretelling(|query| query.goal() % 4 == 1)));
        assert!(holds(|claim, any| claim.shown_by(&any.with_ends(6, 7))));
        assert!(!holds(|claim, any| claim.shown_by(&any.with_ends(7, 6))));
        assert!(!holds(|claim, any| claim.mentioning_as_right(&any.with_ends(6, 7))));
        assert!(
            !holds(|claim, any| claim.tried_on([any.with_ends(6, 7).alone()])),
            "once is chance"
        );
    }
}
