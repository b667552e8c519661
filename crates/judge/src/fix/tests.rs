//! The search, on a bench that is a table from a source to what it gets right.

use std::cell::{Cell, RefCell};
use std::io;
use std::time::Duration;

use super::bench::{Bench, Job, Proof};
use super::draft::Draft;
use super::mark::Mark::{self, CutOff, Right, Wrong};
use super::ranking::Clues;
use super::search::{Ending, Search};
use super::sieve::Sieve;
use crate::program::Language;

/// The sieve starts with these. Only the proof knows `large`.
const INPUTS: [&str; 3] = ["a", "b", "c"];
const RUN_TIME: Duration = Duration::from_millis(1);

struct Table<F> {
    /// From a source, an input and the time given.
    mark: F,
    time_left: Cell<Duration>,
    built: RefCell<Vec<Draft>>,
    proved: RefCell<Vec<String>>,
}

impl<F: Fn(&str, &str, Duration) -> Mark> Bench for Table<F> {
    type Build = Vec<Draft>;

    fn build(&self, _: &str, drafts: &[Draft]) -> io::Result<Vec<Draft>> {
        self.built.borrow_mut().extend_from_slice(drafts);
        Ok(drafts.into())
    }

    fn run(&self, build: &Vec<Draft>, jobs: &[Job]) -> io::Result<Vec<(Mark, Duration)>> {
        self.time_left.set(self.time_left.get().saturating_sub(RUN_TIME * jobs.len() as u32));
        let run =
            |job: &Job| ((self.mark)(&build[job.draft].text, &job.input, job.leash), RUN_TIME);
        Ok(jobs.iter().map(run).collect())
    }

    fn prove(&self, text: &str) -> io::Result<Proof> {
        self.proved.borrow_mut().push(text.into());
        let mut all = INPUTS.iter().chain(&["large"]);
        let failed = all.find(|input| (self.mark)(text, input, Duration::MAX) != Right);
        Ok(failed.map_or(Proof::Passes(4), |&input| Proof::FailsOn(input.into())))
    }

    fn prove_step(&self, text: &str) -> io::Result<Option<usize>> {
        Ok(((self.mark)(text, INPUTS[0], Duration::MAX) == Right).then_some(1))
    }

    fn time_left(&self) -> Duration {
        self.time_left.get()
    }
}

fn search<F: Fn(&str, &str, Duration) -> Mark>(
    source: &str,
    seconds: f64,
    mark: F,
) -> (Ending, Table<F>) {
    let sieve = Sieve {
        inputs: INPUTS.map(Into::into).into(),
        marks: INPUTS.map(|input| mark(source, input, Duration::MAX)).into(),
        times: vec![Some(RUN_TIME); INPUTS.len()],
        least_time: Duration::from_millis(25),
    };
    let time_left = Cell::new(Duration::from_secs_f64(seconds));
    let table = Table { mark, time_left, built: RefCell::default(), proved: RefCell::default() };
    let ending =
        Search::new(source, &table, &Clues::none(Language::Python), sieve, vec!["further".into()])
            .run();
    (ending.unwrap(), table)
}

fn right_if(holds: bool) -> Mark {
    if holds { Right } else { Wrong(0) }
}

fn fix(text: &str) -> Ending {
    Ending::Fix(text.into(), 4)
}

const TWO_SLIPS: &str = "a = x < m\nb = y + z\n";

/// The first slip shows on every input, and the second on `c`.
fn two_slips(text: &str, input: &str, _: Duration) -> Mark {
    right_if(text.contains("x <= m") && (input != "c" || text.contains("y - z")))
}

#[test]
fn every_single_edit_is_tried_before_one_that_helps_is_edited_further() {
    let (ending, table) = search(TWO_SLIPS, 9.0, two_slips);
    assert_eq!(ending, fix("a = x <= m\nb = y - z\n"));
    let depths: Vec<_> = table.built.borrow().iter().map(|draft| draft.depth).collect();
    let singles = Clues::none(Language::Python).edits(&Draft::new(TWO_SLIPS), &|| false).len();
    assert!(depths[..=singles].iter().all(|&depth| depth < 2), "{depths:?}");
}

#[test]
fn two_slips_that_hide_each_other_are_both_found() {
    let (ending, _) = search(TWO_SLIPS, 9.0, |text, input, _| {
        let mended = (text.contains("x <= m"), text.contains("y - z"));
        right_if(if input == "a" { mended.0 } else { mended.0 == mended.1 })
    });
    assert_eq!(ending, fix("a = x <= m\nb = y - z\n"));
}

#[test]
fn with_no_fix_the_best_step_is_offered() {
    let never_all = |text: &str, input: &str, _| right_if(text.contains("x <= m") && input != "c");
    let step = Ending::FirstStep("a = x <= m\nb = y + z\n".into(), 1);
    assert_eq!(search(TWO_SLIPS, 9.0, never_all).0, step);
}

