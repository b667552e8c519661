//! Simple things that are true of some queries, and the one that parts two sets of runs.

use puzzle_core::Role;

use super::notebook::{Row, Rows};
use crate::puzzle::query::Query;
use crate::puzzle::world::World;
use crate::text::particles::subject;
use crate::text::{Text, moves, text};

/// A pattern needs so many runs inside its condition, and so many outside.
const INSIDE: usize = 3;
const OUTSIDE: usize = 6;

/// A `&str` is the name of a field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Condition {
    Equal(&'static str, &'static str),
    Unequal(&'static str, &'static str),
    Above(&'static str, &'static str),
    NotAbove(&'static str, &'static str),
    Is(&'static str, u32),
    AtLeast(&'static str, u32),
    AtMost(&'static str, u32),
    Even(&'static str),
    Odd(&'static str),
    MovesAtLeast(u32),
    HasRoute,
    NoRoute,
    /// There is a route, but not within this limit.
    OverLimit(&'static str),
    Unreachable,
    /// The fewest moves are just what this limit allows.
    AtLimit(&'static str),
}

impl Condition {
    pub(super) fn holds(self, world: &World, query: &Query) -> bool {
        let value = |name| {
            let place = world.rules.fields.iter().position(|field| field.name == name);
            query[place.expect("a condition names a field")]
        };
        let length = || world.rules.length(query);
        match self {
            Self::Equal(a, b) => value(a) == value(b),
            Self::Unequal(a, b) => value(a) != value(b),
            Self::Above(a, b) => value(a) > value(b),
            Self::NotAbove(a, b) => value(a) <= value(b),
            Self::Is(field, number) => value(field) == number,
            Self::AtLeast(field, number) => value(field) >= number,
            Self::AtMost(field, number) => value(field) <= number,
            Self::Even(field) => value(field) % 2 == 0,
            Self::Odd(field) => value(field) % 2 == 1,
            Self::MovesAtLeast(moves) => length().is_some_and(|length| length >= moves),
            Self::HasRoute => length().is_some(),
            Self::NoRoute => length().is_none(),
            Self::OverLimit(_) => length().is_none() && world.loose_length(query).is_some(),
            Self::Unreachable => world.loose_length(query).is_none(),
            Self::AtLimit(limit) => length() == Some(value(limit)),
        }
    }

    /// A clause that can follow "when", and one that can stand before 때.
    pub(super) fn words(self) -> Text {
        match self {
            Self::Equal(a, b) => text!("{a} = {b}"; "{a} = {b}일"),
            Self::Unequal(a, b) => text!("{a} ≠ {b}"; "{a} ≠ {b}일"),
            Self::Above(a, b) => text!("{a} > {b}"; "{a} > {b}일"),
            Self::NotAbove(a, b) => text!("{a} ≤ {b}"; "{a} ≤ {b}일"),
            Self::Is(field, number) => text!("{field} = {number}"; "{field} = {number}일"),
            Self::AtLeast(field, number) => text!("{field} ≥ {number}"; "{field} ≥ {number}일"),
            Self::AtMost(field, number) => text!("{field} ≤ {number}"; "{field} ≤ {number}일"),
            Self::Even(field) => text!("{field} is even"; "{} 짝수일", subject(&field)),
            Self::Odd(field) => text!("{field} is odd"; "{} 홀수일", subject(&field)),
            Self::MovesAtLeast(count) => {
                text!("the goal needs {} or more", moves(count); "{count}번 이상 이동해야 할")
            }
            Self::HasRoute => text!("there is a route"; "경로가 있을"),
            Self::NoRoute => text!("there is no route"; "경로가 없을"),
            Self::OverLimit(limit) => {
                text!("the goal needs more than {limit} moves"; "{limit}번보다 많이 이동해야 할")
            }
            Self::Unreachable => {
                text!("the goal cannot be reached at all"; "목표에 아예 도달할 수 없을")
            }
            Self::AtLimit(limit) => {
                text!("the goal needs exactly {limit} moves"; "정확히 {limit}번 이동해야 할")
            }
        }
    }

    /// The simplest that holds of just the `marked` rows.
    pub(super) fn parting(
        world: &World,
        rows: &Rows,
        marked: impl Fn(&Row) -> bool,
    ) -> Option<Self> {
        let inside: Vec<_> = rows.iter().filter(|row| marked(row)).collect();
        if inside.len() < INSIDE || rows.len() - inside.len() < OUTSIDE {
            return None;
        }
        let (start, goal) = (world.start_name, world.goal_name);
        let mut all = vec![
            Self::Equal(start, goal),
            Self::Above(start, goal),
            Self::Above(goal, start),
            Self::NotAbove(start, goal),
            Self::NotAbove(goal, start),
            Self::Unequal(start, goal),
            Self::NoRoute,
            Self::Unreachable,
            Self::HasRoute,
        ];
        if let Some(limit) = world.rules.field(Role::Limit) {
            all.extend([Self::OverLimit(limit.name), Self::AtLimit(limit.name)]);
        }
        for (at, field) in world.rules.fields.iter().enumerate() {
            let (name, values) = (field.name, || inside.iter().map(|row| row.query[at]));
            let (least, most) = (values().min()?, values().max()?);
            all.extend([Self::Is(name, least), Self::Even(name), Self::Odd(name)]);
            all.extend([Self::AtLeast(name, least), Self::AtMost(name, most)]);
        }
        all.extend(inside.iter().filter_map(|row| row.fewest).min().map(Self::MovesAtLeast));
        all.into_iter().find(|it| rows.iter().all(|row| it.holds(world, &row.query) == marked(row)))
    }
}
