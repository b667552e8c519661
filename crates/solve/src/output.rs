//! Standard output and standard error.

use std::fmt::Write as _;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};

use crate::text::tr;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default();
pub(crate) const BAD: Style = AnsiColor::Red.on_default();
pub(crate) const CALM: Style = AnsiColor::Cyan.on_default();

/// Whether anyone still reads standard output.
#[derive(PartialEq)]
pub(crate) enum Pipe {
    Open,
    Closed,
}

static HAS_BROKEN: AtomicBool = AtomicBool::new(false);

/// Whether the reader has gone. Only Unix can tell that before a write has failed.
pub(crate) fn is_closed() -> bool {
    #[cfg(unix)]
    {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        let stdout = io::stdout();
        let mut asked = [PollFd::new(&stdout, PollFlags::OUT)];
        let _ = poll(&mut asked, Some(&Timespec::default()));
        HAS_BROKEN
            .fetch_or(asked[0].revents().intersects(PollFlags::ERR | PollFlags::HUP), Relaxed);
    }
    HAS_BROKEN.load(Relaxed)
}

/// Writes to standard output. A closed pipe is no error; any other failure is.
pub(crate) fn print(
    write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>,
) -> Result<Pipe> {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Ok(()) => Ok(Pipe::Open),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            HAS_BROKEN.store(true, Relaxed);
            Ok(Pipe::Closed)
        }
        Err(error) => {
            Err(error).context(tr!("cannot write to standard output", "표준 출력에 쓸 수 없습니다"))
        }
    }
}

/// Prints text with styles, which are dropped off a terminal or under `NO_COLOR`.
pub(crate) fn print_styled(text: &str) -> Result<Pipe> {
    print(|_| anstream::stdout().write_all(text.as_bytes()))
}

/// Writes one line to standard error, if that can be done.
pub(crate) fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Tells of something that is worth knowing, and stops nothing.
pub(crate) fn note(remark: &str) {
    tell(&tr!("note: {remark}", "참고: {remark}"));
}

pub(crate) fn tell_error(reason: &str) {
    tell(&error_line(reason));
}

/// An error of several lines.
pub(crate) fn tell_advice(advice: &str) {
    let mut lines = advice.lines();
    tell_error(lines.next().unwrap_or_default());
    lines.for_each(tell);
}

pub(crate) fn error_line(reason: &str) -> String {
    printable(tr!("error: {reason}", "오류: {reason}"))
}

/// Escapes what a terminal would act on or hide, and bytes that are not UTF-8.
pub(crate) fn printable(bytes: impl AsRef<[u8]>) -> String {
    let is_hidden = |c| matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    let mut text = String::new();
    for c in unicode(bytes.as_ref()).chars() {
        if c.is_control() || is_hidden(c) {
            text.extend(c.escape_default());
        } else {
            text.push(c);
        }
    }
    text
}

/// Spells bytes that are not UTF-8 as `\xNN`.
pub(crate) fn unicode(bytes: &[u8]) -> String {
    bytes.utf8_chunks().fold(String::new(), |mut text, chunk| {
        let _ = write!(text, "{}{}", chunk.valid(), chunk.invalid().escape_ascii());
        text
    })
}

/// The start of `bytes`, made safe to print.
pub(crate) fn excerpt(bytes: &[u8], characters: usize) -> String {
    let text = printable(&bytes[..bytes.len().min(4 * characters + 4)]);
    text.chars().take(characters).chain(text.chars().nth(characters).map(|_| '…')).collect()
}

/// `file` for a command that may be pasted into any shell. A name with a sign that some shell
/// acts on even between double quotes is left for the reader to fill in.
pub(crate) fn shell_word(file: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "._-/:".contains(c) || c == std::path::MAIN_SEPARATOR;
    if file.chars().all(is_plain) {
        file.into()
    } else if file
        .chars()
        .all(|c| is_plain(c) || c.is_whitespace() || "@#&'()*+,;=[]{}~".contains(c))
    {
        format!("\"{file}\"")
    } else {
        tr!("FILE", "파일")
    }
}
