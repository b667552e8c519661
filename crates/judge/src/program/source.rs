//! The learner's file, as text.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::language::Language;
use super::tokens::{Token, tokens};
use crate::report::{Obstacle, Place};
use crate::text::{decoded_text, text};

const MAX_MEBIBYTES: u64 = 4;

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) language: Language,
    /// In UTF-8, which most toolchains insist on even in comments.
    pub(crate) text: String,
}

impl Source {
    pub(crate) fn read(path: &Path) -> io::Result<Self> {
        let metadata = fs::metadata(path).map_err(|error| match fs::read_link(path) {
            Ok(target) => Obstacle::error(
                ErrorKind::NotFound,
                text!(
                    "it is a link to {}, which is missing", target.display();
                    "링크가 가리키는 파일({})이 없습니다", target.display()
                ),
            ),
            Err(_) => error,
        })?;
        let Some(language) = Language::of(path).filter(|_| metadata.is_file()) else {
            return Err(Obstacle::error(
                ErrorKind::InvalidInput,
                text!(
                    "not a C, C++, Python, Java, Rust or JavaScript file; to run a command, put it after --";
                    "C, C++, Python, Java, Rust, JavaScript 파일이 아닙니다. 명령을 실행하려면 -- 뒤에 적으세요"
                ),
            ));
        };
        Ok(Self { path: path.into(), language, text: Self::read_text(path)? })
    }

    pub(crate) fn read_text(path: &Path) -> io::Result<String> {
        let mut bytes = Vec::new();
        File::open(path)?.take((MAX_MEBIBYTES << 20) + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_MEBIBYTES << 20 {
            return Err(Obstacle::error(
                ErrorKind::FileTooLarge,
                text!(
                    "a source may have at most {MAX_MEBIBYTES} MiB";
                    "소스 파일은 {MAX_MEBIBYTES} MiB까지만 됩니다"
                ),
            ));
        }
        Ok(decoded_text(&bytes))
    }

    /// A source that is in no file.
    pub(crate) fn of(language: Language, text: &str) -> Self {
        Self { path: PathBuf::new(), language, text: text.into() }
    }

    pub(super) fn with_text(&self, text: &str) -> Self {
        Self { path: self.path.clone(), language: self.language, text: text.into() }
    }

    pub(super) fn tokens(&self) -> Vec<Token<'_>> {
        tokens(&self.text, self.language)
    }

    /// The text of the copy that is built. Python believes a `coding:` comment in the
    /// first two lines, but the copy is always UTF-8.
    pub(super) fn copy(&self) -> String {
        let line = |(index, line): (usize, &str)| {
            let is_believed = index < 2 && self.language == Language::Python;
            if is_believed && line.trim_start().starts_with('#') {
                line.replace("coding", "saved as")
            } else {
                line.into()
            }
        };
        self.text.split_inclusive('\n').enumerate().map(line).collect()
    }

    fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// The line with this number. Tools put the end of the file just past the last.
    pub(crate) fn place(&self, line: u32) -> Option<Place> {
        let (text, line) = self.text.lines().zip(1..=line).last()?;
        Some(Place { file: self.path.to_string_lossy().into(), line, text: text.trim().into() })
    }

    /// `messages` about the `saved` copy, as if they were about the learner's file.
    pub(crate) fn in_own_name(&self, messages: &[u8], saved: &Path) -> Vec<u8> {
        let short = saved.file_name().unwrap_or_default().to_string_lossy();
        // This also goes from the names of the helpers beside it.
        let folder = saved.with_file_name("");
        let mut renamed = Vec::new();
        for chunk in messages.utf8_chunks() {
            let text = chunk
                .valid()
                .replace(&*folder.to_string_lossy(), "")
                .replace(&*short, &self.name());
            renamed.extend([text.as_bytes(), chunk.invalid()].concat());
        }
        renamed
    }
}
