//! Reads an input a line at a time, and takes only what the problem allows.

use std::ops::RangeInclusive;
use std::str::Lines;

use super::{Board, Edge, Road};

const LONGEST_QUOTATION: usize = 20;

/// Why an input is none of the problem's, with its line. It may quote the input, unescaped.
#[derive(Debug)]
pub struct BadInput {
    pub english: String,
    pub korean: String,
}

pub(crate) type Read<T> = Result<T, BadInput>;

/// What a number, or the length of a string, has been held to.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub name: &'static str,
    pub is_a_length: bool,
    pub least: i64,
    pub most: i64,
}

impl Range {
    /// Widens the range of the same name, or else adds this one.
    pub(crate) fn add_to(self, ranges: &mut Vec<Self>) {
        match ranges.iter_mut().find(|it| it.name == self.name) {
            Some(same) => {
                (same.least, same.most) = (same.least.min(self.least), same.most.max(self.most));
            }
            None => ranges.push(self),
        }
    }
}

/// A name, and the values that it may have.
type Field<T> = (&'static str, RangeInclusive<T>);

pub(crate) struct Reader<'a> {
    lines: Lines<'a>,
    /// That of the last line read, from 1.
    line: usize,
    ranges: Vec<Range>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { lines: text.lines(), line: 0, ranges: Vec::new() }
    }

    pub(super) fn finish(mut self) -> Read<Vec<Range>> {
        let is_at_the_end = self.lines.next().is_none();
        self.line += 1;
        self.require(
            is_at_the_end,
            "the input should have ended before it",
            "입력이 이 줄 앞에서 끝나야 합니다",
        )?;
        Ok(self.ranges)
    }

    /// An error about the last line read.
    pub(crate) fn error(&self, english: &str, korean: &str) -> BadInput {
        BadInput {
            english: format!("line {}: {english}", self.line),
            korean: format!("{}번째 줄: {korean}", self.line),
        }
    }

    pub(crate) fn require(&self, holds: bool, english: &str, korean: &str) -> Read<()> {
        if holds { Ok(()) } else { Err(self.error(english, korean)) }
    }

    /// The next line, which should hold what has this `name`.
    pub(crate) fn line(&mut self, name: &str) -> Read<&'a str> {
        self.line += 1;
        let line = self.lines.next();
        line.ok_or_else(|| {
            self.error(
                &format!("the input ends where {name} should be"),
                &format!("{name} 값이 와야 하는데 입력이 끝났습니다"),
            )
        })
    }

    /// `word`, of the last line read, as a number.
    pub(crate) fn within(
        &mut self,
        word: &str,
        name: &'static str,
        range: RangeInclusive<i64>,
    ) -> Read<i64> {
        let (least, most) = (*range.start(), *range.end());
        Range { name, is_a_length: false, least, most }.add_to(&mut self.ranges);
        let is_plain = word == "0" || !word.starts_with(['+', '0']) && !word.starts_with("-0");
        word.parse().ok().filter(|it| is_plain && range.contains(it)).ok_or_else(|| {
            let word: String = word.chars().take(LONGEST_QUOTATION).collect();
            self.error(
                &format!("{name} should be a whole number from {least} to {most}, not `{word}`"),
                &format!("{name} 값은 {least} 이상 {most} 이하의 정수여야 하는데 `{word}`입니다"),
            )
        })
    }

    /// The words of the next line, which must be so many.
    fn words(&mut self, name: &str, count: usize) -> Read<impl Iterator<Item = &'a str> + use<'a>> {
        let line = self.line(name)?;
        if line.bytes().filter(|&byte| byte == b' ').count() + 1 != count {
            let found = line.split_whitespace().count();
            return Err(if found == count {
                self.error(
                    "values should have just one space between them, and none around",
                    "값 사이에만 공백을 하나씩 두어야 합니다",
                )
            } else {
                self.error(
                    &format!("it begins with {name}, and its values should number {count}, not {found}"),
                    &format!("{name} 값으로 시작하는 이 줄에는 값이 {count}개 있어야 하는데 {found}개입니다"),
                )
            });
        }
        Ok(line.split(' '))
    }

    /// A line of just these fields.
    pub(crate) fn numbers<const N: usize>(&mut self, fields: [Field<i64>; N]) -> Read<[i64; N]> {
        let (words, mut numbers) = (self.words(fields[0].0, N)?, [0; N]);
        for ((number, word), (name, range)) in numbers.iter_mut().zip(words).zip(fields) {
            *number = self.within(word, name, range)?;
        }
        Ok(numbers)
    }

    pub(crate) fn sizes<const N: usize>(&mut self, fields: [Field<usize>; N]) -> Read<[usize; N]> {
        let fields =
            fields.map(|(name, range)| (name, *range.start() as i64..=*range.end() as i64));
        Ok(self.numbers(fields)?.map(|it| it as usize))
    }

    /// A line of one number.
    pub(crate) fn number(&mut self, name: &'static str, range: RangeInclusive<i64>) -> Read<i64> {
        let line = self.line(name)?;
        self.within(line, name, range)
    }

    pub(crate) fn size(&mut self, name: &'static str, range: RangeInclusive<usize>) -> Read<usize> {
        Ok(self.sizes([(name, range)])?[0])
    }

    /// What `read` gives, so many times.
    pub(crate) fn each<T>(
        &mut self,
        count: usize,
        mut read: impl FnMut(&mut Self) -> Read<T>,
    ) -> Read<Vec<T>> {
        (0..count).map(|_| read(self)).collect()
    }

    /// So many numbers on one line.
    pub(crate) fn row(
        &mut self,
        name: &'static str,
        count: usize,
        range: RangeInclusive<i64>,
    ) -> Read<Vec<i64>> {
        self.words(name, count)?.map(|word| self.within(word, name, range.clone())).collect()
    }

    /// So many lines of one number.
    pub(crate) fn column(
        &mut self,
        name: &'static str,
        count: usize,
        range: RangeInclusive<i64>,
    ) -> Read<Vec<i64>> {
        self.each(count, |it| it.number(name, range.clone()))
    }

    /// A line of the characters of `alphabet`.
    pub(crate) fn text(
        &mut self,
        name: &'static str,
        lengths: RangeInclusive<usize>,
        alphabet: &str,
    ) -> Read<String> {
        let (line, least, most) = (self.line(name)?, *lengths.start(), *lengths.end());
        Range { name, is_a_length: true, least: least as i64, most: most as i64 }
            .add_to(&mut self.ranges);
        if let Some(stray) = line.chars().find(|c| !alphabet.contains(*c)) {
            return Err(self.error(
                &format!("{name} should have only the characters `{alphabet}`, not `{stray}`"),
                &format!("{name}에는 `{alphabet}` 글자만 쓸 수 있는데 `{stray}` 글자가 있습니다"),
            ));
        } else if !lengths.contains(&line.len()) {
            return Err(self.error(
                &format!(
                    "the length of {name} should be from {least} to {most}, not {}",
                    line.len()
                ),
                &format!(
                    "{name}의 길이는 {least} 이상 {most} 이하여야 하는데 {}입니다",
                    line.len()
                ),
            ));
        }
        Ok(line.into())
    }

    /// A grid of numbers, with spaces between.
    pub(crate) fn board(
        &mut self,
        rows: usize,
        columns: usize,
        range: RangeInclusive<i64>,
    ) -> Read<Board<i64>> {
        Ok(Board::of(
            columns,
            self.each(rows, |it| it.row("cell", columns, range.clone()))?.concat(),
        ))
    }

    /// A grid of characters, with none.
    pub(crate) fn letters(
        &mut self,
        rows: usize,
        columns: usize,
        alphabet: &str,
    ) -> Read<Board<u8>> {
        Ok(Board::of(
            columns,
            self.each(rows, |it| it.text("row", columns..=columns, alphabet))?
                .concat()
                .into_bytes(),
        ))
    }

    /// So many lines of two vertices up to `n`.
    pub(crate) fn edges(&mut self, count: usize, n: usize) -> Read<Vec<Edge>> {
        self.each(count, |it| Ok(it.sizes([("u", 1..=n), ("v", 1..=n)])?.into()))
    }

    /// The same, each with a weight.
    pub(crate) fn roads(
        &mut self,
        count: usize,
        n: usize,
        weights: RangeInclusive<i64>,
    ) -> Read<Vec<Road>> {
        self.each(count, |it| {
            let [from, to, weight] =
                it.numbers([("u", 1..=n as i64), ("v", 1..=n as i64), ("w", weights.clone())])?;
            Ok((from as usize, to as usize, weight))
        })
    }

    /// That no two of `items` are the same.
    pub(crate) fn require_distinct<T: Ord>(
        &self,
        name: &str,
        items: impl IntoIterator<Item = T>,
    ) -> Read<()> {
        let are_distinct = super::sorted(items).windows(2).all(|pair| pair[0] != pair[1]);
        self.require(
            are_distinct,
            &format!("no {name} should come twice, up to here"),
            &format!("여기까지 같은 {name} 값이 두 번 나오면 안 됩니다"),
        )
    }

    /// That no edge is a loop.
    pub(crate) fn require_no_loop(&self, mut edges: impl Iterator<Item = Edge>) -> Read<()> {
        self.require(
            edges.all(|(u, v)| u != v),
            "u and v should differ in each line up to here",
            "여기까지의 모든 줄에서 u와 v가 달라야 합니다",
        )
    }

    /// That `edges` join all the vertices up to `n`.
    pub(crate) fn require_connected(&self, n: usize, edges: &[Edge]) -> Read<()> {
        let lists = super::neighbours(n, edges, true);
        let reached = super::Search::adjacency(&lists).sweep([1]).expect(super::FITS).len();
        self.require(
            reached == n,
            "the edges up to here should join all the vertices",
            "여기까지의 간선으로 모든 정점이 이어져야 합니다",
        )
    }
}

#[test]
fn a_bad_input_gets_its_line_its_field_and_its_range() {
    let read = |text: &str| {
        let mut reader = Reader::new(text);
        let n = reader.size("N", 1..=9)?;
        reader.row("A", n, -5..=5)?;
        reader.finish()
    };
    assert_eq!(read("2\n-5 0\n").unwrap().len(), 2);
    for (text, error) in [
        ("2\n1 6\n", "line 2: A should be a whole number from -5 to 5, not `6`"),
        ("02\n1 1\n", "line 1: N should be a whole number from 1 to 9, not `02`"),
        ("2\n1\n", "line 2: it begins with A, and its values should number 2, not 1"),
        ("2\n1  1\n", "line 2: values should have just one space between them, and none around"),
        ("2\n", "line 2: the input ends where A should be"),
        ("1\n1\n1\n", "line 3: the input should have ended before it"),
    ] {
        assert_eq!(read(text).unwrap_err().english, error);
    }
}
