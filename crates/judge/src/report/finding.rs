//! What the judge has to say about a program beyond its verdict.

use std::fmt;

use puzzle_core::Lang;

use crate::text::{Text, quoted, text};

/// A mistake, a warning, an observation or a note. It displays as English, and may
/// quote the program: escape it for display.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub(crate) id: Id,
    /// What is so, as one sentence without its full stop.
    claim: Text,
    /// What to do about it.
    pub(crate) advice: Option<Text>,
    /// The words of a compiler or a runtime.
    message: String,
    pub(crate) place: Option<Place>,
    /// An input that shows it, as it is typed.
    pub(crate) example: Option<String>,
}

/// What kind of finding it is. A kind on which the judge acts has a variant of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Id {
    Recursion,
    ExitCode,
    EmptyContainer,
    MissingKey,
    OldCompiler,
    OtherProblem,
    Plain(&'static str),
}

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Self {
        Self::Plain(name)
    }
}

/// A line of the learner's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The path of the file, as the user gave it.
    pub file: String,
    /// The number of the line, from 1.
    pub line: u32,
    /// The line itself. It is not escaped.
    pub text: String,
}

impl Finding {
    pub(crate) fn new(id: impl Into<Id>, claim: Text) -> Self {
        Self {
            id: id.into(),
            claim,
            advice: None,
            message: String::new(),
            place: None,
            example: None,
        }
    }

    /// About the judging, or about something that is no mistake.
    pub(crate) fn note(claim: Text) -> Self {
        Self::new("note", claim)
    }

    /// For an output that is right but for where its lines end.
    pub(crate) fn other_layout() -> Self {
        Self::note(text!(
            "the output is divided into lines in another way than the problem asks. That passes, since the original judge took a space and a line break as the same";
            "출력의 줄 나눔이 문제에서 요구한 것과 다릅니다. 원래 채점 사이트도 공백과 줄바꿈을 같게 보았으므로 정답으로 처리합니다"
        ))
    }

    pub(crate) fn advising(self, advice: Text) -> Self {
        Self { advice: Some(advice), ..self }
    }

    pub(crate) fn quoting(self, message: &str) -> Self {
        Self { message: message.into(), ..self }
    }

    pub(crate) fn at(self, place: Option<Place>) -> Self {
        Self { place, ..self }
    }

    pub(crate) fn shown_by(self, example: Option<String>) -> Self {
        Self { example, ..self }
    }

    /// What kind of finding it is, such as `missing-move`. The words may change
    /// between releases and languages, but this does not.
    pub fn id(&self) -> &'static str {
        match self.id {
            Id::Recursion => "deep-recursion",
            Id::ExitCode => "exit-code",
            Id::EmptyContainer => "empty-container",
            Id::MissingKey => "missing-key",
            Id::OldCompiler => "old-compiler",
            Id::OtherProblem => "other-problem",
            Id::Plain(name) => name,
        }
    }

    /// Whether it says that the source may be for another problem.
    pub fn doubts_the_problem(&self) -> bool {
        self.id == Id::OtherProblem
    }

    /// Where it is in the source, if that is known.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    /// What it says, in `lang`. It may quote the program: escape it for display.
    pub fn words(&self, lang: Lang) -> String {
        let mut words = self.claim.pick(lang);
        if let Some(advice) = &self.advice {
            words = format!("{words}. {}", advice.pick(lang));
        }
        words += &self.quotation();
        if let Some(input) = &self.example {
            words +=
                &text!(" (to see it, try `{input}`)"; " (확인해 볼 입력: `{input}`)").pick(lang);
        }
        words
    }

    /// The same without advice or example, for a row of a table.
    pub fn headline(&self, lang: Lang) -> String {
        let quotation = if self.advice.is_some() { String::new() } else { self.quotation() };
        self.claim.pick(lang) + &quotation
    }

    fn quotation(&self) -> String {
        if self.message.is_empty() {
            String::new()
        } else {
            format!(" ({})", quoted(&self.message))
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Lang::English))
    }
}
