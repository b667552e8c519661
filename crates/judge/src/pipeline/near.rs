//! Inputs near a failure. An edit may mend that one input, and leave the mistake as it is.

use crate::problem::Input;

/// So many of the failure's first values are kept in turn, each in so many other inputs.
const VALUES: usize = 6;
const OTHERS: usize = 30;

/// Each of `others` with one word of `failure` in the same place.
pub(super) fn crossed(failure: &str, others: &[Input]) -> Vec<Input> {
    let lines = failure.lines().enumerate();
    let words = lines.flat_map(|(line, it)| it.split(' ').enumerate().map(move |it| (line, it)));
    let with = |other: &str, (line, (place, word))| {
        let mut table: Vec<Vec<_>> = other.lines().map(|it| it.split(' ').collect()).collect();
        let words: &mut Vec<&str> = table.get_mut(line)?;
        *words.get_mut::<usize>(place)? = word;
        Some(table.iter().map(|words| words.join(" ") + "\n").collect::<String>().into())
    };
    let some = others.iter().step_by(others.len().div_ceil(OTHERS).max(1));
    some.flat_map(|other| words.clone().take(VALUES).filter_map(|word| with(other, word))).collect()
}

#[test]
fn each_value_is_kept_in_turn() {
    let near = crossed("0\n0\n", &["51\n3\n7 0 3\n".into(), "9\n".into()]);
    assert_eq!(near, ["0\n3\n7 0 3\n", "51\n0\n7 0 3\n", "0\n"].map(Input::from));
}
