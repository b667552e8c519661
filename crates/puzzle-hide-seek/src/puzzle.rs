//! The puzzle as the command line and the judge see it.

use puzzle_core::{Field, Lang, Mistake, Puzzle, Role};

use crate::moves::MAX;
use crate::{HideSeek, Move, Route, mistakes, search};

impl Puzzle for HideSeek {
    type Space = Self;

    const NAME: &str = "hide-seek";
    const ALIAS: &str = "1697";
    const RULES: &str = "\
The fewest seconds from N to K, by steps and doublings

You stand at point N on a line. Each second takes you from x to x − 1, x + 1
or 2x, and never outside 0 to 100000.";
    const RULES_KO: &str = "\
숨바꼭질: 걷거나 순간이동해서 N에서 K까지 가는 최단 시간

수직선 위의 점 N에서 출발합니다. 1초마다 x에서 x − 1, x + 1, 2x 중 한 곳으로
갈 수 있고, 0부터 100000까지의 범위를 벗어날 수는 없습니다.";
    const FIELDS: &[Field] =
        &[Field::new("N", Role::Start, 0, MAX), Field::new("K", Role::Goal, 0, MAX)];
    const SAMPLES: &[(&[u32], &str)] = &[(&[5, 17], "4")];
    const SECONDS: u32 = 2;
    const MEBIBYTES: u32 = 128;
    const MISTAKES: &[Mistake<Move>] = mistakes::ALL;

    fn space(_: &[u32]) -> Self {
        Self
    }

    fn working(_: &[u32], x: u32, mv: Move) -> String {
        match mv {
            Move::Back => format!("{x} −1"),
            Move::Forward => format!("{x} +1"),
            Move::Double => format!("{x} ×2"),
        }
    }

    fn refusal(lang: Lang, query: &[u32], x: u32, mv: Move) -> String {
        let sum = Self::working(query, x, mv);
        match mv {
            Move::Back => lang.pick(format!("{sum} is below 0"), format!("{sum}, 0 미만")),
            _ => lang.pick(format!("{sum} is past {MAX}"), format!("{sum}, {MAX} 초과")),
        }
    }

    fn route(query: &[u32]) -> Option<Route<Move>> {
        Some(search::route(query[0], query[1]))
    }

    fn length(query: &[u32]) -> Option<u32> {
        Some(search::length(query[0], query[1]))
    }
}
