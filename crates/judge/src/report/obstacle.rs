//! Why a program cannot be judged.

use std::error::Error;
use std::{fmt, io};

use puzzle_core::Lang;

use crate::text::Text;

/// Why a program cannot be judged. It is inside the [`io::Error`] that judging
/// returns, unless that is the system's own, and displays as English.
#[derive(Debug)]
pub struct Obstacle {
    reason: Text,
    cause: Option<io::Error>,
    /// The command that installs what is missing.
    pub remedy: Option<String>,
}

impl Obstacle {
    pub(crate) fn error(kind: io::ErrorKind, reason: Text) -> io::Error {
        io::Error::new(kind, Self { reason, cause: None, remedy: None })
    }

    pub(crate) fn missing_tool(reason: Text, command: String) -> io::Error {
        io::Error::new(io::ErrorKind::NotFound, Self { reason, cause: None, remedy: Some(command) })
    }

    pub(crate) fn caused_by(cause: io::Error, reason: Text) -> io::Error {
        io::Error::new(cause.kind(), Self { reason, cause: Some(cause), remedy: None })
    }

    /// The reason that `error` holds, if it holds an obstacle.
    pub(crate) fn reason_in(error: &io::Error) -> Option<Text> {
        Some(error.get_ref()?.downcast_ref::<Self>()?.reason.clone())
    }

    /// The sentence in `lang`, without its [`source`](Error::source).
    pub fn words(&self, lang: Lang) -> String {
        self.reason.pick(lang)
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason.english)?;
        self.cause.iter().try_for_each(|cause| write!(f, ": {cause}"))
    }
}

impl Error for Obstacle {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(self.cause.as_ref()?)
    }
}
