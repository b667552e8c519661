//! `solve gen`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::collection::Collection;
use super::problem::{self, Wishes};
use crate::cli::args::GenArgs;
use crate::output::{note, print, printable};
use crate::status::Status;
use crate::text::{counted, tr};

/// The slug, the input and a right output of each case.
fn cases(args: &GenArgs) -> Result<Vec<[String; 3]>> {
    let collection = Collection::new(args.shelf.problems.as_deref())?;
    let wishes = Wishes { seed: args.random.seed, ..Wishes::new(&collection, &args.shelf) };
    let pairs =
        wishes.subject(problem::named(&args.problem, &collection)?.open(&wishes)??).pairs()?;
    Ok(pairs.into_iter().map(|it| [it.slug(), it.input, it.output.unwrap_or_default()]).collect())
}

pub(crate) fn run(args: &GenArgs) -> Result<Status> {
    let cases = cases(args)?;
    let mut files: Vec<(PathBuf, &[u8])> = Vec::new();
    for ([slug, input, output], number) in cases.iter().zip(1..) {
        let path = |extension| args.out.join(format!("{number:03}-{slug}.{extension}"));
        // In this order, an interruption leaves no input without its answers.
        files.extend([(path("out"), output.as_bytes()), (path("in"), input.as_bytes())]);
    }
    let due: Vec<_> = files.iter().filter(|(path, content)| !holds(path, content)).collect();

    let in_the_way: Vec<_> =
        due.iter().filter(|(path, _)| path.symlink_metadata().is_ok()).collect();
    if let (Some((first, _)), false) = (in_the_way.first(), args.force) {
        let (count, first) = (counted(in_the_way.len(), "file", "개"), first.display());
        bail!(tr!(
            "nothing was written, since {count} would be overwritten, such as {first}; --force allows that",
            "파일 {count}를 덮어쓰게 되어 아무것도 저장하지 않았습니다(예: {first}). 덮어쓰려면 --force를 붙이세요",
        ));
    }
    let folder = printable(args.out.as_os_str().as_encoded_bytes());
    fs::create_dir_all(&args.out).with_context(|| {
        tr!("cannot make the folder {folder}", "{folder} 폴더를 만들 수 없습니다")
    })?;
    for (path, content) in due {
        write_whole(&args.out, path, content).with_context(|| cannot_write(path))?;
    }

    let mut others = judge::Folder::tests_in(&args.out).unwrap_or_default();
    others.retain(|other| files.iter().all(|(path, _)| path != other));
    if let Some(first) = others.first() {
        let (count, first) = (counted(others.len(), "other case", "개"), first.display());
        note(&tr!(
            "the folder still holds {count}, such as {first}",
            "폴더에 다른 테스트 {count}가 남아 있습니다(예: {first})"
        ));
    }
    let count = cases.len();
    let summary =
        tr!("{count} cases are in {folder}", "테스트 {count}개를 {folder} 폴더에 저장했습니다");
    print(|out| writeln!(out, "{summary}")).map(|_| Status::Done)
}

pub(super) fn cannot_write(path: &Path) -> String {
    let name = path.display();
    tr!("cannot write {name}", "{name} 파일에 쓸 수 없습니다")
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
