//! What the judge has to say about a program beyond its verdict, as data.

mod cause;
mod condition;
mod defect;

pub(crate) use cause::{Cause, Gap, Miscount, Mislisting, Printed, Quirk, Span};
pub(crate) use condition::{Condition, Observation, Pattern, Symptom};
pub(crate) use defect::{Defect, Lint, Remark, SyntaxKind, Trap, Usual};

/// A mistake, a warning, an observation or a note. It displays as English, and may
/// quote the program: escape it for display.
#[derive(Clone, Debug)]
pub struct Finding {
    pub(crate) subject: Subject,
    pub(crate) place: Option<Place>,
    /// A query that shows it, as it is typed.
    pub(crate) example: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Subject {
    /// Worked out from the program's answers.
    Cause(Cause),
    /// Shown by its source, its compiler or its runtime.
    Defect(Defect),
    Observation(Observation),
    Remark(Remark),
}

/// A line of the learner's file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The name of the file, without its folder.
    pub file: String,
    /// The number of the line, from 1.
    pub line: u32,
    /// The line itself. It is not escaped.
    pub text: String,
}

impl Finding {
    pub(crate) fn new(subject: Subject) -> Self {
        Self { subject, place: None, example: None }
    }

    pub(crate) fn at(self, place: Option<Place>) -> Self {
        Self { place, ..self }
    }

    pub(crate) fn shown_by(self, query: Option<&crate::query::Query>) -> Self {
        Self { example: query.map(ToString::to_string), ..self }
    }

    /// Whether it is an observation that says where the program fails.
    pub(crate) fn has_pattern(&self) -> bool {
        matches!(self.subject, Subject::Observation(Observation::Queries { pattern: Some(_), .. }))
    }

    /// What kind of finding it is, such as `missing-move`. The words may change
    /// between releases and languages, but this does not.
    pub fn id(&self) -> &'static str {
        match &self.subject {
            Subject::Cause(cause) => cause.id(),
            Subject::Defect(defect) => defect.id(),
            Subject::Observation(_) => "observation",
            Subject::Remark(_) => "note",
        }
    }

    /// Where it is in the source, if that is known.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }
}

impl From<Cause> for Finding {
    fn from(cause: Cause) -> Self {
        Self::new(Subject::Cause(cause))
    }
}

impl From<Defect> for Finding {
    fn from(defect: Defect) -> Self {
        Self::new(Subject::Defect(defect))
    }
}
