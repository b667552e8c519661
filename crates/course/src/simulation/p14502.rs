//! Every choice of three walls is tried, with a search from all the viruses. O((N M)⁴).

use crate::kit::*;

pub(super) const RULES: Rules<Board<i64>, usize> =
    Rules::new((2.0, 512), read, solve, cases, MISTAKES).drawn_by(draw);

const WALL: i64 = 1;
const VIRUS: i64 = 2;

fn read(input: &mut Reader) -> Read<Board<i64>> {
    let [rows, columns] = input.sizes([("N", 3..=8), ("M", 3..=8)])?;
    let lab = input.board(rows, columns, 0..=2)?;
    input.require(
        (2..=10).contains(&lab.all(VIRUS).len()),
        "there should be from 2 to 10 viruses",
        "바이러스는 2개 이상 10개 이하여야 합니다",
    )?;
    input.require(
        lab.all(0).len() >= 3,
        "there should be at least 3 empty cells",
        "빈칸은 3개 이상이어야 합니다",
    )?;
    Ok(lab)
}

fn solve(lab: &Board<i64>) -> usize {
    best(lab, &lab.all(VIRUS)).1.len()
}

/// The best walls, and the cells that they keep safe.
fn best(lab: &Board<i64>, viruses: &[Cell]) -> (Vec<Cell>, Vec<Cell>) {
    let empty = lab.all(0);
    let outcome = |walls: Vec<Cell>| {
        let mut lab = lab.clone();
        for &wall in &walls {
            lab[wall] = WALL;
        }
        let spread = lab.open(|&it| it != WALL).distances(viruses.iter().copied());
        (
            walls,
            empty
                .iter()
                .copied()
                .filter(|&it| lab[it] == 0 && spread.get(it).is_none())
                .collect::<Vec<_>>(),
        )
    };
    choices(&empty, 3).into_iter().map(outcome).max_by_key(|it| it.1.len()).unwrap_or_default()
}

fn draw(lab: &Board<i64>) -> Drawing {
    let (walls, safe) = best(lab, &lab.all(VIRUS));
    let caption = (
        "W is a new wall, and S stays safe; # is an old wall",
        "W는 새 벽, S는 안전한 칸, #은 원래 있던 벽입니다",
    );
    let mark = |cell| {
        [(&walls, "W"), (&safe, "S")]
            .into_iter()
            .find(|it| it.0.contains(&cell))
            .map(|it| it.1.into())
    };
    Drawing::of(caption, lab, |&it| it != WALL, mark)
}

/// The work grows with the fourth power of the empty cells, so most cases have few.
fn cases(maker: &mut Maker) -> String {
    let (rows, columns) = maker.sides(3..=8, 3..=8);
    let is_dear = maker.is_at_the_bounds() && maker.shape == 0;
    maker.is_too_much_for_python = is_dear;
    let mut lab = Board::new(rows, columns, |_| WALL);
    let viruses =
        if is_dear || !maker.one_in(4) { 2 } else { maker.index(2..=10.min(rows * columns - 3)) };
    let empty = if maker.is_random {
        maker.index(3..=16)
    } else if is_dear {
        62
    } else {
        24
    };
    for (index, cell) in maker.spots(&lab, viruses + empty).into_iter().enumerate() {
        lab[cell] = if index < viruses { VIRUS } else { 0 };
    }
    format!("{rows} {columns}\n{lab}")
}

const MISTAKES: &[Mistake<Board<i64>, usize>] = &[
    Mistake {
        english: "it spreads from only the first virus. Put them all in the queue",
        korean: "첫 번째 바이러스에서만 퍼뜨립니다. 모두 큐에 넣으세요",
        solve: |it| best(it, &it.all(VIRUS)[..1]).1.len(),
    },
    Mistake {
        english: "it counts the three new walls as safe cells",
        korean: "새로 세운 벽 셋을 안전한 칸으로 셉니다",
        solve: |it| solve(it) + 3,
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|lab| {
        let empty = Some(lab.all(0)).filter(|it| it.len() <= 9)?;
        let safe = |walls: Vec<Cell>| {
            let spread = lab.costs(&lab.all(VIRUS), &SIDES, |_, to| {
                (lab[to] == 0 && !walls.contains(&to)).then_some(1)
            });
            empty.iter().filter(|&&it| spread[it].is_none()).count() - 3
        };
        subsets(&empty).filter(|it| it.len() == 3).map(safe).max()
    });
}
