//! Outputs that can be called neither right nor wrong. Such a case is not passed.

use std::io;
use std::path::PathBuf;

use super::Problem;
use super::verdict::Ruling;
use crate::report::{Finding, Obstacle};
use crate::text::{Text, quoted, text};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Doubt {
    /// The problem has several right answers, and no checker.
    NoChecker,
    /// This right solution disagrees with another, and the output is that of neither.
    Disputed(PathBuf),
    /// The input was made from the limits, and this right solution does not do well on it.
    Unsound(PathBuf),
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
            Self::Unsound(solution) => text!(
                "{}: it is slow, or goes wrong, on an input that was made from the problem's limits", solution.display();
                "{}: 문제의 제한에서 만든 입력에서 느리거나 오류가 납니다", solution.display()
            ),
            Self::Disputed(solution) => text!(
                "{}: it disagrees with another right solution", solution.display();
                "{}: 다른 정답 코드와 답이 다릅니다", solution.display()
            ),
        }
    }

    pub(crate) fn note(&self) -> Finding {
        let why = self.words();
        Finding::note(match self {
            Self::NoSolution => why,
            _ => text!(
                "{}, so no such input was held against the program", why.english;
                "{}. 그래서 그런 입력으로는 틀렸다고 보지 않았습니다", why.korean
            ),
        })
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
