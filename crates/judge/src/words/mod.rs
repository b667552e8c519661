//! The words for everything that the judge finds. No other module writes a sentence
//! about a program, and nothing reads one back.
//!
//! `en` and `ko` have the same files, and match on every variant. So a new finding
//! does not compile until it has words in both.

mod en;
mod figures;
mod ko;

use puzzle_core::Lang;

use crate::{Ending, Failure, Fault, Finding, Obstacle, Stage};
pub(crate) use en::cases::case;
pub(crate) use en::runs::stopped_build;
pub(crate) use figures::trail;

impl Finding {
    /// What it says, in `lang`. It may quote the program: escape it for display.
    pub fn words(&self, lang: Lang) -> String {
        lang.pick(self.to_string(), ko::findings::words(self))
    }
}

impl Failure {
    /// Where its input came from, in `lang`.
    pub fn origin(&self, lang: Lang) -> String {
        lang.pick(self.case.clone(), ko::cases::case(&self.purpose, self.shrunk))
    }
}

impl Fault {
    /// The sentence in `lang`.
    pub fn words(&self, lang: Lang) -> String {
        lang.pick(self.to_string(), ko::runs::fault(self))
    }
}

impl Ending {
    /// The phrase in `lang`.
    pub fn words(&self, lang: Lang) -> String {
        lang.pick(self.to_string(), ko::runs::ending(self))
    }
}

impl Stage {
    /// The word in `lang`.
    pub fn words(self, lang: Lang) -> String {
        lang.pick(self.to_string(), ko::runs::stage(self).into())
    }
}

impl Obstacle {
    /// The sentence in `lang`, without its [`source`](std::error::Error::source).
    pub fn words(&self, lang: Lang) -> String {
        lang.pick(en::obstacles::words(&self.0), ko::obstacles::words(&self.0))
    }
}
