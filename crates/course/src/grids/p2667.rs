//! Each search from a house that is not yet reached finds one block. O(N²).

use crate::kit::*;

pub(super) const RULES: Rules<Board<u8>, String> =
    Rules::new((1.0, 128), read, solve, cases, MISTAKES).drawn_by(draw);

const HOUSE: fn(&u8) -> bool = |cell| *cell == b'1';

fn read(input: &mut Reader) -> Read<Board<u8>> {
    let n = input.size("N", 5..=25)?;
    input.letters(n, n, "01")
}

fn solve(map: &Board<u8>) -> String {
    report(sizes(&map.open(HOUSE).components()))
}

fn sizes(blocks: &[Vec<Cell>]) -> Vec<usize> {
    let mut sizes: Vec<_> = blocks.iter().map(Vec::len).collect();
    sizes.sort_unstable();
    sizes
}

fn report(sizes: Vec<usize>) -> String {
    lines([sizes.len()].into_iter().chain(sizes))
}

fn draw(map: &Board<u8>) -> Drawing {
    Drawing::groups(
        ("each block has a number of its own", "단지마다 번호를 붙였습니다"),
        map,
        &map.open(HOUSE).components(),
    )
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(5..=25);
    let mut map = maker.walls(n, n).map(|&is_empty| if is_empty { b'0' } else { b'1' });
    let house = maker.spots(&map, 1)[0];
    map[house] = b'1';
    format!("{n}\n{map}")
}

const MISTAKES: &[Mistake<Board<u8>, String>] = &[
    Mistake {
        english: "it prints the sizes in the order found. Sort them",
        korean: "단지의 크기를 찾은 순서대로 출력합니다. 정렬하세요",
        solve: |map| report(map.open(HOUSE).components().iter().map(Vec::len).collect()),
    },
    Mistake {
        english: "it joins houses that share only a corner",
        korean: "꼭짓점만 닿은 집도 이어진 것으로 봅니다",
        solve: |map| report(sizes(&map.open_diagonally(HOUSE).components())),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|map| Some(report(map.group_sizes(HOUSE))));
}
