//! Stages, endings and wrong answers.

use super::particles::{object, subject, toward};
use crate::answer::Fault;
use crate::run::{Ending, Stage};
use crate::words::trail;

pub(in crate::words) fn stage(stage: Stage) -> &'static str {
    match stage {
        Stage::Building => "컴파일 중",
        Stage::Judging => "채점 중",
        Stage::Shrinking => "반례 줄이는 중",
        Stage::Confirming => "다시 확인 중",
        Stage::Diagnosing => "원인 찾는 중",
        Stage::Inspecting => "점검 중",
    }
}

pub(in crate::words) fn ending(ending: &Ending) -> String {
    match ending {
        Ending::Exited(code) => format!("종료 코드 {code}"),
        Ending::Killed(signal) => format!("강제 종료, {signal}"),
        Ending::OutOfTime => "시간 초과".into(),
        Ending::OutOfMemory => "메모리 초과".into(),
        Ending::TooMuchOutput => "출력 초과".into(),
    }
}

pub(in crate::words) fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Missing => "답이 출력되지 않았습니다".into(),
        Fault::EmptyLine => "빈 줄이 출력되었습니다".into(),
        Fault::Extra => "마지막 답 뒤에 출력이 더 있습니다".into(),
        Fault::NotANumber => "이 줄에는 이동 횟수만 출력해야 합니다".into(),
        Fault::NotMoves(names) => format!("이 줄에는 {}만 출력해야 합니다", names.join(", ")),
        Fault::TooFew => "그렇게 짧은 경로는 없습니다".into(),
        Fault::TooMany => "더 짧은 경로가 있습니다".into(),
        Fault::RouteExists => "목표까지 가는 경로가 있습니다".into(),
        Fault::NoRoute { start, goal, limit: Some(limit) } => {
            format!("{start}에서 {goal}까지 {limit}번 안에 가는 경로는 없습니다")
        }
        Fault::NoRoute { start, goal, limit: None } => {
            format!("{start}에서 {goal}까지 가는 경로는 없습니다")
        }
        Fault::IllegalMove { name, state } => {
            format!("{state}에서는 {} 할 수 없습니다", object(name))
        }
        Fault::WrongEnd { states, goal } => {
            let end = states[states.len() - 1];
            format!(
                "그대로 따라가면 {} 아니라 {end}에 도착합니다: {}",
                subject(goal),
                trail(states)
            )
        }
        Fault::LongRoute { moves, fewest } => {
            format!(
                "도착은 하지만 최단 경로가 아닙니다. {fewest}번이면 되는데 {moves}번 이동합니다"
            )
        }
        Fault::NotACount => "이 줄에는 최단 경로의 개수만 출력해야 합니다".into(),
        Fault::WrongCount(due) => format!("최단 경로는 {due}개입니다"),
        Fault::NotStates => "이 줄에는 수만 공백으로 구분해 출력해야 합니다".into(),
        Fault::WrongEnds { start, goal } => {
            format!("경로는 {start}에서 시작해 {goal}에서 끝나야 합니다")
        }
        Fault::NoSuchMove { from, to } => {
            format!("{from}에서 {} 한 번에 갈 수 없습니다", toward(to))
        }
        Fault::OverLimit => "도착은 하지만 이동 횟수 제한을 넘습니다".into(),
    }
}
