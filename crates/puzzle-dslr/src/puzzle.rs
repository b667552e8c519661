//! The puzzle as the command line and the judge see it.

use std::io::{self, Write};

use puzzle_core::{Answer, Field, Lang, Mistake, Puzzle, Role, Speed};

use crate::moves::MAX;
use crate::{Dslr, Move, Route, mistakes, search};

impl Puzzle for Dslr {
    type Space = Self;

    const NAME: &str = "dslr";
    const ALIAS: &str = "9019";
    const RULES: &str = "\
A shortest string of the commands D, S, L and R that turns A into B

A register holds four digits, leading zeros included:
  D  doubles, modulo 10000
  S  subtracts 1; 0 becomes 9999
  L  rotates the digits left (0123 → 1230)
  R  rotates the digits right (0123 → 3012)
Of several shortest strings, the answer is the first with letters ordered
D, S, L, R. If A = B, it is an empty line.";
    const RULES_KO: &str = "\
DSLR: D, S, L, R로 A를 B로 바꾸는 가장 짧은 명령어 나열

레지스터에는 네 자리 수가 들어 있습니다. 빈 앞자리는 0으로 봅니다.
  D  2를 곱한 뒤 10000으로 나눈 나머지를 남깁니다
  S  1을 뺍니다. 0은 9999가 됩니다
  L  자릿수를 왼쪽으로 돌립니다 (0123 → 1230)
  R  자릿수를 오른쪽으로 돌립니다 (0123 → 3012)
가장 짧은 답이 여럿이면 D, S, L, R 순으로 가장 앞서는 것을 출력합니다.
A = B이면 빈 줄을 출력합니다.";
    const FIELDS: &[Field] =
        &[Field::new("A", Role::Start, 0, MAX), Field::new("B", Role::Goal, 0, MAX)];
    const SAMPLES: &[(&[u32], &str)] =
        &[(&[1234, 3412], "LL"), (&[1000, 1], "L"), (&[1, 16], "DDDD")];
    const SECONDS: u32 = 6;
    const MEBIBYTES: u32 = 256;
    const COUNTED: bool = true;
    const ANSWER: Answer = Answer::Moves;
    const ORIGINAL_RULE: &str = "the original problem never has A = B";
    const ORIGINAL_RULE_KO: &str = "원래 문제에는 A = B인 입력이 없습니다";
    // Measured on accepted programs from public study repositories.
    const USUAL_SPEED: Option<Speed> = Some(Speed::new((130, 460), (3000, 10_000)));
    const MISTAKES: &[Mistake<Move>] = mistakes::ALL;

    fn space(_: &[u32]) -> Self {
        Self
    }

    fn working(_: &[u32], n: u32, command: Move) -> String {
        match command {
            Move::D if 2 * n > MAX => format!("{n} ×2 = {}, modulo 10000", 2 * n),
            Move::D => format!("{n} ×2"),
            Move::S if n == 0 => "0 −1 wraps round".into(),
            Move::S => format!("{n} −1"),
            Move::L => format!("{n:04} rotated left"),
            Move::R => format!("{n:04} rotated right"),
        }
    }

    fn working_in(lang: Lang, query: &[u32], n: u32, command: Move) -> String {
        match (lang, command) {
            (Lang::Korean, Move::D) if 2 * n > MAX => {
                format!("{n} ×2 = {}, 10000으로 나눈 나머지", 2 * n)
            }
            (Lang::Korean, Move::S) if n == 0 => "0 −1, 맨 끝으로".into(),
            (Lang::Korean, Move::L) => format!("{n:04} 왼쪽 회전"),
            (Lang::Korean, Move::R) => format!("{n:04} 오른쪽 회전"),
            _ => Self::working(query, n, command),
        }
    }

    fn is_original(query: &[u32]) -> bool {
        query[0] != query[1]
    }

    fn route(query: &[u32]) -> Option<Route<Move>> {
        Some(search::with_route(query[0], query[1], Route::clone))
    }

    fn write_answers(queries: &[u32], out: &mut impl Write) -> io::Result<()> {
        let mut text = Vec::new();
        search::answers(queries).chunks(8192).try_for_each(|answers| {
            text.clear();
            for commands in answers {
                commands.push_line(&mut text);
            }
            out.write_all(&text)
        })
    }
}
