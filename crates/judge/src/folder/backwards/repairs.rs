//! The changes that are tried on a plan that the validator has refused.

use std::collections::BTreeMap;

use course::Dice;

use super::model::Model;
use super::plan::{Fill, Policy, Rule, Spot, Spots};

/// The policy of each place that departs from the shape.
pub(super) type Repairs = BTreeMap<usize, Policy>;

const FILLS: [Fill; 9] = [
    Fill::Random,
    Fill::High,
    Fill::Low,
    Fill::Rising,
    Fill::Falling,
    Fill::Counting,
    Fill::Next,
    Fill::Mirrored,
    Fill::Seen,
];
const RULES: [Rule; 7] = [
    Rule::Free,
    Rule::Unique,
    Rule::Differs,
    Rule::Above,
    Rule::Below,
    Rule::NewPair,
    Rule::NewEdge,
];

/// For the two ends of an edge: no loops, no double edges, a ring with chords, a tree, ends in
/// order, the same with room for many edges from each start, and all different.
fn pairs() -> [[Policy; 2]; 7] {
    let (any, counting) =
        (|rule| Policy::of(Fill::Random, rule), Policy::of(Fill::Counting, Rule::Free));
    [
        [any(Rule::Free), any(Rule::Differs)],
        [any(Rule::Free), any(Rule::NewEdge)],
        [counting, Policy::of(Fill::Next, Rule::NewEdge)],
        [Policy { off_bottom: 1, ..counting }, any(Rule::Below)],
        [Policy { off_top: 1, ..any(Rule::Free) }, any(Rule::Above)],
        [Policy { unused: 0.5, ..any(Rule::Free) }, any(Rule::Above)],
        [counting, any(Rule::NewPair)],
    ]
}

/// The places of the last attempt, the last one read first.
fn lately_read(model: &Model) -> Vec<usize> {
    let mut read: Vec<_> =
        (0..model.places.len()).filter(|&at| model.places[at].last.count > 0).collect();
    read.sort_by_key(|&at| -model.places[at].last.step);
    read
}

/// `repairs` with each of the changes that validators call for most often.
pub(super) fn likely(
    model: &Model,
    repairs: &Repairs,
    wanted: impl Fn(usize) -> Policy,
) -> Vec<Repairs> {
    let with = |changes: &[(usize, Policy)]| {
        repairs.clone().into_iter().chain(changes.iter().copied()).collect()
    };
    let mut all = Vec::new();
    for at in lately_read(model) {
        let (place, own) =
            (&model.places[at], repairs.get(&at).copied().unwrap_or_else(|| wanted(at)));
        if model.has_a_partner(at) {
            all.extend(pairs().map(|[first, second]| with(&[(at - 1, first), (at, second)])));
        } else if place.is_a_length() {
            let numbers = (0..at)
                .rev()
                .map(|it| &model.places[it])
                .filter(|it| !it.is_a_length() && !it.is_repeated);
            all.extend(
                numbers.take(2).map(|it| with(&[(at, Policy { like: Some(it.last.key), ..own })])),
            );
        } else if place.is_repeated && !model.starts_an_edge(at) {
            all.push(with(&[(at, Policy { rule: Rule::Unique, ..own })]));
        }
    }
    all
}

/// Changes the policy of one place, the likelier the later it was read.
pub(super) fn change(
    model: &Model,
    repairs: &mut Repairs,
    wanted: impl Fn(usize) -> Policy,
    dice: &mut Dice,
) {
    let read = lately_read(model);
    let rank = std::iter::repeat_with(|| dice.one_in(2)).take_while(|it| *it).count();
    let Some(&at) = read.get(rank % read.len().max(1)) else { return };
    let (place, fill) = (&model.places[at], wanted(at).fill);
    let mut policy = repairs.get(&at).copied().unwrap_or_else(|| wanted(at));
    if place.is_a_length() && dice.one_in(2) {
        let other = dice.pick(&read);
        policy =
            Policy::of(dice.pick(&[Fill::Seen, Fill::Seen, Fill::High, Fill::Random]), Rule::Free);
        policy.like = (other < at && !model.places[other].is_a_length())
            .then(|| model.places[other].last.key);
    } else if !place.is_repeated {
        let fill_too = if dice.one_in(4) { dice.pick(&FILLS) } else { fill };
        policy = Policy::of(fill_too, if dice.one_in(4) { dice.pick(&RULES) } else { Rule::Free });
        *if fill == Fill::Low { &mut policy.off_bottom } else { &mut policy.off_top } =
            dice.below(4) as u64;
        policy.unused = if dice.one_in(2) { 0.15 + dice.below(8) as f64 / 10.0 } else { 0.0 };
    } else if at > 0 && model.places[at - 1].is_repeated && dice.one_in(4) {
        let [first, second] = dice.pick(&pairs());
        repairs.insert(at - 1, first);
        policy = second;
    } else {
        change_a_list(&mut policy, dice);
    }
    repairs.insert(at, policy);
}

fn change_a_list(policy: &mut Policy, dice: &mut Dice) {
    match dice.below(5) {
        0 => policy.fill = dice.pick(&FILLS),
        1 => policy.rule = dice.pick(&RULES),
        2 => {
            (policy.off_bottom, policy.off_top) = (dice.one_in(2).into(), dice.one_in(2).into());
            policy.unused =
                if dice.one_in(3) { 1.0 - 1.0 / f64::from(2 << dice.below(12)) } else { 0.0 };
        }
        _ => {
            if dice.one_in(2) {
                let fills =
                    [Fill::Low, Fill::Low, Fill::Low, Fill::Random, Fill::High, Fill::Mirrored];
                *policy = Policy::of(dice.pick(&fills), Rule::Free);
            }
            let spots =
                [Spots::Nowhere, Spots::Scattered, Spots::Diagonal, Spots::Frame, Spots::BothEnds];
            policy.spots = if dice.one_in(2) { Spots::Scattered } else { dice.pick(&spots) };
            policy.spot = dice.pick(&[Spot::Lowest, Spot::Highest, Spot::Various]);
            let most = 2 << dice.below(6);
            (policy.scattered, policy.off_bottom) =
                (1 + dice.below(most) as u64, dice.one_in(4).into());
        }
    }
}
