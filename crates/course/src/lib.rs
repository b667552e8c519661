//! The course behind `solve course`: problems that need nothing but the learner's own language.
//! It is internal to `solve`, so its interface may change in any release.
//!
//! A problem is one file in its topic's folder, its statement in two languages beside it, and a
//! line in the topic's `mod.rs`. `grids/p2178.rs` is a good one to read first. Its parts are
//! gathered in a `Rules`:
//!
//! | Part | What it is |
//! |---|---|
//! | `read` | the validator and the parser, over a strict `Reader` |
//! | `solve` | the solution that a teacher would show |
//! | `cases` | an input of the shape and the size that a `Maker` has been asked for |
//! | the mistakes | the usual wrong solutions, each with its sentence |
//! | `check`, `draw` | only where several answers are right; only for a search on a grid |

#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    reason = "only `solve` calls it"
)]
#![allow(
    clippy::cast_sign_loss,
    clippy::cast_possible_wrap,
    reason = "the reader has checked each range"
)]
#![allow(
    clippy::ptr_arg,
    clippy::trivially_copy_pass_by_ref,
    reason = "`solve` takes what `read` gives"
)]
#![allow(clippy::wildcard_imports, reason = "the kit is each problem's vocabulary")]
#![allow(clippy::needless_range_loop, reason = "a table is filled by index, as a learner would")]

/// Declares a topic: its titles, and each problem's tier, number and module. A puzzle has no module.
macro_rules! topic {
    ($english:literal, $korean:literal: $($tier:ident $number:literal $($module:ident)?,)*) => {
        $($(mod $module;)?)*

        pub(crate) const TOPIC: $crate::Topic = $crate::Topic {
            title: ($english, $korean),
            entries: &[$($crate::Entry {
                number: $number,
                tier: $crate::Tier::$tier,
                problem: topic!(@problem $number $($module)?),
            }),*],
        };

        #[cfg(test)]
        mod is_sound {
            $($(
                #[test]
                fn $module() {
                    $crate::tests::assert_sound($number);
                }
            )?)*
        }
    };
    (@problem $number:literal) => { None };
    (@problem $number:literal $module:ident) => {
        Some($crate::Problem {
            number: $number,
            statements: (include_str!(concat!($number, ".md")), include_str!(concat!($number, ".ko.md"))),
            rules: &$module::RULES,
        })
    };
}

mod kit;
mod problem;
#[cfg(test)]
mod tests;

mod backtracking;
mod binary_search;
mod containers;
mod dynamic;
mod first_steps;
mod graphs;
mod greedy;
mod grids;
mod simulation;
mod states;
mod weights;

pub use kit::{BadInput, Dice, Drawing, Made, Range, Request, SHAPES, Size};
pub use problem::{Problem, Statement};

/// In English, and in Korean.
pub type Words = (&'static str, &'static str);

pub static TOPICS: [Topic; 11] = [
    first_steps::TOPIC,
    containers::TOPIC,
    binary_search::TOPIC,
    greedy::TOPIC,
    backtracking::TOPIC,
    dynamic::TOPIC,
    graphs::TOPIC,
    grids::TOPIC,
    states::TOPIC,
    simulation::TOPIC,
    weights::TOPIC,
];

pub struct Topic {
    pub title: Words,
    pub entries: &'static [Entry],
}

pub struct Entry {
    /// The original judge's.
    pub number: u32,
    pub tier: Tier,
    /// `None` for one of the puzzles, which have crates of their own.
    pub problem: Option<Problem>,
}

/// As solved.ac has graded it.
#[derive(Clone, Copy)]
pub enum Tier {
    Bronze,
    Silver,
    Gold,
}

/// In the order of the course.
pub fn entries() -> impl Iterator<Item = &'static Entry> + Clone {
    TOPICS.iter().flat_map(|topic| topic.entries)
}

pub fn problems() -> impl Iterator<Item = &'static Problem> {
    entries().filter_map(|entry| entry.problem.as_ref())
}

pub fn find(number: u32) -> Option<&'static Problem> {
    problems().find(|problem| problem.number == number)
}
