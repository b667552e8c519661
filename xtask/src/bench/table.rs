//! Rows of the table.

use std::time::Duration;

#[derive(Clone, Copy)]
pub(super) enum Target {
    /// Theirs over ours is at least this.
    Faster(f64),
    /// Ours over theirs is at most this.
    Within(f64),
    None,
}

pub(super) fn header() {
    println!("| Work | Ours | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|");
}

/// Of `(ours, theirs)` in each round, the round with the median ratio. The speed
/// of a shared machine drifts, so only figures from one round are compared.
pub(super) fn median(rounds: impl IntoIterator<Item = (f64, f64)>) -> (f64, f64) {
    let mut rounds: Vec<_> = rounds.into_iter().collect();
    rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    rounds[rounds.len() / 2]
}

pub(super) fn row(
    work: &str,
    rival: &str,
    (ours, theirs): (f64, f64),
    target: Target,
    unit: fn(f64) -> String,
) {
    let (ratio, target, met) = match target {
        Target::Faster(least) => {
            (theirs / ours, format!("≥ {least}×"), Some(theirs / ours >= least))
        }
        Target::Within(most) => (ours / theirs, format!("≤ {most}×"), Some(ours / theirs <= most)),
        Target::None => (theirs / ours, String::new(), None),
    };
    let met = met.map_or("", |met| if met { "yes" } else { "**no**" });
    let digits = if ratio < 10.0 { 2 } else { usize::from(ratio < 100.0) };
    println!(
        "| {work} | {} | {rival} {} | {ratio:.digits$}× | {target} | {met} |",
        unit(ours),
        unit(theirs)
    );
}

pub(super) fn time(seconds: f64) -> String {
    format!("{:.1?}", Duration::from_secs_f64(seconds))
}

pub(super) fn size(bytes: f64) -> String {
    format!("{:.1} MiB", bytes / f64::from(1 << 20))
}