#[test]
fn a_failure_that_only_the_proof_sees_does_not_make_the_original_its_own_lead() {
    let (ending, _) = search(TWO_SLIPS, 9.0, |_, _, leash| right_if(leash < Duration::MAX));
    let singles = Clues::none(Language::Python).edits(&Draft::new(TWO_SLIPS), &|| false).len();
    assert!(matches!(ending, Ending::Nothing(tried) if tried >= singles), "{ending:?}");
}

#[test]
fn nothing_is_built_once_the_budget_is_spent() {
    let long = "a = x < m\nb = y + z * 7 - k\n".repeat(20);
    let (ending, table) = search(&long, 0.01, |_, _, _| Wrong(0));
    assert_eq!((ending, table.built.borrow().len()), (Ending::Nothing(48), 49));
}

#[test]
fn an_input_that_refutes_one_edit_spares_the_proof_of_its_like() {
    // Any change to the first line passes the sieve, and only one passes the large input.
    let (ending, table) = search(TWO_SLIPS, 9.0, |text, input, _| {
        right_if(text.contains("x != m") || input != "large" && !text.contains("x < m"))
    });
    assert_eq!(ending, fix("a = x != m\nb = y + z\n"));
    assert_eq!(table.proved.borrow().len(), 2);
}

#[test]
fn an_edit_that_never_ends_on_a_further_input_gets_no_proof() {
    let (ending, table) = search(TWO_SLIPS, 9.0, |text, input, _| match input {
        "further" if text.contains("x <= m") => CutOff,
        _ => right_if(text.contains("x <= m") || text.contains("x != m")),
    });
    assert_eq!((ending, table.proved.borrow().len()), (fix("a = x != m\nb = y + z\n"), 1));
}

#[test]
fn an_edit_that_was_cut_off_gets_more_time() {
    let (ending, _) = search(TWO_SLIPS, 9.0, |text, _, leash| match text.contains("x <= m") {
        true if leash < Duration::from_millis(100) => CutOff,
        is_mended => right_if(is_mended),
    });
    assert_eq!(ending, fix("a = x <= m\nb = y + z\n"));
}

#[test]
fn removing_a_mistake_beats_offsetting_it() {
    let source = "ways = 0\nif new:\n  ways += 1\n  f()\nif same:\n  ways += 1\nprint(ways)\n";
    let with_else = source.replace("if same", "elif same");
    let passing =
        [source.replace("= 0", "= -1"), source.replace("(ways)", "(ways - 1)"), with_else];
    let (ending, _) = search(source, 9.0, |text, _, _| right_if(passing.contains(&text.into())));
    assert_eq!(ending, fix(&passing[2]));
}

#[test]
fn a_statement_is_deleted_and_not_made_to_do_nothing() {
    let (ending, _) = search("f()\nways += 1\n", 9.0, |text, _, _| {
        right_if(["f()\nways += 0\n", "f()\n"].contains(&text))
    });
    assert_eq!(ending, fix("f()\n"));
}

#[test]
fn a_small_edit_beats_a_likelier_one_that_is_bulky() {
    let source = "n = 9\nm = 8\nfor i in range(n):\n  if counts[i] > best: f()\n";
    let mended = source.replace("range(n)", "range(m)");
    let (ending, _) = search(source, 9.0, |text, _, _| {
        right_if(text == mended || text.contains("i < len(counts) and"))
    });
    assert_eq!(ending, fix(&mended));
}

#[test]
fn a_branch_is_deleted_and_not_made_unreachable() {
    for (passing, offered) in [("a > b", "g()\n"), ("a <= b", "if a <= b:\n  f()\ng()\n")] {
        let (ending, _) = search("if a < b:\n  f()\ng()\n", 9.0, |text, _, _| {
            right_if(text.contains(passing) || text == "g()\n")
        });
        assert_eq!(ending, fix(offered));
    }
}

#[test]
fn a_statement_is_deleted_and_not_made_to_copy_itself() {
    let source = "x = 1\ny = 2\nways[x] = ways[y]\n";
    let (ending, _) = search(source, 9.0, |text, _, _| {
        right_if(["x = 1\ny = 2\n", &source.replace("[y]", "[x]")].contains(&text))
    });
    assert_eq!(ending, fix("x = 1\ny = 2\n"));
}

#[test]
fn a_term_is_dropped_and_not_made_up_for() {
    let passing = ["cost[y] = cost[x]\n", "cost[y] += cost[x] + 1\n"];
    let (ending, _) =
        search("cost[y] = cost[x] + 1\n", 9.0, |text, _, _| right_if(passing.contains(&text)));
    assert_eq!(ending, fix(passing[0]));
}
