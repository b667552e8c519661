//! A Windows build and Windows toolchains, set up under `target/` and run by Wine.
//!
//! It needs `wine`, `setarch`, `x86_64-w64-mingw32-gcc` and `micromamba` on the PATH.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::{output, root};

/// The standard library for this target is built from source. The ordinary one needs a
/// function that Debian 12's Wine lacks.
const TARGET: &str = "x86_64-win7-windows-gnu";
const RUST: [&str; 2] = ["rust=1.95.0", "rust-src=1.95.0"];
/// Real Windows programs. This `MinGW` is old, as many learners' is.
const TOOLCHAINS: [&str; 4] = ["m2w64-gcc=5.3", "python=3.12", "nodejs=20", "openjdk=17"];
const TOOL_FOLDERS: [&str; 3] = ["", "Library/mingw-w64/bin", "Library/lib/jvm/bin"];

pub(super) struct Wine {
    solve: PathBuf,
    toolchains: PathBuf,
}

impl Wine {
    pub(super) fn set_up() -> Result<Self> {
        let rust = conda("rust-source", &RUST, &[])?;
        let toolchains = conda("windows-tools", &TOOLCHAINS, &["--platform", "win-64"])?;
        let target = root().join("target/windows");
        output(
            Command::new(rust.join("bin/cargo"))
                .args(["build", "--locked", "--package", "solve", "--target", TARGET])
                .args(["-Zbuild-std=std,panic_abort,panic_unwind", "--target-dir"])
                .arg(&target)
                .current_dir(root())
                .env("RUSTC", rust.join("bin/rustc"))
                .env("RUSTC_BOOTSTRAP", "1")
                // `cargo run` has pointed this at its own compiler.
                .env_remove("LD_LIBRARY_PATH")
                .env("CARGO_PROFILE_DEV_DEBUG", "false")
                .env("CC_x86_64_win7_windows_gnu", "x86_64-w64-mingw32-gcc")
                .env("AR_x86_64_win7_windows_gnu", "x86_64-w64-mingw32-ar")
                .env("CARGO_TARGET_X86_64_WIN7_WINDOWS_GNU_LINKER", "x86_64-w64-mingw32-gcc"),
        )?;
        let wine = Self { solve: target.join(TARGET).join("debug/solve.exe"), toolchains };
        wine.configure("winecfg", &["-v", "win10"])?;
        // Wine takes this variable from its registry, and not from ours.
        let temporary = windows_path(&super::temporary_folder());
        wine.configure("reg", &["add", r"HKCU\Environment", "/f", "/v", "TMP", "/d", &temporary])?;
        Ok(wine)
    }

    /// Wine's services may start now, and would hold a pipe open for as long as they run.
    fn configure(&self, tool: &str, arguments: &[&str]) -> Result<()> {
        let mut command = self.command(Path::new(tool));
        command.args(arguments).stdout(Stdio::null()).stderr(Stdio::null());
        ensure!(command.status().context("cannot run wine")?.success(), "{command:?} failed");
        Ok(())
    }

    pub(super) fn solve(&self) -> Command {
        self.command(&self.solve)
    }

    fn command(&self, program: &Path) -> Command {
        let folders = TOOL_FOLDERS.map(|folder| windows_path(&self.toolchains.join(folder)));
        // Debian's Wine has no preloader, so a randomly placed heap can take a page that
        // it needs, and then a process fails to start. `-R` turns the randomness off.
        let mut command = Command::new("setarch");
        command.args(["-R", "wine"]);
        command.arg(program).env("WINEPREFIX", root().join("target/wine"));
        command.env("WINEPATH", folders.join(";")).env("WINEDEBUG", "-all,err+all");
        // No dialog may wait for a click: neither an installer's nor the debugger's.
        command.env("WINEDLLOVERRIDES", "mscoree=;mshtml=;winedbg.exe=d");
        command.env("LC_ALL", "C.UTF-8").env_remove("DISPLAY");
        command
    }
}

/// Wine shows the whole machine as the drive Z.
fn windows_path(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

/// A folder under `target/` with these packages from conda-forge.
fn conda(name: &str, packages: &[&str], options: &[&str]) -> Result<PathBuf> {
    let prefix = root().join("target").join(name);
    if !prefix.join("conda-meta").exists() {
        let mut create = Command::new("micromamba");
        create.args(["create", "--quiet", "--yes", "--channel", "conda-forge"]).args(options);
        output(create.arg("--prefix").arg(&prefix).args(packages))?;
    }
    Ok(prefix)
}
