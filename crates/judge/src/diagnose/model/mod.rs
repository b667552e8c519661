//! Looks for a few changes to the right program that reproduce every answer.
//!
//! The changes, or *deviations*, are derived from the puzzle's declaration. They
//! compose as input → rule → search → output, and are fitted smallest query first.

mod catalog;
mod deviation;
mod fit;
mod known;
mod simulate;

pub(super) use catalog::Suspect;
pub(crate) use deviation::Deviation;
pub(super) use fit::{Fitter, Scope};
pub(super) use known::in_own_words;
pub(crate) use known::known_mistakes;
