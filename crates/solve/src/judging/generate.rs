//! `solve gen`.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use puzzle_core::Puzzle;

use crate::Status;
use crate::cli::GenArgs;
use crate::output::{counted, print, printable};

pub(crate) fn generate<P: Puzzle>(args: &GenArgs) -> Result<Status> {
    let cases = judge::cases::<P>(args.seed);
    let mut files = Vec::new();
    for (case, number) in cases.iter().zip(1..) {
        let path = |extension| args.out.join(format!("{number:03}-{}.{extension}", case.slug()));
        let mut answers = Vec::new();
        P::write_answers(&case.queries, &mut answers)?;
        files.push((path("in"), judge::input_text::<P>(&case.queries).into_bytes()));
        files.push((path("out"), answers));
    }
    files.retain(|(path, content)| !holds(path, content));

    let in_the_way: Vec<_> =
        files.iter().map(|(path, _)| path).filter(|path| path.symlink_metadata().is_ok()).collect();
    if let (Some(first), false) = (in_the_way.first(), args.force) {
        let count = counted(in_the_way.len() as u64, "file");
        bail!(
            "nothing was written, since {count} would be overwritten, such as {}; --force allows that",
            first.display()
        );
    }
    fs::create_dir_all(&args.out)
        .with_context(|| format!("cannot make the folder {}", args.out.display()))?;
    // Removing first replaces a link, not the file that it points to.
    for path in in_the_way {
        fs::remove_file(path).with_context(|| format!("cannot replace {}", path.display()))?;
    }
    for (path, content) in &files {
        let written = File::create_new(path).and_then(|mut file| file.write_all(content));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    let folder = printable(args.out.as_os_str().as_encoded_bytes());
    print(|out| writeln!(out, "{} cases are in {folder}", cases.len())).map(|_| Status::Done)
}

/// Whether `path` is a file with just this content.
fn holds(path: &Path, content: &[u8]) -> bool {
    let mut found = Vec::new();
    let mut read = |file: File| file.take(content.len() as u64 + 1).read_to_end(&mut found);
    path.is_file() && File::open(path).and_then(&mut read).is_ok() && found == content
}
