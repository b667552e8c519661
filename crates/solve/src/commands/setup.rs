//! `solve setup`: what works on this machine, and how to get the rest.

use std::ffi::OsStr;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use judge::Tool;

use super::collection::{ADDRESS, Collection};
use crate::cli::args::SetupArgs;
use crate::output::{BAD, GOOD, print_styled, printable, tell};
use crate::status::Status;
use crate::text::{Advice, pad_end, tr};

const TOOLS: [(&str, Tool); 7] = [
    ("Python", Tool::Python),
    ("PyPy", Tool::PyPy),
    ("C", Tool::C),
    ("C++", Tool::Cpp),
    ("Java", Tool::Java),
    ("JavaScript", Tool::JavaScript),
    ("Rust", Tool::Rust),
];

pub(crate) fn run(args: &SetupArgs) -> Result<Status> {
    let collection = Collection::new(None)?;
    if args.fetch {
        fetch(&collection, args.from.as_deref().unwrap_or(ADDRESS.as_ref()))?;
    }
    for (name, tool) in TOOLS {
        print_styled(&row(
            name,
            if tool.works()? {
                Ok(tr!("works", "사용 가능"))
            } else {
                Err(tool.install_command())
            },
        ))?;
    }
    let (count, place) =
        (collection.all().len(), printable(collection.path.as_os_str().as_encoded_bytes()));
    let state = if count > 0 {
        Ok(tr!("{count} problems in {place}", "{place}에 {count}문제"))
    } else {
        Err("solve setup --fetch".into())
    };
    let mut text = row(&tr!("collection", "문제 모음"), state);
    let _ = writeln!(
        text,
        "\n{}",
        tr!(
            "The course needs only your own language: begin with `solve course`.\nPyPy is for slow Python programs. The collection has other problems, and needs C++.",
            "코스에는 내가 쓰는 언어만 있으면 됩니다. `solve course`로 시작하세요.\nPyPy는 느린 Python 코드에 씁니다. 문제 모음에는 다른 문제들이 있고, C++가 필요합니다.",
        )
    );
    print_styled(&text).map(|_| Status::Done)
}

/// What is missing comes with the command that gets it.
fn row(name: &str, state: Result<String, String>) -> String {
    let name = pad_end(name, 11);
    match state {
        Ok(words) => format!("{name} {GOOD}{words}{GOOD:#}\n"),
        Err(command) => tr!(
            "{name} {BAD}missing{BAD:#}; to get it, run: {command}\n",
            "{name} {BAD}없음{BAD:#}. 설치 명령: {command}\n"
        ),
    }
}

fn fetch(collection: &Collection, address: &OsStr) -> Result<()> {
    let (path, shown) = (std::path::absolute(&collection.path)?, collection.path.display());
    if !Tool::Git.works()? {
        let command = Tool::Git.install_command();
        bail!(Advice(tr!(
            "fetching needs git, which is not on the PATH\nTo install it, run: {command}",
            "문제 모음을 받으려면 git이 필요한데 PATH에 없습니다\n설치하려면 실행하세요: {command}"
        )));
    } else if path.join(".git").exists() {
        return git(&path, &["pull", "--ff-only", "--progress"].map(OsStr::new));
    }
    ensure!(
        !collection.is_there(),
        tr!(
            "{shown} has other files and is no clone, so it was left as it is",
            "{shown} 폴더에 다른 파일이 있고 git으로 받은 폴더가 아니어서 그대로 두었습니다"
        )
    );
    tell(&tr!(
        "The collection's programs are other people's, and will run with your rights.",
        "문제 모음의 프로그램은 다른 사람이 쓴 것이고, 내 계정의 권한으로 실행됩니다."
    ));
    // It gets its name only once it is whole.
    let partial = path.with_file_name(format!(".solve-fetching-{}", std::process::id()));
    let clone = ["clone", "--depth", "1", "--progress", "--"].map(OsStr::new);
    let cloned = git(Path::new("."), &[&clone[..], &[address, partial.as_os_str()]].concat())
        .and_then(|()| {
            let _ = fs::remove_dir(&path);
            fs::rename(&partial, &path).with_context(|| {
                tr!("cannot make the folder {shown}", "{shown} 폴더를 만들 수 없습니다")
            })
        });
    let _ = fs::remove_dir_all(&partial);
    cloned
}

/// Its progress and its errors go to the terminal.
fn git(folder: &Path, arguments: &[&OsStr]) -> Result<()> {
    let status =
        Command::new("git").args(arguments).current_dir(folder).stdout(Stdio::null()).status()?;
    ensure!(
        status.success(),
        tr!(
            "git could not fetch the collection, which is as it was",
            "git이 문제 모음을 받지 못했습니다. 폴더는 그대로입니다"
        )
    );
    Ok(())
}
