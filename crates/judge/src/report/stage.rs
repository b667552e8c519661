//! What the judge is doing.

use std::fmt;

use puzzle_core::Lang;

/// What the judge is doing. It displays as an English word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Compiling the source.
    Building,
    /// Running the cases.
    Judging,
    /// Looking for a smaller failure.
    Shrinking,
    /// Running a failure again.
    Confirming,
    /// Looking for the cause.
    Diagnosing,
    /// Looking for what the answers do not show.
    Inspecting,
    /// Making a problem's cases.
    Preparing,
    /// Building a program of a problem's folder: what it is, in English and in Korean.
    Awaiting(&'static str, &'static str),
    /// Trying edits. Its progress is in seconds.
    Fixing,
    /// Judging an edited program.
    Proving,
}

impl Stage {
    /// The word in `lang`.
    pub fn words(self, lang: Lang) -> String {
        let (english, korean) = match self {
            Self::Building => ("building", "컴파일 중"),
            Self::Judging => ("judging", "채점 중"),
            Self::Shrinking => ("shrinking", "반례 줄이는 중"),
            Self::Confirming => ("confirming", "다시 확인 중"),
            Self::Diagnosing => ("diagnosing", "원인 찾는 중"),
            Self::Inspecting => ("inspecting", "점검 중"),
            Self::Preparing => ("making cases", "테스트 만드는 중"),
            Self::Awaiting(english, korean) => {
                return lang.pick(format!("building {english}"), format!("{korean} 컴파일 중"));
            }
            Self::Fixing => ("trying edits", "고쳐 보는 중"),
            Self::Proving => ("judging an edit", "고친 코드 채점"),
        };
        lang.pick(english, korean).into()
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.words(Lang::English))
    }
}
