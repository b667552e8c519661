//! Each search from a cabbage that is not yet reached finds one patch. O(N M) a field.

use crate::kit::*;

pub(super) const RULES: Rules<Vec<Board<bool>>, String> =
    Rules::new((1.0, 512), read, solve, cases, MISTAKES).drawn_by(draw);

fn read(input: &mut Reader) -> Read<Vec<Board<bool>>> {
    let count = input.size("T", 1..=100_000)?;
    input.each(count, |input| {
        let [columns, rows, k] = input.sizes([("M", 1..=50), ("N", 1..=50), ("K", 1..=2500)])?;
        let mut field = Board::new(rows, columns, |_| false);
        for _ in 0..k {
            let [column, row] = input.sizes([("X", 0..=columns - 1), ("Y", 0..=rows - 1)])?;
            input.require(
                !field[(row, column)],
                "this cell has come before",
                "앞에 나온 칸입니다",
            )?;
            field[(row, column)] = true;
        }
        Ok(field)
    })
}

fn solve(fields: &Vec<Board<bool>>) -> String {
    lines(fields.iter().map(|field| patches(field).len()))
}

fn patches(field: &Board<bool>) -> Vec<Vec<Cell>> {
    field.open(|&has_a_cabbage| has_a_cabbage).components()
}

fn draw(fields: &Vec<Board<bool>>) -> Drawing {
    let caption = (
        "each patch has a number of its own; X goes across",
        "무리마다 번호를 붙였습니다. 가로가 X입니다",
    );
    Drawing::stacked(fields.iter().map(|field| Drawing::groups(caption, field, &patches(field))))
}

fn cases(maker: &mut Maker) -> String {
    maker.tests(3, |maker| {
        let (rows, columns) = maker.sides(1..=50, 1..=50);
        let mut walls = maker.walls(rows, columns);
        let first = maker.spots(&walls, 1)[0];
        walls[first] = false;
        let cabbages =
            maker.shuffled(walls.all(false).into_iter().map(|(row, column)| (column, row)));
        format!("{columns} {rows} {}\n{}", cabbages.len(), pair_lines(&cabbages))
    })
}

const MISTAKES: &[Mistake<Vec<Board<bool>>, String>] = &[
    Mistake {
        english: "it joins cabbages that share only a corner",
        korean: "꼭짓점만 닿은 배추도 한 무리로 봅니다",
        solve: |fields| {
            lines(fields.iter().map(|it| it.open_diagonally(|it| *it).components().len()))
        },
    },
    Mistake {
        english: "its count goes on from one field to the next. Set it to 0 for each",
        korean: "센 수가 다음 밭으로 이어집니다. 밭마다 0으로 되돌리세요",
        solve: |fields| {
            lines(
                (1..=fields.len())
                    .map(|end| fields[..end].iter().map(|it| patches(it).len()).sum::<usize>()),
            )
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|fields| {
        Some(lines(fields.iter().map(|field| field.group_sizes(|it| *it).len())))
    });
}
