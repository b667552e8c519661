//! One search from each land cell gives the farthest from it. O(N² M²).

use crate::kit::*;

pub(super) const RULES: Rules<Board<u8>, u32> =
    Rules::new((1.0, 512), read, solve, cases, MISTAKES).drawn_by(draw);

const LAND: fn(&u8) -> bool = |cell| *cell == b'L';

fn read(input: &mut Reader) -> Read<Board<u8>> {
    let [rows, columns] = input.sizes([("N", 1..=50), ("M", 1..=50)])?;
    let map = input.letters(rows, columns, "LW")?;
    input.require(
        map.all(b'L').len() >= 2,
        "the map should have two cells of land",
        "땅이 두 칸 이상 있어야 합니다",
    )?;
    Ok(map)
}

fn solve(map: &Board<u8>) -> u32 {
    farthest(map, map.all(b'L')).0
}

/// The greatest distance from any of `starts`, and that start.
fn farthest(map: &Board<u8>, starts: impl IntoIterator<Item = Cell>) -> (u32, Cell) {
    let mut land = map.open(LAND);
    starts
        .into_iter()
        .filter_map(|start| Some((land.distances([start]).farthest()?, start)))
        .max()
        .unwrap_or_default()
}

fn draw(map: &Board<u8>) -> Drawing {
    let distances = map.open(LAND).distances([farthest(map, map.all(b'L')).1]);
    Drawing::distances(map, LAND, |cell| distances.get(cell))
}

fn cases(maker: &mut Maker) -> String {
    let (rows, columns) = (maker.dear_size(1..=50, 20), maker.dear_size(2..=50, 20));
    let (rows, columns) = if maker.one_in(2) { (rows, columns) } else { (columns, rows) };
    let mut map = maker.walls(rows, columns).map(|&is_water| if is_water { b'W' } else { b'L' });
    let first = maker.spots(&map, 1)[0];
    let second = map.around(first).next().expect("the map has two cells");
    (map[first], map[second]) = (b'L', b'L');
    format!("{rows} {columns}\n{map}")
}

const MISTAKES: &[Mistake<Board<u8>, u32>] = &[
    Mistake {
        english: "it searches only from the first cell of each island. The farthest pair may begin anywhere",
        korean: "섬마다 첫 칸에서만 탐색합니다. 가장 먼 쌍은 어디서든 시작할 수 있습니다",
        solve: |map| farthest(map, map.open(LAND).components().iter().map(|it| it[0])).0,
    },
    Mistake {
        english: "it counts the cells, and not the steps",
        korean: "걸음이 아니라 칸을 셉니다",
        solve: |map| solve(map) + 1,
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|map| {
        let distances =
            map.all(b'L').into_iter().flat_map(|start| map.walk(&[start], LAND).values).flatten();
        (map.values.len() < 70).then(|| distances.max().unwrap_or(0) as u32)
    });
}
