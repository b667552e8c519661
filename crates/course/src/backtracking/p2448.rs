//! A triangle is one of half the height above two more. O(N²).

use crate::kit::*;

pub(super) const RULES: Rules<usize, String> =
    Rules::new((1.0, 256), read, solve, cases, MISTAKES).checked_by(check);

fn read(input: &mut Reader) -> Read<usize> {
    let n = input.size("N", 3..=3072)?;
    input.require(
        n % 3 == 0 && (n / 3).is_power_of_two(),
        "N should be 3 times a power of two",
        "N은 3에 2의 거듭제곱을 곱한 수여야 합니다",
    )?;
    Ok(n)
}

fn solve(n: &usize) -> String {
    lines(triangle(*n, " "))
}

/// Its rows, all of one width. `gap` parts the lower two triangles.
fn triangle(n: usize, gap: &str) -> Vec<String> {
    if n == 3 {
        return ["  *  ", " * * ", "*****"].map(String::from).into();
    }
    let (half, margin) = (triangle(n / 2, gap), " ".repeat(n / 2));
    let upper = half.iter().map(|row| format!("{margin}{row}{margin}"));
    upper.chain(half.iter().map(|row| format!("{row}{gap}{row}"))).collect()
}

/// Spaces matter here, but for those that end a line.
fn check(n: &usize, output: &str) -> Result<(), Words> {
    let is_the_same = output
        .trim_end()
        .lines()
        .map(str::trim_end)
        .eq(triangle(*n, " ").iter().map(|it| it.trim_end()));
    is_the_same.then_some(()).ok_or((
        "the stars, or the spaces before them, are not as in the triangle",
        "별이나 그 앞의 공백이 삼각형과 다릅니다",
    ))
}

fn cases(maker: &mut Maker) -> String {
    let doublings = if maker.is_random {
        maker.below(5)
    } else {
        maker.size(0..=10).saturating_sub(maker.shape)
    };
    (3 << doublings).to_string()
}

const MISTAKES: &[Mistake<usize, String>] = &[Mistake {
    english: "it leaves no space between the two lower triangles",
    korean: "아래의 두 삼각형 사이에 공백을 두지 않습니다",
    solve: |&n| lines(triangle(n, "")),
}];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|&n| {
        // The small triangles stand where Pascal's triangle is odd.
        let mut rows = vec![" ".repeat(2 * n - 1); n];
        for (level, at) in (0..n / 3).flat_map(|level| {
            (0..=level).filter(move |at| at & level == *at).map(move |at| (level, at))
        }) {
            let left = n - 3 - 3 * level + 6 * at;
            for (down, stars) in ["  *  ", " * * ", "*****"].into_iter().enumerate() {
                rows[3 * level + down].replace_range(left..left + 5, stars);
            }
        }
        Some(lines(rows))
    });
}
