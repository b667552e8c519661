//! A kind of message from a tool, with all that the judge says about it.

use crate::report::{Finding, Id};
use crate::text::Text;

pub(super) struct Kind {
    pub(super) id: Id,
    /// A message that holds any of these is of this kind.
    pub(super) signs: &'static [&'static str],
    /// What the message means, in English and in Korean. It says no more than the tool did.
    pub(super) claim: [&'static str; 2],
    pub(super) advice: Option<[&'static str; 2]>,
}

impl Kind {
    /// The first of `kinds` that `message` is of.
    pub(super) fn of(message: &str, kinds: &'static [Self]) -> Option<&'static Self> {
        kinds.iter().find(|kind| kind.signs.iter().any(|sign| message.contains(sign)))
    }

    pub(super) fn finding(&self, message: &str) -> Finding {
        let text =
            |[english, korean]: [&str; 2]| Text { english: english.into(), korean: korean.into() };
        let mut finding = Finding::new(self.id, text(self.claim)).quoting(message);
        finding.advice = self.advice.map(text);
        finding
    }
}
