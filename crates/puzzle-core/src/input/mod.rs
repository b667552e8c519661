//! Input as people bring it: bytes → text → lines → numbers → queries.
//!
//! This file is the last step. The forms and limits are listed in
//! `docs/puzzles.md`.

mod error;
mod fault;
mod headings;
mod korean;
mod lines;
mod numbers;
mod words;

use std::array::from_fn;
use std::io::Read;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

pub use error::InputError;
use fault::{COUNT, MAX_QUERIES};
pub use fault::{InputFault, NumberFlaw, Quantity};
use headings::Section;
use lines::Lines;
use numbers::Row;

use crate::{Field, Puzzle};

const MAX_TITLES: u32 = 10_000;
/// More than the rows of a spreadsheet, all of which may be saved empty.
const MAX_BLANKS: u32 = 2_000_000;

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
    sample_lines: Vec<RangeInclusive<u32>>,
    /// The lines of answers that samples' outputs have had.
    answer_lines: usize,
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
            sample_lines: Vec::new(),
            answer_lines: 0,
            puzzle: PhantomData,
        }
    }

    /// The lines skipped so far as titles above the data, counted from 1.
    pub fn titles(&self) -> Option<RangeInclusive<u32>> {
        self.titles.clone()
    }

    /// The lines skipped so far below the first number, as the headings and the
    /// output of pasted samples.
    pub fn sample_lines(&self) -> &[RangeInclusive<u32>] {
        &self.sample_lines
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
            Some((stated, line, column)) if stated != self.queries => {
                let fault = InputFault::WrongCount { stated, found: self.queries };
                Err(InputError::new(line, column, fault))
            }
            None if self.queries == 0 => Err(Self::empty()),
            _ => Ok(None),
        }
    }

    fn empty() -> InputError {
        let fields = P::COUNTED.then_some(&COUNT).into_iter().chain(P::FIELDS);
        InputError::new(1, 1, InputFault::Empty(fields.copied().collect()))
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
            return Err(self.lines.invalid(1, InputFault::Conflict(reason)));
        }
        self.queries += 1;
        if self.queries > MAX_QUERIES {
            return Err(self.lines.too_large(MAX_QUERIES, Quantity::Queries));
        }
        Ok(true)
    }

    /// Reads one number for each of `fields`, from one line or several.
    fn read_record(&mut self, fields: &[Field]) -> Result<bool, InputError> {
        self.query.clear();
        let (mut last_line, mut end_column) = (0, 0);
        while let Some(&next) = fields.get(self.query.len()) {
            if !self.next_row()? {
                if self.query.is_empty() {
                    return Ok(false);
                }
                return Err(InputError::new(last_line, end_column, InputFault::Missing(next)));
            }
            let began_on = (!self.query.is_empty()).then_some(last_line);
            for token in self.row.tokens(fields.len() - self.query.len()) {
                let Some(&field) = fields.get(self.query.len()) else {
                    let (text, after) = (token.excerpt(), fields[fields.len() - 1]);
                    return Err(self
                        .lines
                        .invalid(token.column, InputFault::Extra { text, after, began_on }));
                };
                let value = token.value(&field).map_err(|flaw| {
                    let flaw = if self.is_title() { NumberFlaw::PerhapsHeading } else { flaw };
                    self.lines.invalid(
                        token.column,
                        InputFault::BadNumber { text: token.excerpt(), field, flaw },
                    )
                })?;
                self.query.push(value);
                (last_line, end_column) = (self.lines.number(), token.end_column());
            }
        }
        Ok(true)
    }

    fn is_title(&self) -> bool {
        headings::is_title(self.row.chars(), P::ALIAS, P::NAME)
    }

    /// Moves to the next line that holds data.
    fn next_row(&mut self) -> Result<bool, InputError> {
        if !self.query.is_empty() {
            self.next_filled_row()
        } else if self.queries == 0 && self.count.is_none() {
            self.skip_titles()
        } else {
            self.skip_sample_text()
        }
    }

    /// Moves to the next line that is not blank.
    fn next_filled_row(&mut self) -> Result<bool, InputError> {
        for _ in 0..=MAX_BLANKS {
            let Some(line) = self.lines.next()? else { return Ok(false) };
            self.row.load(line);
            if !self.row.is_blank() {
                return Ok(true);
            }
        }
        Err(self.lines.too_large(MAX_BLANKS, Quantity::BlankLines))
    }

    /// Moves past the titles above the data.
    fn skip_titles(&mut self) -> Result<bool, InputError> {
        // Under a header that names the columns, `NaN,17` is bad data and no title.
        let mut named = false;
        for _ in 0..=MAX_TITLES {
            if !self.next_filled_row()? {
                return Ok(false);
            } else if !self.is_title()
                || named && self.row.ends_like_data() && self.heading().is_none()
            {
                return Ok(true);
            }
            match self.row.names_in_order(P::FIELDS) {
                Some(false) => {
                    let fault = InputFault::ColumnOrder(P::FIELDS);
                    return Err(self.lines.invalid(self.row.first_column(), fault));
                }
                in_order => named |= in_order.is_some(),
            }
            let line = self.lines.number();
            self.titles = Some(self.titles.as_ref().map_or(line, |seen| *seen.start())..=line);
        }
        Err(self.lines.too_large(MAX_TITLES, Quantity::Titles))
    }

    /// The section of a sample that the current line heads.
    fn heading(&self) -> Option<Section> {
        headings::section(self.lines.current()).filter(|_| self.is_title())
    }

    /// Whether an answer's line is still due, and this could be it. A first line is one word.
    fn may_be_an_answer(&self) -> bool {
        let lines = P::ANSWER.lines();
        self.answer_lines < self.queries as usize * lines
            && (self.answer_lines % lines > 0 || self.row.tokens(1).count() == 1)
    }

    /// Between queries, moves past the headings of samples, and past an answer
    /// for each query under a heading of output.
    fn skip_sample_text(&mut self) -> Result<bool, InputError> {
        let (mut first_skipped, mut output_heading) = (None, None);
        while self.next_filled_row()? {
            let line = self.lines.number();
            match (self.heading(), output_heading) {
                (Some(section), _) => output_heading = (section == Section::Output).then_some(line),
                (None, None) => return Ok(true),
                (None, Some(_)) if self.may_be_an_answer() => {
                    self.answer_lines += 1;
                }
                (None, Some(heading)) => {
                    let fault = InputFault::UnderOutputHeading(heading);
                    return Err(self.lines.invalid(self.row.first_column(), fault));
                }
            }
            let first = *first_skipped.get_or_insert(line);
            if first != line {
                self.sample_lines.pop();
            }
            self.sample_lines.push(first..=line);
            if (line - first).max(self.sample_lines.len() as u32) > MAX_TITLES {
                return Err(self.lines.too_large(MAX_TITLES, Quantity::SampleLines));
            }
        }
        Ok(false)
    }
}
