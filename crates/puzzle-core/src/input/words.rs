//! The English for each fault of the input.

use std::fmt;

use super::fault::{COUNT, InputFault, NumberFlaw, Quantity};
use crate::{Field, Lang};

impl InputFault {
    /// The sentence in `lang`.
    pub fn words(&self, lang: Lang) -> String {
        match lang {
            Lang::English => self.to_string(),
            Lang::Korean => super::korean::words(self),
        }
    }
}

impl fmt::Display for InputFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty(fields) => {
                write!(f, "the input is empty of numbers; expected {}", ranges(fields))
            }
            Self::Binary(byte) => {
                write!(f, "binary data (byte {byte:#04x}); save it as plain text or CSV")
            }
            Self::BadNumber { text, field, flaw } => {
                write!(f, "{text:?} {}; {}", flaw_words(*flaw), field.requirement())?;
                match flaw {
                    NumberFlaw::PerhapsHeading => {
                        write!(f, ". If this line is a heading, delete it")
                    }
                    _ => Ok(()),
                }
            }
            Self::Missing(field) => write!(f, "{} is missing; {}", field.name, field.requirement()),
            Self::Extra { text, after, began_on } => {
                write!(f, "extra {text:?} after {}; ", ranges(&[*after]))?;
                match began_on {
                    Some(line) => write!(f, "is a number missing on line {line}?"),
                    None if *after == COUNT => {
                        write!(f, "the count comes first, on a line of its own")
                    }
                    None => write!(f, "each query starts on a new line"),
                }
            }
            Self::ColumnOrder(fields) => {
                let names: Vec<_> = fields.iter().map(|field| field.name).collect();
                write!(f, "the columns must be in the order {}", names.join(", "))
            }
            Self::WrongCount { stated, found } => {
                let noun = if *found == 1 { "query follows" } else { "queries follow" };
                write!(f, "the query count is {stated}, but {found} {noun}")
            }
            Self::Conflict(reason) => f.write_str(reason),
            Self::UnderOutputHeading(heading) => write!(
                f,
                "this may be a query, but line {heading} heads a sample's output; \
                 delete line {heading} and the answers under it"
            ),
            Self::TooMany(most, quantity) => {
                write!(f, "the input is too large; the limit is {}", amount(*most, *quantity))
            }
        }
    }
}

fn flaw_words(flaw: NumberFlaw) -> &'static str {
    match flaw {
        NumberFlaw::NotANumber | NumberFlaw::PerhapsHeading => "is not a number",
        NumberFlaw::Negative => "is negative",
        NumberFlaw::Decimal => "has a decimal point",
        NumberFlaw::AmbiguousComma => {
            "is ambiguous: drop the comma for one number, or put a space for two"
        }
        NumberFlaw::StrayComma => {
            "has a comma that is no thousands mark, on a line with other separators"
        }
        NumberFlaw::OutOfRange => "is out of range",
    }
}

/// `N (0 to 100000), K (0 to 100000)`.
pub(super) fn ranges(fields: &[Field]) -> String {
    let range = |Field { name, min, max, .. }: &Field| format!("{name} ({min} to {max})");
    fields.iter().map(range).collect::<Vec<_>>().join(", ")
}

pub(super) fn amount(number: u32, quantity: Quantity) -> String {
    let unit = match quantity {
        Quantity::Mebibytes => "MiB",
        Quantity::LineBytes => "bytes a line",
        Quantity::Queries => "queries",
        Quantity::Titles => "title lines before any number",
        Quantity::SampleLines => "lines of sample headings and output",
        Quantity::BlankLines => "blank lines in a row",
    };
    format!("{number} {unit}")
}
