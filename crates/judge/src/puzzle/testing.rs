//! Judges programs that are closures, written with a plain search of their own.

use std::collections::{HashMap, VecDeque};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use puzzle_core::erased::Rules;
use puzzle_core::{Lang, Puzzle};

use super::world::World;
use super::{Case, PuzzleProblem, Queries, cases};
use crate::problem::{
    Expert, Input, Need, Outcome, Problem, Scripted, Tester, Trial, choose, smallest_failure,
    verdict,
};
use crate::program::{Method, Run};
use crate::report::{Ending, Finding, Purpose};

/// No test runs into the budget for diagnosis.
const AMPLE_TIME: Duration = Duration::from_secs(3600);

pub(super) const WITH_QUEUE: Method =
    Method { has_queue: true, has_no_search: false, is_recursive: false };
pub(super) const WITH_NO_SEARCH: Method =
    Method { has_queue: false, has_no_search: true, is_recursive: true };

/// The moves of the three puzzles. A number outside 0 to 100000 is refused.
pub(super) fn line(x: i64) -> Vec<i64> {
    vec![x - 1, x + 1, 2 * x]
}

pub(super) fn buttons(x: i64) -> Vec<i64> {
    let lowered = if x > 0 { 2 * x - 10_i64.pow((2 * x).ilog10()) } else { 0 };
    vec![if x < 99_999 { x + 1 } else { -1 }, if x < 50_000 { lowered } else { -1 }]
}

pub(super) fn commands(x: i64) -> Vec<i64> {
    vec![2 * x % 10_000, (x + 9999) % 10_000, x % 1000 * 10 + x / 1000, x % 10 * 1000 + x / 10]
}

/// A shortest route, as each move and where it leads.
pub(super) fn route(
    start: i64,
    goal: i64,
    moves: impl Fn(i64) -> Vec<i64>,
) -> Option<Vec<(usize, i64)>> {
    // For each state, one more than the move that found it, and from where.
    let (mut found, mut queue) = (vec![(0_u8, 0_u32); 100_001], VecDeque::from([start]));
    found[start as usize].0 = 1;
    while found.get(goal as usize)?.0 == 0 {
        let x = queue.pop_front()?;
        for (y, mv) in moves(x).into_iter().zip(1..) {
            if found.get(y as usize).is_some_and(|it| it.0 == 0) {
                found[y as usize] = (mv, x as u32);
                queue.push_back(y);
            }
        }
    }
    let (mut steps, mut x) = (Vec::new(), goal);
    while x != start {
        steps.push((usize::from(found[x as usize].0) - 1, x));
        x = found[x as usize].1.into();
    }
    steps.reverse();
    Some(steps)
}

/// Its length, or −1.
pub(super) fn fewest(start: i64, goal: i64, moves: impl Fn(i64) -> Vec<i64>) -> i64 {
    route(start, goal, moves).map_or(-1, |steps| steps.len() as i64)
}

pub(super) fn letters(start: i64, goal: i64, moves: impl Fn(i64) -> Vec<i64>) -> String {
    route(start, goal, moves)
        .unwrap_or_default()
        .iter()
        .map(|step| &"DSLR"[step.0..=step.0])
        .collect()
}

/// The answer to `N T G`.
pub(super) fn escape(query: &[i64], moves: impl Fn(i64) -> Vec<i64>) -> String {
    let presses = fewest(query[0], query[2], moves);
    if (0..=query[1]).contains(&presses) { presses.to_string() } else { "ANG".into() }
}

/// A run that prints `output` after so many steps of a microsecond, with so many bytes in
/// use out of 256 MiB.
pub(super) fn costing(output: String, steps: f64, bytes: f64) -> Run {
    let (time, peak) = (Duration::from_secs_f64(steps.min(1e9) / 1e6), bytes as u64);
    match peak >> 28 {
        0 => Run { time, peak, ..Run::printing(output) },
        _ => {
            Run { time: time.min(Duration::from_secs(1)), peak, ..Run::ended(Ending::OutOfMemory) }
        }
    }
}

impl From<String> for Run {
    fn from(output: String) -> Self {
        Self::printing(output)
    }
}

/// The cases of `P`, which are slow to derive.
pub(super) fn cases_of<P: Puzzle>() -> &'static [Case] {
    static ALL: Mutex<Option<HashMap<&str, &[Case]>>> = Mutex::new(None);
    ALL.lock()
        .unwrap()
        .get_or_insert_default()
        .entry(P::NAME)
        .or_insert_with(|| cases(&Rules::of::<P>(), 0).leak())
}

