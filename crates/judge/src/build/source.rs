//! The learner's file, as text.

use std::fmt::Write;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::language::Language;
use crate::answer::decode;

const MAX_MEBIBYTES: u64 = 4;

pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) language: Language,
    pub(crate) text: String,
}

impl Source {
    pub(super) fn read(path: &Path) -> io::Result<Self> {
        let metadata = fs::metadata(path).map_err(|error| match fs::read_link(path) {
            Ok(target) => io::Error::new(
                error.kind(),
                format!("it is a link to {}, which is missing", target.display()),
            ),
            Err(_) => error,
        })?;
        let Some(language) = Language::of(path).filter(|_| metadata.is_file()) else {
            let advice = "not a C, C++, Python, Java, Rust or JavaScript file; to run a command, put it after --";
            return Err(io::Error::new(io::ErrorKind::InvalidInput, advice));
        };
        let mut bytes = Vec::new();
        File::open(path)?.take((MAX_MEBIBYTES << 20) + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_MEBIBYTES << 20 {
            let reason = format!("a source may have at most {MAX_MEBIBYTES} MiB");
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, reason));
        }
        Ok(Self { path: path.into(), language, text: utf8(&bytes) })
    }
}

/// The source as UTF-8, which most toolchains insist on even in comments. In any
/// other encoding, each byte past ASCII is spelled as letters and digits, which
/// keeps comments, strings and names valid and distinct.
fn utf8(bytes: &[u8]) -> String {
    String::from_utf8(decode(bytes)).unwrap_or_else(|error| {
        error.as_bytes().iter().fold(String::new(), |mut text, &byte| {
            let _ = if byte.is_ascii() {
                text.write_char(byte.into())
            } else {
                write!(text, "x{byte:x}")
            };
            text
        })
    })
}
