//! What is known of a validator's input, from the examples and from the attempts so far.

use std::collections::HashSet;
use std::sync::Arc;

use super::plan::{Ending, Kind, Reads, Trace};
use crate::report::Bounded;

/// No validator makes up a larger bound on the tests in a file, so that is the problem's own.
const MADE_UP_TESTS: i64 = 100_000;
/// With fewer in the examples, it says nothing that they have no loop or double edge.
const ENOUGH_EDGES: usize = 40;
const MOST_WORDS: usize = 200;
const FEW_READS: i64 = 1000;
pub(super) const LONG_STRING: usize = 1000;

/// One call in the validator.
#[derive(Clone, Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is learnt by itself")]
pub(super) struct Place {
    /// In the last attempt, but for its widest range, which is over all.
    pub(super) last: Reads,
    pub(super) expected: i64,
    pub(super) is_repeated: bool,
    /// Whether nothing that is read after it can grow with it.
    pub(super) is_no_size: bool,
    /// Whether it and the place before it may be the two ends of an edge.
    pub(super) ends_an_edge: bool,
    /// From the examples: its words, and whether they have a loop and a double edge.
    pub(super) words: Arc<Vec<String>>,
    shows: [bool; 2],
    /// For a length: the keys of the places whose number it has always been.
    pub(super) like: Option<Vec<i64>>,
}

impl Place {
    pub(super) fn is_a_length(&self) -> bool {
        matches!(self.last.kind, Kind::Length | Kind::OpenLength)
    }

    /// Whether it is the length of each string of a list, and its pattern sets no bound.
    pub(super) fn is_open(&self) -> bool {
        self.is_repeated && self.last.kind == Kind::OpenLength
    }

    /// Validators often take loops and double edges that the problem never had. Many right
    /// programs would fail on those, so they are made only where the examples have them too.
    pub(super) fn bars(&self) -> [bool; 2] {
        self.shows.map(|shows| !shows && self.ends_an_edge && self.words.len() >= ENOUGH_EDGES)
    }
}

#[derive(Clone, Default)]
pub(super) struct Model {
    /// In the order in which they were met.
    pub(super) places: Vec<Place>,
    /// The first place counts tests, or begins each of them up to the `closing` text or the end.
    pub(super) has_tests: bool,
    pub(super) closing: String,
    pub(super) takes_long_strings: bool,
    steps: i64,
}

impl Model {
    /// Each example comes with the trace of reading it.
    pub(super) fn of(examples: &[(&str, Trace)]) -> Self {
        let (mut model, mut endings) = (Self::default(), Vec::new());
        for (example, trace) in examples {
            model.take(trace);
            endings.push(
                example.get(model.study(&trace.text)..).filter(|it| it.len() < example.len()),
            );
        }
        // Tests that go on until a line such as `0 0`.
        if let [Some(closing), others @ ..] = &endings[..] {
            if !others.is_empty() && others.iter().all(|it| it == &Some(*closing)) {
                (model.closing, model.has_tests) = ((*closing).into(), true);
            }
        }
        model
    }

    /// Learns from the `log` of an example. Returns the offset of the last read of the first place.
    fn study(&mut self, log: &str) -> usize {
        let (mut last_test, mut before, mut edges) = (0, "", HashSet::new());
        let (mut numbers, mut last_lines) =
            (vec![""; self.places.len()], vec![0; self.places.len()]);
        for entry in log.lines() {
            let [key, line, offset, word] = entry.splitn(4, ' ').collect::<Vec<_>>()[..] else {
                continue;
            };
            let Some(at) = self.places.iter().position(|it| key.parse() == Ok(it.last.key)) else {
                continue;
            };
            let (line, is_a_string) =
                (line.parse().unwrap_or(0), self.places[at].last.kind == Kind::Letter);
            if at == usize::from(is_a_string) {
                last_test = offset.parse().unwrap_or(0);
            }
            if is_a_string {
                let is_like = |&other: &usize| numbers[other].parse() == Ok(word.len());
                let mut like: Vec<_> =
                    (0..numbers.len()).filter(is_like).map(|it| self.places[it].last.key).collect();
                let length = &mut self.places[at - 1];
                like.retain(|key| length.like.as_ref().is_none_or(|old| old.contains(key)));
                length.like = Some(like);
            } else {
                // Only edges on lines that follow each other are of one graph.
                if std::mem::replace(&mut last_lines[at], line) + 1 != line {
                    edges.retain(|(place, _, _)| *place != at);
                }
                self.places[at].shows[0] |= word == before;
                self.places[at].shows[1] |= !edges.insert((at, word.min(before), word.max(before)));
                (numbers[at], before) = (word, word);
            }
            let words = Arc::make_mut(&mut self.places[at].words);
            words.extend((words.len() < MOST_WORDS).then(|| word.into()));
        }
        last_test
    }

