//! Every wrong way to build the search is caught, even by the fewest cases that any program
//! gets. The searches here share no code with those that the cases are derived from.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use puzzle_core::erased::Rules;
use puzzle_core::{Answer, Puzzle};
use puzzle_dslr::Dslr;
use puzzle_escape::Escape;
use puzzle_hide_seek::{HideSeek, HideSeek2, HideSeek3, HideSeek4};

use crate::problem::{Input, Need, Problem, Tester, verdict};
use crate::program::{Language, Run};
use crate::puzzle::query::Query;
use crate::puzzle::testing::{buttons, cases_of, commands, line};
use crate::puzzle::{PuzzleProblem, Queries};

#[derive(Clone, Copy, Debug)]
struct Build<'a> {
    container: &'a str,
    marking: &'a str,
    takes_the_best: bool,
    /// Whether times and parents are in a table, and not in the container.
    has_table: bool,
    order: &'a [usize],
}

/// A state, its time, and the moves and states that led to it.
type Entry = (i64, i64, Vec<(usize, i64)>);

impl Build<'_> {
    /// The best taking of the goal, and how many takings had that time. `None` if it is too slow.
    fn search(
        self,
        start: i64,
        goal: i64,
        steps: &dyn Fn(i64) -> Vec<(i64, i64)>,
    ) -> Option<(Entry, usize)> {
        let mut waiting = VecDeque::from([(start, 0, Vec::new())]);
        let (mut table, mut taken) = (HashMap::from([(start, waiting[0].clone())]), HashSet::new());
        let mut hits: Vec<Entry> = Vec::new();
        for _ in 0..600 {
            let least = (0..if self.container == "heap" { waiting.len() } else { 0 })
                .min_by_key(|&at| (waiting[at].1, waiting[at].0));
            let Some(entry) = waiting.remove(least.unwrap_or(0)) else { break };
            let (x, time, route) = if self.has_table { table[&entry.0].clone() } else { entry };
            let is_a_copy = !taken.insert(x);
            if x == goal {
                hits.push((x, time, route.clone()));
            }
            let may_improve =
                || self.marking == "improving" || waiting.iter().any(|it| it.0 == goal);
            let goes_on = hits.is_empty() || self.takes_the_best && may_improve();
            if !goes_on {
                break;
            } else if is_a_copy && self.marking == "on first pop" {
                continue;
            }
            for &mv in self.order {
                let (y, cost) = steps(x)[mv];
                let joins = match self.marking {
                    "on push" => !table.contains_key(&y),
                    "on pop" | "on first pop" => !taken.contains(&y),
                    _ => table.get(&y).is_none_or(|known| time + cost < known.1),
                };
                if joins && (0..=100_000).contains(&y) {
                    let entry = (y, time + cost, [&route[..], &[(mv, y)]].concat());
                    table.insert(y, entry.clone());
                    let place =
                        if cost == 0 && self.container == "deque" { 0 } else { waiting.len() };
                    waiting.insert(place, entry);
                }
            }
        }
        let best = hits.iter().min_by_key(|hit| hit.1)?;
        Some((best.clone(), hits.iter().filter(|hit| hit.1 == best.1).count()))
    }

    /// Whether it prints a wrong answer to `query`.
    fn fails<P: Puzzle>(self, moves: fn(i64) -> Vec<i64>, query: &[u32]) -> bool {
        let (rules, trip) = (Rules::of::<P>(), puzzle_core::Trip::of::<P>(query));
        if rules.depth(query) > Some(7) || rules.length(query).is_none() {
            return false;
        }
        let steps = |x| moves(x).into_iter().zip(rules.costs.iter().map(|&it| it.into())).collect();
        let Some(((_, time, route), count)) =
            self.search(trip.start.into(), trip.goal.into(), &steps)
        else {
            return false;
        };
        let states: Vec<_> = route.iter().map(|step| step.1.to_string()).collect();
        let output = match P::ANSWER {
            Answer::Moves => route.iter().map(|step| &*rules.move_names[step.0]).collect(),
            Answer::LengthAndCount => format!("{time}\n{count}"),
            Answer::LengthAndStates => format!("{time}\n{} {}", trip.start, states.join(" ")),
            _ => time.to_string(),
        };
        crate::check(&Rules::of::<P>(), query, &output).is_err()
    }
}

