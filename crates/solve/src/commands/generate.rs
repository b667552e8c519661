//! `solve gen`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use puzzle_core::Puzzle;

use super::folders::{files_in, is_test_input};
use crate::args::GenArgs;
use crate::output::{counted, note, print, printable};
use crate::status::Status;

pub(crate) fn run<P: Puzzle>(args: &GenArgs) -> Result<Status> {
    let cases = judge::cases::<P>(args.seed);
    let mut files: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    for (case, number) in cases.iter().zip(1..) {
        let path = |extension| args.out.join(format!("{number:03}-{}.{extension}", case.slug()));
        let mut answers = Vec::new();
        P::write_answers(&case.queries, &mut answers)?;
        // In this order, an interruption leaves no input without its answers.
        files.push((path("out"), answers));
        files.push((path("in"), judge::input_text::<P>(&case.queries).into_bytes()));
    }
    let due: Vec<_> = files.iter().filter(|(path, content)| !holds(path, content)).collect();

    let in_the_way: Vec<_> =
        due.iter().filter(|(path, _)| path.symlink_metadata().is_ok()).collect();
    if let (Some((first, _)), false) = (in_the_way.first(), args.force) {
        let count = counted(in_the_way.len() as u64, "file");
        bail!(
            "nothing was written, since {count} would be overwritten, such as {}; --force allows that",
            first.display()
        );
    }
    fs::create_dir_all(&args.out)
        .with_context(|| format!("cannot make the folder {}", args.out.display()))?;
    for (path, content) in due {
        write_whole(&args.out, path, content)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }

    let mut others = files_in(&args.out, is_test_input).unwrap_or_default();
    others.retain(|other| files.iter().all(|(path, _)| path != other));
    if let Some(first) = others.first() {
        let count = counted(others.len() as u64, "other case");
        note(&format!("note: the folder still holds {count}, such as {}", first.display()));
    }
    let folder = printable(args.out.as_os_str().as_encoded_bytes());
    print(|out| writeln!(out, "{} cases are in {folder}", cases.len())).map(|_| Status::Done)
}

/// Writes a hidden file in `folder`, and renames it once it is whole. That replaces
/// a link, not the file that the link points to.
fn write_whole(folder: &Path, path: &Path, content: &[u8]) -> io::Result<()> {
    let mut hidden = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    hidden.as_file_mut().write_all(content)?;
    hidden.persist(path)?;
    Ok(())
}

/// Whether `path` is a file with just this content.
fn holds(path: &Path, content: &[u8]) -> bool {
    let mut found = Vec::new();
    let mut read = |file: File| file.take(content.len() as u64 + 1).read_to_end(&mut found);
    path.is_file() && File::open(path).and_then(&mut read).is_ok() && found == content
}
