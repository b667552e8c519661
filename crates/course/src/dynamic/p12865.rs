//! For each weight, the best value of the things so far. O(N K).

use crate::kit::*;

pub(super) const RULES: Rules<Packing, usize> =
    Rules::new((2.0, 512), read, solve, cases, MISTAKES);

/// K, and each thing's weight and value.
type Packing = (usize, Vec<[usize; 2]>);

fn read(input: &mut Reader) -> Read<Packing> {
    let [n, room] = input.sizes([("N", 1..=100), ("K", 1..=100_000)])?;
    Ok((room, input.each(n, |input| input.sizes([("W", 1..=100_000), ("V", 0..=1000)]))?))
}

fn solve((room, things): &Packing) -> usize {
    let mut best = vec![0; room + 1];
    for &[weight, value] in things {
        // Downward, so that what is read does not hold this thing yet.
        for limit in (weight..=*room).rev() {
            best[limit] = best[limit].max(best[limit - weight] + value);
        }
    }
    best[*room]
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(1..=100);
    let room =
        if maker.is_random { maker.count(1..=100_000) } else { maker.dear_size(1..=100_000, 2000) };
    let heaviest = match maker.shape {
        1 => room / n + 1,
        5 => 100_000,
        _ if maker.is_random => room + 1,
        _ => room / 8 + 1,
    };
    let things: Vec<_> = maker
        .sequence(n, 0..=1000)
        .into_iter()
        .map(|value| (maker.index(1..=heaviest.min(100_000)), value))
        .collect();
    format!("{n} {room}\n{}", pair_lines(&things))
}

const MISTAKES: &[Mistake<Packing, usize>] = &[
    Mistake {
        english: "it packs one thing many times. With a single table, go through the weights from K down",
        korean: "한 물건을 여러 번 넣습니다. 표가 하나라면 무게를 K부터 거꾸로 훑으세요",
        solve: |(room, things)| {
            let mut best = vec![0; room + 1];
            for &[weight, value] in things {
                for limit in weight..=*room {
                    best[limit] = best[limit].max(best[limit - weight] + value);
                }
            }
            best[*room]
        },
    },
    Mistake {
        english: "it packs by value for weight, which can waste room. Keep the best value for every weight",
        korean: "무게당 가치가 높은 것부터 넣어서 공간이 낭비될 수 있습니다. 무게마다 최대 가치를 기억하세요",
        solve: |(room, things)| {
            let mut things = things.clone();
            things.sort_by(|a, b| (b[1] * a[0]).cmp(&(a[1] * b[0])));
            things
                .iter()
                .fold((*room, 0), |(left, sum), it| {
                    if it[0] <= left { (left - it[0], sum + it[1]) } else { (left, sum) }
                })
                .1
        },
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|(room, things)| {
        let total =
            |chosen: &[[usize; 2]], of: usize| chosen.iter().map(|it| it[of]).sum::<usize>();
        (things.len() <= 10)
            .then(|| subsets(things))?
            .filter(|it| total(it, 0) <= *room)
            .map(|it| total(&it, 1))
            .max()
    });
}
