//! Stages, endings, verdicts and wrong answers.

use std::fmt;

use crate::answer::Fault;
use crate::run::{Ending, Stage, Verdict};
use crate::words::trail;

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Building => "building",
            Self::Judging => "judging",
            Self::Shrinking => "shrinking",
            Self::Confirming => "confirming",
            Self::Diagnosing => "diagnosing",
            Self::Inspecting => "inspecting",
        })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
            Self::Warning => "warning",
        })
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(code) => write!(f, "exit code {code}"),
            Self::Killed(signal) => write!(f, "killed by {signal}"),
            Self::OutOfTime => f.write_str("out of time"),
            Self::OutOfMemory => f.write_str("out of memory"),
            Self::TooMuchOutput => f.write_str("too much output"),
        }
    }
}

pub(crate) fn stopped_build(ending: &Ending) -> String {
    format!("the build was stopped: {ending}")
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing => f.write_str("the answer is missing"),
            Self::EmptyLine => f.write_str("the line is empty"),
            Self::Extra => f.write_str("there is extra output after the last answer"),
            Self::NotANumber => f.write_str("the line should hold just the number of moves"),
            Self::NotMoves(names) => write!(f, "the line should hold only {}", names.join(", ")),
            Self::TooFew => f.write_str("no route is that short"),
            Self::TooMany => f.write_str("there is a shorter route"),
            Self::RouteExists => f.write_str("there is a route"),
            Self::NoRoute { start, goal, limit: Some(limit) } => {
                write!(f, "no route from {start} to {goal} fits the limit of {limit}")
            }
            Self::NoRoute { start, goal, limit: None } => {
                write!(f, "no route leads from {start} to {goal}")
            }
            Self::IllegalMove { name, state } => write!(f, "{name} is illegal at {state}"),
            Self::WrongEnd { states, goal } => {
                let end = states[states.len() - 1];
                write!(f, "that route leads to {end}, not {goal}: {}", trail(states))
            }
            Self::LongRoute { moves, fewest } => {
                write!(f, "that route is valid but too long: {moves} moves, not {fewest}")
            }
            Self::NotACount => {
                f.write_str("the line should hold just the number of shortest routes")
            }
            Self::WrongCount(1) => f.write_str("there is 1 shortest route"),
            Self::WrongCount(due) => write!(f, "there are {due} shortest routes"),
            Self::NotStates => {
                f.write_str("the line should hold only numbers, with spaces between")
            }
            Self::WrongEnds { start, goal } => {
                write!(f, "the route should begin with {start} and end with {goal}")
            }
            Self::NoSuchMove { from, to } => write!(f, "no move leads from {from} to {to}"),
            Self::OverLimit => f.write_str("that route is valid but over the limit"),
        }
    }
}
