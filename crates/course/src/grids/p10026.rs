//! The regions of each colour are groups of cells, and the second viewer has one colour fewer. O(N²).

use crate::kit::*;

pub(super) const RULES: Rules<Board<u8>, String> =
    Rules::new((1.0, 128), read, solve, cases, MISTAKES).drawn_by(draw);

const AS_THEY_ARE: [&[u8]; 3] = [b"R", b"G", b"B"];

const RED_AS_GREEN: [&[u8]; 2] = [b"RG", b"B"];

fn read(input: &mut Reader) -> Read<Board<u8>> {
    let n = input.size("N", 1..=100)?;
    input.letters(n, n, "RGB")
}

fn solve(picture: &Board<u8>) -> String {
    words([regions(picture, &AS_THEY_ARE).len(), regions(picture, &RED_AS_GREEN).len()])
}

fn regions(picture: &Board<u8>, colours: &[&[u8]]) -> Vec<Vec<Cell>> {
    colours
        .iter()
        .flat_map(|colour| picture.open(|cell| colour.contains(cell)).components())
        .collect()
}

fn draw(picture: &Board<u8>) -> Drawing {
    let caption = (
        "the regions as they are, and then with red and green alike",
        "그대로 볼 때의 구역과, 빨강과 초록을 같게 볼 때의 구역입니다",
    );
    Drawing::stacked(
        [&AS_THEY_ARE[..], &RED_AS_GREEN]
            .map(|colours| Drawing::groups(caption, picture, &regions(picture, colours))),
    )
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(1..=100);
    let (colours, is_mixed) = (maker.shuffled(*b"RGB"), maker.shape == 0 || maker.shape > 4);
    let walls = maker.walls(n, n);
    format!(
        "{n}\n{}",
        walls.map(|&is_a_wall| if is_a_wall {
            colours[0]
        } else {
            colours[1 + usize::from(is_mixed && maker.one_in(2))]
        })
    )
}

const MISTAKES: &[Mistake<Board<u8>, String>] = &[
    Mistake {
        english: "its second count is the same as its first. Make red and green one colour before it",
        korean: "둘째 수가 첫째 수와 같습니다. 둘째로 세기 전에 빨강과 초록을 한 색으로 만드세요",
        solve: |picture| words([regions(picture, &AS_THEY_ARE).len(); 2]),
    },
    Mistake {
        english: "its second count is 0, since every cell is still marked. Clear the marks before it",
        korean: "모든 칸에 표시가 남아 있어 둘째 수가 0입니다. 둘째로 세기 전에 표시를 지우세요",
        solve: |picture| words([regions(picture, &AS_THEY_ARE).len(), 0]),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|picture| {
        let count = |colour: &[u8]| picture.group_sizes(|cell| colour.contains(cell)).len();
        Some(words([count(b"R") + count(b"G") + count(b"B"), count(b"RG") + count(b"B")]))
    });
}
