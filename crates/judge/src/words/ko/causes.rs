//! Each cause: what the program does, and then what to do about it.

use super::findings::{condition, whenever};
use super::particles::{and, object, subject, topic, toward};
use crate::finding::{Cause, Condition, Gap, Miscount, Mislisting, Printed, Quirk, Span};
use crate::words::figures::{quoted, trail};

#[allow(clippy::too_many_lines, reason = "it is a table, with a sentence for each cause")]
pub(super) fn words(cause: &Cause) -> String {
    match cause {
        Cause::NoOutput => "어떤 입력에도 아무것도 출력하지 않습니다. 파일을 저장했는지, 함수를 호출하는지, 답을 출력하는 줄까지 실행되는지 확인하세요".into(),
        Cause::SameOnSuccess(text) if !text.is_empty() => format!("경로가 있으면 항상 {}만 출력합니다. 새 상태의 거리를 이전 상태의 거리 + 1로 저장하는지, 그 값을 출력하는지 확인하세요", quoted(text)),
        Cause::SameOnSuccess(_) => "경로가 있으면 아무것도 출력하지 않습니다. 목표를 찾았을 때 답을 출력하세요".into(),
        Cause::SameOutput(text) => format!("어떤 입력에도 {}만 출력합니다. 입력을 읽는지, 그 값으로 탐색하는지, 탐색 결과를 출력하는지 확인하세요", quoted(text)),
        Cause::Label { text, .. } if text.trim().is_empty() => "답 앞에 공백을 출력합니다. 공백을 지우세요".into(),
        Cause::Label { text, is_before: true } => format!("답 앞에 {}도 출력합니다. 안내 문구는 지우고 답만 출력하세요", quoted(text)),
        Cause::Label { text, is_before: false } => format!("답 뒤에 {}도 출력합니다. 그 부분은 지우고 답만 출력하세요", quoted(text)),
        Cause::DebugLines { first, pattern } => format!("{}답 말고도 {} 같은 줄을 출력합니다. 안내 문구와 디버깅용 출력을 지우세요", whenever(*pattern), quoted(first)),
        Cause::SeveralAnswers { lines, pattern } => {
            let lines: Vec<_> = lines.iter().map(|line| quoted(line)).collect();
            format!("{}답 하나를 출력할 자리에 {}줄을 출력합니다: {}. 답을 한 번 출력했으면 거기서 끝내세요", whenever(*pattern), lines.len(), lines.join(", "))
        }
        Cause::Spelling { printed, plain } => format!("{} 대신 {}처럼 출력합니다. 출력 형식을 정확히 맞추세요", quoted(plain), quoted(printed)),
        Cause::NoRouteWord { when, printed, word } => {
            let does = match printed {
                Printed::Text(text) => format!("출력이 {}입니다", quoted(text)),
                Printed::Nothing => "아무것도 출력하지 않습니다".into(),
                Printed::Crash => "런타임 에러가 납니다".into(),
                Printed::Hang => "끝나지 않습니다".into(),
            };
            format!("{} 때 {does}. 이때는 {} 출력해야 합니다", condition(*when), object(&quoted(word)))
        }
        Cause::LengthForRoute => "이동 횟수를 출력합니다. 횟수가 아니라 명령어 나열을 출력하세요".into(),
        Cause::RouteReversed => "명령어를 목표에서 시작점 쪽으로 거꾸로 출력합니다. 뒤집어서 출력하세요".into(),
        Cause::OneMoveOnly => "경로에서 명령어를 하나만 출력합니다. 지금까지의 경로 뒤에 명령어를 이어 붙여 전부 출력하세요".into(),
        Cause::NamesSwapped(a, b) => format!("{} {} 서로 바뀌었습니다. {} 출력한 자리에서 실제로는 {b}의 계산을 하고, 그 반대도 마찬가지입니다", and(a), subject(b), object(a)),
        Cause::RouteLacksEnd { is_first } => format!("모든 경로에서 {} 명령어가 빠집니다. 경로를 만들거나 출력하는 부분을 확인하세요", if *is_first { "첫" } else { "마지막" }),

        Cause::TooFewAnswers { asked, answered } => format!("테스트 케이스 {asked}개 중 {answered}개에만 답합니다. 케이스 개수를 읽고, 케이스마다 새로 탐색해 답을 출력하세요"),
        Cause::TooManyAnswers => "테스트 케이스 개수보다 답을 하나 더 출력합니다. 케이스를 도는 반복문의 범위를 확인하세요".into(),
        Cause::FirstAnswerRepeated => "모든 테스트 케이스에 첫 케이스의 답을 출력합니다. 입력을 읽고 답을 구하는 코드를 반복문 안에 넣으세요".into(),
        Cause::AnswersJoined => "답과 답 사이에 줄바꿈이 없습니다. 답마다 줄을 바꾸세요".into(),
        Cause::StateKept { query, after } => format!("앞 테스트 케이스의 값이 남아 있습니다. {} 따로 주면 맞는데 `{after}` 다음에 주면 틀립니다. 케이스마다 큐, 방문 배열, 경로를 초기화하세요", topic(&quoted(query))),

        Cause::FieldsSwapped(a, b) => format!("{} {} 서로 바뀌었습니다. 입력을 읽는 순서와 함수에 넘기는 순서를 확인하세요", and(a), subject(b)),
        Cause::FieldShifted { field, by } => format!("{field} 대신 {field} {} 1에 대한 답을 구합니다", if *by < 0 { "−" } else { "+" }),
        Cause::CountNotRead(field) => format!("첫 줄의 테스트 케이스 개수를 {} 읽습니다. 개수를 먼저 읽고 그만큼 케이스를 읽으세요", toward(field)),
        Cause::LimitTooTight(limit) => format!("{limit}의 경계가 1 어긋났습니다. 정확히 {limit}번 이동하는 경로도 되는데 안 된다고 판단합니다"),
        Cause::LimitTooLoose(limit) => format!("{limit}의 경계가 1 어긋났습니다. {limit} + 1번 이동하는 경로는 안 되는데 된다고 판단합니다"),
        Cause::LimitIgnored(limit) => format!("{limit} 제한이 적용되지 않습니다. {limit}번보다 많이 이동해야 할 때도 횟수를 출력합니다"),

        Cause::MissingMove(Gap { mv, from, to, span: Some(span) }) => format!("{}{mv} 이동이 빠졌거나 잘못되었습니다. {from} → {} 한 번에 가지 못합니다. 이 이동을 시도하는지, 계산식이 맞는지 확인하세요", at(*span), object(to)),
        Cause::MissingMove(Gap { mv, from, to, span: None }) => format!("{from} → {} 가는 {mv} 이동을 하지 않습니다. 이 이동의 계산식과 조건을 확인하세요", toward(to)),
        Cause::WrongMove { gap: Gap { mv, from, to, span }, gives, is_really } => {
            let other = is_really.as_ref().map_or(String::new(), |other| format!(". 이것은 {other}의 결과입니다"));
            format!("{}{mv} 이동의 계산이 틀렸습니다. {} {} 되어야 하는데 {} 됩니다{other}", span.map_or(String::new(), at), topic(from), subject(to), subject(gives))
        }
        Cause::ExtraMove { from, to, illegal: Some(mv) } => format!("규칙과 달리 {from}에서 {} 한 번에 갑니다. {from}에서는 {} 할 수 없으니 건너뛰세요", toward(to), object(mv)),
        Cause::ExtraMove { from, to, illegal: None } => format!("{from}에서 {} 한 번에 가는데, 규칙에는 그런 이동이 없습니다", toward(to)),
        Cause::MoveCost { mv, counted, due } => format!("{mv} 이동의 비용은 {due}인데 {} 셉니다", toward(counted)),
        Cause::Excluded { span, lowest, highest } => {
            let states = match (span.first, span.last) {
                (Some(first), Some(last)) if first == last => object(&first),
                (Some(first), _) => format!("{first} 이상의 수를"),
                (None, last) => format!("{} 이하의 수를", last.unwrap_or(*highest)),
            };
            format!("{lowest}부터 {highest}까지 모두 갈 수 있는데 {states} 탐색하지 않습니다. 범위 검사와 배열의 크기, 초깃값을 확인하세요")
        }
        Cause::DeadEnd(state) => format!("{state}에서는 아무 이동도 하지 않습니다. 이동하기 전에 검사하는 조건을 확인하세요"),
        Cause::BoundedBy { field, is_ceiling: true } => format!("{field}보다 큰 수는 탐색하지 않습니다. 최단 경로는 {} 지나쳤다가 되돌아올 수도 있으니 범위 전체를 탐색하세요", object(field)),
        Cause::BoundedBy { field, is_ceiling: false } => format!("{field}보다 작은 수는 탐색하지 않습니다. 최단 경로는 먼저 내려갔다가 올라갈 수도 있으니 범위 전체를 탐색하세요"),
        Cause::BoundIgnoresStart { start, goal } => format!("탐색 범위의 상한을 {goal}만 보고 정해서, {} {goal}보다 훨씬 크면 범위가 모자랍니다. 범위 전체를 탐색하세요", subject(start)),
        Cause::OnlyToward { mv, field } => format!("{field}에서 멀어지거나 {} 지나칠 때는 {mv} 이동을 하지 않습니다. 최단 경로에는 그런 이동이 필요할 수 있으니 모든 상태에서 모든 이동을 시도하세요", object(field)),
        Cause::IllegalMoveSkipsAll(mv) => format!("{} 할 수 없는 상태에서는 다른 이동도 하지 않습니다. {mv}만 건너뛰고 나머지는 시도하세요", object(mv)),
        Cause::IllegalMoveEndsSearch(mv) => format!("{} 할 수 없는 상태를 만나면 탐색을 끝냅니다. 그 이동만 건너뛰고 탐색을 계속하세요", object(mv)),
        Cause::CrashOnIllegalMove(mv) => format!("{mv}의 결과가 범위를 벗어나는 상태에서 런타임 에러가 납니다. 배열에 접근하기 전에 범위부터 검사하세요"),
        Cause::CrashAtState { state, highest } if state == highest => format!("탐색이 {highest}에 닿으면 런타임 에러가 납니다. 0부터 {highest}까지 담으려면 배열 크기가 {}이어야 하고, {highest}보다 큰 수는 배열에 접근하기 전에 걸러야 합니다", highest + 1),
        Cause::CrashAtState { state, highest } => format!("{highest}까지 다뤄야 하는데 탐색이 {state} 근처에 닿으면 런타임 에러가 납니다. 배열 크기와 범위 검사가 서로 맞는지 확인하세요"),

        Cause::OffBy { by, when } => {
            let when = when.map_or(String::new(), |when| format!("{} 때 ", condition(when)));
            format!("{when}답이 정답보다 {}만큼 {}. 시작점의 거리는 0입니다. 몇부터 세기 시작하는지, 어떤 값을 출력하는지 확인하세요", by.abs(), if *by > 0 { "큽니다" } else { "작습니다" })
        }
        Cause::Negative(when) => format!("{} 때 답이 음수로 나옵니다. 그 경우의 뺄셈 순서를 확인하세요", condition(*when)),
        Cause::CountedTwice => "답이 정답의 두 배입니다. 이동 한 번에 1을 한 번만 더하세요".into(),
        Cause::Capped(most) => format!("답이 {most}보다 커지지 않습니다. 이전 상태의 거리로 새 거리를 구하는 식과, 무한대 대신 쓴 초깃값을 확인하세요"),
        Cause::Wraps { bits } => format!("횟수를 {bits}비트 자료형에 담아서 경로가 길면 오버플로가 납니다. int처럼 더 큰 자료형을 쓰세요"),
        Cause::GivesUpAfter(0) => "이동할 필요가 없을 때만 목표를 찾습니다. 반복문이 실행되는지, 새 상태가 범위 검사와 방문 검사를 통과해 큐에 들어가는지 확인하세요".into(),
        Cause::GivesUpAfter(count) => format!("{count}번보다 많이 이동하는 경로는 찾지 못합니다. 새 상태를 큐에 넣는지, 탐색이 언제 끝나는지 확인하세요"),
        Cause::GivesUpWhen(when) => format!("{} 때는 경로가 없다고 판단합니다. 수가 작아지는 이동도 있어서 경로가 있을 수 있습니다", condition(*when)),
        Cause::CaseMishandled(when @ Condition::Equal(..)) => format!("이동할 필요가 없는 {} 때 틀립니다. 이동하기 전에 시작점이 목표인지 먼저 확인하세요", condition(*when)),
        Cause::CaseMishandled(when) => format!("{} 때마다 틀립니다. 그 경우를 처리하는 코드를 확인하세요", condition(*when)),
        Cause::Order(quirk) => order(*quirk).into(),
        Cause::NeverTwice(mv) => format!("{mv} 이동을 두 번 연속으로는 하지 않습니다. 최단 경로에는 연속된 이동이 필요할 수 있습니다"),
        Cause::NotQueued(mv) => format!("{mv} 이동으로 찾은 상태에서는 탐색을 이어 가지 않습니다. 그 상태도 큐에 넣으세요"),
        Cause::LooseGoal { field, is_above } => format!("{field}에 정확히 도착하지 않고 {field}보다 {} 수에 닿아도 멈춥니다. 목표인지는 ==로 비교하세요", if *is_above { "큰" } else { "작은" }),
        Cause::LongRoutes { right_up_to } => format!("이동이 {right_up_to}번 이하인 경로는 맞히지만 더 길면 틀립니다. 경로를 담는 변수나 버퍼, 큐의 크기, 깊이 제한처럼 경로와 함께 커져야 하는 것이 너무 작지 않은지 확인하세요"),
        Cause::NotShortest { states, got, fewest, has_free_moves } => {
            let advice = if *has_free_moves { "비용이 작은 상태부터 꺼내고, 더 빠른 방법을 찾으면 값을 갱신하세요" } else { "모든 상태에서 모든 이동을 시도하고, 먼저 넣은 상태부터 빠짐없이 꺼내야 합니다. 그리디나 배열을 한 번 훑는 방법으로는 부족합니다" };
            format!("더 짧은 경로를 놓칩니다. {} 가면 {fewest}인데 {} 구합니다. {advice}", toward(&trail(states)), toward(got))
        }
        Cause::FirstSight(mv) => format!("처음 만난 상태를 바로 확정합니다. {} 비용이 0이라서 더 빠른 방법이 나중에 나올 수 있습니다. 상태마다 최소 비용을 저장하고, 값이 줄어들면 큐에 다시 넣으세요", topic(mv)),

        Cause::LinesBroken { is_count } => format!("값은 맞지만 두 줄로 출력하지 않습니다. 첫째 줄에 시간을, 둘째 줄에 {}를 출력하세요", second_line(*is_count)),
        Cause::LinesSwapped { is_count } => format!("{}를 먼저 출력합니다. 시간이 먼저입니다", second_line(*is_count)),
        Cause::LineMissing { is_first: true, .. } => "첫째 줄의 시간을 출력하지 않습니다".into(),
        Cause::LineMissing { is_first: false, is_count } => format!("둘째 줄의 {}를 출력하지 않습니다", second_line(*is_count)),
        Cause::Miscounted(way) => miscount(*way),
        Cause::CountOff { is_low: true } => "시간은 맞지만 최단 경로 일부를 세지 못합니다. 이미 방문한 상태라도 같은 시간에 다시 도착하면 방법의 수에 더해야 합니다".into(),
        Cause::CountOff { is_low: false } => "시간은 맞지만 방법의 수를 너무 많이 셉니다. 최단 경로만, 한 번씩만 세세요".into(),
        Cause::Mislisted { kind, pattern } => whenever(*pattern) + mislisting(*kind),

        Cause::NeverEnds { query, hoards: true } => format!("입력이 `{query}`일 때도 끝나지 않고 메모리가 계속 늘어납니다. 방문 처리를 하는지, 큐에서 상태를 꺼내는지, 반복문이 언제 끝나는지 확인하세요"),
        Cause::NeverEnds { query, hoards: false } => format!("탐색할 것이 거의 없는 입력 `{query}`에서도 제한 시간 안에 끝나지 않습니다. 무한 루프가 없는지, 목표에서 멈추는지 확인하세요"),
        Cause::Revisits { query, states } => format!("같은 상태를 계속 다시 방문합니다. 볼 상태가 {states}개뿐인 `{query}`도 감당하지 못합니다. 큐에 넣을 때 방문 배열에 표시하고, 표시된 상태는 건너뛰세요"),
        Cause::Unbounded { query, states, lowest, highest } => format!("`{query}`에서 볼 상태는 {states}개뿐인데 훨씬 많이 탐색합니다. {lowest}부터 {highest}까지를 벗어난 수는 버리고, 모든 이동에서 방문 배열을 확인하세요"),
        Cause::SlowSteps { query, states } => format!("상태 하나를 처리하는 데 너무 오래 걸립니다. 상태가 {states}개인 `{query}`에서도 느립니다. 방문 여부는 리스트에서 찾지 말고 방문 배열이나 set으로 확인하고, deque 같은 진짜 큐를 쓰세요"),
        Cause::SlowOnLongRoutes { query, moves } => format!("{moves}번 이동하는 `{query}`처럼 경로가 길어지면 비용이 급격히 늘어납니다. 매번 경로를 복사하거나 재귀를 쓰지 말고, 상태마다 거리나 이전 상태 하나만 저장하세요"),

        Cause::Known { korean, .. } => (*korean).into(),
    }
}

