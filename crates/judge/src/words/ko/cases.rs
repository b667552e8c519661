//! Where a failing input came from.

use super::particles::{object, toward};
use crate::cases::Purpose;

pub(in crate::words) fn case(purpose: &Purpose, shrunk: bool) -> String {
    let case = match purpose {
        Purpose::Sample => "문제의 예제".into(),
        Purpose::Random => "무작위 테스트".into(),
        Purpose::SmallNumbers => "작은 수 테스트".into(),
        Purpose::StartIsGoal => "이동할 필요가 없는 테스트".into(),
        Purpose::RangeEnds => "최솟값·최댓값 테스트".into(),
        Purpose::GainsDigit(mv) => format!("자릿수가 바뀌는 곳에서 {} 쓰는 테스트", object(mv)),
        Purpose::UselessAtEdge(mv) | Purpose::NeededAtEdge(mv) => format!("{mv}의 경곗값 테스트"),
        Purpose::NeededWhereIllegal(mv, other) => {
            format!("{} 못 하는 곳에서 {} 쓰는 테스트", object(other), object(mv))
        }
        Purpose::AboveBothEnds => "시작점과 목표보다 큰 수를 거치는 테스트".into(),
        Purpose::BelowBothEnds => "시작점과 목표보다 작은 수를 거치는 테스트".into(),
        Purpose::NeedsFirst(mv) => format!("{} 시작해야 하는 테스트", toward(mv)),
        Purpose::NeedsSequence(moves) => format!("{} 순서로 가야 하는 테스트", moves.join(", ")),
        Purpose::LongRun(mv) => format!("{} 여러 번 반복하는 테스트", object(mv)),
        Purpose::Deepest => "경로가 가장 긴 테스트".into(),
        Purpose::Unreachable => "목표에 도달할 수 없는 테스트".into(),
        Purpose::VisitsMost => "가장 많은 상태를 방문하는 테스트".into(),
        Purpose::Widest | Purpose::PastWidest => "큐가 가장 커지는 테스트".into(),
        Purpose::LimitAtAnswer(limit) => format!("정확히 {limit}번 이동해야 하는 테스트"),
        Purpose::LimitUnderAnswer(limit) => format!("{limit}번보다 한 번 더 이동해야 하는 테스트"),
        Purpose::MostRoutes(_) => "최단 경로가 여러 개인 테스트".into(),
        Purpose::SingleQuery => "케이스가 하나뿐인 테스트".into(),
        Purpose::SameTwice => "같은 케이스가 두 번 나오는 테스트".into(),
        Purpose::ThenReverse
        | Purpose::SameStart
        | Purpose::SameGoal
        | Purpose::ShortThenDeep
        | Purpose::DeepThenShort => "케이스 두 개가 이어지는 테스트".into(),
        Purpose::Named(name) => name.clone(),
    };
    if shrunk { format!("{case}에서 더 작게 줄인 반례") } else { case }
}
