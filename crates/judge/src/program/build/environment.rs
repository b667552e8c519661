//! The variables that a source is built and run with.

use std::process::Command;

/// By the ends of their names: what says where the system, its tools and their libraries are.
/// Version managers have such variables too.
const KEPT: &str = "HOME ROOT DIR PATH PATHEXT PREFIX _VERSION TOOLCHAIN USERPROFILE APPDATA \
    PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) SYSTEMDRIVE COMSPEC TEMP INCLUDE LIB";
/// These would put the user's modules before the language's own.
const MODULE_PATHS: [&str; 3] = ["PYTHONPATH", "CLASSPATH", "NODE_PATH"];
/// Without the first, Java cannot find a class with a Korean name. Without the second, Python
/// reads and prints in the system's own encoding.
const SET: [(&str, &str); 2] = [("LC_ALL", "C.UTF-8"), ("PYTHONUTF8", "1")];

/// Leaves `command` none of the shell's settings, which must not change a verdict.
pub(crate) fn own_environment(command: &mut Command) -> &mut Command {
    let kept = std::env::vars_os().filter(|(name, _)| is_kept(&name.to_string_lossy()));
    command.env_clear().envs(kept).envs(SET)
}

fn is_kept(name: &str) -> bool {
    let name = name.to_uppercase();
    KEPT.split_whitespace().any(|end| name.ends_with(end)) && !MODULE_PATHS.contains(&&*name)
}
