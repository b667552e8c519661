//! Whoever waits for nobody goes next. O(N + M).

use crate::kit::*;

pub(super) const RULES: Rules<Pairs, String> =
    Rules::new((2.0, 128), read, solve, cases, MISTAKES).checked_by(check);

/// N, and the pairs in which the first stands before the second.
type Pairs = (usize, Vec<Edge>);

fn read(input: &mut Reader) -> Read<Pairs> {
    let [n, m] = input.sizes([("N", 1..=32_000), ("M", 1..=100_000)])?;
    let pairs = input.edges(m, n)?;
    input.require(
        line(n, &pairs).len() == n,
        "the pairs should not contradict each other",
        "순서가 서로 모순되면 안 됩니다",
    )?;
    Ok((n, pairs))
}

fn solve((n, pairs): &Pairs) -> String {
    words(line(*n, pairs))
}

/// A search whose one move leads to those who have just stopped waiting.
fn line(n: usize, pairs: &[Edge]) -> Vec<u32> {
    let (behind, mut waits_for) = (neighbours(n, pairs, false), vec![0; n + 1]);
    for &(_, second) in pairs {
        waits_for[second] += 1;
    }
    let first: Vec<_> = (1..=n as u32).filter(|&it| waits_for[it as usize] == 0).collect();
    let released = |student: u32| {
        let stops_waiting = |&next: &u32| {
            waits_for[next as usize] -= 1;
            waits_for[next as usize] == 0
        };
        behind[student as usize].iter().copied().filter(stops_waiting).collect::<Vec<_>>()
    };
    Search::numbered(n as u32 + 1, released).sweep(first).expect(FITS).states().copied().collect()
}

fn check((n, pairs): &Pairs, output: &str) -> Result<(), Words> {
    let line: Vec<usize> = output.split_whitespace().map(|it| it.parse().unwrap_or(0)).collect();
    if !sorted(line.clone()).into_iter().eq(1..=*n) {
        return Err((
            "each number from 1 to N should appear once",
            "1부터 N까지의 수가 한 번씩 나와야 합니다",
        ));
    }
    let mut places = vec![0; n + 1];
    for (place, student) in line.into_iter().enumerate() {
        places[student] = place;
    }
    pairs
        .iter()
        .all(|&(a, b)| places[a] < places[b])
        .then_some(())
        .ok_or(("some A stands behind its B", "A가 B보다 뒤에 선 쌍이 있습니다"))
}

fn cases(maker: &mut Maker) -> String {
    let n = maker.size(2..=32_000);
    // A tree points away from its root, so that a chain is as deep as it is long.
    let pairs = if (1..=4).contains(&maker.shape) {
        let tree = maker.tree(n);
        maker.shuffled(tree)
    } else {
        let (edges, names) = (maker.graph(n, 1..=100_000), maker.shuffled(1..=n));
        edges.into_iter().map(|(u, v)| (names[u.min(v) - 1], names[u.max(v) - 1])).collect()
    };
    format!("{n} {}\n{}", pairs.len(), pair_lines(&pairs))
}

const MISTAKES: &[Mistake<Pairs, String>] = &[
    Mistake {
        english: "it leaves out those who are in no pair",
        korean: "어느 쌍에도 나오지 않는 학생을 빠뜨립니다",
        solve: |(n, pairs)| {
            let lists = neighbours(*n, pairs, true);
            words(line(*n, pairs).into_iter().filter(|&it| !lists[it as usize].is_empty()))
        },
    },
    Mistake {
        english: "it puts B before A",
        korean: "B를 A보다 앞에 세웁니다",
        solve: |(n, pairs)| {
            words(line(*n, &pairs.iter().map(|&(a, b)| (b, a)).collect::<Vec<_>>()))
        },
    },
];

#[test]
fn any_line_that_keeps_the_pairs_is_right_and_no_other() {
    let input = (3, vec![(3, 1)]);
    let right: Vec<_> = tuples(4, 3).map(words).filter(|it| check(&input, it).is_ok()).collect();
    assert_eq!(right, ["2 3 1", "3 1 2", "3 2 1"]);
}
