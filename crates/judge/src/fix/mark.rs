//! How near a run has come to the right output.

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Mark {
    /// It did not build, or there was no time left to run it.
    NotRun,
    CutOff,
    Crashed,
    /// With how alike the outputs are, in percent.
    Wrong(u8),
    Right,
}

impl Mark {
    /// For an output that is wrong. Words count as alike from the start or from the end, so
    /// that a debugging line before the answer hides nothing.
    pub(super) fn wrong(right: &str, got: &str) -> Self {
        let [right, got] = [right, got].map(|it| it.split_whitespace().collect::<Vec<_>>());
        let from_the_start = right.iter().zip(&got).filter(|(a, b)| a == b).count();
        let from_the_end = right.iter().rev().zip(got.iter().rev()).filter(|(a, b)| a == b).count();
        // Having as many words counts like one more that is right.
        let alike = from_the_start.max(from_the_end) + usize::from(right.len() == got.len());
        Self::Wrong((100 * alike / (right.len().max(got.len()) + 1)) as u8)
    }

    pub(super) fn has_finished(self) -> bool {
        self >= Self::Wrong(0)
    }

    /// Finishing is worth a little, and being nearly right at most half of being right.
    pub(super) fn points(self) -> i32 {
        match self {
            Self::NotRun | Self::CutOff | Self::Crashed => 0,
            Self::Wrong(percent) => 10 + i32::from(percent) * 40 / 100,
            Self::Right => 100,
        }
    }
}

/// How many points `new` is ahead of `old`, over the inputs on which both were run.
pub(super) fn gain(old: &[Mark], new: &[Mark]) -> i32 {
    let both_run = old.iter().zip(new).filter(|pair| *pair.0.min(pair.1) != Mark::NotRun);
    both_run.map(|(old, new)| new.points() - old.points()).sum()
}

#[test]
fn an_output_with_more_right_words_is_nearer() {
    let marks = ["", "7 8 9", "debug: 1 2 3", "1 2 4"].map(|got| Mark::wrong("1 2 3", got));
    assert_eq!(marks, [0, 25, 60, 75].map(Mark::Wrong));
    let (old, new) = ([Mark::Crashed, Mark::Right, Mark::Right], [Mark::Right, Mark::NotRun]);
    assert_eq!(gain(&old, &new), 100);
}
