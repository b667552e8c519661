//! Hide-and-seek 2, 3 and 4 as the command line and the judge see them. They have the
//! first puzzle's moves and fields.

use std::io::{self, Write};

use puzzle_core::{Answer, Field, Lang, Puzzle};

use crate::{HideSeek, Move, Route, listing, search};

/// Problem 12851, which also counts the shortest routes.
#[derive(Clone, Copy, Debug, Default)]
pub struct HideSeek2;

/// Problem 13549, in which doubling takes no time.
#[derive(Clone, Copy, Debug, Default)]
pub struct HideSeek3;

/// Problem 13913, which also prints a shortest route.
#[derive(Clone, Copy, Debug, Default)]
pub struct HideSeek4;

/// The items in which no sequel differs.
macro_rules! as_in_the_first {
    () => {
        type Space = HideSeek;

        const FIELDS: &[Field] = HideSeek::FIELDS;
        const ORIGINAL_SAMPLES: usize = 1;
        const SECONDS: u32 = 2;
        const MEBIBYTES: u32 = 512;

        fn space(_: &[u32]) -> HideSeek {
            HideSeek
        }

        fn working(query: &[u32], x: u32, mv: Move) -> String {
            HideSeek::working(query, x, mv)
        }

        fn refusal(lang: Lang, query: &[u32], x: u32, mv: Move) -> String {
            HideSeek::refusal(lang, query, x, mv)
        }
    };
}

impl Puzzle for HideSeek2 {
    as_in_the_first!();

    const NAME: &str = "hide-seek-2";
    const ALIAS: &str = "12851";
    const RULES: &str = "\
The fewest seconds from N to K, and how many ways take that long

You stand at point N on a line. Each second takes you from x to x − 1, x + 1
or 2x, and never outside 0 to 100000. The answer is two lines: the seconds,
then the ways. Ways differ by their moves, so +1 and *2 from 1 are two.";
    const RULES_KO: &str = "\
숨바꼭질 2: N에서 K까지의 최단 시간과, 그 시간에 가는 방법의 수

수직선 위의 점 N에서 출발합니다. 1초마다 x에서 x − 1, x + 1, 2x 중 한 곳으로
갈 수 있고, 0부터 100000까지의 범위를 벗어날 수는 없습니다. 첫째 줄에 시간을,
둘째 줄에 방법의 수를 출력합니다. 1에서의 +1과 *2는 서로 다른 방법입니다.";
    const SAMPLES: &[(&[u32], &str)] = &[(&[5, 17], "4\n2"), (&[1, 4], "2\n2"), (&[0, 0], "0\n1")];
    const ANSWER: Answer = Answer::LengthAndCount;

    fn route(query: &[u32]) -> Option<Route<Move>> {
        HideSeek::route(query)
    }

    fn length(query: &[u32]) -> Option<u32> {
        HideSeek::length(query)
    }

    fn route_count(query: &[u32]) -> u64 {
        search::route_count(query[0], query[1])
    }
}

impl Puzzle for HideSeek3 {
    as_in_the_first!();

    const NAME: &str = "hide-seek-3";
    const ALIAS: &str = "13549";
    const RULES: &str = "\
The fewest seconds from N to K, when doubling takes none

You stand at point N on a line. A step from x to x − 1 or x + 1 takes a second,
and a jump to 2x takes no time. You never go outside 0 to 100000.";
    const RULES_KO: &str = "\
숨바꼭질 3: 순간이동이 0초일 때 N에서 K까지의 최단 시간

수직선 위의 점 N에서 출발합니다. x − 1이나 x + 1로 걸으면 1초가 걸리고, 2x로
순간이동하면 시간이 들지 않습니다. 0부터 100000까지의 범위를 벗어날 수는 없습니다.";
    const SAMPLES: &[(&[u32], &str)] =
        &[(&[5, 17], "2"), (&[4, 6], "1"), (&[1, 2], "0"), (&[0, 2], "1")];
    const FREE_MOVES: &[Move] = &[Move::Double];

    fn route(query: &[u32]) -> Option<Route<Move>> {
        Some(search::route_doubling_free(query[0], query[1]))
    }

    fn length(query: &[u32]) -> Option<u32> {
        Some(search::length_doubling_free(query[0], query[1]))
    }
}

impl Puzzle for HideSeek4 {
    as_in_the_first!();

    const NAME: &str = "hide-seek-4";
    const ALIAS: &str = "13913";
    const RULES: &str = "\
The fewest seconds from N to K, and the points on the way

You stand at point N on a line. Each second takes you from x to x − 1, x + 1
or 2x, and never outside 0 to 100000. The answer is two lines: the seconds,
then the points from N to K with spaces between. Any shortest route is right.";
    const RULES_KO: &str = "\
숨바꼭질 4: N에서 K까지의 최단 시간과, 거쳐 가는 위치

수직선 위의 점 N에서 출발합니다. 1초마다 x에서 x − 1, x + 1, 2x 중 한 곳으로
갈 수 있고, 0부터 100000까지의 범위를 벗어날 수는 없습니다. 첫째 줄에 시간을,
둘째 줄에 N부터 K까지의 위치를 공백으로 구분해 출력합니다. 최단 경로면 모두 정답입니다.";
    const SAMPLES: &[(&[u32], &str)] = &[(&[5, 17], "4\n5 4 8 16 17"), (&[0, 0], "0\n0")];
    const ANSWER: Answer = Answer::LengthAndStates;

    fn route(query: &[u32]) -> Option<Route<Move>> {
        HideSeek::route(query)
    }

    fn length(query: &[u32]) -> Option<u32> {
        HideSeek::length(query)
    }

    fn write_answers(queries: &[u32], out: &mut impl Write) -> io::Result<()> {
        listing::write_routes(queries, out)
    }
}
