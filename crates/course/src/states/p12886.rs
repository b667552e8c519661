//! A search over the sorted triples. Their total is fixed, so there are O(total²).

use crate::kit::*;

pub(super) const RULES: Rules<[usize; 3], u8> =
    Rules::new((2.0, 512), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<[usize; 3]> {
    input.sizes([("A", 1..=500), ("B", 1..=500), ("C", 1..=500)])
}

fn solve(heaps: &[usize; 3]) -> u8 {
    let sorted = |mut heaps: [usize; 3]| {
        heaps.sort_unstable();
        heaps
    };
    let moves = |&[a, b, c]: &[usize; 3]| {
        let pairs = [[a, b, c], [a, c, b], [b, c, a]].into_iter().filter(|[x, y, _]| x < y);
        pairs.map(|[x, y, other]| sorted([2 * x, y - x, other]))
    };
    Search::hashed(moves)
        .distance([sorted(*heaps)], |[a, _, c]| a == c)
        .expect(FITS)
        .is_some()
        .into()
}

fn cases(maker: &mut Maker) -> String {
    if maker.shape == 3 {
        return words([(); 3].map(|()| maker.lone_size(1..=500)));
    }
    // Heaps can be levelled only if they are a unit times numbers whose mean is a power of two.
    let mean = maker.lone_size(1..=499);
    let unit = if maker.one_in(3) { 1 } else { mean.div_ceil(maker.pick(&[2, 4, 8, 64])) };
    let mean = if unit == 1 { mean } else { unit << (mean / unit).ilog2() };
    loop {
        let [a, b] = [(); 2].map(|()| unit * maker.index(1..=(2 * mean).min(500) / unit));
        if (a + b + 1..=a + b + 500).contains(&(3 * mean)) {
            return words([a, b, 3 * mean - a - b]);
        }
    }
}

const MISTAKES: &[Mistake<[usize; 3], u8>] = &[Mistake {
    english: "it only checks that the total is a multiple of 3, which is not enough",
    korean: "합이 3의 배수인지만 봅니다. 그것만으로는 모자랍니다",
    solve: |heaps| (heaps.iter().sum::<usize>() % 3 == 0).into(),
}];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|&heaps| {
        let (mut seen, mut left) = (std::collections::HashSet::from([heaps]), vec![heaps]);
        while let Some(heaps) = left.pop().filter(|_| seen.len() < 3000) {
            for (x, y) in (0..9).map(|it| (it / 3, it % 3)).filter(|&(x, y)| heaps[x] < heaps[y]) {
                let mut next = heaps;
                (next[x], next[y]) = (2 * heaps[x], heaps[y] - heaps[x]);
                left.extend(seen.insert(next).then_some(next));
            }
        }
        (seen.len() < 3000).then(|| seen.iter().any(|[a, b, c]| a == b && b == c).into())
    });
}
