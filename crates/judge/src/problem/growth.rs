//! How the cost of a program grows with its input, seen by climbing from small sizes.

use std::io;
use std::sync::Arc;

use super::tester::{Batch, Tester};
use super::{Input, Outcome, Rung};
use crate::report::{Finding, Stage, Verdict};
use crate::text::text;

/// The rungs, by how often the sizes of the failing input are halved.
const HALVINGS: [u32; 9] = [12, 10, 8, 6, 5, 4, 3, 2, 1];
/// A rung that takes this part of the limit has shown enough.
const ENOUGH: u32 = 8;
/// Less than this beyond the cost of starting is noise.
const LEAST_SECONDS: f64 = 0.015;
const LEAST_BYTES: f64 = 2e6;
/// A forecast takes only this much of the growth that was measured.
const CAUTION: f64 = 0.85;

#[derive(Default)]
pub(super) struct Growth {
    /// Whether the failing input would take far longer than even the program's grace.
    pub(super) is_hopeless: bool,
    pub(super) finding: Option<Finding>,
}

/// Runs ever larger inputs like that of `overrun`, until one takes a good part of the limit.
pub(super) fn climb(tester: &Tester, overrun: &Outcome) -> io::Result<Growth> {
    let limit = tester.runner.time_limit(&overrun.input);
    let batch = Batch { patience: Some(limit), ..Batch::unhurried(Stage::Diagnosing) };
    let is_memory = overrun.verdict == Verdict::MemoryLimit;
    // One that has never ended may be slow whatever its input.
    let can_be_quick = tester.start_up().is_some();
    let mut climbed: Vec<(u32, Rung, Arc<Outcome>)> = Vec::new();
    for halvings in HALVINGS {
        let Some(rung) = tester.problem.rung(&overrun.input, halvings)? else { continue };
        let found =
            tester.find(batch, std::slice::from_ref(&rung.input), |it| it.doubt.is_none())?;
        let Some((_, outcome)) = found else { continue };
        let is_enough = outcome.is_exhausted() || !is_memory && outcome.run.time > limit / ENOUGH;
        climbed.push((halvings, rung, outcome));
        if is_enough {
            break;
        }
    }
    let Some((halvings, top, last)) = climbed.last() else { return Ok(Growth::default()) };

    let cost =
        |it: &Outcome| if is_memory { it.run.peak as f64 } else { it.run.time.as_secs_f64() };
    let known = tester.all_known();
    let start =
        known.iter().filter(|it| it.run.succeeded()).map(|it| cost(it)).fold(f64::MAX, f64::min);
    let noise = if is_memory { LEAST_BYTES } else { LEAST_SECONDS };
    let finished: Vec<_> = climbed.iter().filter(|(.., it)| it.run.succeeded()).collect();
    let per_doubling = match finished[..] {
        [.., (more, _, cheap), (fewer, _, dear)] if cost(cheap) - start > noise => {
            Some(((cost(dear) - start) / (cost(cheap) - start)).powf(1.0 / f64::from(more - fewer)))
        }
        _ => None,
    };
    let is_hopeless = if last.is_exhausted() {
        can_be_quick && 1 << halvings >= ENOUGH
    } else {
        let forecast =
            |times: f64| (cost(last) - start) * (CAUTION * times).powf(f64::from(*halvings));
        per_doubling.is_some_and(|it| forecast(it) > (limit * tester.runner.grace()).as_secs_f64())
    };
    Ok(Growth { is_hopeless, finding: describe(top, last, per_doubling, is_memory) })
}

fn describe(
    top: &Rung,
    last: &Outcome,
    per_doubling: Option<f64>,
    is_memory: bool,
) -> Option<Finding> {
    let (name, size) = top.size.as_ref()?;
    let name = if name.is_empty() { "N" } else { name };
    let (seconds, mebibytes) = (last.run.time.as_secs_f64(), last.run.peak >> 20);
    let seen = match (last.is_exhausted(), is_memory) {
        (true, _) => {
            text!("it is over the limit already at {name} = {size}"; "{name} = {size}에서 이미 제한을 넘습니다")
        }
        (false, true) => {
            text!("it uses {mebibytes} MiB at {name} = {size}"; "{name} = {size}에서 메모리를 {mebibytes} MiB 씁니다")
        }
        (false, false) => {
            text!("it takes {seconds:.2} s at {name} = {size}"; "{name} = {size}에서 {seconds:.2}초가 걸립니다")
        }
    };
    let finding = Finding::new("observation", seen);
    let Some(times) = per_doubling.map(f64::round).filter(|it| *it >= 2.0) else {
        return Some(finding);
    };
    let (what, what_ko) =
        if is_memory { ("memory", "메모리는") } else { ("time", "시간은") };
    Some(finding.advising(text!(
        "Twice the sizes take about {times} times the {what}";
        "입력의 크기가 2배가 되면 {what_ko} 약 {times}배가 됩니다"
    )))
}

/// A short `input` with its large numbers halved, if it has any. They are what makes it slow.
pub(crate) fn halved(input: &str, halvings: u32) -> Option<Input> {
    const LARGE: u64 = 1000;
    let halve = |word: &str| match word.trim_end().parse::<u64>() {
        Ok(number) if number >= LARGE => {
            format!("{}{}", number >> halvings, &word[word.trim_end().len()..])
        }
        _ => word.into(),
    };
    let smaller: String = input.split_inclusive([' ', '\n']).map(halve).collect();
    (smaller != input).then(|| smaller.into())
}
