//! What is said once, below a table, and counts against no member.

use std::collections::BTreeMap;
use std::path::Path;

use judge::Report;

use crate::output::{printable, shell_word};
use crate::text::{counted, tr};

#[derive(Default)]
pub(super) struct Asides {
    /// Each problem that cannot be judged, why, and its sources.
    unjudged: Vec<(String, String, Vec<String>)>,
    /// By the letter that stands before the number in their names.
    lettered: BTreeMap<char, Lettered>,
}

#[derive(Default)]
struct Lettered {
    /// Those that fail every sample.
    doubted: Vec<String>,
    has_a_right_one: bool,
}

/// The `C` of `C20221_name.py`, which may be the mark of another site.
pub(super) fn letter(source: &str) -> Option<char> {
    let mut letters = Path::new(source).file_name()?.to_str()?.chars();
    let first = letters.next().filter(char::is_ascii_alphabetic)?;
    letters.next()?.is_ascii_digit().then_some(first)
}

impl Asides {
    pub(super) fn add_unjudged(&mut self, problem: &str, why: String, source: &str) {
        match self.unjudged.last_mut().filter(|(last, ..)| last == problem) {
            Some((.., sources)) => sources.push(source.into()),
            None => self.unjudged.push((problem.into(), why, vec![source.into()])),
        }
    }

    pub(super) fn add_judged(&mut self, source: &str, report: &Report) {
        let Some(letter) = letter(source) else { return };
        let lettered = self.lettered.entry(letter).or_default();
        if report.observations.iter().any(judge::Finding::doubts_the_problem) {
            lettered.doubted.push(source.into());
        }
        lettered.has_a_right_one |= report.verdict == judge::Verdict::Accepted;
    }

    pub(super) fn unjudged_sources(&self) -> impl Iterator<Item = &String> {
        self.unjudged.iter().flat_map(|(.., sources)| sources)
    }

    /// They are safe to print.
    pub(super) fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        for (problem, why, sources) in &self.unjudged {
            let (count, first) = (counted(sources.len(), "source", "개"), &sources[0]);
            sentences.push(tr!(
                "left out {count}, such as `{first}`, and held against no one. {problem}: {why}",
                "`{first}` 등 소스 {count}는 누구의 결과에도 넣지 않았습니다. {problem}: {why}",
            ));
        }
        for (letter, Lettered { doubted, has_a_right_one }) in &self.lettered {
            let Some(first) = doubted.first() else { continue };
            // The pattern must not take out what is for this judge after all.
            let patterns =
                if *has_a_right_one { doubted.clone() } else { vec![format!("{letter}[0-9]*")] };
            let options: Vec<_> =
                patterns.iter().map(|it| format!("--exclude {}", shell_word(it))).collect();
            let (count, options) = (counted(doubted.len(), "source", "개"), options.join(" "));
            sentences.push(tr!(
                "{count} with {letter} before the number, such as `{first}`, failed every sample, and may be for another site. To leave such files out, add `{options}`",
                "`{first}` 등 번호 앞에 {letter} 글자가 붙은 소스 {count}는 예제를 모두 틀립니다. 다른 사이트의 문제일 수 있습니다. 이런 파일을 빼려면 `{options}` 옵션을 붙이세요",
            ));
        }
        sentences.into_iter().map(printable).collect()
    }
}
