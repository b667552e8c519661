//! Diagnosis of programs that are closures over a plain search of their own.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{LazyLock, Mutex};

use puzzle_hide_seek::HideSeek;

use super::{diagnose, known_mistakes};
use crate::cases::{Case, Costly, cases, thin};
use crate::query::Input;
use crate::rules::Rules;
use crate::run::{Run, Tester};

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| cases::<HideSeek>(0));

/// The fewest `moves` from `n` to `k` within 0 to 100000, or −1.
fn search(n: i64, k: i64, moves: impl Fn(i64) -> Vec<i64>) -> i64 {
    let (mut distances, mut queue) = (HashMap::from([(n, 0)]), VecDeque::from([n]));
    while let Some(x) = queue.pop_front().filter(|_| !distances.contains_key(&k)) {
        let further = distances[&x] + 1;
        for y in moves(x).into_iter().filter(|y| (0..=100_000).contains(y)) {
            distances.entry(y).or_insert_with(|| {
                queue.push_back(y);
                further
            });
        }
    }
    distances.get(&k).copied().unwrap_or(-1)
}

fn right(n: i64, k: i64) -> i64 {
    search(n, k, |x| vec![x - 1, x + 1, 2 * x])
}

/// The mistakes and the observations, as text. The program gets only Java's few cases.
fn told(program: impl Fn(i64, i64) -> String + Sync) -> (Vec<String>, Vec<String>) {
    let (rules, asked) = (Rules::of::<HideSeek>(), Mutex::new(HashSet::new()));
    let runner = |input: &Input| {
        assert!(asked.lock().unwrap().insert(input.clone()), "{input:?} is run twice");
        Run::printing(program(input.numbers()[0].into(), input.numbers()[1].into()))
    };
    let tester = Tester::new(&rules, &runner, 2, &|_, _, _| ());
    let inputs: Vec<_> =
        thin(&rules, &CASES, Costly::All).iter().map(|case| case.input(&rules)).collect();
    let (_, failure) = tester.first_failure(&inputs).unwrap().expect("the program is caught");
    let found = diagnose(&tester, &failure, &CASES, known_mistakes::<HideSeek>()).unwrap();
    [found.mistakes, found.observations]
        .map(|list| list.iter().map(ToString::to_string).collect())
        .into()
}

fn assert_begin(texts: &[String], beginnings: &[&str]) {
    let all_begin =
        texts.iter().zip(beginnings).all(|(text, beginning)| text.starts_with(beginning));
    assert!(all_begin && texts.len() == beginnings.len(), "{texts:#?}");
}

#[test]
fn the_number_from_which_a_move_is_missing_is_found() {
    let moves = |x| if x < 4321 { vec![x - 1, x + 1, 2 * x] } else { vec![x - 1, x + 1] };
    let (mistakes, _) = told(|n, k| search(n, k, moves).to_string());
    assert_begin(
        &mistakes,
        &["the move *2 is missing or broken from 4321 on: it cannot take 4321 → 8642"],
    );
}

#[test]
fn a_move_too_many_is_shown_by_an_example() {
    let (mistakes, _) = told(|n, k| search(n, k, |x| vec![x - 1, x + 1, 2 * x, x + 5]).to_string());
    assert_begin(&mistakes, &["it goes from 4 to 9 in one move"]);
}

#[test]
fn each_of_several_mistakes_is_named() {
    let (mistakes, _) =
        told(|n, k| format!("answer: {}", search(k, n, |x| vec![x - 1, x + 1, 2 * x]) + 1));
    assert_begin(
        &mistakes,
        &["it prints `answer: ` before", "N and K are swapped", "its answers are too large by 1"],
    );
}

#[test]
fn a_second_line_is_placed_by_its_condition() {
    let (mistakes, _) = told(|n, k| format!("{}\n", right(n, k)).repeat(1 + usize::from(n > k)));
    assert_begin(&mistakes, &["it prints 2 lines where one answer is due whenever N > K"]);
}

#[test]
fn with_no_certain_cause_there_is_only_an_observation() {
    let (mistakes, seen) = told(|n, k| (right(n, k) + k % 2).to_string());
    assert_begin(&mistakes, &[]);
    assert!(
        seen[0].ends_with("more moves than needed: whenever K is odd, and never otherwise"),
        "{seen:?}"
    );
}

#[test]
fn a_miscount_is_not_blamed_on_the_search() {
    let (mistakes, _) = told(|n, k| (2 * right(n, k) - 1).to_string());
    assert!(mistakes.iter().all(|text| !text.contains("search")), "{mistakes:?}");
}

#[test]
fn nothing_is_read_into_an_answer_that_is_nearly_always_1() {
    let (mistakes, _) = told(|n, k| {
        if n == k {
            0
        } else if k == 0 {
            -1
        } else {
            1
        }
        .to_string()
    });
    assert_begin(&mistakes, &[]);
}
