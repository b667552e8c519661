//! The puzzle as the command line and the judge see it.

use puzzle_core::{Field, Lang, Mistake, Puzzle, Role};

use crate::moves::MAX;
use crate::{Escape, Move, Route, mistakes, search};

impl Puzzle for Escape {
    type Space = Self;

    const NAME: &str = "escape";
    const ALIAS: &str = "16397";
    const RULES: &str = "\
The fewest button presses that turn N into G, or ANG

A display shows N, and there are two buttons:
  A  adds 1
  B  doubles, then lowers the leading digit by one (123 → 146, 5 → 0; 0 stays 0)
No press may take the number past 99999; for B, the doubled value counts.
The answer is ANG if G takes more than T presses or cannot be reached.";
    const RULES_KO: &str = "\
탈출: N을 G로 만들려면 버튼을 최소 몇 번 눌러야 하는지. 안 되면 ANG

화면에 N이 떠 있고, 버튼이 두 개 있습니다.
  A  1을 더합니다
  B  2를 곱한 뒤 맨 앞자리를 1 줄입니다 (123 → 146, 5 → 0, 0은 그대로)
수가 99999를 넘으면 안 됩니다. B는 2를 곱한 직후의 값으로 따집니다.
T번 안에 G를 만들 수 없으면 답은 ANG입니다.";
    const FIELDS: &[Field] = &[
        Field::new("N", Role::Start, 0, MAX),
        Field::new("T", Role::Limit, 1, 99_999),
        Field::new("G", Role::Goal, 0, MAX),
    ];
    const SAMPLES: &[(&[u32], &str)] = &[
        (&[1, 7, 10], "7"),
        (&[7142, 10, 7569], "3"),
        (&[7142, 1, 7569], "ANG"),
        (&[63_429, 99_999, 231], "ANG"),
    ];
    const SECONDS: u32 = 1;
    const MEBIBYTES: u32 = 256;
    const NO_ROUTE: Option<&str> = Some("ANG");
    const MISTAKES: &[Mistake<Move>] = mistakes::ALL;

    fn space(_: &[u32]) -> Self {
        Self
    }

    fn working(_: &[u32], shown: u32, button: Move) -> String {
        match button {
            Move::A => format!("{shown} +1"),
            Move::B if shown == 0 => "0 ×2 = 0, no digit to lower".into(),
            Move::B => format!("{shown} ×2 = {}, leading digit −1", 2 * shown),
        }
    }

    fn working_in(lang: Lang, query: &[u32], shown: u32, button: Move) -> String {
        match (lang, button) {
            (Lang::Korean, Move::B) if shown == 0 => "0 ×2 = 0, 줄일 자리 없음".into(),
            (Lang::Korean, Move::B) => format!("{shown} ×2 = {}, 맨 앞자리 −1", 2 * shown),
            _ => Self::working(query, shown, button),
        }
    }

    fn refusal(lang: Lang, _: &[u32], shown: u32, button: Move) -> String {
        let sum = match button {
            Move::A => format!("{shown} +1 = {}", shown + 1),
            Move::B => format!("{shown} ×2 = {}", 2 * shown),
        };
        lang.pick(format!("{sum} is past {MAX}"), format!("{sum}, {MAX} 초과"))
    }

    fn route(query: &[u32]) -> Option<Route<Move>> {
        search::route(query[0], query[1], query[2])
    }

    fn length(query: &[u32]) -> Option<u32> {
        search::length(query[0], query[1], query[2])
    }
}
