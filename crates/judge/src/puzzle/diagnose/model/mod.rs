//! Looks for a few changes to the right program that reproduce every answer.
//!
//! The changes, or *deviations*, are derived from the puzzle's declaration. They
//! compose as input → rule → search → output, and are fitted smallest query first.

mod catalog;
mod deviation;
mod fit;
mod simulate;

pub(super) use catalog::known_cause;
pub(super) use fit::diagnose;
