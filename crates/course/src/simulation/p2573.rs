//! Each year all the ice melts at once, and then a search counts the pieces. O(years × N M).

use crate::kit::*;

pub(super) const RULES: Rules<Board<i64>, usize> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES).drawn_by(draw);

const ICE: fn(&i64) -> bool = |height| *height > 0;

fn read(input: &mut Reader) -> Read<Board<i64>> {
    let [rows, columns] = input.sizes([("N", 3..=300), ("M", 3..=300)])?;
    let sea = input.board(rows, columns, 0..=10)?;
    let pieces = sea.open(ICE).components();
    input.require(
        pieces.len() == 1 && pieces[0].len() <= 10_000,
        "the ice should be one piece of at most 10,000 cells",
        "빙산은 10,000칸 이하의 한 덩어리여야 합니다",
    )?;
    input.require(
        pieces[0].iter().all(|&it| sea.around(it).count() == 4),
        "the cells at the edge should be 0",
        "가장자리 칸은 0이어야 합니다",
    )?;
    Ok(sea)
}

fn solve(sea: &Board<i64>) -> usize {
    let (years, pieces) = melt(sea, true);
    if pieces.is_empty() { 0 } else { years }
}

/// The first year in which the ice is not one piece, and its pieces then.
fn melt(sea: &Board<i64>, at_once: bool) -> (usize, Vec<Vec<Cell>>) {
    let (mut sea, mut years) = (sea.clone(), 0);
    loop {
        let pieces = sea.open(ICE).components();
        let [ice] = &pieces[..] else { return (years, pieces) };
        let before = sea.clone();
        for cell in if at_once { ice.clone() } else { sorted(ice.clone()) } {
            let seen = if at_once { &before } else { &sea };
            sea[cell] =
                (sea[cell] - seen.around(cell).filter(|&it| seen[it] == 0).count() as i64).max(0);
        }
        years += 1;
    }
}

fn draw(sea: &Board<i64>) -> Drawing {
    let caption = (
        "the pieces in the first year when the ice is not one piece",
        "빙산이 처음으로 한 덩어리가 아니게 된 해의 덩어리들",
    );
    Drawing::groups(caption, sea, &melt(sea, true).1)
}

fn cases(maker: &mut Maker) -> String {
    // A solid block lasts longest, so it gets a tight board.
    let most = if maker.shape == 2 || maker.shape == 3 { 60 } else { 100 };
    let (rows, columns) = (maker.size(1..=most), maker.size(1..=most));
    let walls = if maker.shape == 3 || maker.is_random && maker.one_in(2) {
        Board::new(rows, columns, |_| false)
    } else {
        maker.walls(rows, columns)
    };
    let ice = walls
        .open(|wall| !wall)
        .components()
        .into_iter()
        .max_by_key(Vec::len)
        .unwrap_or(vec![(0, 0)]);
    let margin = if maker.shape == 1 && maker.is_at_the_bounds() { 200 } else { 2 };
    let (mut sea, heights) =
        (Board::new(rows + margin, columns + margin, |_| 0), maker.sequence(ice.len(), 1..=10));
    for ((row, column), height) in ice.into_iter().zip(heights) {
        sea[(row + margin - 1, column + margin - 1)] = height;
    }
    format!("{} {}\n{sea}", sea.rows, sea.columns)
}

const MISTAKES: &[Mistake<Board<i64>, usize>] = &[
    Mistake {
        english: "a cell that has just melted counts as water in the same year. Count for all cells first, and then lower them",
        korean: "방금 녹은 칸을 같은 해에 바다로 셉니다. 모든 칸이 녹을 양을 먼저 센 뒤에 한꺼번에 낮추세요",
        solve: |it| {
            let (years, pieces) = melt(it, false);
            if pieces.is_empty() { 0 } else { years }
        },
    },
    Mistake {
        english: "it prints the year in which all the ice is gone, where 0 is due",
        korean: "빙산이 갈라지지 않고 다 녹으면 0인데, 다 녹은 해를 출력합니다",
        solve: |it| melt(it, true).0,
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|sea| {
        let next = |sea: &Board<i64>| {
            Some(Board::new(sea.rows, sea.columns, |cell| {
                (sea[cell] - sea.around(cell).map(|it| i64::from(sea[it] == 0)).sum::<i64>()).max(0)
            }))
        };
        let years = (sea.rows <= 10).then(|| std::iter::successors(Some(sea.clone()), next))?;
        Some(years.take(99).position(|it| it.group_sizes(ICE).len() > 1).unwrap_or(0))
    });
}
