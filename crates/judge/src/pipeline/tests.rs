//! The pipeline's decisions, with closures for a problem's parts and for the program. The
//! problem is to double a number.

use std::sync::Mutex;

use super::*;
use crate::problem::{Scripted, first_trials, verdict};
use crate::program::{Cache, Key, Run};
use crate::report::{Bounded, Verdict};
use crate::text::text;

type Reply<T> = Result<T, Flaw>;

struct Fake {
    menu: Menu,
    make: fn(Request) -> Reply<Option<&'static str>>,
    validate: fn(&str) -> Reply<()>,
    answer: fn(usize, i64) -> Reply<i64>,
    /// The part of the time limit that each solution takes.
    loads: [f64; 2],
    /// What has been asked, in order.
    log: Mutex<Vec<String>>,
}

fn failed() -> Flaw {
    Flaw::Failed(text!("it hung"; ""))
}

impl Fake {
    /// The sample is 0, a generated input is its seed, and a shape is 900.
    fn new() -> Self {
        let sample = Stored {
            name: "sample".into(),
            is_a_sample: true,
            has_an_answer: true,
            is_dear: false,
        };
        let menu = Menu {
            stored: vec![sample],
            solutions: vec!["first".into(), "second".into()],
            generators: vec!["generator".into()],
            shapes: vec![Shape { name: "shape".into(), variants: 1, has_a_large_form: true }],
            has_a_validator: true,
            key: Some(Key::new("test")),
            ..Menu::default()
        };
        Self {
            menu,
            make: |_| Ok(None),
            validate: |_| Ok(()),
            answer: |_, n| Ok(2 * n),
            loads: [0.0; 2],
            log: Mutex::default(),
        }
    }

    fn tell(&self, what: String) {
        self.log.lock().unwrap().push(what);
    }

    fn count(&self, start: &str) -> usize {
        self.log.lock().unwrap().iter().filter(|it| it.starts_with(start)).count()
    }

    /// The input that `program` fails on, the cases passed and the notes; or the error.
    fn judge(
        &self,
        cache: &Cache,
        program: fn(i64) -> i64,
    ) -> Result<(Option<String>, usize, String), String> {
        self.log.lock().unwrap().clear();
        let prepare = |step| self.tell(format!("prepare {step:?}"));
        let pipeline =
            Pipeline::new(self, 0, Workshop { cache, jobs: 1, listener: &|_| {} }, &prepare);
        let runner =
            Scripted::new(|input: &Input| Run::printing(program(number(input)).to_string()));
        let mut tester = Tester::new(&pipeline, &runner, 1, &|_, _, _| {});
        for waves in 1.. {
            let trials = first_trials(&pipeline, waves, None).map_err(|it| it.to_string())?;
            let ruling = verdict(&mut tester, &trials).map_err(|it| it.to_string())?;
            if ruling.failure.is_some() || waves > 12 {
                let doubts = ruling.open.iter().filter_map(|(_, doubt)| doubt.note());
                let notes =
                    pipeline.notes().into_iter().chain(doubts).map(|it| it.to_string()).collect();
                assert!(
                    ruling
                        .failure
                        .as_ref()
                        .is_none_or(|it| it.outcome.verdict == Verdict::WrongAnswer)
                );
                return Ok((
                    ruling.failure.map(|it| it.outcome.input.trim().into()),
                    ruling.passed.len(),
                    notes,
                ));
            }
        }
        unreachable!()
    }

    fn fails_on(&self, program: fn(i64) -> i64) -> Option<String> {
        self.judge(&Cache::new(None), program).unwrap().0
    }
}

fn number(input: &str) -> i64 {
    input.trim().parse().unwrap()
}

impl Parts for Fake {
    fn menu(&self) -> &Menu {
        &self.menu
    }

    fn make(&self, request: Request) -> Attempt<Option<Draft>> {
        self.tell(format!("make {request:?}"));
        let (usual, answer) = match request {
            Request::Stored(_) => (0, Some("0".into())),
            Request::Seeded { seed, .. } => (seed, None),
            Request::Shaped { .. } => (900, None),
        };
        let draft = |text: Option<&str>| Draft {
            text: text.map_or(format!("{usual}\n"), String::from),
            answer,
            ..Draft::default()
        };
        Ok((self.make)(request).map(|text| Some(draft(text))))
    }

