//! A finding as a whole, and the phrases that several kinds share.

use std::fmt;

use super::{causes, defects};
use crate::finding::{Condition, Finding, Observation, Pattern, Subject, Symptom};

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match &self.subject {
            Subject::Cause(cause) => causes::words(cause),
            Subject::Defect(defect) => defects::words(defect),
            Subject::Observation(seen) => observation(seen),
            Subject::Remark(remark) => defects::remark(*remark),
        })?;
        if let (Subject::Cause(_), Some(place)) = (&self.subject, &self.place) {
            write!(f, ". When it was stopped, it was at line {}", place.line)?;
        }
        self.example.iter().try_for_each(|query| write!(f, " (to see it, try `{query}`)"))
    }
}

/// `1 move`, `2 moves`.
pub(super) fn moves(count: impl TryInto<u64>) -> String {
    match count.try_into().unwrap_or_default() {
        1 => "1 move".into(),
        count => format!("{count} moves"),
    }
}

/// A clause that can follow "when".
pub(super) fn condition(condition: Condition) -> String {
    match condition {
        Condition::Equal(a, b) => format!("{a} = {b}"),
        Condition::Unequal(a, b) => format!("{a} ≠ {b}"),
        Condition::Above(a, b) => format!("{a} > {b}"),
        Condition::NotAbove(a, b) => format!("{a} ≤ {b}"),
        Condition::Is(field, number) => format!("{field} = {number}"),
        Condition::AtLeast(field, number) => format!("{field} ≥ {number}"),
        Condition::AtMost(field, number) => format!("{field} ≤ {number}"),
        Condition::Even(field) => format!("{field} is even"),
        Condition::Odd(field) => format!("{field} is odd"),
        Condition::MovesAtLeast(count) => {
            format!("the shortest route has {} or more", moves(count))
        }
        Condition::MovesAtMost(count) => {
            format!("the shortest route has {} or fewer", moves(count))
        }
        Condition::HasRoute => "there is a route".into(),
        Condition::NoRoute => "there is no route".into(),
        Condition::OverLimit(limit) => format!("the goal needs more than {limit} moves"),
        Condition::Unreachable => "the goal cannot be reached at all".into(),
        Condition::AtLimit(limit) => format!("the goal needs exactly {limit} moves"),
    }
}

/// ` whenever N > K`, or nothing.
pub(super) fn whenever(pattern: Option<Pattern>) -> String {
    match pattern {
        Some(Pattern { condition: it, is_exact: true }) => format!(" whenever {}", condition(it)),
        Some(Pattern { condition: it, is_exact: false }) => {
            format!(" in some cases where {}", condition(it))
        }
        None => String::new(),
    }
}

fn observation(seen: &Observation) -> String {
    let (tried, wrong, symptom, pattern) = match *seen {
        Observation::Queries { tried, wrong, symptom, pattern } => (tried, wrong, symptom, pattern),
        Observation::OnlyTogether(count) => {
            return format!(
                "it answered each of these {count} queries rightly when given that one alone"
            );
        }
    };
    let how = match symptom {
        Symptom::TooLarge => ", always with more moves than needed",
        Symptom::TooSmall => ", always with fewer moves than possible",
        Symptom::InvalidRoute => ", always with a route that misses the goal",
        Symptom::NoAnswer => ", always without finding a route",
        Symptom::SecondLine => ", always with a right first line",
        Symptom::Crash => ", always by crashing",
        Symptom::Slow => ", always by being slow",
        Symptom::Mixed => "",
    };
    let place = match pattern {
        Some(Pattern { condition: it, is_exact: true }) => {
            format!(": whenever {}, and never otherwise", condition(it))
        }
        Some(Pattern { condition: it, is_exact: false }) => {
            format!(", and only where {}", condition(it))
        }
        None => String::new(),
    };
    format!("it failed {wrong} of the {tried} queries tried{how}{place}")
}
