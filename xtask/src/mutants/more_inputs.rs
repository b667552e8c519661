//! Holds a mended program against 10,000 inputs that are made here, and not by the judge.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use fastrand::Rng;

use super::attempts::problem_folder;
use crate::plain;

const INPUTS: usize = 10_000;
/// They are run in parts that double from this size, since each part costs a build.
const FIRST_PART: usize = 200;
/// Every pair of numbers below this is among them.
const SMALL: u32 = 99;
/// So many queries make one input of DSLR.
const DSLR_QUERIES: usize = 50;

/// What to say of `source`, and whether it has failed. The answers are the plain solver's, or
/// the folder's. A program that is slow gets only as many inputs as there is `time` for.
pub(super) fn try_further(problem: &str, source: &Path, time: Duration) -> Result<(String, bool)> {
    let rng = &mut Rng::with_seed(1);
    let mut cases: Vec<(Arc<str>, String)> = match problem_folder(problem) {
        Some(folder) => {
            let inputs: Vec<_> = (0..INPUTS).map(|_| folder_input(problem, rng).into()).collect();
            let answers = outputs(&folder.join("correct.py"), &inputs)?;
            inputs.into_iter().zip(answers).collect()
        }
        None => puzzle_cases(problem, rng)?,
    };
    rng.shuffle(&mut cases);
    let (started, mut done) = (Instant::now(), 0);
    while done < cases.len() && started.elapsed() < time {
        let part = &cases[done..cases.len().min(2 * done + FIRST_PART)];
        let inputs: Vec<_> = part.iter().map(|(input, _)| input.clone()).collect();
        for ((input, answer), printed) in part.iter().zip(outputs(source, &inputs)?) {
            if !is_right(problem, input, answer, &printed) {
                return Ok((format!("FALSE on {input:?}"), true));
            }
        }
        done += part.len();
    }
    Ok((format!("right on the {}% that there was time for", 100 * done / cases.len()), false))
}

fn outputs(source: &Path, inputs: &[Arc<str>]) -> Result<Vec<String>> {
    let text =
        |it: Option<Vec<u8>>| it.map_or("failed".into(), |it| String::from_utf8_lossy(&it).into());
    Ok(judge::tool::outputs(source.into(), inputs)?.into_iter().map(text).collect())
}

fn puzzle_cases(puzzle: &str, rng: &mut Rng) -> Result<Vec<(Arc<str>, String)>> {
    let (largest, solve): (u32, fn(&[u32]) -> String) = match puzzle {
        "16397" => (99_999, plain::escape),
        "9019" => (9999, plain::dslr),
        "1697" => (100_000, plain::hide_seek),
        "12851" => (100_000, plain::hide_seek_2),
        "13549" => (100_000, plain::hide_seek_3),
        "13913" => (100_000, plain::hide_seek_4),
        _ => bail!("there is no problem {puzzle}"),
    };
    let small = (0..SMALL).flat_map(|a| (0..SMALL).map(move |b| (a, b)));
    let large: Vec<_> = (0..INPUTS).map(|_| (rng.u32(..=largest), rng.u32(..=largest))).collect();
    let pairs = small.chain(large).filter(|(a, b)| puzzle != "9019" || a != b).take(INPUTS);
    let query = |(a, b)| match puzzle {
        "16397" => vec![a, if rng.bool() { rng.u32(1..40) } else { rng.u32(1..=largest) }, b],
        _ => vec![a, b],
    };
    let queries: Vec<_> = pairs.map(query).collect();
    let case = |queries: &[Vec<u32>]| {
        let mut lines: Vec<_> = queries.iter().map(|it| joined(it.iter(), " ")).collect();
        if puzzle == "9019" {
            lines.insert(0, queries.len().to_string());
        }
        ((lines.join("\n") + "\n").into(), joined(queries.iter().map(|it| solve(it)), "\n"))
    };
    Ok(queries.chunks(if puzzle == "9019" { DSLR_QUERIES } else { 1 }).map(case).collect())
}

fn folder_input(problem: &str, rng: &mut Rng) -> String {
    let (most, share) = (if rng.u32(..50) == 0 { 25 } else { 7 }, rng.f32());
    let (rows, columns) = (rng.usize(1..=most), rng.usize(1..=most));
    let mut grid = |columns, [off, on]: [char; 2], is_open: &dyn Fn(usize, usize) -> bool| {
        let mut cell = |y, x| if is_open(y, x) || rng.f32() < share { on } else { off };
        joined((0..rows).map(|y| (0..columns).map(|x| cell(y, x)).collect::<String>()), "\n")
    };
    match problem {
        "maze" => {
            let is_a_corner = |y, x| [(0, 0), (rows - 1, columns - 1)].contains(&(y, x));
            format!("{rows} {columns}\n{}\n", grid(columns, ['#', '.'], &is_a_corner))
        }
        "islands" => format!("{rows}\n{}\n", grid(rows, ['0', '1'], &|_, _| false)),
        _ => {
            let count = rows.min(5);
            format!("{count}\n{}\n", joined((0..count).map(|_| rng.u32(1..=60)), "\n"))
        }
    }
}

fn joined(items: impl Iterator<Item = impl ToString>, between: &str) -> String {
    items.map(|it| it.to_string()).collect::<Vec<_>>().join(between)
}

/// Where the answer is a route, any that is as short will do.
fn is_right(problem: &str, input: &str, answer: &str, printed: &str) -> bool {
    let [answer, printed] = [answer, printed].map(|it| it.split_whitespace().collect::<Vec<_>>());
    let numbers =
        |words: &[&str]| words.iter().map_while(|it| it.parse().ok()).collect::<Vec<usize>>();
    if answer.len() != printed.len() {
        return false;
    }
    match problem {
        "9019" => {
            let ends = numbers(&input.split_whitespace().skip(1).collect::<Vec<_>>());
            let step = |x, letter| plain::dslr_moves(x)["DSLR".find(letter)?];
            ends.chunks(2).zip(answer.iter().zip(printed)).all(|(ends, (right, got))| {
                right.len() == got.len() && got.chars().try_fold(ends[0], step) == Some(ends[1])
            })
        }
        "13913" => {
            let route = numbers(&printed[1..]);
            let is_a_move = |it: &[usize]| plain::line_moves(200_001)(it[0]).contains(&Some(it[1]));
            (&answer[..2], answer.last()) == (&printed[..2], printed.last())
                && route.len() + 1 == printed.len()
                && route.windows(2).all(is_a_move)
        }
        _ => answer == printed,
    }
}

#[test]
fn any_shortest_route_is_right_and_no_other() {
    assert!(is_right("9019", "1\n1234 3412", "LL", "RR"));
    assert!(!is_right("9019", "1\n1234 3412", "LL", "LR"));
    assert!(is_right("13913", "5 17", "4\n5 4 8 16 17", "4\n5 10 9 18 17"));
    assert!(!is_right("13913", "5 17", "4\n5 4 8 16 17", "4\n5 10 15 16 17"));
    assert!(!is_right("1697", "5 17", "4", "failed"));
}
