//! The text of a folder's files, and errors that name a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::pipeline::unusable;
use crate::report::Obstacle;
use crate::text::{Text, decoded_text, plain_text, size, text};

/// The most bytes of one input, and of a right output.
pub(super) const LARGEST_INPUT: usize = 32 << 20;
pub(super) const LARGEST_OUTPUT: usize = 80 << 20;

/// What is wrong with the file at `path`.
pub(super) fn about(path: &Path, why: &Text) -> Text {
    let path = path.display();
    text!("{path}: {}", why.english; "{path}: {}", why.korean)
}

pub(super) fn fault_in(path: &Path, why: &Text) -> io::Error {
    unusable(&[about(path, why)])
}

/// `path`, or what it stands for: on Windows, git saves a link as a text of its target.
pub(super) fn followed(path: &Path) -> PathBuf {
    const LONGEST_LINK: u64 = 260;
    let is_short = path.metadata().is_ok_and(|it| it.len() < LONGEST_LINK);
    let text =
        if is_short { std::fs::read_to_string(path).unwrap_or_default() } else { String::new() };
    let target = path.with_file_name(&text);
    let is_a_link = Path::new(&text).is_relative() && target.extension() == path.extension();
    if is_a_link && path.extension().is_some() && target.is_file() { target } else { path.into() }
}

pub(super) fn read_bytes(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read =
        File::open(followed(path)).and_then(|it| it.take(most as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| {
        let path = path.display();
        Obstacle::caused_by(error, text!("cannot read {path}"; "{path} 파일을 읽을 수 없습니다"))
    })?;
    if bytes.len() > most {
        let most = size(most);
        return Err(fault_in(path, &text!("it is larger than {most}"; "크기가 {most}를 넘습니다")));
    }
    Ok(bytes)
}

pub(super) fn read_text(path: &Path, most: usize) -> io::Result<String> {
    Ok(plain_text(decoded_text(&read_bytes(path, most)?)))
}
