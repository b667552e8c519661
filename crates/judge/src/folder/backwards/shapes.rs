//! The shapes of an input, and what each wants of a place.

use super::model::Model;
use super::plan::{Fill, Kind, Policy, Rule, Spots};

/// The ends of their ranges are tried for so many of the first numbers.
const FIRST_NUMBERS: usize = 4;
/// An end of a range meets so many choices of the other values.
const VARIANTS: u64 = 12;

/// A number counts the places that are read once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Random,
    Chain,
    High,
    Low,
    Sparse,
    Rising,
    Falling,
    /// Falling, but for its first value.
    Turned,
    Star,
    Smallest,
    /// This number high, and the others low.
    Most(usize),
    /// This number at an end of its range, and all else small and random.
    Least(usize),
    Top(usize),
}

impl Shape {
    /// The most telling first.
    pub(super) fn all() -> Vec<Self> {
        use Shape::{
            Chain, Falling, High, Least, Low, Most, Random, Rising, Smallest, Sparse, Star, Top,
            Turned,
        };
        let ends = [Most, Least, Top].into_iter().flat_map(|end| (0..FIRST_NUMBERS).map(end));
        [Random, Chain, High, Low, Sparse, Rising, Falling, Turned, Star, Smallest]
            .into_iter()
            .chain(ends)
            .collect()
    }

    pub(super) fn on_the_menu(self) -> crate::pipeline::Shape {
        let is_an_end = matches!(self, Self::Least(_) | Self::Top(_));
        crate::pipeline::Shape {
            name: format!("{self:?}").to_lowercase().replace('(', " ").replace(')', ""),
            variants: if is_an_end { VARIANTS } else { 1 },
            has_a_large_form: !is_an_end && self != Self::Smallest,
        }
    }

    /// The place that it is about: `Some(None)` if the input has too few numbers for that.
    #[allow(clippy::option_option)]
    pub(super) fn subject(self, model: &Model) -> Option<Option<usize>> {
        let (Self::Most(rank) | Self::Least(rank) | Self::Top(rank)) = self else { return None };
        let is_single = |at: &usize| {
            !(model.places[*at].is_repeated || model.has_tests && model.counts_tests(*at))
        };
        Some((0..model.places.len()).filter(is_single).nth(rank))
    }

    pub(super) fn wants(self, model: &Model, at: usize, seed: u64) -> Policy {
        let (place, of) = (&model.places[at], |fill| Policy::of(fill, Rule::Free));
        if let Some(like) = place.like.as_ref().and_then(|it| it.last()) {
            return Policy { like: Some(*like), ..Policy::default() };
        } else if place.last.kind == Kind::OpenLength {
            return of(Fill::Seen);
        } else if !place.is_repeated {
            return of(match (self, self.subject(model) == Some(Some(at))) {
                (Self::Least(_), true) | (Self::Most(_), false) | (Self::Smallest, _) => Fill::Low,
                (Self::Least(_) | Self::Top(_), false) if seed % VARIANTS != 0 => Fill::Random,
                (Self::Random, _) if place.is_no_size => Fill::Random,
                _ => Fill::High,
            });
        }
        match self {
            Self::Chain if model.starts_an_edge(at) => of(Fill::Counting),
            Self::Chain if place.ends_an_edge => of(Fill::Next),
            Self::Star if model.starts_an_edge(at) => of(Fill::Low),
            Self::Star if place.ends_an_edge => Policy { off_bottom: 1, ..of(Fill::Counting) },
            Self::Turned => Policy { is_turned: true, ..of(Fill::Falling) },
            Self::Sparse => Policy { spots: Spots::Scattered, scattered: 2, ..of(Fill::Low) },
            Self::High => of(Fill::High),
            Self::Low | Self::Smallest => of(Fill::Low),
            Self::Rising => of(Fill::Rising),
            Self::Falling => of(Fill::Falling),
            _ => of(Fill::Random),
        }
    }
}
