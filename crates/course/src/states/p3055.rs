//! One search gives the minute at which each cell floods, and a second keeps ahead of that. O(R C).

use crate::kit::*;

pub(super) const RULES: Rules<Board<u8>, String> =
    Rules::new((1.0, 128), read, solve, cases, MISTAKES).drawn_by(draw);

fn read(input: &mut Reader) -> Read<Board<u8>> {
    let [rows, columns] = input.sizes([("R", 1..=50), ("C", 1..=50)])?;
    let map = input.letters(rows, columns, ".*XSD")?;
    let has_one_of_each = [b'S', b'D'].iter().all(|&it| map.all(it).len() == 1);
    input.require(
        has_one_of_each,
        "the map should have one S and one D",
        "S와 D가 하나씩 있어야 합니다",
    )?;
    Ok(map)
}

fn solve(map: &Board<u8>) -> String {
    told(&route(map, map.all(b'*'), 0))
}

/// In a mistake, the water is a minute `late`.
fn route(map: &Board<u8>, springs: Vec<Cell>, late: u32) -> Vec<Cell> {
    let floods = map.open(|cell| !b"XD".contains(cell)).distances(springs);
    // If the water gets to a cell of a route first, it gets to all the later ones first too. So no detour can help.
    let (start, den) = (map.all(b'S'), map.all(b'D')[0]);
    let arrivals = map.open(|cell| !b"X*D".contains(cell)).distances(start.clone());
    let is_safe = |cell| {
        arrivals
            .get(cell)
            .is_some_and(|minute| floods.get(cell).is_none_or(|flood| minute < flood + late))
    };
    let safe = Board::new(map.rows, map.columns, |cell| cell == den || is_safe(cell));
    safe.open(|&is_safe| is_safe)
        .route(start, den)
        .map_or_else(Vec::new, |route| route.states().into())
}

fn told(route: &[Cell]) -> String {
    route.len().checked_sub(1).map_or("KAKTUS".into(), |minutes| minutes.to_string())
}

fn draw(map: &Board<u8>) -> Drawing {
    Drawing::route(map, |cell| !b"X*".contains(cell), &route(map, map.all(b'*'), 0), 0)
}

fn cases(maker: &mut Maker) -> String {
    let (rows, columns) = maker.sides(1..=50, 1..=50);
    let mut map = maker
        .walls(rows, columns.max(3 - rows.min(2)))
        .map(|&is_a_rock| if is_a_rock { b'X' } else { b'.' });
    let springs = if maker.shape == 1 { 0 } else { maker.below(4) };
    for (cell, sign) in maker.spots(&map, 2 + springs).into_iter().zip(*b"SD***") {
        map[cell] = sign;
    }
    format!("{rows} {}\n{map}", map.columns)
}

const MISTAKES: &[Mistake<Board<u8>, String>] = &[
    Mistake {
        english: "it steps into a cell in the very minute that it floods. Let the water move first",
        korean: "물이 차는 바로 그 시각에 그 칸으로 들어갑니다. 물을 먼저 퍼뜨리세요",
        solve: |map| told(&route(map, map.all(b'*'), 1)),
    },
    Mistake {
        english: "it spreads the water from only one cell. Put every `*` in the queue",
        korean: "물을 한 칸에서만 퍼뜨립니다. `*`을 모두 큐에 넣으세요",
        solve: |map| told(&route(map, map.all(b'*').pop().into_iter().collect(), 0)),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|map| {
        let mut now = map.clone();
        for minute in 1..=map.values.len() {
            let touches = |cell, sign| now.around(cell).any(|it| now[it] == sign);
            if touches(map.all(b'D')[0], b'S') {
                return Some(minute.to_string());
            }
            now = Board::new(map.rows, map.columns, |cell| match now[cell] {
                b'.' | b'S' if touches(cell, b'*') => b'*',
                b'.' if touches(cell, b'S') => b'S',
                other => other,
            });
        }
        Some("KAKTUS".into())
    });
}
