//! Text → lines, ended by LF, CRLF or CR.

use std::io::{BufRead, BufReader, Read};

use super::error::InputError;
use super::fault::{InputFault, Quantity};
use crate::Field;

const MAX_LINE_BYTES: u32 = 1 << 20;
const MAX_MEBIBYTES: u32 = 256;

pub(super) struct Lines<R> {
    input: BufReader<R>,
    line: Vec<u8>,
    number: u32,
    bytes: usize,
    /// An LF that comes next ends no line of its own.
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        let input = BufReader::new(input);
        Self { input, line: Vec::new(), number: 0, bytes: 0, after_cr: false }
    }

    /// The number of the line last read.
    pub(super) fn number(&self) -> u32 {
        self.number
    }

    /// The line that `next` last gave.
    pub(super) fn current(&self) -> &[u8] {
        &self.line
    }

    pub(super) fn invalid(&self, column: u32, fault: InputFault) -> InputError {
        InputError::new(self.number, column, fault)
    }

    pub(super) fn too_large(&self, most: u32, quantity: Quantity) -> InputError {
        self.invalid(1, InputFault::TooMany(most, quantity))
    }

    pub(super) fn next(&mut self) -> Result<Option<&[u8]>, InputError> {
        if self.after_cr && self.input.fill_buf()?.starts_with(b"\n") {
            self.consume(1);
        }
        if self.input.fill_buf()?.is_empty() {
            return Ok(None);
        }
        self.number += 1;
        self.line.clear();
        loop {
            let buffer = self.input.fill_buf()?;
            let stop =
                buffer.iter().position(|&byte| matches!(byte, b'\n' | b'\r') || is_binary(byte));
            let (length, last) = (stop.unwrap_or(buffer.len()), stop.map(|at| buffer[at]));
            self.line.extend(&buffer[..length]);
            self.consume(length + usize::from(stop.is_some()));
            self.after_cr = last == Some(b'\r');
            if let Some(byte) = last.filter(|&byte| is_binary(byte)) {
                let column = String::from_utf8_lossy(&self.line).chars().count() as u32 + 1;
                return Err(self.invalid(column, InputFault::Binary(byte)));
            } else if self.line.len() > MAX_LINE_BYTES as usize {
                return Err(self.too_large(MAX_LINE_BYTES, Quantity::LineBytes));
            } else if self.bytes > (MAX_MEBIBYTES as usize) << 20 {
                return Err(self.too_large(MAX_MEBIBYTES, Quantity::Mebibytes));
            } else if last.is_some() || length == 0 {
                return Ok(Some(&self.line));
            }
        }
    }

    /// The short cut for most input: takes the next line only if it is already
    /// buffered, and is one valid query with single spaces and nothing else.
    #[inline]
    pub(super) fn take_plain(&mut self, fields: &[Field], query: &mut Vec<u32>) -> bool {
        let buffer = self.input.buffer();
        let mut at = usize::from(self.after_cr && buffer.starts_with(b"\n"));
        for (index, field) in fields.iter().enumerate() {
            let (first, mut value) = (at, 0_u32);
            while let Some(digit @ b'0'..=b'9') = buffer.get(at) {
                value = value.wrapping_mul(10).wrapping_add(u32::from(digit - b'0'));
                at += 1;
            }
            let ends_well = match buffer.get(at) {
                Some(b' ') => index + 1 < fields.len(),
                Some(b'\n' | b'\r') => index + 1 == fields.len(),
                _ => false,
            };
            // Nine digits cannot have wrapped.
            if !(ends_well && (1..=9).contains(&(at - first)) && field.allows(value)) {
                return false;
            }
            query.push(value);
            at += 1;
        }
        self.after_cr = buffer[at - 1] == b'\r';
        self.number += 1;
        self.consume(at);
        true
    }

    #[inline]
    fn consume(&mut self, count: usize) {
        self.input.consume(count);
        self.bytes += count;
    }
}

/// Control bytes that no text has. Ctrl-Z ends DOS files, and arrow keys type Escape.
fn is_binary(byte: u8) -> bool {
    matches!(byte, 0..=0x08 | 0x0e..=0x19 | 0x1c..=0x1f)
}
