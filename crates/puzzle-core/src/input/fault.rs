//! What can be wrong with input, as data. The words are in `words.rs` and `korean.rs`.

use crate::Field;

/// Why input is refused. It displays as an English sentence, with any text from
/// the input escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputFault {
    /// There is no number for any of these fields.
    Empty(Vec<Field>),
    /// This byte is in no text.
    Binary(u8),
    /// A field has something other than one of its values.
    #[non_exhaustive]
    BadNumber {
        /// The start of what stands there.
        text: String,
        /// The field.
        field: Field,
        /// What is wrong with the text.
        flaw: NumberFlaw,
    },
    /// The input ends before this field.
    Missing(Field),
    /// A line goes on after its last field.
    #[non_exhaustive]
    Extra {
        /// The start of what follows.
        text: String,
        /// The last field.
        after: Field,
        /// The line on which the query began, if that is an earlier one.
        began_on: Option<u32>,
    },
    /// A header names these fields in another order.
    ColumnOrder(&'static [Field]),
    /// The number of queries is not the one that the input states.
    #[non_exhaustive]
    WrongCount {
        /// The count at the top.
        stated: u32,
        /// The queries that follow it.
        found: u32,
    },
    /// The numbers make no query together, for the puzzle's own reason.
    Conflict(&'static str),
    /// A line under a heading of sample output, which is on this line, may be a query.
    UnderOutputHeading(u32),
    /// There are more than so many of something.
    TooMany(u32, Quantity),
}

/// Why some text is not a value of its field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumberFlaw {
    /// It is a word, or holds other signs.
    NotANumber,
    /// It begins a line that may be a heading.
    PerhapsHeading,
    /// It has a minus sign.
    Negative,
    /// It has a decimal point.
    Decimal,
    /// Its comma may mark thousands, or separate two numbers.
    AmbiguousComma,
    /// Its comma does neither.
    StrayComma,
    /// It is too small or too large.
    OutOfRange,
}

/// What a limit on input counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quantity {
    /// The size of the whole text.
    Mebibytes,
    /// The size of one line.
    LineBytes,
    /// Queries.
    Queries,
    /// Titles above the data.
    Titles,
    /// The headings and output of pasted samples.
    SampleLines,
    /// Blank lines in a row.
    BlankLines,
}

/// The number at the top of an input that states how many queries it has.
pub(super) const COUNT: Field = Field::new("the query count", crate::Role::Setting, 0, MAX_QUERIES);
pub(super) const MAX_QUERIES: u32 = 10_000_000;
