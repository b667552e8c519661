//! The Korean for each fault of the input.

use super::fault::{COUNT, InputFault, NumberFlaw, Quantity};
use crate::Field;

pub(super) fn words(fault: &InputFault) -> String {
    match fault {
        InputFault::Empty(fields) => {
            let ranges: Vec<_> = fields.iter().map(range).collect();
            format!("입력에 수가 하나도 없습니다. 필요한 값: {}", ranges.join(", "))
        }
        InputFault::Binary(byte) => {
            format!("텍스트 파일이 아닙니다(바이트 {byte:#04x}). 일반 텍스트나 CSV로 저장하세요")
        }
        InputFault::BadNumber { text, field, flaw } => {
            let is_heading = *flaw == NumberFlaw::PerhapsHeading;
            let advice = if is_heading { ". 제목 줄이라면 지우세요" } else { "" };
            format!("{text:?}: {}. {}{advice}", flaw_words(*flaw), requirement(field))
        }
        InputFault::Missing(field) => {
            format!("{} 값이 빠졌습니다. {}", name(field), requirement(field))
        }
        InputFault::Extra { text, after, began_on } => {
            let advice = match began_on {
                Some(line) => &format!("{line}번째 줄에 빠진 수가 있지 않나요?"),
                None if *after == COUNT => "첫 줄에는 테스트 케이스 개수만 적으세요",
                None => "테스트 케이스마다 새 줄에 적으세요",
            };
            format!("{} 뒤에 필요 없는 내용이 있습니다: {text:?}. {advice}", range(after))
        }
        InputFault::ColumnOrder(fields) => {
            let names: Vec<_> = fields.iter().map(name).collect();
            format!("열은 {} 순서여야 합니다", names.join(", "))
        }
        InputFault::WrongCount { stated, found } => {
            format!("테스트 케이스가 {stated}개라고 적혀 있는데 실제로는 {found}개입니다")
        }
        InputFault::Conflict(reason) => format!("함께 쓸 수 없는 값입니다({reason})"),
        InputFault::UnderOutputHeading(heading) => format!(
            "입력처럼 보이지만 {heading}번째 줄의 예제 출력 제목 아래에 있습니다. \
             {heading}번째 줄과 그 아래의 답을 지우세요"
        ),
        InputFault::TooMany(most, quantity) => {
            let limit = match quantity {
                Quantity::Mebibytes => format!("전체 크기는 {most} MiB"),
                Quantity::LineBytes => format!("한 줄은 {most}바이트"),
                Quantity::Queries => format!("테스트 케이스는 {most}개"),
                Quantity::Titles => format!("제목은 {most}줄"),
                Quantity::SampleLines => format!("예제의 제목과 출력은 {most}줄"),
                Quantity::BlankLines => format!("연속된 빈 줄은 {most}줄"),
            };
            format!("입력이 너무 큽니다. {limit}까지만 됩니다")
        }
    }
}

fn flaw_words(flaw: NumberFlaw) -> &'static str {
    match flaw {
        NumberFlaw::NotANumber | NumberFlaw::PerhapsHeading => "수가 아닙니다",
        NumberFlaw::Negative => "음수입니다",
        NumberFlaw::Decimal => "소수점이 있습니다",
        NumberFlaw::AmbiguousComma => {
            "수 하나인지 둘인지 알 수 없습니다. 하나라면 쉼표를 빼고, 둘이라면 공백으로 띄우세요"
        }
        NumberFlaw::StrayComma => "다른 구분자를 쓰는 줄에 천 단위 구분이 아닌 쉼표가 있습니다",
        NumberFlaw::OutOfRange => "범위를 벗어났습니다",
    }
}

fn name(field: &Field) -> &'static str {
    if *field == COUNT { "테스트 케이스 개수" } else { field.name }
}

fn range(field: &Field) -> String {
    format!("{}({}~{})", name(field), field.min, field.max)
}

fn requirement(field: &Field) -> String {
    format!("{} 자리에는 {} 이상 {} 이하의 정수가 와야 합니다", name(field), field.min, field.max)
}
