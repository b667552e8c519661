//! A [`Reader`] of any puzzle.

use std::io::Read;
use std::ops::RangeInclusive;

use crate::{InputError, Puzzle, Reader};

/// The methods of [`Reader`], which describes them and their errors.
#[allow(missing_docs, clippy::missing_errors_doc)]
pub trait QueryReader {
    fn next_query(&mut self) -> Result<Option<&[u32]>, InputError>;
    /// The numbers of the queries that are left, end to end, until there are more than `most`.
    fn rest(&mut self, most: usize) -> Result<Vec<u32>, InputError>;
    fn count_reached(&self) -> bool;
    fn titles(&self) -> Option<RangeInclusive<u32>>;
    fn sample_lines(&self) -> &[RangeInclusive<u32>];
}

impl<P: Puzzle, R: Read> QueryReader for Reader<P, R> {
    fn next_query(&mut self) -> Result<Option<&[u32]>, InputError> {
        self.next_query()
    }

    fn rest(&mut self, most: usize) -> Result<Vec<u32>, InputError> {
        let mut numbers = Vec::new();
        while let Some(query) = self.next_query()? {
            if numbers.len() > most {
                break;
            }
            numbers.extend(&query[..P::FIELDS.len()]);
        }
        Ok(numbers)
    }

    fn count_reached(&self) -> bool {
        self.count_reached()
    }

    fn titles(&self) -> Option<RangeInclusive<u32>> {
        self.titles()
    }

    fn sample_lines(&self) -> &[RangeInclusive<u32>] {
        self.sample_lines()
    }
}
