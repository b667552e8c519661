//! Why a program cannot be judged, as data.

use std::error::Error;
use std::path::PathBuf;
use std::{fmt, io};

use puzzle_core::Lang;

use crate::build::Language;

/// Why a program cannot be judged. It is inside the [`io::Error`] that judging
/// returns, unless that is the system's own, and displays as English.
#[derive(Debug)]
pub struct Obstacle(pub(crate) ObstacleKind);

#[derive(Debug)]
pub(crate) enum ObstacleKind {
    /// The source is a link to this missing file.
    BrokenLink(PathBuf),
    NotASource,
    /// The source has more than so many mebibytes.
    SourceTooLarge(u64),
    /// A source stands where a command is due.
    SourceAsCommand,
    /// `broken` are the tools that were found, and build nothing.
    NoToolchain {
        language: Language,
        broken: Vec<String>,
    },
    TemporaryFolder(PathBuf, io::Error),
    CannotRun(String, io::Error),
}

impl From<ObstacleKind> for io::Error {
    fn from(obstacle: ObstacleKind) -> Self {
        let kind = match &obstacle {
            ObstacleKind::BrokenLink(_) | ObstacleKind::NoToolchain { .. } => {
                io::ErrorKind::NotFound
            }
            ObstacleKind::NotASource | ObstacleKind::SourceAsCommand => io::ErrorKind::InvalidInput,
            ObstacleKind::SourceTooLarge(_) => io::ErrorKind::FileTooLarge,
            ObstacleKind::TemporaryFolder(_, cause) | ObstacleKind::CannotRun(_, cause) => {
                cause.kind()
            }
        };
        Self::new(kind, Obstacle(obstacle))
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Lang::English))?;
        self.source().map_or(Ok(()), |cause| write!(f, ": {cause}"))
    }
}

impl Error for Obstacle {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match &self.0 {
            ObstacleKind::CannotRun(_, cause) => Some(cause),
            _ => None,
        }
    }
}
