//! A puzzle's own list of mistakes.

use puzzle_core::erased::{KnownMistake, KnownModel};
use puzzle_core::{Model, Odds};

use crate::problem::{Cause, CauseKind};
use crate::puzzle::diagnose::model::deviation::{Deviation, Effect};
use crate::puzzle::style::{Style, orders};
use crate::puzzle::world::World;
use crate::report::Finding;
use crate::text::text;

pub(in crate::puzzle::diagnose) fn known_cause(mistake: &KnownMistake) -> Cause {
    let words = text!("{}", mistake.description; "{}", mistake.korean);
    Cause::new(CauseKind::Rule, Finding::new(mistake.id, words))
}

pub(super) fn mistakes(world: &World) -> Vec<Deviation> {
    let mut deviations = Vec::new();
    for mistake in world.rules.mistakes() {
        let cause = known_cause(&mistake);
        let effects = mistake.models.into_iter().flat_map(|model| effects(world, model));
        deviations.extend(effects.map(|effect| Deviation::new(cause.clone(), effect)));
    }
    deviations
}

/// `Model` may grow. A variant that is missing here fails the lint.
#[deny(clippy::wildcard_enum_match_arm)]
fn effects(world: &World, model: KnownModel) -> Vec<Effect> {
    let model = match model {
        KnownModel::Rule(rule) => {
            return vec![Effect::Rule(Box::new(move |step| rule(step.trip, step.from, step.mv)))];
        }
        KnownModel::Other(model) => model,
    };
    vec![match model {
        Model::Excludes(state) => {
            Effect::Rule(Box::new(move |step| step.to.filter(|&to| to != state)))
        }
        Model::Misreads(change) => Effect::Misreads(change),
        Model::NeverTwice(mv) => {
            let orders = orders(world.moves().len()).into_iter();
            let style = |order| Style { never_twice: Some(mv), ..Style::textbook(order) };
            return orders.map(style).map(Effect::Styled).collect();
        }
        Model::StopsAt(symptom, stops) => {
            Effect::StopsAt(symptom, Box::new(move |trip, state, _| stops(trip, state)))
        }
        Model::Length(length) => Effect::Counts(Box::new(move |trip, found| {
            found.try_into().map_or(found, |found| length(trip, found).into())
        })),
        Model::Fails(symptom, odds) => Effect::Fails(
            symptom,
            Box::new(move |trip, fewest| fewest.map_or(Odds::Never, |it| odds(trip, it))),
        ),
        // The last two concern runs of several queries, and only lend them their words.
        Model::Rule(_) | Model::KeepsState | Model::JoinsAnswers => return Vec::new(),
        _ => unimplemented!("the judge cannot simulate this model"),
    }]
}

#[cfg(test)]
mod tests {
    use puzzle_escape::Escape;
    use puzzle_hide_seek::HideSeek;

    use crate::puzzle::testing::{
        Told, WITH_NO_SEARCH, WITH_QUEUE, buttons, commands, dslr, escape, letters, told,
    };

    /// `press` gets the number shown, and the worth of the leading digit of any number.
    fn with_b(press: fn(i64, fn(i64) -> i64) -> i64) -> Told {
        let unit = |y: i64| if y > 0 { 10_i64.pow(y.ilog10()) } else { 0 };
        told::<Escape, _>(WITH_QUEUE, |n| escape(n, |x| vec![buttons(x)[0], press(x, unit)]))
    }

    #[test]
    fn the_mistakes_of_escape() {
        with_b(|x, _| if buttons(x)[1] == 0 { -1 } else { buttons(x)[1] })
            .says(&[("b-to-zero-dropped", "gives 0 is dropped")]);
        with_b(|x, unit| 2 * x - unit(2 * x))
            .says(&[("b-overflow-judged-late", "after the digit is lowered")]);
        with_b(|x, unit| if x < 50_000 { 2 * x - unit(x) } else { -1 })
            .says(&[("b-digit-before-doubling", "before doubling")]);
        with_b(|x, unit| if x < 50_000 { 2 * (x - unit(x)) } else { -1 })
            .says(&[("b-steps-swapped", "doubles afterwards")]);
        with_b(|x, unit| if x < 50_000 { 2 * x - unit(2 * x - 1) } else { -1 })
            .says(&[("b-power-of-ten", "exactly 10, 100")]);
        with_b(|x, unit| if x < 50_000 { 2 * x % unit(2 * x).max(1) } else { -1 })
            .says(&[("b-removes-digit", "removes the leading digit")]);
    }

    #[test]
    fn the_mistakes_of_dslr() {
        let wraps = |x| {
            vec![commands(x)[0], if x <= 1 { 9999 } else { x - 1 }, commands(x)[2], commands(x)[3]]
        };
        dslr(|a, b| letters(a, b, wraps)).says(&[("s-wraps-at-one", "S wraps at 1")]);
        let unpadded = |x: i64| {
            let unit = 10_i64.pow(x.max(1).ilog10());
            vec![commands(x)[0], commands(x)[1], x % unit * 10 + x / unit, x % 10 * unit + x / 10]
        };
        dslr(|a, b| letters(a, b, unpadded))
            .says(&[("rotation-unpadded", "leaves out leading zeros")]);
    }

    #[test]
    fn the_mistake_of_hide_seek() {
        fn halving(n: i64, k: i64) -> i64 {
            match k {
                _ if k <= n || k == 1 => (n - k).abs(),
                _ if k % 2 == 0 => 1 + halving(n, k / 2),
                _ => 1 + halving(n, k - 1).min(halving(n, k + 1)),
            }
        }
        told::<HideSeek, _>(WITH_NO_SEARCH, |n| halving(n[0], n[1]).to_string()).says(&[
            ("no-search", "no breadth-first search"),
            ("always-halves", "it always halves"),
        ]);
    }
}
