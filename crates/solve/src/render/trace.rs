//! `--trace`: the search, step by step.

use std::fmt::{self, Write};
use std::ops::Range;

use puzzle_core::erased::Rules;

use super::captions::{remark, title, trail};
use super::recording::{Outcome, QUEUE_FRONT, Recording, Step};
use crate::input::spell;
use crate::output::{BAD, BOLD, CALM, GOOD};
use crate::text::{counted, pad_end, tr, widest};

/// A long search is shown by its first steps and its last.
const FIRST_STEPS: usize = 20;
const LAST_STEPS: usize = 2;
/// Skipping fewer steps than this would save nothing.
const LEAST_SKIPPED: usize = 3;

pub(crate) fn trace(rules: &Rules, query: &[u32], first_steps: Option<usize>) -> String {
    let mut text = String::new();
    write_all(&mut text, &Recording::new(rules, query), first_steps.unwrap_or(FIRST_STEPS))
        .expect("writing to memory succeeds");
    text
}

fn write_all(out: &mut String, search: &Recording, first_steps: usize) -> fmt::Result {
    writeln!(out, "{BOLD}{}{BOLD:#}\n{}", title(search.rules, search.query), search.opening())?;
    let all = search.steps.len();
    let skipped = first_steps..all.saturating_sub(LAST_STEPS);
    if skipped.len() < LEAST_SKIPPED {
        write_steps(out, search, 0..all)?;
    } else {
        write_steps(out, search, 0..skipped.start)?;
        let steps = counted(skipped.len(), "step", "단계");
        let notice = tr!(
            "… {steps} are left out here; --steps {all} shows them all …",
            "… {steps} 생략. 모두 보려면 --steps {all} …",
        );
        writeln!(out, "\n{notice}")?;
        write_steps(out, search, skipped.end..all)?;
    }
    let states = counted(search.states_seen().count(), "state", "개");
    let seen = tr!("The search has seen {states}.", "방문한 상태는 {states}입니다.");
    writeln!(out, "\n{} {seen}", search.closing())?;
    if let Some(remark) = remark(search.rules, search.query) {
        writeln!(out, "{remark}")?;
    }
    if let Some(trail) = search.rules.route(search.query).map(|it| trail(&it, |_| "→".into())) {
        writeln!(out, "{}", tr!("Route: {trail}", "경로: {trail}"))?;
    }
    writeln!(out)
}

fn write_steps(out: &mut String, search: &Recording, shown: Range<usize>) -> fmt::Result {
    let steps = &search.steps[shown.clone()];
    let words = |step: &Step| -> Vec<_> {
        step.tries.iter().map(|&(mv, outcome)| search.words(step, mv, outcome)).collect()
    };
    let words: Vec<_> = steps.iter().map(words).collect();
    let width = widest(words.iter().flatten().map(|[working, _]| working));
    let mut last_heading = None;
    for ((step, words), number) in steps.iter().zip(&words).zip(shown.start + 1..) {
        let (state, level) = (search.entries[step.place].state, search.entries[step.place].level);
        if last_heading.replace(level) != Some(level) {
            let heading = tr!("level {level}", "레벨 {level}");
            writeln!(out, "\n{BOLD}{heading}{BOLD:#}")?;
        }
        writeln!(out, "  {}", tr!("step {number}: take {state}", "{number}단계: {state} 꺼냄"))?;
        if let Some(why) = search.idle(step) {
            writeln!(out, "    {why}")?;
        }
        for ((mv, outcome), [working, verdict]) in step.tries.iter().zip(words) {
            let style = if matches!(outcome, Outcome::AlreadySeen(_) | Outcome::Illegal) {
                BAD
            } else {
                GOOD
            };
            let (mv, working) = (&search.rules.move_names[*mv], pad_end(working, width));
            writeln!(out, "    {CALM}{mv}{CALM:#}  {working}  {style}{verdict}{style:#}")?;
        }
        let waiting = queue(step);
        writeln!(out, "    {}", tr!("queue: {waiting}", "큐: {waiting}"))?;
    }
    Ok(())
}

fn queue(Step { waiting: (count, ends), .. }: &Step) -> String {
    if *count == 0 {
        tr!("(empty)", "(비어 있음)")
    } else if *count == ends.len() {
        spell(ends)
    } else {
        let (front, back) = ends.split_at(QUEUE_FRONT);
        format!("{} … {} ({})", spell(front), spell(back), counted(*count, "state", "개"))
    }
}
