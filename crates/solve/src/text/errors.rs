//! Errors, in the reader's language.

use std::error::Error;
use std::{fmt, io};

use judge::Obstacle;
use puzzle_core::{InputError, Lang};

use super::lang;

/// A mistake on the command line that the parser cannot see.
#[derive(Debug)]
pub(crate) struct Misuse(pub(crate) String);

impl fmt::Display for Misuse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Misuse {}

/// The same, with several lines on what to do.
#[derive(Debug)]
pub(crate) struct Advice(pub(crate) String);

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Advice {}

/// An error with all its causes, the outermost first.
pub(crate) fn describe(error: &anyhow::Error) -> String {
    error.chain().map(link).collect::<Vec<_>>().join(": ")
}

/// The same for an error of the judge or of the system.
pub(crate) fn describe_io(error: &io::Error) -> String {
    anyhow::Chain::new(error).map(link).collect::<Vec<_>>().join(": ")
}

/// One link of a chain, without its causes.
fn link(error: &(dyn Error + 'static)) -> String {
    let inner = error.downcast_ref::<io::Error>().and_then(io::Error::get_ref);
    match inner.and_then(|it| it.downcast_ref::<Obstacle>()) {
        Some(obstacle) => obstacle.words(lang()),
        None if lang() == Lang::English => error.to_string(),
        None => korean(error),
    }
}

/// Those that this crate makes are in Korean already.
fn korean(error: &(dyn Error + 'static)) -> String {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(InputError::Io(error)), _) | (_, Some(error)) => korean_io(error),
        (Some(error), _) => error.words(Lang::Korean),
        (None, None) => error.to_string(),
    }
}

/// A rare error keeps the system's own words.
fn korean_io(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다",
        io::ErrorKind::PermissionDenied => "권한이 없습니다",
        io::ErrorKind::AlreadyExists => "같은 이름이 이미 있습니다",
        io::ErrorKind::NotADirectory => "폴더가 아닙니다",
        io::ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
        io::ErrorKind::StorageFull => "디스크에 남은 공간이 없습니다",
        io::ErrorKind::ReadOnlyFilesystem => "읽기 전용 디스크입니다",
        io::ErrorKind::Interrupted => "중단되었습니다",
        _ => return error.to_string(),
    }
    .into()
}
