//! Why a program cannot be judged.

use crate::obstacle::ObstacleKind;
use crate::run::TEMP_VARIABLE;

pub(in crate::words) fn words(obstacle: &ObstacleKind) -> String {
    match obstacle {
        ObstacleKind::BrokenLink(target) => {
            format!("it is a link to {}, which is missing", target.display())
        }
        ObstacleKind::NotASource => {
            "not a C, C++, Python, Java, Rust or JavaScript file; to run a command, put it after --"
                .into()
        }
        ObstacleKind::SourceTooLarge(most) => format!("a source may have at most {most} MiB"),
        ObstacleKind::SourceAsCommand => {
            "it is a source file, and what follows -- is a command; leave out the --".into()
        }
        ObstacleKind::NoToolchain { language, broken } => {
            let needs =
                format!("{} needs {} on the PATH", language.name(), language.tools().join(" or "));
            match &broken[..] {
                [] => needs,
                _ => format!(
                    "{needs}; found {}, but even an empty program fails there",
                    broken.join(" and ")
                ),
            }
        }
        ObstacleKind::TemporaryFolder(folder, cause) => format!(
            "cannot use the temporary folder {} ({}); set {TEMP_VARIABLE} to a folder that you can write to",
            folder.display(),
            cause.kind()
        ),
        ObstacleKind::CannotRun(program, _) => format!("cannot run {program}"),
    }
}
