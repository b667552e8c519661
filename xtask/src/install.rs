//! Uses the project as outsiders do, from a copy of the working tree.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{cargo, output, root};

/// For each library: a program that uses it alone, and what that prints.
fn libraries() -> Result<[(&'static str, String, &'static str); 4]> {
    let readme = fs::read_to_string(root().join("README.md"))?;
    let snippet = readme.split("```rust\n").nth(1).and_then(|rest| rest.split("```").next());
    let snippet = snippet.context("the README has no Rust snippet")?;
    let printing = |value| format!("fn main() {{ println!(\"{{}}\", {value}); }}");
    Ok([
        ("puzzle-hide-seek", snippet.into(), "4 seconds: [5, 4, 8, 16, 17]\n"),
        ("puzzle-escape", printing("puzzle_escape::answer(1, 7, 10).unwrap().unwrap()"), "7\n"),
        ("puzzle-dslr", printing("puzzle_dslr::answer(1234, 3412).unwrap()"), "LL\n"),
        (
            "bfs-core",
            fs::read_to_string(root().join("crates/bfs-core/examples/knight.rs"))?,
            "Exactly(108)\n",
        ),
    ])
}

pub(crate) fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let (scratch, checkout) = (scratch.path(), scratch.path().join("checkout"));
    snapshot(&checkout)?;
    let url = format!("file://{}", checkout.display());
    // One build folder for all, so that dependencies are compiled once.
    let cargo = |folder: &Path| {
        let mut command = cargo(folder);
        command.env("CARGO_TARGET_DIR", scratch.join("target"));
        command
    };

    for (library, program, ending) in libraries()? {
        let project = scratch.join(format!("uses-{library}"));
        output(cargo(scratch).args(["new", "--vcs", "none"]).arg(&project))?;
        output(cargo(&project).args(["add", library, "--git", &url]))?;
        fs::write(project.join("src/main.rs"), program)?;
        let printed = output(cargo(&project).arg("run"))?;
        ensure!(printed.ends_with(ending), "a project on {library} printed {printed:?}");
        let tree = output(cargo(&project).args(["tree", "--prefix", "none"]))?;
        let is_expected = |line: &str| {
            [library, "bfs-core", "puzzle-core"].iter().any(|name| line.starts_with(name))
        };
        ensure!(tree.lines().skip(1).all(is_expected), "{library} pulls in too much:\n{tree}");
        println!("ok: a new project depends on {library}");
    }

    let readme = fs::read_to_string(checkout.join("README.md"))?;
    let line = readme.lines().find_map(|line| line.strip_prefix("cargo install "));
    let words = line.context("the README has no install command")?.split_whitespace();
    let mut as_typed = cargo(&checkout);
    as_typed.arg("install").args(words.take_while(|&word| word != "#"));
    output(as_typed.env("CARGO_INSTALL_ROOT", scratch.join("from-the-clone")))?;
    output(cargo(&checkout).args([
        "package",
        "--workspace",
        "--exclude",
        "xtask",
        "--locked",
        "--no-verify",
    ]))?;
    fs::remove_dir_all(&checkout)?;
    let mut install = cargo(scratch);
    install.args(["install", "--root", "from-packages"]);
    for (name, folder) in unpack(&scratch.join("target/package"), &scratch.join("unpacked"))? {
        if name == "solve" {
            install.arg("--path").arg(folder);
        } else {
            install
                .arg("--config")
                .arg(format!("patch.crates-io.{name}.path='{}'", folder.display()));
        }
    }
    output(&mut install)?;
    for folder in ["target", "unpacked"] {
        fs::remove_dir_all(scratch.join(folder))?;
    }

    fs::write(scratch.join("input"), "1 7 10\n")?;
    fs::copy(
        root().join("crates/solve/tests/programs/hide-seek/table.rs"),
        scratch.join("mine.rs"),
    )?;
    for origin in ["from-the-clone", "from-packages"] {
        let solve = |args: &[&str]| {
            output(
                Command::new(scratch.join(origin).join("bin/solve"))
                    .args(args)
                    .current_dir(scratch),
            )
        };
        ensure!(solve(&["escape", "input"])? == "7\n", "the binary {origin} answers wrongly");
        ensure!(
            solve(&["judge", "hide-seek", "mine.rs"])?.starts_with("Accepted"),
            "the binary {origin} judges wrongly"
        );
        println!("ok: the binary {origin} solves and judges");
    }
    Ok(())
}

/// Commits the working tree, as it is now, to a new repository.
fn snapshot(checkout: &Path) -> Result<()> {
    output(Command::new("git").arg("init").arg(checkout))?;
    let git = || {
        let mut command = Command::new("git");
        command.arg("--git-dir").arg(checkout.join(".git")).current_dir(root());
        command.args(["-c", "user.name=xtask", "-c", "user.email=", "-c", "commit.gpgsign=false"]);
        command
    };
    output(git().args(["--work-tree", ".", "add", "--all"]))?;
    output(git().args(["--work-tree", ".", "commit", "--no-verify", "--message", "Snapshot"]))?;
    output(Command::new("git").args(["reset", "--hard"]).current_dir(checkout)).map(drop)
}

/// Unpacks every package, and returns each one's name and folder.
fn unpack(packages: &Path, into: &Path) -> Result<Vec<(String, PathBuf)>> {
    fs::create_dir(into)?;
    let mut unpacked = Vec::new();
    for entry in fs::read_dir(packages)? {
        let path = entry?.path();
        let Some(stem) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".crate"))
        else {
            continue;
        };
        output(Command::new("tar").arg("-xzf").arg(&path).current_dir(into))?;
        let (name, _version) = stem.rsplit_once('-').context("a package is named NAME-VERSION")?;
        unpacked.push((name.into(), into.join(stem)));
    }
    Ok(unpacked)
}
