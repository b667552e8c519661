//! What one attempt is told, and what it tells. `attempt.h` is the other side of both.

use std::fmt::{self, Write};

/// What the values of a place are, on the whole.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Fill {
    #[default]
    Random,
    High,
    Low,
    Rising,
    Falling,
    Counting,
    /// One more than the number read just before.
    Next,
    /// A symmetric grid.
    Mirrored,
    /// From the examples.
    Seen,
}

/// What each value must also satisfy. All but `Unique` speak of the number read just before.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Rule {
    #[default]
    Free,
    Unique,
    Differs,
    Above,
    Below,
    NewPair,
    NewEdge,
}

/// The cells of a list or a grid that get another value than the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Spots {
    #[default]
    Nowhere,
    Scattered,
    Diagonal,
    Frame,
    BothEnds,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Spot {
    Lowest,
    #[default]
    Highest,
    Various,
}

/// How the values of one place are chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Policy {
    pub(super) fill: Fill,
    pub(super) rule: Rule,
    pub(super) spots: Spots,
    pub(super) spot: Spot,
    /// How many spots are scattered.
    pub(super) scattered: u64,
    /// The part of the range that is left unused at its top, and what is then taken off its ends.
    pub(super) unused: f64,
    pub(super) off_bottom: u64,
    pub(super) off_top: u64,
    /// Whether the last value of the fill comes first.
    pub(super) is_turned: bool,
    /// For the length of a string: the key of the place whose number it equals.
    pub(super) like: Option<i64>,
}

impl Policy {
    pub(super) fn of(fill: Fill, rule: Rule) -> Self {
        Self { fill, rule, ..Self::default() }
    }
}

/// All that an attempt needs for one place.
pub(super) struct Order<'a> {
    pub(super) key: i64,
    pub(super) policy: Policy,
    /// How often it will be read.
    pub(super) expected: i64,
    /// Its values are held to this, unless it is 0, and to this part of their bound.
    pub(super) cap: u32,
    pub(super) scale: f64,
    /// Whether it ends an edge, and the examples have no loop, or no double edge.
    pub(super) bars: [bool; 2],
    /// For a string, where its pattern allows none at all or sets no bound.
    pub(super) lengths: [usize; 2],
    /// What the examples have there.
    pub(super) words: &'a [String],
}

#[derive(Default)]
pub(crate) struct Plan<'a> {
    pub(super) seed: u64,
    pub(super) most_bytes: usize,
    /// An input to read, in place of choosing one.
    pub(super) example: Option<&'a str>,
    /// What ends a list of tests, such as `0 0`.
    pub(super) closing: &'a str,
    pub(super) orders: Vec<Order<'a>>,
}

impl fmt::Display for Plan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |f: &mut fmt::Formatter<'_>, it: &str| write!(f, " {}:{it}", it.len());
        write!(
            f,
            "{} {} {}",
            self.seed % (1 << 62),
            self.most_bytes,
            u8::from(self.example.is_some())
        )?;
        text(f, self.closing)?;
        text(f, self.example.unwrap_or_default())?;
        for Order {
            key,
            policy,
            expected,
            cap,
            scale,
            bars,
            lengths: [shortest, longest],
            words,
        } in &self.orders
        {
            let Policy {
                fill,
                rule,
                spots,
                spot,
                scattered,
                unused,
                off_bottom,
                off_top,
                is_turned,
                like,
            } = *policy;
            let ([loops, repeats], like, share) =
                (bars.map(u8::from), like.unwrap_or(-1), 1.0 - unused);
            write!(
                f,
                "\n{key} {} {} {} {} {scattered} {share}",
                fill as u8, rule as u8, spots as u8, spot as u8
            )?;
            write!(
                f,
                " {off_bottom} {off_top} {} {like} {expected} {cap} {scale}",
                u8::from(is_turned)
            )?;
            write!(f, " {loops} {repeats} {shortest} {longest} {}", words.len())?;
            words.iter().try_for_each(|word| text(f, word))?;
        }
        f.write_char('\n')
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Ending {
    Valid,
    #[default]
    Refused,
    TooLarge,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    Number,
    /// A word or a number with no range, which only the examples can give.
    Seen,
    Length,
    /// That of a string whose pattern sets no bound.
    OpenLength,
    Letter,
}

/// What has happened at one place of the validator.
#[derive(Clone, Debug, Default)]
pub(super) struct Reads {
    pub(super) key: i64,
    pub(super) kind: Kind,
    pub(super) name: String,
    pub(super) count: i64,
    /// Of the last read: which it was of all, its line of the input, its value and its range.
    pub(super) step: i64,
    pub(super) line: i64,
    pub(super) value: i64,
    pub(super) range: [i64; 2],
    /// The top of that range, as far as the plan has let it go.
    pub(super) most: i64,
    pub(super) widest: [i64; 2],
}

#[derive(Default)]
pub(crate) struct Trace {
    pub(super) ending: Ending,
    /// How far the validator has come: its line, and the reads.
    pub(super) progress: (i64, i64),
    pub(super) lines: i64,
    pub(super) asks_for_the_end: bool,
    pub(super) cost: i64,
    /// In the order of their first reads.
    pub(super) places: Vec<Reads>,
    /// The input, if it is valid. For an example, a line for each read: the key, the line of the
    /// input, the offset and the word.
    pub(super) text: String,
}

impl Trace {
    pub(crate) fn failed(cost: i64) -> Self {
        Self { cost, ..Self::default() }
    }

    pub(crate) fn refused(self) -> Self {
        Self { ending: Ending::Refused, ..self }
    }

    pub(crate) fn parse(mut printed: String) -> Option<Self> {
        let head: String = printed.drain(..printed.find("\n\n")? + 2).collect();
        let numbers =
            |words: &[&str]| words.iter().map(|it| it.parse().ok()).collect::<Option<Vec<i64>>>();
        let mut lines = head
            .trim_end_matches('\n')
            .lines()
            .map(|line| line.splitn(12, ' ').collect::<Vec<_>>());
        let first = lines.next()?;
        let [line, steps, input_lines, asks, cost] = numbers(&first[1..])?[..] else { return None };
        let reads = |words: Vec<&str>| {
            let [count, step, line, value, low, high, most, lowest, highest] =
                numbers(words.get(2..11)?)?[..]
            else {
                return None;
            };
            let kinds = [Kind::Number, Kind::Seen, Kind::Length, Kind::OpenLength, Kind::Letter];
            let (key, kind, name) = (
                words[0].parse().ok()?,
                *kinds.get("nsluc".find(words[1])?)?,
                (*words.get(11)?).into(),
            );
            Some(Reads {
                key,
                kind,
                name,
                count,
                step,
                line,
                value,
                range: [low, high],
                most,
                widest: [lowest, highest],
            })
        };
        Some(Self {
            ending: match first[0] {
                "valid" => Ending::Valid,
                "large" => Ending::TooLarge,
                _ => Ending::Refused,
            },
            progress: (line, steps),
            lines: input_lines,
            asks_for_the_end: asks == 1,
            cost,
            places: lines.map(reads).collect::<Option<_>>()?,
            text: printed,
        })
    }
}
