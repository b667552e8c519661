//! `solve gen`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use judge::tool;
use puzzle_core::erased::Rules;

use super::folders::test_inputs;
use crate::cli::args::GenArgs;
use crate::output::{note, print, printable};
use crate::status::Status;
use crate::text::{counted, tr};

pub(crate) fn run(rules: &Rules, args: &GenArgs) -> Result<Status> {
    let cases = tool::cases(rules, args.random.seed);
    let mut files: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    for (case, number) in cases.iter().zip(1..) {
        let path = |extension| args.out.join(format!("{number:03}-{}.{extension}", case.slug()));
        // In this order, an interruption leaves no input without its answers.
        files.push((path("out"), rules.answers(&case.queries).into_bytes()));
        files.push((path("in"), tool::input_text(rules, &case.queries).into_bytes()));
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

    let mut others = test_inputs(&args.out).unwrap_or_default();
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