    /// Makes `trace` the last attempt.
    pub(super) fn take(&mut self, trace: &Trace) {
        self.places.iter_mut().for_each(|place| (place.last.count, place.last.step) = (0, 0));
        for reads in &trace.places {
            let Some(place) = self.places.iter_mut().find(|it| it.last.key == reads.key) else {
                let is_repeated = reads.kind == Kind::Letter;
                self.places.push(Place {
                    last: reads.clone(),
                    expected: 1,
                    is_repeated,
                    ..Place::default()
                });
                continue;
            };
            let ([low, high], [new_low, new_high]) = (place.last.widest, reads.widest);
            place.last = Reads { widest: [low.min(new_low), high.max(new_high)], ..reads.clone() };
        }
        self.steps = trace.progress.1;
    }

    /// Learns from an attempt which places repeat, and how often. Says if that changes the next
    /// one, given which places' policies `depend` on how often they are read.
    pub(super) fn learn(&mut self, trace: &Trace, depend: &[bool]) -> bool {
        let (known, had_tests, is_valid) =
            (self.places.len(), self.has_tests, trace.ending == Ending::Valid);
        self.take(trace);
        let mut has_changed = self.places.len() > known;
        for at in 0..self.places.len() {
            let (place, depends) = (&mut self.places[at], depend.get(at) == Some(&true));
            let count = place.last.count;
            has_changed |= count > 1 && !std::mem::replace(&mut place.is_repeated, true);
            if count > 0
                && count != place.expected
                && (is_valid || count > place.expected || depends)
            {
                (has_changed, place.expected) = (has_changed || depends, count);
            }
            if self.has_a_partner(at) && !self.places[at - 1].ends_an_edge {
                has_changed |= !std::mem::replace(&mut self.places[at].ends_an_edge, true);
            }
        }
        let second_line = self.places.get(1).is_some_and(|it| it.last.line > 0);
        self.has_tests |=
            trace.asks_for_the_end || trace.lines > 1 && second_line && self.counts_tests(0);
        let last_repeated = self
            .places
            .iter()
            .filter(|it| it.is_repeated)
            .map(|it| it.last.step)
            .max()
            .unwrap_or(0);
        for place in self.places.iter_mut().filter(|_| is_valid && last_repeated > 0) {
            place.is_no_size |= place.last.step > last_repeated;
        }
        has_changed || had_tests != self.has_tests
    }

    /// Whether the place just before this one is like it, and on its line.
    pub(super) fn has_a_partner(&self, at: usize) -> bool {
        let Some([before, own]) = at.checked_sub(1).and_then(|it| self.places.get(it..=at)) else {
            return false;
        };
        let is_alike = (before.last.range, before.last.line) == (own.last.range, own.last.line);
        is_alike && before.is_repeated && own.is_repeated && own.last.kind == Kind::Number
    }

    pub(super) fn starts_an_edge(&self, at: usize) -> bool {
        self.places.get(at + 1).is_some_and(|it| it.ends_an_edge)
    }

    pub(super) fn counts_tests(&self, at: usize) -> bool {
        let Some(Place { last, .. }) = self.places.first().filter(|_| at == 0) else {
            return false;
        };
        let name = last.name.to_lowercase();
        last.range[1] <= MADE_UP_TESTS
            && (["t", "tc"].contains(&&*name) || name.contains("test") || name.contains("cases"))
    }

    /// The places of the last attempt that are read once, but for a count of tests.
    fn singles(&self) -> impl Iterator<Item = &Place> {
        let skipped = usize::from(self.has_tests && self.counts_tests(0));
        self.places.iter().skip(skipped).filter(|it| !it.is_repeated && it.last.count > 0)
    }

    pub(super) fn first_size(&self) -> Option<(String, u64)> {
        let Reads { name, value, .. } = &self.singles().next()?.last;
        Some((name.clone(), value.unsigned_abs()))
    }

    /// Whether every size in the last attempt is at least half its bound.
    pub(super) fn is_full(&self) -> bool {
        // Of a list with no count, one item is made. That is large only if the item is.
        let is_one_small_item = self.has_tests && !self.counts_tests(0) && self.steps < FEW_READS;
        let mut sizes = self.singles().filter(|it| {
            it.last.count == 1 && !it.is_no_size && it.like.as_ref().is_none_or(Vec::is_empty)
        });
        let is_large = |it: &Reads| {
            matches!(it.kind, Kind::Number | Kind::Length) && it.value >= it.range[1] / 2
        };
        let has_short_strings = self.takes_long_strings
            && self
                .places
                .iter()
                .filter(|it| it.is_open())
                .all(|it| it.last.value.unsigned_abs() < LONG_STRING as u64);
        !is_one_small_item && !has_short_strings && sizes.all(|it| is_large(&it.last))
    }

    pub(super) fn ranges(&self) -> Vec<Bounded> {
        let mut ranges = Vec::new();
        for Reads { name, kind, widest: [least, most], .. } in self.places.iter().map(|it| &it.last)
        {
            let range = Bounded {
                name: name.clone(),
                is_a_length: *kind == Kind::Length,
                least: *least,
                most: *most,
            };
            if matches!(kind, Kind::Number | Kind::Length)
                && least <= most
                && !ranges.contains(&range)
            {
                ranges.push(range);
            }
        }
        ranges
    }
}
