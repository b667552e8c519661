//! Compile errors, crashes and warnings: one plain sentence, then the tool's own words.

use crate::finding::{Defect, Lint, Remark, SyntaxKind, Trap, Usual};
use crate::words::figures::{milliseconds, quoted};

pub(super) fn words(defect: &Defect) -> String {
    let (sentence, message) = match defect {
        Defect::Syntax { kind, message } => (syntax(*kind).into(), &**message),
        Defect::Crash { trap, message } => (crash(*trap), &**message),
        Defect::Lint { lint: kind, message } => (lint(*kind).into(), &**message),
        Defect::OlderStandard { standard, message } => (
            format!(
                "{standard}에서는 컴파일되지만 더 새로운 표준에서는 안 됩니다. 직접 지은 이름이 표준 라이브러리의 이름과 겹친 경우가 많으니 이름을 바꿔 보세요"
            ),
            &**message,
        ),
        Defect::ReadsFile(name) => (
            format!(
                "표준 입력이 아니라 {} 파일을 읽습니다. 이 줄을 지우거나 표준 입력을 읽도록 바꾸세요",
                quoted(name)
            ),
            "",
        ),
        Defect::WritesFile(name) => (
            format!(
                "표준 출력이 아니라 {} 파일에 씁니다. 이 줄을 지우거나 화면에 출력하도록 바꾸세요",
                quoted(name)
            ),
            "",
        ),
        Defect::Slow { per_query, usual: it } => (
            format!(
                "케이스 하나에 {} ms가 걸립니다. {}. 입력이 크면 시간 초과가 날 수 있습니다. 이동은 문자열 대신 산술 연산으로 계산하고, 경로 전체 대신 이전 상태만 저장하고, 큐에 넣을 때 방문 배열에 표시하고, 목표를 찾으면 바로 끝내세요",
                milliseconds(*per_query),
                usual(*it)
            ),
            "",
        ),
    };
    if message.is_empty() { sentence } else { format!("{sentence} ({})", quoted(message)) }
}

pub(super) fn remark(remark: Remark) -> String {
    match remark {
        Remark::NoSanitizerRuntime => "이 컴파일러에는 새니타이저 런타임이 없어 내장 검사만 했습니다. 잘못된 인덱스를 놓칠 수 있고, 줄 번호는 알 수 없습니다".into(),
        Remark::NoChecks => "이 컴파일러로는 새니타이저를 켤 수 없어 인덱스 검사를 하지 못했습니다".into(),
        Remark::UsualSpeed(it) => usual(it),
    }
}

fn usual(Usual { language, fastest, slowest, is_estimate }: Usual) -> String {
    let range = format!("{}~{} ms", milliseconds(fastest), milliseconds(slowest));
    if is_estimate {
        format!("맞은 {language} 코드는 워밍업 뒤 {range} 정도로 추정됩니다")
    } else {
        format!("맞은 {language} 코드는 보통 {range}가 걸립니다")
    }
}

fn syntax(kind: SyntaxKind) -> &'static str {
    match kind {
        SyntaxKind::NoMain => "main 함수가 없어서 프로그램을 시작할 수 없습니다",
        SyntaxKind::MissingFile => "이 줄에서 불러오는 헤더나 패키지가 없습니다",
        SyntaxKind::StrayCharacter => {
            "이 줄에 둥근 따옴표나 전각 공백처럼 코드에 쓸 수 없는 문자가 있습니다. 이 줄을 직접 다시 입력해 보세요"
        }
        SyntaxKind::Indentation => "이 줄의 들여쓰기가 앞뒤 줄과 맞지 않습니다",
        SyntaxKind::Brackets => "이 줄이나 그 위에 짝이 맞지 않는 괄호나 따옴표가 있습니다",
        SyntaxKind::Punctuation => {
            "이 줄이나 바로 윗줄 끝에 세미콜론, 콜론, 쉼표 중 하나가 빠졌습니다"
        }
        SyntaxKind::UnknownName => {
            "이 줄에 선언되지 않은 이름이 있습니다. 철자와 선언, include나 import를 확인하세요"
        }
        SyntaxKind::NameTaken => {
            "이 줄의 이름을 코드의 다른 곳이나 라이브러리에서 이미 쓰고 있습니다. 이름을 바꾸세요"
        }
        SyntaxKind::Types => "이 줄에 쓴 값의 자료형이나 개수가 맞지 않습니다",
        SyntaxKind::Other => "컴파일러가 이 줄을 이해하지 못합니다",
    }
}