    fn validate(&self, input: &str) -> Attempt<()> {
        self.tell(format!("validate {}", input.trim()));
        Ok((self.validate)(input))
    }

    fn answer(&self, solution: usize, input: &str, _: bool) -> Attempt<Answer> {
        self.tell(format!("answer {solution} {}", input.trim()));
        Ok((self.answer)(solution, number(input))
            .map(|it| Answer { output: it.to_string().into(), load: self.loads[solution] }))
    }

    fn check(&self, _: &str, right: &str, got: &str) -> io::Result<Check> {
        Ok(compare(right, got, None))
    }

    fn ranges(&self) -> io::Result<Vec<Bounded>> {
        Ok(Vec::new())
    }
}

const RIGHT: fn(i64) -> i64 = |n| 2 * n;
const WRONG_ON_5: fn(i64) -> i64 = |n| if n == 5 { 0 } else { 2 * n };

#[test]
fn a_failed_sample_needs_no_other_part() {
    let fake = Fake::new();
    assert_eq!(fake.fails_on(|_| 1).unwrap(), "0");
    assert_eq!(*fake.log.lock().unwrap(), ["make Stored(0)"]);
}

#[test]
fn a_passed_case_is_not_validated_and_gets_no_second_opinion() {
    let fake = Fake::new();
    assert_eq!(fake.judge(&Cache::new(None), RIGHT), Ok((None, 202, String::new())));
    assert_eq!(
        [fake.count("validate"), fake.count("answer 1"), fake.count("prepare Confirming")],
        [0; 3]
    );
    let log = fake.log.lock().unwrap();
    let place = |start: &str| log.iter().position(|it| it.starts_with(start)).unwrap();
    assert!(place("prepare Generating") < place("make Seeded"));
    assert!(place("prepare Shaping") < place("make Seeded { generator: 0, seed: 33 }"));
}

#[test]
fn an_early_failure_is_confirmed_by_both_and_no_more_is_made() {
    let fake = Fake::new();
    assert_eq!(fake.fails_on(WRONG_ON_5).unwrap(), "5");
    let counts = ["make Seeded", "validate", "answer 1 5", "make Shaped", "prepare Shaping"]
        .map(|it| fake.count(it));
    assert_eq!(counts, [8, 1, 1, 0, 0]);
}

#[test]
fn a_failure_does_not_count_if_the_input_is_refused_or_the_solutions_disagree() {
    let refusing = Fake {
        validate: |it| if it == "5\n" { Err(Flaw::Refused(text!("no"; ""))) } else { Ok(()) },
        ..Fake::new()
    };
    let disputed = Fake {
        answer: |solution, n| Ok(if (solution, n) == (1, 5) { 7 } else { 2 * n }),
        ..Fake::new()
    };
    for (fake, note) in [(refusing, "generator: no"), (disputed, "second: it disagrees")] {
        let (failure, passed, notes) = fake.judge(&Cache::new(None), WRONG_ON_5).unwrap();
        assert!(failure.is_none() && passed == 201 && notes.contains(note), "{notes}");
    }
}

#[test]
fn a_derived_case_counts_only_if_every_solution_does_well_on_it() {
    let wrong_on_the_shape = |n| if n == 900 { 0 } else { 2 * n };
    assert_eq!(Fake::new().fails_on(wrong_on_the_shape).unwrap(), "900");
    let slow = Fake {
        answer: |solution, n| if (solution, n) == (1, 900) { Err(failed()) } else { Ok(2 * n) },
        ..Fake::new()
    };
    assert_eq!(slow.fails_on(wrong_on_the_shape), None);
}

