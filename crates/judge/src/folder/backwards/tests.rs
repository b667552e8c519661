//! The search, with a closure for the validator. That reads a size and then a list, and its
//! "input" is what the plan said of both.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::plan::{Fill, Kind, Policy, Reads, Rule};
use super::*;

const BOUND: i64 = 100_000;

/// `takes` hears the size, and the list's policy.
fn validator(takes: impl Fn(i64, Policy) -> bool) -> impl Fn(&Plan) -> io::Result<Trace> {
    move |plan| {
        let (size, list) = match &plan.orders[..] {
            [size, list] => {
                let most = if size.cap == 0 {
                    (BOUND as f64 * size.scale) as i64
                } else {
                    size.cap.into()
                };
                let share =
                    if size.policy.fill == Fill::Low { 0.0 } else { 1.0 - size.policy.unused };
                ([((most as f64 * share) as i64).max(1), most], list.policy)
            }
            _ => ([9, 9], Policy::default()),
        };
        let [value, most] = size;
        let number = Reads {
            key: 1,
            name: "N".into(),
            count: 1,
            step: 1,
            value,
            most,
            range: [1, BOUND],
            widest: [1, BOUND],
            ..Reads::default()
        };
        let items = Reads {
            key: 2,
            count: value,
            step: value + 1,
            line: 1,
            range: [0, 9],
            widest: [0, 9],
            ..Reads::default()
        };
        Ok(Trace {
            ending: if takes(value, list) { Ending::Valid } else { Ending::Refused },
            progress: (1, value + 1),
            cost: value,
            places: vec![number, items],
            text: format!("{value} {:?} {:?}", list.fill, list.rule),
            ..Trace::default()
        })
    }
}

fn drafted(run: Run, shape: Shape, size: Size) -> Option<(String, bool)> {
    let shape = Shape::all().iter().position(|it| *it == shape).unwrap();
    let draft = Backwards::new(run, &[]).unwrap().draft(run, shape, size, 0).unwrap();
    draft.map(|it| (it.text, it.is_full))
}

#[test]
fn a_shape_is_made_at_the_size_that_is_asked_for() {
    let run = &validator(|_, _| true);
    assert_eq!(
        drafted(run, Shape::Rising, Size::Halved(0)).unwrap(),
        ("100000 Rising Free".into(), true)
    );
    assert_eq!(
        drafted(run, Shape::Low, Size::Halved(2)).unwrap(),
        ("25000 Low Free".into(), false)
    );
    assert_eq!(drafted(run, Shape::Low, Size::Halved(8)).unwrap().0, "390 Low Free");
    assert_eq!(drafted(run, Shape::High, Size::AtMost(5)).unwrap().0, "5 High Free");
    assert_eq!(drafted(run, Shape::Least(0), Size::AtMost(9)).unwrap().0, "1 Random Free");
    assert_eq!(drafted(run, Shape::Least(1), Size::AtMost(9)), None, "it has one number");
}

#[test]
fn a_repair_keeps_as_much_of_the_shape_as_it_can() {
    let run = &validator(|_, list| list.rule == Rule::Unique);
    assert_eq!(
        drafted(run, Shape::Falling, Size::Halved(0)).unwrap(),
        ("100000 Falling Unique".into(), true)
    );
}

#[test]
fn a_rare_repair_is_found_once_and_serves_every_shape() {
    let runs = AtomicUsize::new(0);
    let run = &validator(|size, list| {
        runs.fetch_add(1, Relaxed);
        size == 1 || list.fill == Fill::Mirrored
    });
    let backwards = Backwards::new(run, &[]).unwrap();
    runs.store(0, Relaxed);
    let draft = backwards.draft(run, 2, Size::Halved(0), 0).unwrap().unwrap();
    assert!(draft.text.starts_with("100000 Mirrored") && runs.load(Relaxed) < 20, "{}", draft.text);
}

#[test]
fn a_size_that_is_refused_is_lowered_and_not_called_full() {
    let (text, is_full) =
        drafted(&validator(|size, _| size <= 3000), Shape::Random, Size::Halved(0)).unwrap();
    assert!(
        (2000..=3000).contains(&text.split(' ').next().unwrap().parse().unwrap()) && !is_full,
        "{text}"
    );
}

#[test]
fn a_list_of_short_strings_is_full_only_if_they_cannot_be_long() {
    for (longest, is_full) in [(20, true), (5000, false)] {
        let run = |plan: &Plan| {
            let spelt = plan.orders.get(1).filter(|it| it.policy.fill != Fill::Seen);
            let length = spelt.map_or(1, |it| it.lengths[0]);
            let mut trace = validator(|_, _| length <= longest)(plan)?;
            trace.places[1].kind = Kind::OpenLength;
            Ok(trace)
        };
        assert_eq!(drafted(&run, Shape::Random, Size::Halved(0)).unwrap().1, is_full);
    }
}

#[test]
fn the_values_of_a_list_with_no_count_are_no_sizes() {
    let is_full = |count| {
        let values = Reads { count, value: 7, range: [1, BOUND], ..Reads::default() };
        let mut model = Model::default();
        model.take(&Trace { places: vec![values], progress: (1, count), ..Trace::default() });
        model.is_full()
    };
    assert!(is_full(10_000) && !is_full(1));
}

#[test]
fn a_validator_that_takes_nothing_costs_no_more_than_the_budget() {
    let runs = AtomicUsize::new(0);
    let run = &validator(|_, _| runs.fetch_add(1, Relaxed) == usize::MAX);
    let backwards = Backwards::new(run, &[]).unwrap();
    for (shape, size) in
        (0..Shape::all().len()).flat_map(|it| [(it, Size::AtMost(9)), (it, Size::Halved(0))])
    {
        assert!(backwards.draft(run, shape, size, 0).unwrap().is_none());
    }
    assert!(runs.load(Relaxed) < (BUDGET / COST_OF_STARTING / 4) as usize);
}

#[test]
fn examples_show_a_closing_line_and_which_number_is_a_length() {
    let example = |text, log: &str| {
        let head = "valid 9 4 3 0 4\n1 n 2 4 2 0 0 9 9 0 9 N\n2 u 1 3 1 2 1 99 0 1 99 S\n3 c 1 2 1 0 0 0 0 0 0 S\n\n";
        (text, Trace::parse(format!("{head}{log}")).unwrap())
    };
    let model = Model::of(&[
        example("2\nab\n0\n", "1 0 0 2\n3 1 2 ab\n1 2 5 0\n"),
        example("1\nc\n0\n", "1 0 0 1\n3 1 2 c\n1 2 4 0\n"),
    ]);
    assert_eq!((&*model.closing, model.places[1].last.kind), ("0\n", Kind::OpenLength));
    assert_eq!(Shape::Random.wants(&model, 1, 0).like, Some(1));
    assert_eq!(*model.places[2].words, ["ab", "c"]);
}
