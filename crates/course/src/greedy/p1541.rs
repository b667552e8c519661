//! Every number after the first minus can be taken away. O(length).

use crate::kit::*;

pub(super) const RULES: Rules<String, i64> = Rules::new((2.0, 128), read, solve, cases, MISTAKES);

fn read(input: &mut Reader) -> Read<String> {
    let text = input.text("expression", 1..=50, "0123456789+-")?;
    let is_sound = text.split(['+', '-']).all(|number| (1..=5).contains(&number.len()));
    input.require(
        is_sound,
        "each sign should stand between numbers of 1 to 5 digits",
        "부호의 양옆에는 1자리 이상 5자리 이하의 수가 있어야 합니다",
    )?;
    Ok(text)
}

fn solve(text: &String) -> i64 {
    let sum = |part: &str| part.split(['+', '-']).flat_map(str::parse::<i64>).sum::<i64>();
    let (before, after) = text.split_once('-').unwrap_or((text, ""));
    sum(before) - sum(after)
}

fn cases(maker: &mut Maker) -> String {
    let count = maker.size(1..=25);
    let digits = (51 / count - 1).min(5);
    let mut text = String::new();
    for number in maker.sequence(count, 1..=10_i64.pow(digits as u32) - 1) {
        let width = if maker.one_in(4) { maker.index(1..=digits) } else { 1 };
        text = format!("{text}{}{number:0width$}", maker.pick(&['+', '+', '-']));
    }
    text[1..].into()
}

const MISTAKES: &[Mistake<String, i64>] = &[
    Mistake {
        english: "it works the expression out with no brackets",
        korean: "괄호 없이 식을 그대로 계산합니다",
        solve: |it| it.replace('-', "+-").split('+').flat_map(str::parse::<i64>).sum(),
    },
    Mistake {
        english: "it looks no further than the second minus",
        korean: "둘째 빼기 뒤는 보지 않습니다",
        solve: |it| solve(&joined(it.split('-').take(2), "-")),
    },
];

#[test]
fn it_agrees_with_a_brute_force() {
    RULES.assert_agrees_with(|text| {
        fn values(text: &str) -> Vec<i64> {
            let mut all = Vec::from_iter(text.parse());
            for (at, sign) in text.match_indices(['+', '-']) {
                for left in values(&text[..at]) {
                    all.extend(
                        values(&text[at + 1..])
                            .iter()
                            .map(|right| if sign == "+" { left + right } else { left - right }),
                    );
                }
            }
            all
        }
        (text.matches(['+', '-']).count() < 7).then(|| values(text).into_iter().min())?
    });
}
