//! Bytes → text.

use std::collections::VecDeque;
use std::io::{self, Read};

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    Bytes,
    Utf16Le,
    Utf16Be,
}

/// Drops a byte order mark and turns UTF-16 into UTF-8. Other bytes pass through.
///
/// ```
/// let saved_by_powershell = &b"\xff\xfe4\x002\x00"[..];
/// let text = std::io::read_to_string(puzzle_core::Decoder::new(saved_by_powershell))?;
/// assert_eq!(text, "42");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Decoder<R> {
    input: R,
    encoding: Encoding,
    raw: Vec<u8>,
    decoded: VecDeque<u8>,
    /// A terminal would wait for more if asked again after its end.
    ended: bool,
}

impl<R: Read> Decoder<R> {
    /// Reads from `input`.
    pub fn new(input: R) -> Self {
        let encoding = Encoding::Unknown;
        Self { input, encoding, raw: Vec::new(), decoded: VecDeque::new(), ended: false }
    }

    /// Decides the encoding as soon as the first bytes allow.
    fn sniff(&mut self) {
        let (encoding, mark) = match self.raw[..] {
            [_] | [0xef, 0xbb] if !self.ended && self.raw != b"\n" => return,
            [0xef, 0xbb, 0xbf, ..] => (Encoding::Bytes, 3),
            [0xff, 0xfe, ..] => (Encoding::Utf16Le, 2),
            [0xfe, 0xff, ..] => (Encoding::Utf16Be, 2),
            [1..0x80, 0, ..] => (Encoding::Utf16Le, 0),
            [0, 1..0x80, ..] => (Encoding::Utf16Be, 0),
            _ => (Encoding::Bytes, 0),
        };
        self.encoding = encoding;
        self.raw.drain(..mark);
    }

    fn decode(&mut self) {
        let unit = match self.encoding {
            Encoding::Unknown => return,
            Encoding::Bytes => return self.decoded.extend(self.raw.drain(..)),
            Encoding::Utf16Le => u16::from_le_bytes,
            Encoding::Utf16Be => u16::from_be_bytes,
        };
        let mut units: Vec<u16> = self.raw.chunks_exact(2).map(|b| unit([b[0], b[1]])).collect();
        if !self.ended && matches!(units.last(), Some(0xd800..0xdc00)) {
            units.pop(); // The first half of a surrogate pair waits for the second.
        }
        self.raw.drain(..2 * units.len());
        self.decoded.extend(String::from_utf16_lossy(&units).as_bytes());
        if self.ended && self.raw.pop().is_some() {
            self.decoded.extend("\u{fffd}".as_bytes());
        }
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() && !self.ended && !buffer.is_empty() {
            let count = match self.input.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.ended = count == 0;
            match self.encoding {
                Encoding::Bytes => return Ok(count),
                _ => self.raw.extend(&buffer[..count]),
            }
            if self.encoding == Encoding::Unknown {
                self.sniff();
            }
            self.decode();
        }
        self.decoded.read(buffer)
    }
}