#[test]
fn a_derived_case_gets_four_times_what_the_slowest_solution_takes() {
    let (fake, cache) = (Fake { loads: [0.01, 0.7], ..Fake::new() }, &Cache::new(None));
    let pipeline = Pipeline::new(&fake, 0, Workshop { cache, jobs: 1, listener: &|_| {} }, &|_| {});
    let trials = first_trials(&pipeline, 12, None).unwrap();
    let shape = &trials.iter().find(|it| number(&it.input) == 900).unwrap().input;
    assert!(pipeline.doubt(shape).unwrap().is_none());
    assert_eq!(pipeline.room(shape).time_factor, 3);
}

#[test]
fn an_empty_line_is_made_only_if_an_own_case_has_one() {
    let wrong_on_900 = |n| if n == 900 { 0 } else { 2 * n };
    let fails_on = |make: fn(Request) -> _| Fake { make, ..Fake::new() }.fails_on(wrong_on_900);
    assert_eq!(fails_on(|it| Ok(matches!(it, Request::Shaped { .. }).then_some("900\n\n"))), None);
    let generated_too = |it| {
        Ok(match it {
            Request::Shaped { .. } => Some("900\n\n"),
            Request::Seeded { seed: 3, .. } => Some("3\n\n"),
            _ => None,
        })
    };
    assert_eq!(fails_on(generated_too).unwrap(), "900");

    // For an empty first line, it takes a stored case.
    let generated = |it| {
        Ok(matches!(it, Request::Seeded { seed: 3, .. } | Request::Shaped { .. })
            .then_some("\n900\n"))
    };
    assert_eq!(fails_on(generated), None);
    let stored_too = |it| Ok(Some(if it == Request::Stored(0) { "\n0\n" } else { "\n900\n" }));
    assert_eq!(fails_on(stored_too).unwrap(), "900");
}

#[test]
fn a_generator_that_hangs_loses_only_those_seeds_and_nothing_thin_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::new(Some(folder.path()));
    let make = |it| {
        if matches!(it, Request::Seeded { seed: 1 | 2, .. }) { Err(failed()) } else { Ok(None) }
    };
    let (failure, _, notes) =
        Fake { make, ..Fake::new() }.judge(&cache, |n| if n == 150 { 0 } else { 2 * n }).unwrap();
    assert!(failure.unwrap() == "150" && notes.contains("it hung"), "{notes}");

    let fake = Fake::new();
    assert_eq!(fake.judge(&cache, |n| if n == 2 { 0 } else { 2 * n }).unwrap().0.unwrap(), "2");
    fake.judge(&cache, RIGHT).unwrap();
    assert_eq!(fake.judge(&cache, RIGHT).unwrap().1, 202);
    assert_eq!(*fake.log.lock().unwrap(), ["make Stored(0)"]);
}

#[test]
fn a_broken_part_is_replaced_or_else_ends_the_judging() {
    let judged = |fake: Fake| fake.judge(&Cache::new(None), WRONG_ON_5);
    let (failure, _, notes) =
        judged(Fake { answer: |solution, n| Ok(2 * n + i64::from(solution == 0)), ..Fake::new() })
            .unwrap();
    assert!(failure.unwrap() == "5" && notes.contains("first: it contradicts"), "{notes}");
    assert!(
        judged(Fake { answer: |_, _| Ok(1), ..Fake::new() })
            .unwrap_err()
            .contains("second: it contradicts")
    );
    assert!(
        judged(Fake { validate: |_| Err(failed()), ..Fake::new() })
            .unwrap_err()
            .contains("it hung")
    );
    let make = |it| if matches!(it, Request::Seeded { .. }) { Err(failed()) } else { Ok(None) };
    assert!(judged(Fake { make, ..Fake::new() }).unwrap_err().contains("it hung"));
}

#[test]
fn a_missing_tool_leaves_the_stored_answers() {
    let fake = Fake { answer: |_, _| Err(Flaw::Missing(text!("no compiler"; ""))), ..Fake::new() };
    let (failure, passed, notes) = fake.judge(&Cache::new(None), WRONG_ON_5).unwrap();
    assert!(
        failure.is_none()
            && passed == 1
            && notes.contains("no compiler")
            && notes.contains("--against"),
        "{notes}"
    );
}
