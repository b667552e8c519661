//! A line → numbers.
//!
//! Blanks, semicolons, quotes and commas divide a line into cells. Only a comma
//! between two digits is in doubt: it is a thousands mark where something else
//! separates the numbers, and otherwise a separator.

use std::ops::Range;

use super::fault::NumberFlaw;
use crate::Field;

/// One line, with each character reduced to the ASCII one that it stands for.
#[derive(Default)]
pub(super) struct Row {
    chars: Vec<char>,
    cells: Vec<Range<usize>>,
}

/// What the commas inside a cell mean.
#[derive(Clone, Copy, PartialEq)]
enum Commas {
    Separators,
    Thousands,
    Ambiguous,
    Stray,
}

/// What should be one number.
pub(super) struct Token<'a> {
    pub(super) column: u32,
    text: &'a [char],
    commas: Commas,
}

impl Row {
    pub(super) fn load(&mut self, line: &[u8]) {
        self.chars.clear();
        self.chars.extend(String::from_utf8_lossy(line).chars().filter_map(simplify));
        self.cells.clear();
        let is_digit = |at: usize| self.chars.get(at).is_some_and(char::is_ascii_digit);
        for (at, &c) in self.chars.iter().enumerate() {
            let between_digits = || at > 0 && is_digit(at - 1) && is_digit(at + 1);
            if matches!(c, ' ' | ';') || matches!(c, ',' | '"') && !between_digits() {
                continue;
            }
            match self.cells.last_mut() {
                Some(cell) if cell.end == at => cell.end += 1,
                _ => self.cells.push(at..at + 1),
            }
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.cells.is_empty()
    }

    pub(super) fn chars(&self) -> &[char] {
        &self.chars
    }

    /// If the cells are the names of `fields`: whether they are in the right order.
    pub(super) fn names_in_order(&self, fields: &[Field]) -> Option<bool> {
        let is_named = |(cell, field): (&Range<usize>, &Field)| {
            self.chars[cell.clone()].iter().collect::<String>().eq_ignore_ascii_case(field.name)
        };
        let is_present = |field| self.cells.iter().any(|cell| is_named((cell, field)));
        (self.cells.len() == fields.len() && fields.iter().all(is_present))
            .then(|| self.cells.iter().zip(fields).all(is_named))
    }

    /// Whether it is no comment, and its last cell is all digits.
    pub(super) fn ends_like_data(&self) -> bool {
        let last = self.cells[self.cells.len() - 1].clone();
        self.chars[self.cells[0].start] != '#' && self.chars[last].iter().all(char::is_ascii_digit)
    }

    pub(super) fn first_column(&self) -> u32 {
        self.cells[0].start as u32 + 1
    }

    /// The tokens of a line on which a query still needs `wanted` numbers.
    pub(super) fn tokens(&self, wanted: usize) -> impl Iterator<Item = Token<'_>> {
        let comma_in = |gap: &[Range<usize>]| self.chars[gap[0].end..gap[1].start].contains(&',');
        let comma_separated = self.cells.windows(2).all(comma_in);
        self.cells.iter().flat_map(move |cell| {
            let commas = self.commas(cell, comma_separated, wanted);
            let pieces =
                self.chars[cell.clone()].split(move |&c| c == ',' && commas == Commas::Separators);
            pieces.scan(cell.start as u32 + 1, move |column, text| {
                let token = Token { column: *column, text, commas };
                *column = token.end_column() + 1;
                Some(token)
            })
        })
    }

    fn commas(&self, cell: &Range<usize>, comma_separated: bool, wanted: usize) -> Commas {
        let text = &self.chars[cell.clone()];
        let Some(first) = text.iter().position(|&c| c == ',') else { return Commas::Separators };
        let grouped = (1..=3).contains(&first)
            && text[0] != '0'
            && text[first + 1..].split(|&c| c == ',').all(|group| group.len() == 3);
        let quoted = self.chars[..cell.start].ends_with(&['"'])
            && self.chars[cell.end..].starts_with(&['"']);
        let one_number = !comma_separated || quoted && self.cells.len() > 1;
        if grouped && (one_number || self.cells.len() == wanted) {
            Commas::Thousands
        } else if one_number {
            Commas::Stray
        } else if grouped && text.len() == first + 4 && (text[first + 1] == '0' || quoted) {
            Commas::Ambiguous
        } else {
            Commas::Separators
        }
    }
}

impl Token<'_> {
    pub(super) fn end_column(&self) -> u32 {
        self.column + self.text.len() as u32
    }

    /// The token, shortened for a message.
    pub(super) fn excerpt(&self) -> String {
        let more = (self.text.len() > 20).then_some(&'…');
        self.text.iter().take(20).chain(more).collect()
    }

    pub(super) fn value(&self, field: &Field) -> Result<u32, NumberFlaw> {
        let digits = self.text.strip_prefix(&['+']).unwrap_or(self.text);
        let numeric = |text: &[char], marks: &[char]| {
            text.iter().any(char::is_ascii_digit)
                && text.iter().all(|c| c.is_ascii_digit() || marks.contains(c))
        };
        Err(if !numeric(digits, &[',']) {
            match digits {
                ['-', rest @ ..] if numeric(rest, &[',', '.']) => NumberFlaw::Negative,
                _ if numeric(digits, &[',', '.']) => NumberFlaw::Decimal,
                _ => NumberFlaw::NotANumber,
            }
        } else if self.commas == Commas::Ambiguous {
            NumberFlaw::AmbiguousComma
        } else if self.commas == Commas::Stray {
            NumberFlaw::StrayComma
        } else {
            let mut digits = digits.iter().filter_map(|c| c.to_digit(10));
            match digits.try_fold(0_u32, |value, digit| value.checked_mul(10)?.checked_add(digit)) {
                Some(value) if field.allows(value) => return Ok(value),
                _ => NumberFlaw::OutOfRange,
            }
        })
    }
}

/// The ASCII character that `c` stands for, or `None` if it is invisible.
fn simplify(c: char) -> Option<char> {
    match c {
        ' '..='~' => Some(c),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202c}' | '\u{2060}' => None,
        '！'..='～' => char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')),
        '−' => Some('-'),
        '“' | '”' => Some('"'),
        '、' => Some(','),
        _ if c.is_whitespace() || c == '\x1a' => Some(' '),
        _ => Some(c),
    }
}
