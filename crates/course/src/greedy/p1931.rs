//! Whichever meeting is held first can be changed for the one that ends soonest. O(N log N).

use crate::kit::*;

pub(super) const RULES: Rules<Vec<Meeting>, usize> =
    Rules::new((2.0, 128), read, solve, cases, MISTAKES);

type Meeting = (i64, i64);
const LATEST: i64 = i32::MAX as i64;

fn read(input: &mut Reader) -> Read<Vec<Meeting>> {
    let n = input.size("N", 1..=100_000)?;
    input.each(n, |input| {
        let [start, end] = input.numbers([("start", 0..=LATEST), ("end", 0..=LATEST)])?;
        input.require(
            start <= end,
            "the start should be no later than the end",
            "시작 시각은 끝 시각 이하여야 합니다",
        )?;
        Ok((start, end))
    })
}

fn solve(meetings: &Vec<Meeting>) -> usize {
    held(meetings, |(start, end)| (end, start))
}

fn held(meetings: &[Meeting], order: fn(Meeting) -> (i64, i64)) -> usize {
    let (mut meetings, mut free_from, mut held) = (meetings.to_vec(), 0, 0);
    meetings.sort_by_key(|&meeting| order(meeting));
    for (start, end) in meetings {
        if start >= free_from {
            (free_from, held) = (end, held + 1);
        }
    }
    held
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(1..=100_000);
    let longest =
        if maker.shape % 2 == 0 && !maker.is_random { LATEST / 999 } else { maker.pick(&[2, 6]) };
    let ends = maker.sequence(n, 0..=LATEST);
    let meetings: Vec<_> =
        ends.into_iter().map(|end| (end - maker.between(0..=longest.min(end)), end)).collect();
    format!("{n}\n{}", pair_lines(&meetings))
}

const MISTAKES: &[Mistake<Vec<Meeting>, usize>] = &[
    Mistake {
        english: "it sorts by the end alone. Where ends are equal, the earlier start must come first",
        korean: "끝 시각으로만 정렬합니다. 끝이 같으면 먼저 시작하는 회의가 앞에 와야 합니다",
        solve: |it| held(it, |(_, end)| (end, 0)),
    },
    Mistake {
        english: "it sorts by the start, so one long meeting can shut out many. Sort by the end",
        korean: "시작 시각으로 정렬해서 긴 회의 하나가 여러 회의를 막습니다. 끝 시각으로 정렬하세요",
        solve: |it| held(it, |meeting| meeting),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|meetings| {
        let meetings = Some(sorted(meetings.clone())).filter(|it| it.len() <= 10)?;
        subsets(&meetings)
            .filter(|it| it.windows(2).all(|pair| pair[0].1 <= pair[1].0))
            .map(|it| it.len())
            .max()
    });
}
