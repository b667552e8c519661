//! Input as people bring it: bytes → text → lines → numbers → queries.
//!
//! This file is the last step. The forms and limits are listed in
//! `docs/puzzles.md`.

mod decoder;
mod error;
mod lines;
mod numbers;

use std::array::from_fn;
use std::io::Read;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

pub use decoder::Decoder;
pub use error::InputError;
use lines::Lines;
use numbers::{Row, Token};

use crate::{Field, Puzzle, Role};

const MAX_QUERIES: u32 = 10_000_000;
const MAX_TITLES: u32 = 10_000;
/// More than the rows of a spreadsheet, all of which may be saved empty.
const MAX_BLANKS: u32 = 2_000_000;
const COUNT: Field = Field::new("the query count", Role::Setting, 0, MAX_QUERIES);

/// Reads every query of `input` as an array of `N` numbers.
///
/// # Errors
///
/// As [`Reader::next_query`].
pub fn parse<P: Puzzle, const N: usize>(input: impl Read) -> Result<Vec<[u32; N]>, InputError> {
    const { assert!(N == P::FIELDS.len(), "N must be the number of fields") };
    let (mut reader, mut queries) = (Reader::<P, _>::new(input), Vec::new());
    while let Some(query) = reader.next_query()? {
        queries.push(from_fn(|at| query[at]));
    }
    Ok(queries)
}

/// Reads the queries of a puzzle, in bounded memory and never past the end of
/// the line that completes one.
pub struct Reader<P, R> {
    lines: Lines<R>,
    row: Row,
    query: Vec<u32>,
    queries: u32,
    /// The stated count, with its line and column.
    count: Option<(u32, u32, u32)>,
    titles: Option<RangeInclusive<u32>>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle, R: Read> Reader<P, R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            row: Row::default(),
            query: Vec::new(),
            queries: 0,
            count: None,
            titles: None,
            puzzle: PhantomData,
        }
    }

    /// The lines skipped so far as titles above the data, counted from 1.
    pub fn titles(&self) -> Option<RangeInclusive<u32>> {
        self.titles.clone()
    }

    /// Whether the input stated a count, and that many queries have been read.
    pub fn count_reached(&self) -> bool {
        self.count.is_some_and(|(count, ..)| count == self.queries)
    }

    /// The next query, or `None` after the last.
    ///
    /// # Errors
    ///
    /// If the input is malformed, empty, past a size limit or unreadable.
    #[inline]
    pub fn next_query(&mut self) -> Result<Option<&[u32]>, InputError> {
        if P::COUNTED && self.count.is_none() {
            self.read_count()?;
        }
        if self.count_reached() {
            while self.read_query()? {}
        } else if self.read_query()? {
            return Ok(Some(&self.query));
        }
        match self.count {
            Some((count, line, column)) if count != self.queries => {
                let noun = if self.queries == 1 { "query follows" } else { "queries follow" };
                let reason = format!("the query count is {count}, but {} {noun}", self.queries);
                Err(InputError::Invalid { line, column, reason })
            }
            None if self.queries == 0 => Err(Self::empty()),
            _ => Ok(None),
        }
    }

    fn empty() -> InputError {
        let fields = P::COUNTED.then_some(&COUNT).into_iter().chain(P::FIELDS);
        let fields = fields.map(|Field { name, min, max, .. }| format!("{name} ({min} to {max})"));
        InputError::Empty { expected: fields.collect::<Vec<_>>().join(", ") }
    }

    fn read_count(&mut self) -> Result<(), InputError> {
        if !self.read_record(&[COUNT])? {
            return Err(Self::empty());
        }
        self.count = Some((self.query[0], self.lines.number(), self.row.first_column()));
        Ok(())
    }

    #[inline]
    fn read_query(&mut self) -> Result<bool, InputError> {
        self.query.clear();
        if !self.lines.take_plain(P::FIELDS, &mut self.query) && !self.read_record(P::FIELDS)? {
            return Ok(false);
        }
        if let Some(reason) = P::conflict(&self.query) {
            return Err(self.lines.invalid(1, reason.into()));
        }
        self.queries += 1;
        if self.queries > MAX_QUERIES {
            return Err(self.lines.too_large(MAX_QUERIES, "queries"));
        }
        Ok(true)
    }

    /// Reads one number for each of `fields`, from one line or several.
    fn read_record(&mut self, fields: &[Field]) -> Result<bool, InputError> {
        self.query.clear();
        let mut end = (0, 0);
        while let Some(next) = fields.get(self.query.len()) {
            if !self.next_row()? {
                if self.query.is_empty() {
                    return Ok(false);
                }
                let reason = format!("{} is missing; {}", next.name, next.requirement());
                return Err(InputError::Invalid { line: end.0, column: end.1, reason });
            }
            let began = (!self.query.is_empty()).then_some(end.0);
            for token in self.row.tokens(fields.len() - self.query.len()) {
                let value = match fields.get(self.query.len()) {
                    Some(field) => token.value(field),
                    None => Err(extra(&token, fields, began)),
                };
                self.query.push(value.map_err(|reason| self.lines.invalid(token.column, reason))?);
                end = (self.lines.number(), token.end_column());
            }
        }
        Ok(true)
    }

    /// Moves to the next line that holds data.
    fn next_row(&mut self) -> Result<bool, InputError> {
        let above_data = self.queries == 0 && self.count.is_none() && self.query.is_empty();
        // Under a header that names the columns, `NaN,17` is bad data and no title.
        let (mut titles, mut blanks, mut named) = (0, 0, false);
        while let Some(line) = self.lines.next()? {
            self.row.load(line);
            if self.row.is_blank() {
                blanks += 1;
            } else if above_data && self.row.is_title() && !(named && self.row.ends_like_data()) {
                match self.row.names_in_order(P::FIELDS) {
                    Some(false) => {
                        let names: Vec<_> = P::FIELDS.iter().map(|field| field.name).collect();
                        let reason =
                            format!("the columns must be in the order {}", names.join(", "));
                        return Err(self.lines.invalid(self.row.first_column(), reason));
                    }
                    in_order => named |= in_order.is_some(),
                }
                titles += 1;
                let line = self.lines.number();
                self.titles = Some(self.titles.as_ref().map_or(line, |seen| *seen.start())..=line);
            } else {
                return Ok(true);
            }
            if titles > MAX_TITLES {
                return Err(self.lines.too_large(MAX_TITLES, "title lines before any number"));
            } else if blanks > MAX_BLANKS {
                return Err(self.lines.too_large(MAX_BLANKS, "blank lines in a row"));
            }
        }
        Ok(false)
    }
}

/// The complaint about a token after the last field. A query that `began` on an
/// earlier line suggests that the fault is there.
fn extra(token: &Token, fields: &[Field], began: Option<u32>) -> String {
    let Field { name, min, max, .. } = fields[fields.len() - 1];
    let advice = match began {
        Some(line) => format!("is a number missing on line {line}?"),
        None if fields == [COUNT] => "the count comes first, on a line of its own".into(),
        None => "each query starts on a new line".into(),
    };
    format!("extra {} after {name} ({min} to {max}); {advice}", token.quoted())
}
