//! Outputs that can be called neither right nor wrong. Such a case is not passed.

use std::io;

use super::Problem;
use super::verdict::Ruling;
use crate::report::{Finding, Obstacle};
use crate::text::{Text, quoted, text};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Doubt {
    /// The problem has several right answers, and no checker.
    NoChecker,
    /// A part of the problem has failed on this input, in this way.
    Flawed(Text),
    /// We have made the input, and it is none that the problem has.
    Invalid,
    /// There is no right output to hold it against.
    NoSolution,
}

impl Doubt {
    pub(crate) fn words(&self) -> Text {
        match self {
            Self::NoChecker => text!(
                "the problem has several right answers and no checker";
                "정답이 여러 개인 문제인데 checker가 없습니다"
            ),
            Self::NoSolution => text!(
                "the problem has no right solution; name one that you trust with --against FILE";
                "이 문제에는 정답 코드가 없습니다. 믿을 만한 코드를 --against 파일로 지정하세요"
            ),
            Self::Flawed(why) => why.clone(),
            Self::Invalid => text!("the input is not valid"; "올바른 입력이 아닙니다"),
        }
    }

    pub(crate) fn note(&self) -> Option<Finding> {
        let why = self.words();
        Some(Finding::note(match self {
            Self::Invalid => return None,
            Self::NoSolution => why,
            _ => text!(
                "{}, so no such input was held against the program", why.english;
                "{}. 그래서 그런 입력으로는 틀렸다고 보지 않았습니다", why.korean
            ),
        }))
    }
}

/// Fails if too little counts to accept a program on, though it has failed no case.
pub(super) fn ensure_a_pass_counts(problem: &dyn Problem, ruling: &Ruling) -> io::Result<()> {
    for (input, doubt) in &ruling.open {
        // A dispute is the folder's own flaw. With no checker, the program may well be wrong.
        if *doubt == Doubt::NoChecker || ruling.passed.is_empty() && *doubt != Doubt::NoSolution {
            let example = problem.spell(input).map(|it| format!(" ({})", quoted(&it)));
            let (example, why) = (example.unwrap_or_default(), doubt.words());
            let reason = text!(
                "the output differs from a right one on some input{example}, but may be right too, since {}", why.english;
                "정답과 다르게 출력하는 입력{example}이 있지만 틀렸는지는 알 수 없습니다. {}", why.korean
            );
            return Err(Obstacle::error(io::ErrorKind::InvalidData, reason));
        }
    }
    Ok(())
}