fn crash(trap: Trap) -> String {
    match trap {
        Trap::Index => "인덱스가 배열의 범위를 벗어났습니다. 배열 크기를 확인하고, 배열에 접근하기 전에 범위부터 검사하세요",
        Trap::EmptyContainer => "비어 있는 큐나 리스트에서 값을 꺼냅니다. 비었는지 먼저 확인하세요",
        Trap::MissingKey => "저장한 적 없는 키를 찾습니다",
        Trap::Recursion => "재귀가 너무 깊거나 끝나지 않습니다. 종료 조건을 확인하거나 큐를 쓰세요",
        Trap::NoValue => "없는 값(None, null, undefined)을 씁니다",
        Trap::DividesByZero => "0으로 나눕니다",
        Trap::Overflow => "수가 자료형의 범위를 넘습니다(오버플로)",
        Trap::MissingReturn => "이 함수가 값을 반환하지 않고 끝납니다. return을 넣거나 void 함수로 바꾸세요",
        Trap::UnknownName => "아직 값이 없는 이름을 씁니다. 철자와 값을 넣는 위치를 확인하세요",
        Trap::Types => "자료형이 맞지 않습니다. 문자열을 수처럼 쓰지 않았는지 확인하세요",
        Trap::Conversion => "문자열이나 값의 형식이 코드가 기대하는 것과 다릅니다. 입력을 읽는 줄이라면 반례와 비교해 보세요",
        Trap::InputEnded => "입력이 끝났는데 더 읽으려고 합니다. 읽는 코드를 반례와 비교해 보세요",
        Trap::MissingFile => "없는 파일을 엽니다. 표준 입력에서 읽으세요",
        Trap::MissingModule => "설치되지 않은 모듈을 불러옵니다",
        Trap::Memory => "쓸 수 있는 것보다 많은 메모리를 요청합니다",
        Trap::BadAddress => "접근하면 안 되는 메모리를 건드립니다. 대개 인덱스가 배열을 크게 벗어난 경우입니다",
        Trap::Undefined => "배열 밖 접근 같은 정의되지 않은 동작(UB)을 합니다",
        Trap::ExitCode(code) => return format!("종료 코드가 {code}입니다. 0이 아니면 런타임 에러이므로 `return 0`이나 `exit(0)`으로 끝내세요"),
        Trap::Other => "오류가 나서 멈춥니다",
    }
    .into()
}

fn lint(lint: Lint) -> &'static str {
    match lint {
        Lint::MissingReturn => {
            "여기서 끝나는 함수가 값을 반환하지 않을 수 있고, 그러면 런타임 에러가 날 수 있습니다. return을 넣거나 void 함수로 바꾸세요"
        }
        Lint::Uninitialized => "초기화하지 않은 변수를 씁니다",
        Lint::NoEffect => {
            "이 줄에 아무 효과가 없는 식이 있습니다. =를 쓸 자리에 ==를 쓰지 않았나요?"
        }
        Lint::AssignmentAsCondition => "조건식에서 =로 대입하고 있습니다. ==를 쓰려던 것 아닌가요?",
        Lint::EmptyBody => "if나 else 바로 뒤에 세미콜론이 있어서 다음 문장이 항상 실행됩니다",
        Lint::Format => "scanf나 printf의 서식 지정자가 인자와 맞지 않습니다",
        Lint::Constant => "이 줄의 상수가 함께 쓰는 자료형이나 연산에 맞지 않습니다",
        Lint::Memset => {
            "memset에 준 크기가 잘못되었습니다. 바이트 단위이므로 sizeof(배열)을 쓰세요"
        }
    }
}
