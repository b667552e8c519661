//! A finding as a whole, and the phrases that several kinds share.

use super::particles::subject;
use super::{causes, defects};
use crate::finding::{Condition, Finding, Observation, Pattern, Subject, Symptom};

pub(in crate::words) fn words(finding: &Finding) -> String {
    let sentence = match &finding.subject {
        Subject::Cause(cause) => causes::words(cause),
        Subject::Defect(defect) => defects::words(defect),
        Subject::Observation(seen) => observation(seen),
        Subject::Remark(remark) => defects::remark(*remark),
    };
    let stopped = match (&finding.subject, &finding.place) {
        (Subject::Cause(_), Some(place)) => {
            format!(". 중단했을 때 {}번째 줄을 실행하고 있었습니다", place.line)
        }
        _ => String::new(),
    };
    let example = finding.example.as_ref().map(|query| format!(" (확인해 볼 입력: `{query}`)"));
    sentence + &stopped + &example.unwrap_or_default()
}

/// A clause that can stand before 때 or 경우.
pub(super) fn condition(condition: Condition) -> String {
    match condition {
        Condition::Equal(a, b) => format!("{a} = {b}일"),
        Condition::Unequal(a, b) => format!("{a} ≠ {b}일"),
        Condition::Above(a, b) => format!("{a} > {b}일"),
        Condition::NotAbove(a, b) => format!("{a} ≤ {b}일"),
        Condition::Is(field, number) => format!("{field} = {number}일"),
        Condition::AtLeast(field, number) => format!("{field} ≥ {number}일"),
        Condition::AtMost(field, number) => format!("{field} ≤ {number}일"),
        Condition::Even(field) => format!("{} 짝수일", subject(&field)),
        Condition::Odd(field) => format!("{} 홀수일", subject(&field)),
        Condition::MovesAtLeast(count) => format!("최단 거리가 {count} 이상일"),
        Condition::MovesAtMost(count) => format!("최단 거리가 {count} 이하일"),
        Condition::HasRoute => "경로가 있을".into(),
        Condition::NoRoute => "경로가 없을".into(),
        Condition::OverLimit(limit) => format!("{limit}번보다 많이 이동해야 할"),
        Condition::Unreachable => "목표에 아예 도달할 수 없을".into(),
        Condition::AtLimit(limit) => format!("정확히 {limit}번 이동해야 할"),
    }
}

/// `N > K일 때마다 `, or nothing.
pub(super) fn whenever(pattern: Option<Pattern>) -> String {
    pattern.map_or(String::new(), |Pattern { condition: it, is_exact }| {
        format!("{} {} ", condition(it), if is_exact { "때마다" } else { "때 가끔" })
    })
}

fn observation(seen: &Observation) -> String {
    let (tried, wrong, symptom, pattern) = match *seen {
        Observation::Queries { tried, wrong, symptom, pattern } => (tried, wrong, symptom, pattern),
        Observation::OnlyTogether(count) => {
            return format!("이 케이스 {count}개를 하나씩 따로 주면 모두 맞힙니다");
        }
    };
    let how = match symptom {
        Symptom::TooLarge => ". 모두 이동 횟수가 정답보다 많았습니다",
        Symptom::TooSmall => ". 모두 이동 횟수가 정답보다 적었습니다",
        Symptom::InvalidRoute => ". 모두 목표에 닿지 않는 경로였습니다",
        Symptom::NoAnswer => ". 모두 경로를 찾지 못했습니다",
        Symptom::SecondLine => ". 첫째 줄은 모두 맞았습니다",
        Symptom::Crash => ". 모두 런타임 에러였습니다",
        Symptom::Slow => ". 모두 너무 느렸습니다",
        Symptom::Mixed => "",
    };
    let place = match pattern {
        Some(Pattern { condition: it, is_exact: true }) => {
            format!(". {} 때는 항상 틀렸고, 그 밖에는 모두 맞았습니다", condition(it))
        }
        Some(Pattern { condition: it, is_exact: false }) => {
            format!(". {} 때만 틀렸습니다", condition(it))
        }
        None => String::new(),
    };
    format!("입력 {tried}개를 넣어 보니 {wrong}개가 틀렸습니다{how}{place}")
}