/// Any build that is wrong on numbers up to 12 must be caught. Returns how many are.
fn assert_all_caught<P: Puzzle>(moves: fn(i64) -> Vec<i64>) -> usize {
    let rules = &Rules::of::<P>();
    let problem = PuzzleProblem { rules, cases: cases_of::<P>() };
    let mut always = Vec::new();
    for language in [None, Some(Language::Python), Some(Language::Java), Some(Language::JavaScript)]
    {
        let trials = problem
            .wave(0, language)
            .unwrap()
            .unwrap()
            .into_iter()
            .filter(|trial| trial.need == Need::Always);
        always.push(
            trials
                .flat_map(|trial| problem.read(&trial.input).queries().collect::<Vec<_>>())
                .collect::<Vec<_>>(),
        );
    }
    assert!(always.iter().all(|queries| *queries == always[0]), "every language gets these");
    let small: Vec<_> = (0..169)
        .map(|at| always[0][0].with_ends(at / 13, at % 13))
        .filter(|it| rules.allows(it))
        .collect();

    // With no free move, a deque is just a queue.
    let containers = &["queue", "heap", "deque"][..if rules.costs.contains(&0) { 3 } else { 2 }];
    let mut wrong = 0;
    for order in crate::puzzle::style::orders(rules.costs.len()) {
        for &container in containers {
            for marking in ["on push", "on pop", "on first pop", "improving"] {
                for (takes_the_best, has_table) in
                    [(false, false), (false, true), (true, false), (true, true)]
                {
                    let build =
                        Build { container, marking, takes_the_best, has_table, order: &order };
                    let fails = |query: &&Query| build.fails::<P>(moves, query);
                    if let Some(query) = small.iter().find(fails) {
                        let is_caught = always[0].iter().any(|query| fails(&query));
                        assert!(is_caught, "{}: {build:?} is wrong on {query}", P::NAME);
                        wrong += 1;
                    }
                }
            }
        }
    }
    wrong
}

#[test]
#[ignore = "slow"]
fn every_wrong_build_of_the_search_with_a_free_move_is_caught() {
    let least_of_all = Build {
        container: "queue",
        marking: "on first pop",
        takes_the_best: true,
        has_table: false,
        order: &[2, 1, 0],
    };
    assert!(least_of_all.fails::<HideSeek3>(line, &[4, 12]));
    assert!(assert_all_caught::<HideSeek3>(line) >= 32);
}

#[test]
#[ignore = "slow"]
fn every_wrong_build_of_the_other_searches_is_caught() {
    assert!(assert_all_caught::<HideSeek>(line) > 0);
    assert!(assert_all_caught::<HideSeek2>(line) > 0);
    assert!(assert_all_caught::<HideSeek4>(line) > 0);
    assert!(assert_all_caught::<Escape>(buttons) > 0);
}

#[test]
#[ignore = "slow"]
fn every_wrong_build_of_dslr_is_caught() {
    assert!(assert_all_caught::<Dslr>(commands) > 0);
}

/// The runs that it takes to accept a right program in Python, of which the first `held`
/// sleep for 3 s and the others take `time`.
fn runs_to_accept(held: usize, time: Duration) -> usize {
    let (rules, runs) = (&Rules::of::<HideSeek2>(), AtomicUsize::new(0));
    let problem = PuzzleProblem { rules, cases: cases_of::<HideSeek2>() };
    let program = |input: &Input| {
        let asleep = Duration::from_secs(if runs.fetch_add(1, Relaxed) < held { 3 } else { 0 });
        Run {
            time: time + asleep,
            asleep,
            ..Run::printing(rules.answers(Queries::read(rules, input).numbers()))
        }
    };
    let program = crate::problem::Scripted::new(program);
    let mut tester = Tester::new(&problem, &program, 2, &|_, _, _| ());
    let ruling =
        verdict(&mut tester, &problem.wave(0, Some(Language::Python)).unwrap().unwrap()).unwrap();
    assert!(ruling.failure.is_none());
    runs.into_inner()
}

#[test]
fn a_slow_program_gets_few_cases_and_one_that_was_only_held_gets_them_all() {
    let all = runs_to_accept(0, Duration::from_millis(30));
    assert!(all > 150 && 4 * runs_to_accept(0, Duration::from_millis(1500)) < all);
    for held in 1..=3 {
        assert!(runs_to_accept(held, Duration::from_millis(30)) > all);
    }
}
