//! Every choice of M shops is tried. O(2^13 · N · M).

use crate::kit::*;

pub(super) const RULES: Rules<City, usize> = Rules::new((1.0, 512), read, solve, cases, MISTAKES);

/// M, and the map.
type City = (usize, Board<i64>);
const HOUSE: i64 = 1;
const SHOP: i64 = 2;

fn read(input: &mut Reader) -> Read<City> {
    let [n, m] = input.sizes([("N", 2..=50), ("M", 1..=13)])?;
    let city = input.board(n, n, 0..=2)?;
    input.require(
        (1..=2 * n).contains(&city.all(HOUSE).len()),
        "there should be from 1 to 2N houses",
        "집은 1개 이상 2N개 이하여야 합니다",
    )?;
    input.require(
        (m..=13).contains(&city.all(SHOP).len()),
        "there should be from M to 13 shops",
        "가게는 M개 이상 13개 이하여야 합니다",
    )?;
    Ok((m, city))
}

fn solve((m, city): &City) -> usize {
    let houses = city.all(HOUSE);
    choices(&city.all(SHOP), *m).iter().map(|shops| total(&houses, shops)).min().unwrap_or(0)
}

fn total(houses: &[Cell], shops: &[Cell]) -> usize {
    let nearest = |house: &Cell| {
        shops.iter().map(|shop| house.0.abs_diff(shop.0) + house.1.abs_diff(shop.1)).min()
    };
    houses.iter().filter_map(nearest).sum()
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(2..=50);
    let most = 13.min(n * n / 2);
    let (shops, houses) = if maker.is_random {
        (maker.index(1..=most.min(6)), maker.index(1..=2 * n))
    } else {
        (most, 2 * n)
    };
    let m = if maker.is_random {
        maker.index(1..=shops)
    } else {
        [6, 13, 1, 2, 12, 3, 1, 11][maker.shape].min(shops)
    };
    let mut city = Board::new(n, n, |_| 0);
    for (index, cell) in maker.spots(&city, shops + houses).into_iter().enumerate() {
        city[cell] = if index < shops { SHOP } else { HOUSE };
    }
    format!("{n} {m}\n{city}")
}

const MISTAKES: &[Mistake<City, usize>] = &[
    Mistake {
        english: "it keeps the shops that are best each by itself. They may all serve the same houses, so try every choice of M",
        korean: "하나씩 따져 가장 좋은 가게들을 남깁니다. 그 가게들이 같은 집들에만 가까울 수 있으니 M개의 조합을 모두 살피세요",
        solve: |(m, city)| {
            let (houses, mut shops) = (city.all(HOUSE), city.all(SHOP));
            shops.sort_by_key(|&shop| total(&houses, &[shop]));
            total(&houses, &shops[..*m])
        },
    },
    Mistake {
        english: "it keeps every shop open, though only M may stay",
        korean: "M개만 남겨야 하는데 모든 가게를 남깁니다",
        solve: |(_, city)| total(&city.all(HOUSE), &city.all(SHOP)),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(m, city)| {
        let shops = (city.rows <= 6).then(|| city.all(SHOP))?;
        let total = |open: Vec<Cell>| {
            let steps = city.walk(&open, |_| true);
            city.all(HOUSE).iter().map(|&it| steps[it].unwrap() as usize).sum()
        };
        subsets(&shops).filter(|it| (1..=*m).contains(&it.len())).map(total).min()
    });
}
