//! What a problem gives with no program to judge: its cases, and a check of an output.

use std::io;

use super::{Check, Doubt, Problem, Trial, first_trials};
use crate::report::{Finding, Mismatch, Obstacle, Pair};
use crate::text::text;

/// Every case that could be held against a program.
pub(crate) fn pairs(problem: &dyn Problem) -> io::Result<Vec<Pair>> {
    let mut pairs = Vec::new();
    for Trial { purpose, input, .. } in first_trials(problem, usize::MAX, None)? {
        if problem.doubt(&input)?.is_none() {
            pairs.push(Pair {
                purpose,
                input: input.to_string(),
                output: problem.right_output(&input),
            });
        }
    }
    Ok(pairs)
}

/// `answer` is used only if the problem has no right output of its own for `input`.
pub(crate) fn check_saved(
    problem: &dyn Problem,
    input: &str,
    output: &str,
    answer: Option<&str>,
) -> io::Result<Result<Option<Finding>, Mismatch>> {
    let input = problem.own_input(input)?;
    let check = match (problem.check(&input, output)?, answer) {
        (Check::Open(Doubt::NoSolution), Some(answer)) => {
            problem.check_against(&input, answer, output)?
        }
        (check, _) => check,
    };
    match check {
        Check::Right(note) => Ok(Ok(note)),
        Check::Wrong(mismatch) => Ok(Err(mismatch)),
        Check::Open(doubt) => {
            let why = doubt.words();
            let reason = text!("the output cannot be checked, since {}", why.english; "출력을 검사할 수 없습니다. {}", why.korean);
            Err(Obstacle::error(io::ErrorKind::InvalidData, reason))
        }
    }
}
