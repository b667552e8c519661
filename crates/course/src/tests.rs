//! What must hold of every problem. Each file has its own brute force besides.

use crate::{Problem, Request, SHAPES, Size, entries, find};

/// The judge runs so many random cases, and tries the further ones to name a mistake.
const CASES: u64 = 200;
const FURTHER: u64 = 400;
const FEWEST_TO_NAME: usize = 3;

fn is_right(problem: &Problem, input: &str, output: &str) -> bool {
    let is_the_same =
        || problem.solve(input).unwrap().split_whitespace().eq(output.split_whitespace());
    problem.check(input, output).map_or_else(is_the_same, |it| it.is_ok())
}

pub(crate) fn assert_sound(number: u32) {
    let problem = find(number).unwrap();
    let (input, output) = problem.example();
    assert!(is_right(problem, input, output), "the example: {:?}", problem.solve(input));
    assert_statements_tell_all(problem);

    let sizes = [
        Size::AtMost(2),
        Size::AtMost(9),
        Size::AtMost(40),
        Size::Halved(12),
        Size::Halved(3),
        Size::Halved(0),
    ];
    let shaped =
        (0..SHAPES).flat_map(|shape| sizes.map(|size| Request::Shaped { shape, size, seed: 0 }));
    let random = (1..=CASES + FURTHER).map(|seed| Request::Random { seed });
    let mut small = Vec::new();
    for request in random.chain(shaped) {
        let input = problem.make(request).input;
        let output =
            problem.solve(&input).unwrap_or_else(|it| panic!("{}\n{input:.300}", it.english));
        assert!(problem.check(&input, &output).is_none_or(|it| it.is_ok()), "{input:.300}");
        if matches!(request, Request::Random { .. }) {
            problem.drawing(&input);
            small.push(input);
        }
    }

    assert!((1..=3).contains(&problem.mistakes().len()));
    for (index, (mistake, _)) in problem.mistakes().into_iter().enumerate() {
        let catches =
            |input: &&String| !is_right(problem, input, &problem.mistaken(index, input).unwrap());
        let (cases, further) = small.split_at(CASES as usize);
        let witnesses: std::collections::HashSet<_> = further.iter().filter(catches).collect();
        assert!(cases.iter().any(|it| catches(&it)), "not caught: {mistake}");
        assert!(witnesses.len() >= FEWEST_TO_NAME, "cannot be named: {mistake}");
    }
}

/// Both have the same example, the limits, and every large bound that the reader has.
fn assert_statements_tell_all(problem: &Problem) {
    let ((english, korean), (time, mebibytes)) = (problem.statements(), problem.limits());
    assert_eq!(english.example(), korean.example());
    let seconds = time.as_secs_f64();
    assert!(english.body.contains(&format!("{seconds} s, {mebibytes} MiB")));
    assert!(korean.body.contains(&format!("{seconds}초, {mebibytes} MiB")));
    let bounds =
        problem.ranges().into_iter().flat_map(|it| [it.least, it.most]).filter(|it| it % 10 == 0);
    for bound in bounds.map(i64::abs).filter(|&it| it > 0) {
        for body in [english.body, korean.body].map(|it| it.replace(',', "")) {
            assert!(
                body.split(|c: char| !c.is_ascii_digit()).any(|it| it.parse() == Ok(bound)),
                "{bound} is not told"
            );
        }
    }
}

#[test]
fn there_are_a_hundred_and_six_are_puzzles() {
    let numbers: std::collections::HashSet<_> = entries().map(|it| it.number).collect();
    assert_eq!((entries().count(), numbers.len(), crate::problems().count()), (100, 100, 94));
}