/// `5000 이상에서 `, or nothing for all states.
fn at(span: Span) -> String {
    match (span.first, span.last) {
        (None, None) => String::new(),
        (Some(first), None) => format!("{first} 이상에서 "),
        (None, Some(last)) => format!("{last} 이하에서 "),
        (Some(first), Some(last)) if first == last => format!("{first}에서 "),
        (Some(first), Some(last)) => format!("{first} 이상 {last} 이하에서 "),
    }
}

fn order(quirk: Quirk) -> &'static str {
    match quirk {
        Quirk::Stack => {
            "깊이 우선(DFS)으로 탐색합니다. 가장 나중에 넣은 상태부터 꺼내면 처음 찾은 경로가 최단 경로가 아닙니다. 큐를 써서 앞에서부터 꺼내세요"
        }
        Quirk::CountsTaken => {
            "이동 횟수가 아니라 큐에서 꺼낸 상태의 개수를 셉니다. 상태마다 거리를 이전 상태의 거리 + 1로 저장하세요"
        }
        Quirk::CountsFound => {
            "이동 횟수가 아니라 발견한 상태의 개수를 셉니다. 상태마다 거리를 이전 상태의 거리 + 1로 저장하세요"
        }
        Quirk::FirstMoveOnly => {
            "각 상태에서 가능한 첫 번째 이동만 합니다. else나 break 없이 if를 따로 써서 모든 이동을 시도하세요"
        }
        Quirk::StopsAtIllegal => {
            "범위를 벗어나는 이동을 만나면 남은 이동까지 건너뜁니다. break 대신 continue로 그 이동만 건너뛰세요"
        }
        Quirk::StopsAtSeen => {
            "이미 방문한 상태를 만나면 남은 이동까지 건너뜁니다. break 대신 continue로 그 이동만 건너뛰세요"
        }
        Quirk::StartUnmarked => {
            "시작점을 방문 처리하지 않았거나 거리 0을 미방문으로 보아서, 시작점을 다시 방문합니다. 반복문에 들어가기 전에 시작점을 방문 배열에 표시하세요"
        }
        Quirk::Overwrites => {
            "큐에서 기다리는 상태의 거리를 덮어씁니다. 방문 처리는 큐에서 꺼낼 때가 아니라 넣을 때 하세요"
        }
    }
}

