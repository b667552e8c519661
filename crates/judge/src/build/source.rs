//! The learner's file, as text.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::encoding::{source_text, without_coding_comment};
use super::language::Language;
use crate::finding::Place;
use crate::obstacle::ObstacleKind;

const MAX_MEBIBYTES: u64 = 4;

pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) language: Language,
    pub(crate) text: String,
}

impl Source {
    pub(crate) fn read(path: &Path) -> io::Result<Self> {
        let metadata = fs::metadata(path).map_err(|error| match fs::read_link(path) {
            Ok(target) => ObstacleKind::BrokenLink(target).into(),
            Err(_) => error,
        })?;
        let Some(language) = Language::of(path).filter(|_| metadata.is_file()) else {
            return Err(ObstacleKind::NotASource.into());
        };
        let mut bytes = Vec::new();
        File::open(path)?.take((MAX_MEBIBYTES << 20) + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_MEBIBYTES << 20 {
            return Err(ObstacleKind::SourceTooLarge(MAX_MEBIBYTES).into());
        }
        let text = source_text(&bytes);
        let text = if language == Language::Python { without_coding_comment(&text) } else { text };
        Ok(Self { path: path.into(), language, text })
    }

    fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// The line with this number. Tools put the end of the file just past the last.
    pub(crate) fn place(&self, line: u32) -> Option<Place> {
        let (text, line) = self.text.lines().zip(1..=line).last()?;
        Some(Place { file: self.name(), line, text: text.trim().into() })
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
