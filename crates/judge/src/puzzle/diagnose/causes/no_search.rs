//! A program that is no breadth-first search at all: a greedy rule, one pass over a table,
//! or backtracking. The source shows that, and the answers must show that it matters.

use std::io;

use puzzle_core::Odds;

use super::sizes::wide_ladder;
use crate::problem::{Cause, CauseKind};
use crate::program::{Method, is_too_deep};
use crate::puzzle::diagnose::claim::Claim;
use crate::puzzle::diagnose::notebook::Row;
use crate::puzzle::diagnose::oracle::Oracle;
use crate::puzzle::query::{Queries, Query};
use crate::report::Finding;
use crate::text::particles::toward;
use crate::text::{Text, text};

pub(in crate::puzzle::diagnose) fn diagnose(
    oracle: &Oracle,
    method: Method,
) -> io::Result<Option<Cause>> {
    let claim = match oracle.failing().only_query() {
        Some(query) if method.is_recursive && gives_way(&oracle.failure.run) => {
            Some(backtracking(oracle, &query))
        }
        _ => rule_of_thumb(oracle),
    };
    claim.map_or(Ok(None), |claim| claim.confirm(&[]))
}

fn cause(how: &Text) -> Cause {
    let finding = Finding::new(
        "no-search",
        text!(
            "it is no breadth-first search: it keeps no states waiting, and {}", how.english;
            "너비 우선 탐색(BFS)이 아닙니다. 방문할 상태를 모아 두지 않고, {}", how.korean
        ),
    )
    .advising(text!(
        "Try every move from every state, the nearest states first; `--trace` shows how";
        "가까운 상태부터 차례로 모든 이동을 시도하세요. `--trace`로 그 과정을 볼 수 있습니다"
    ));
    Cause::new(CauseKind::NoSearch, finding)
}

fn gives_way(run: &crate::program::Run) -> bool {
    run.is_exhausted() || run.ending.is_crash() && is_too_deep(run)
}

/// It answers some routes rightly, and gives other numbers for others.
fn rule_of_thumb<'a>(oracle: &'a Oracle<'a>) -> Option<Claim<'a>> {
    let is_misjudged =
        |row: &Row| row.is_wrong() && row.fewest > Some(0) && row.reply.length().is_some();
    let example = oracle.notes.rows_where(is_misjudged).first()?.clone();
    oracle.notes.rows_where(|row| row.is_right && row.fewest > Some(0)).first()?;
    let (query, got, fewest) = (&example.query, example.reply.length()?, example.fewest?);
    let how = text!(
        "its own rule gives {got} for `{query}`, where the answer is {fewest}";
        "정해 둔 규칙으로만 계산해서 입력 `{query}`의 답을 {fewest} 대신 {} 구합니다", toward(&got)
    );
    Some(Claim::new(oracle, cause(&how), is_misjudged).mentioning(query.alone()))
}

/// It cannot manage any large search, as a short cut with a slip in it could.
fn backtracking<'a>(oracle: &'a Oracle<'a>, query: &Query) -> Claim<'a> {
    let how = text!(
        "its recursion is already too much on `{query}`";
        "재귀로만 찾아서 입력 `{query}`에서도 제한을 넘습니다"
    );
    let large: Vec<Queries> =
        (1..=3).filter_map(|offset| wide_ladder(oracle.world, offset).pop()).collect();
    let foretold = large.clone();
    Claim::new(oracle, cause(&how), |row| gives_way(&row.outcome.run))
        .about(Row::is_alone)
        .foretelling(
            move |query| if foretold.contains(&query.alone()) { Odds::Always } else { Odds::Maybe },
        )
        .mentioning(query.alone())
        .tried_on(large)
}

#[cfg(test)]
mod tests {
    use puzzle_hide_seek::HideSeek;

    use crate::puzzle::testing::{WITH_NO_SEARCH, costing, fewest, line, told};

    #[test]
    fn a_greedy_rule_hears_nothing_of_a_move_that_it_has() {
        let greedy = |n: &[i64]| {
            let (mut k, mut count) = (n[1], 0);
            while k > n[0] {
                (k, count) = (if k % 2 == 0 && k / 2 >= n[0] { k / 2 } else { k - 1 }, count + 1);
            }
            (count + n[0] - k).to_string()
        };
        let told = told::<HideSeek, _>(WITH_NO_SEARCH, greedy);
        assert!(
            told.causes[0]
                .to_string()
                .contains("its own rule gives 3 for `4 7`, where the answer is 2"),
            "{told:?}"
        );
        assert!(told.causes.iter().all(|it| !it.to_string().contains("7 → 6")), "{told:?}");
    }

    #[test]
    fn backtracking_hears_nothing_of_a_list() {
        let program = |n: &[i64]| {
            let answer = fewest(n[0], n[1], line);
            costing(answer.to_string(), 2_f64.powf((n[1] - n[0]) as f64), 0.0)
        };
        told::<HideSeek, _>(WITH_NO_SEARCH, program)
            .says(&[("no-search", "its recursion is already too much")]);
    }

    #[test]
    fn a_sound_short_cut_with_a_slip_is_told_of_the_slip() {
        told::<HideSeek, _>(WITH_NO_SEARCH, |n| {
            if n[0] > n[1] { n[1] - n[0] } else { fewest(n[0], n[1], line) }.to_string()
        })
        .says(&[("special-case", "it is wrong whenever N > K")]);
    }
}