/// Both end in a vowel, so either takes 를.
fn second_line(is_count: bool) -> &'static str {
    if is_count { "방법의 수" } else { "경로" }
}

fn miscount(way: Miscount) -> String {
    match way {
        Miscount::AlwaysOne => "방법의 수가 항상 1입니다. 처음 만난 상태를 바로 확정하거나 처음 도착했을 때 탐색을 끝내면 이렇게 됩니다. 같은 시간에 다시 도착하면 방법의 수에 더하세요",
        Miscount::LastMoveOnly => "목표로 들어가는 마지막 이동만 셉니다. 중간 상태를 처음 만났을 때 확정해서 그곳을 지나는 다른 방법이 사라집니다. 모든 상태에서 방법의 수를 더해 가세요",
        Miscount::MovesMerged => "같은 곳에 도착하는 두 이동을 한 가지로 셉니다. 이동이 다르면 다른 방법이므로 둘 다 세세요",
        Miscount::AddsOne => "같은 상태에 다시 도착할 때 방법의 수에 1만 더합니다. 이전 상태의 방법의 수를 더해야 합니다",
        Miscount::NoneForNoMoves => "시작점이 목표일 때 방법의 수를 0으로 셉니다. 움직이지 않는 것도 한 가지 방법입니다",
        Miscount::OffBy(by) => return format!("방법의 수가 항상 정답보다 1만큼 {}. 몇부터 세기 시작하는지 확인하세요", if by > 0 { "큽니다" } else { "작습니다" }),
    }
    .into()
}

fn mislisting(kind: Mislisting) -> &'static str {
    match kind {
        Mislisting::Punctuated => {
            "경로에 다른 기호를 섞어 출력합니다. 수만 공백으로 구분해 출력하세요"
        }
        Mislisting::Backward => {
            "경로를 목표에서 시작점 쪽으로 거꾸로 출력합니다. 뒤집어서 출력하세요"
        }
        Mislisting::LacksStart => "경로에서 시작점이 빠집니다. 역추적이 어디서 멈추는지 확인하세요",
        Mislisting::LacksGoal => "경로에서 목표가 빠집니다. 역추적이 어디서 시작하는지 확인하세요",
        Mislisting::OneTooMany => {
            "경로의 한쪽 끝에 수를 하나 더 출력합니다. 역추적의 시작과 끝을 확인하세요"
        }
        Mislisting::BrokenLinks => {
            "시간은 맞지만 출력한 위치들이 최단 경로가 아닙니다. 이전 위치는 그 상태를 처음 찾았을 때 한 번만 저장하세요"
        }
    }
}
