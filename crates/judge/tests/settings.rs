//! Cases for a puzzle whose space depends on the query, as none of the three does.

use bfs_core::{Searcher, Space};
use puzzle_core::erased::Rules;
use puzzle_core::{Field, Puzzle, Role};

/// Goes up or down by fixed amounts, between two floors.
struct Lift {
    floors: std::ops::RangeInclusive<u32>,
    up: u32,
    down: u32,
}

impl Space for Lift {
    type Move = char;
    const MOVES: &[char] = &['U', 'D'];

    fn size(&self) -> u32 {
        self.floors.end() + 1
    }

    fn apply(&self, at: u32, mv: char) -> Option<u32> {
        let to = if mv == 'U' { at + self.up } else { at.checked_sub(self.down)? };
        self.floors.contains(&to).then_some(to)
    }
}

impl Puzzle for Lift {
    type Space = Self;
    const NAME: &str = "lift";
    const ALIAS: &str = "elevator";
    const RULES: &str = "";
    const FIELDS: &[Field] = &[
        Field::new("F", Role::Setting, 1, 1000),
        Field::new("S", Role::Start, 1, 1000),
        Field::new("G", Role::Goal, 1, 1000),
        Field::new("U", Role::Setting, 0, 1000),
        Field::new("D", Role::Setting, 0, 1000),
    ];
    const SAMPLES: &[(&[u32], &str)] = &[(&[10, 1, 10, 2, 1], "6"), (&[1, 1, 1, 0, 0], "0")];
    const SECONDS: u32 = 1;
    const MEBIBYTES: u32 = 1;

    fn space(query: &[u32]) -> Self {
        Self { floors: 1..=query[0], up: query[3], down: query[4] }
    }

    fn working(_: &[u32], _: u32, _: char) -> String {
        String::new()
    }

    fn conflict(query: &[u32]) -> Option<&'static str> {
        (query[1].max(query[2]) > query[0]).then_some("S and G must be at most F")
    }
}

#[test]
fn cases_are_valid_and_catch_a_floor_too_many_or_too_few() {
    let cases = judge::cases(&Rules::of::<Lift>(), 0);
    assert!(cases.iter().all(|case| Lift::conflict(&case.queries).is_none()));
    for (lowest, above_top) in [(0, 0), (2, 0), (1, 1)] {
        let caught = cases.iter().map(|case| &case.queries).any(|query| {
            let wrong = Lift { floors: lowest..=query[0] + above_top, ..Lift::space(query) };
            Searcher::new(wrong).distance([query[1]], query[2], None) != Lift::length(query)
        });
        assert!(caught, "floors {lowest} to F + {above_top}");
    }
}
