//! At which size time or memory runs out, and how the cost grows up to there.

use std::io;
use std::time::Duration;

use super::tester::{Batch, Tester};
use super::{Outcome, Rung};
use crate::report::{Finding, Verdict};
use crate::text::text;

/// Less than this beyond the cost of starting is noise.
const LEAST_TIME: Duration = Duration::from_millis(15);
const LEAST_BYTES: f64 = 2e6;

/// Climbs `ladder` up to the first input on which the program runs out.
pub(super) fn growth(
    tester: &Tester,
    batch: Batch,
    ladder: &[Rung],
) -> io::Result<Option<Finding>> {
    let inputs: Vec<_> = ladder.iter().map(|rung| rung.input.clone()).collect();
    let Some((top, overrun)) = tester.find(batch, &inputs, Outcome::is_exhausted)? else {
        return Ok(None);
    };
    let finished = |rung: &Rung| tester.known(&rung.input).filter(|it| it.run.succeeded());
    let passed: Vec<_> =
        ladder[..top].iter().filter_map(|rung| Some((rung.size, finished(rung)?))).collect();
    let Rung { name, size, .. } = &ladder[top];
    let name = if name.is_empty() { "N" } else { name };
    let mut finding = Finding::new(
        "observation",
        match passed.last() {
            Some((less, _)) if less < size => text!(
                "it keeps within the limit at {name} = {less}, and not at {name} = {size}";
                "{name} = {less}까지는 제한 안에 끝나지만 {name} = {size}에서는 제한을 넘습니다"
            ),
            _ => {
                text!("it is over the limit already at {name} = {size}"; "{name} = {size}에서 이미 제한을 넘습니다")
            }
        },
    );

    let is_memory = overrun.verdict == Verdict::MemoryLimit;
    let cost =
        |it: &Outcome| if is_memory { it.run.peak as f64 } else { it.run.time.as_secs_f64() };
    let known = tester.all_known();
    let start_up =
        known.iter().filter(|it| it.run.succeeded()).map(|it| cost(it)).fold(f64::MAX, f64::min);
    let noise = if is_memory { LEAST_BYTES } else { LEAST_TIME.as_secs_f64() };
    if let [.., (small, cheap), (large, dear)] = &passed[..] {
        if large.abs_diff(2 * small) <= 1 && cost(cheap) - start_up > noise {
            let times = ((cost(dear) - start_up) / (cost(cheap) - start_up)).round();
            let (what, what_ko) =
                if is_memory { ("memory", "메모리는") } else { ("time", "시간은") };
            finding = finding.advising(text!(
                "Twice the sizes take about {times} times the {what}";
                "입력의 크기가 2배가 되면 {what_ko} 약 {times}배가 됩니다"
            ));
        }
    }
    Ok(Some(finding))
}