/// Gives `look` the smallest failure of `program` on `trials`, or else on the fewest cases
/// that any program gets.
fn judged<P: Puzzle, R: Into<Run>, T>(
    trials: Option<Vec<Trial>>,
    program: impl Fn(&[i64]) -> R + Sync,
    look: impl FnOnce(&PuzzleProblem, &Tester, &Outcome) -> T,
) -> T {
    let rules = &Rules::of::<P>();
    let problem = PuzzleProblem { rules, cases: cases_of::<P>() };
    let runner = Scripted::new(|input: &Input| {
        program(
            &Queries::read(rules, input).numbers().iter().map(|&it| it.into()).collect::<Vec<_>>(),
        )
        .into()
    });
    let mut trials = trials.unwrap_or_else(|| problem.wave(0, None).unwrap().unwrap());
    trials.retain(|trial| trial.need == Need::Always);
    let mut tester = Tester::new(&problem, &runner, 1, &|_, _, _| ());
    let first = verdict(&mut tester, &trials).unwrap().failure.expect("the program is caught");
    look(&problem, &tester, &smallest_failure(&tester, first).unwrap().outcome)
}

/// Shrinks `start` for a program that is wrong just where it `fails`.
pub(super) fn shrunk<P: Puzzle>(start: &[u32], fails: fn(&[u32]) -> bool) -> Vec<u32> {
    let rules = Rules::of::<P>();
    let program = |numbers: &[i64]| {
        let numbers: Vec<_> = numbers.iter().map(|&it| it as u32).collect();
        if fails(&numbers) { "?".into() } else { rules.answers(&numbers) }
    };
    let trial = Trial::small(Queries::new(P::FIELDS, start).input(&rules), Purpose::Random);
    judged::<P, _, _>(Some(vec![trial]), program, |problem, _, failure| {
        problem.read(&failure.input).numbers().to_vec()
    })
}

/// Gives `look` what an oracle is made of.
pub(super) fn with_oracle<P: Puzzle, T>(
    program: impl Fn(&[i64]) -> String + Sync,
    look: impl FnOnce(&Tester, &World, &Outcome, Instant) -> T,
) -> T {
    judged::<P, _, _>(None, program, |problem, tester, failure| {
        look(
            tester,
            &World::new(problem.rules, problem.read(&failure.input).query(0)),
            failure,
            tester.now() + AMPLE_TIME,
        )
    })
}

#[derive(Debug)]
pub(super) struct Told {
    pub(super) causes: Vec<Finding>,
}

/// What is told of `program`, which gets the numbers of its input after any count.
pub(super) fn told<P: Puzzle, R: Into<Run>>(
    method: Method,
    program: impl Fn(&[i64]) -> R + Sync,
) -> Told {
    let diagnosis = judged::<P, _, _>(None, &program, |problem, tester, failure| {
        problem.diagnose(tester, failure, method, tester.now() + AMPLE_TIME).unwrap()
    });
    let told = Told { causes: choose(diagnosis.causes, method, false, None) };
    for finding in &told.causes {
        assert_is_fit_to_print(finding);
        if let Some(example) = &finding.example {
            let numbers: Vec<u32> = example.split(' ').map(|word| word.parse().unwrap()).collect();
            let run: Run = program(&numbers.iter().map(|&it| it.into()).collect::<Vec<_>>()).into();
            assert!(
                !run.succeeded()
                    || crate::check(
                        &Rules::of::<P>(),
                        &numbers,
                        &String::from_utf8_lossy(&run.stdout)
                    )
                    .is_err(),
                "{finding}"
            );
        }
    }
    told
}

/// The same for hide-and-seek, with `moves` from N, K and a point.
pub(super) fn hide_seek(moves: impl Fn(i64, i64, i64) -> Vec<i64> + Sync) -> Told {
    told::<puzzle_hide_seek::HideSeek, _>(WITH_QUEUE, |n| {
        fewest(n[0], n[1], |x| moves(n[0], n[1], x)).to_string()
    })
}

/// The same for DSLR, with the `answer` to each query.
pub(super) fn dslr(answer: impl Fn(i64, i64) -> String + Sync) -> Told {
    told::<puzzle_dslr::Dslr, _>(WITH_QUEUE, |numbers| {
        numbers.chunks(2).map(|n| answer(n[0], n[1]) + "\n").collect::<String>()
    })
}

/// Its Korean has no English outside quotations, and the manual lists its identifier.
fn assert_is_fit_to_print(finding: &Finding) {
    let korean = finding.words(Lang::Korean);
    let unquoted: String = korean.split('`').step_by(2).collect();
    let words = unquoted.split(|c: char| !c.is_ascii_lowercase());
    assert!(words.into_iter().all(str::is_empty), "{korean}");
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/diagnosis.md"))
            .unwrap();
    assert!(manual.contains(&format!("`{}`", finding.id())), "{finding:?}");
}

impl Told {
    /// Just these causes are told, each by its identifier and a part of its sentence.
    #[track_caller]
    pub(super) fn says(&self, causes: &[(&str, &str)]) {
        let told: Vec<_> = self.causes.iter().map(|it| (it.id(), it.to_string())).collect();
        let agree =
            told.iter().zip(causes).all(|(told, due)| told.0 == due.0 && told.1.contains(due.1));
        assert!(agree && told.len() == causes.len(), "{told:#?}");
    }
}
