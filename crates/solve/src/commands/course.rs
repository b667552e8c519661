//! `solve course`, and which of its problems are solved.

use std::fmt::Write;

use anyhow::Result;
use course::{Entry, TOPICS, Tier};
use serde_json::json;

use super::collection;
use super::problem::{self, Problem};
use crate::output::{BOLD, CALM, GOOD, print_styled};
use crate::render::json_line;
use crate::status::Status;
use crate::text::{lang, pad_end, tr};

pub(super) fn mark_solved(number: u32) {
    judge::mark_solved(collection::cache().as_deref(), &number.to_string());
}

fn is_solved(entry: &Entry) -> bool {
    judge::is_solved(collection::cache().as_deref(), &entry.number.to_string())
}

fn problem_of(entry: &Entry) -> Problem {
    problem::built_in(&entry.number.to_string()).expect("the course is built in")
}

/// The first that is not solved after the one with this `number`, or else before it.
pub(super) fn next_after(number: u32) -> Option<Problem> {
    let onward = course::entries().cycle().skip_while(|it| it.number != number).skip(1);
    onward.take_while(|it| it.number != number).find(|it| !is_solved(it)).map(problem_of)
}

fn tier(tier: Tier) -> (&'static str, &'static str) {
    match tier {
        Tier::Bronze => ("bronze", "브론즈"),
        Tier::Silver => ("silver", "실버"),
        Tier::Gold => ("gold", "골드"),
    }
}

pub(crate) fn run(as_json: bool) -> Result<Status> {
    let next = course::entries().find(|it| !is_solved(it)).map(|it| it.number);
    let (mut text, mut objects, mut total) = (String::new(), String::new(), 0);
    for topic in &TOPICS {
        let solved: Vec<_> = topic.entries.iter().map(is_solved).collect();
        let (title, count) =
            (lang().pick(topic.title.0, topic.title.1), solved.iter().filter(|it| **it).count());
        let _ = writeln!(text, "{BOLD}{title}{BOLD:#}  {count}/{}", solved.len());
        for (entry, is_solved) in topic.entries.iter().zip(solved) {
            let (Entry { number, .. }, (english, korean), is_next) =
                (entry, tier(entry.tier), Some(entry.number) == next);
            let label = problem_of(entry).label();
            let title = label.split_once(' ').map_or("", |it| it.1);
            let mark = match (is_solved, is_next) {
                (true, _) => format!("{GOOD}✓{GOOD:#}"),
                (_, true) => format!("{CALM}>{CALM:#}"),
                _ => " ".into(),
            };
            let _ = writeln!(
                text,
                "  {mark} {number:>5}  {}  {title}",
                pad_end(lang().pick(english, korean), 6)
            );
            objects += &json_line(&json!({
                "problem": number.to_string(), "title": title, "topic": topic.title.0, "tier": english, "solved": is_solved, "next": is_next,
            }));
        }
        (text, total) = (text + "\n", total + count);
    }
    let all = course::entries().count();
    text += &match next {
        Some(next) => tr!(
            "{total} of {all} solved. Read the next with `solve problems {next}`\n",
            "{all}문제 중 {total}문제를 풀었습니다. 다음 문제는 `solve problems {next}` 명령으로 읽으세요\n"
        ),
        None => tr!("All {all} are solved.\n", "{all}문제를 모두 풀었습니다.\n"),
    };
    print_styled(if as_json { &objects } else { &text }).map(|_| Status::Done)
}
