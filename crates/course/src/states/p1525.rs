//! Each order of the tiles is a state, and a search meets at most half of the 9!.

use crate::kit::*;

pub(super) const RULES: Rules<Frame, i64> = Rules::new((1.0, 32), read, solve, cases, MISTAKES);

type Frame = [u8; 9];

const GOAL: Frame = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn read(input: &mut Reader) -> Read<Frame> {
    let tiles = input.board(3, 3, 0..=8)?.values;
    input.require_distinct("cell", &tiles)?;
    Ok(std::array::from_fn(|at| tiles[at] as u8))
}

fn solve(frame: &Frame) -> i64 {
    fewest(frame, touch)
}

fn touch(a: usize, b: usize) -> bool {
    (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3) == 1
}

fn fewest(frame: &Frame, touch: fn(usize, usize) -> bool) -> i64 {
    // A slide can be undone, so the same moves serve from both ends.
    let moves = |frame: &Frame| slides(*frame, touch);
    let route = Search::hashed(moves).route_from_both_ends(*frame, GOAL, moves).expect(FITS);
    route.map_or(-1, |route| route.moves().len() as i64)
}

fn slides(frame: Frame, touch: fn(usize, usize) -> bool) -> impl Iterator<Item = Frame> {
    let gap = frame.iter().position(|&tile| tile == 0).unwrap_or(0);
    (0..9).filter(move |&tile| touch(gap, tile)).map(move |tile| {
        let mut next = frame;
        next.swap(gap, tile);
        next
    })
}

fn cases(maker: &mut Maker) -> String {
    let mut frame = GOAL;
    // Most are near the goal, since a program takes long over the others.
    let count = if maker.is_at_the_bounds() { 1000 + maker.shape } else { maker.below(30) };
    for _ in 0..count {
        frame = maker.pick(&slides(frame, touch).collect::<Vec<_>>());
    }
    match maker.shape {
        // The farthest from the goal, and one from which it cannot be reached.
        1 if maker.is_at_the_bounds() => frame = [8, 6, 7, 2, 5, 4, 3, 0, 1],
        2 if maker.is_at_the_bounds() => {
            frame = frame.map(|tile| if matches!(tile, 1 | 2) { 3 - tile } else { tile });
        }
        3 if maker.is_at_the_bounds() => frame = [1, 2, 3, 4, 5, 6, 8, 7, 0],
        _ => {}
    }
    lines(frame.chunks(3).map(words))
}

const MISTAKES: &[Mistake<Frame, i64>] = &[Mistake {
    english: "it lets the gap go from the end of a row to the start of the next",
    korean: "빈칸이 줄의 끝에서 다음 줄의 처음으로 넘어갑니다",
    solve: |frame| fewest(frame, |a, b| matches!(a.abs_diff(b), 1 | 3)),
}];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|frame| {
        let mut frames = std::collections::BTreeSet::from([*frame]);
        (0..12).find(|_| {
            let next = frames.iter().flat_map(|&it| slides(it, touch)).collect();
            std::mem::replace(&mut frames, next).contains(&GOAL)
        })
    });
}
