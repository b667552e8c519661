//! The sources that one path on the command line stands for, each with its problem.

use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use judge::Program;

use super::ignoring::{Exclusions, Gitignores};
use super::languages;
use super::placing::{Placement, place};
use crate::commands::folders::files_in;

pub(super) struct Found {
    pub(super) path: PathBuf,
    pub(super) placement: Option<Placement>,
    /// Whether it was named outright, and not found in a folder.
    pub(super) is_named: bool,
}

pub(super) struct Finder {
    pub(super) exclusions: Exclusions,
    pub(super) reads_gitignore: bool,
}

impl Finder {
    pub(super) fn sources(&self, given: &Path) -> Result<Vec<Found>> {
        let whole = absolute(given)?;
        if !given.is_dir() {
            let placement = place(within_repository(&whole).unwrap_or(&whole));
            let found = Found { path: given.into(), placement, is_named: true };
            return Ok(Vec::from_iter((!self.exclusions.has(given, false)).then_some(found)));
        }

        let inner = |path: &Path| path.strip_prefix(given).unwrap_or(path).to_owned();
        let mut gitignores = Gitignores::default();
        let mut is_ignored = |path: &Path, is_folder| {
            let from_root = whole.join(inner(path));
            // A repository that came as an archive has its `.gitignore`, but no `.git`.
            gitignores.has(&from_root, is_folder, repository(&from_root).unwrap_or(&whole))
        };
        let is_skipped = |path: &Path| {
            let is_folder = path.is_dir();
            [path, &inner(path)].iter().any(|it| self.exclusions.has(it, is_folder))
                || self.reads_gitignore && is_ignored(path, is_folder)
        };
        let is_source =
            |path: &Path| Program::is_source(path) || languages::unsupported(path).is_some();
        let files = files_in(given, is_source, is_skipped)?;

        let outer = outer_names(&whole, files.iter().map(|file| inner(file)))?;
        let found = |path: PathBuf| {
            let from_root = whole.join(inner(&path));
            let names = match repository(&from_root).filter(|root| root.starts_with(&whole)) {
                Some(root) => from_root.strip_prefix(root).unwrap_or(&from_root).into(),
                None => outer.join(inner(&path)),
            };
            Found { placement: place(&names), path, is_named: false }
        };
        Ok(files.into_iter().map(found).collect())
    }
}

/// The names of `folder` and of those above it that may speak for the files `inside`.
fn outer_names(folder: &Path, inside: impl Iterator<Item = PathBuf>) -> Result<&Path> {
    let current = absolute(Path::new("."))?;
    let as_typed = folder.strip_prefix(current).ok().filter(|it| !it.as_os_str().is_empty());
    let own_name = Path::new(folder.file_name().unwrap_or_default());
    let names = within_repository(folder).or(as_typed).unwrap_or(own_name);
    // A folder called `dslr-study`, with all sorts of problems in it, is not one problem's.
    let is_mixed = match place(names) {
        Some(ours @ Placement::Ours(_)) => inside.filter_map(|it| place(&it)).any(|it| it != ours),
        _ => false,
    };
    Ok(if is_mixed { Path::new("") } else { names })
}

fn repository(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(".git").exists())
}

/// A repository's own name, and the folders that it is kept in, say nothing of a source.
fn within_repository(path: &Path) -> Option<&Path> {
    path.strip_prefix(repository(path)?).ok()
}

/// `path` from the root, without `..`. Links keep their own names.
pub(super) fn absolute(path: &Path) -> Result<PathBuf> {
    let mut whole = PathBuf::new();
    for name in std::path::absolute(path)?.components() {
        match name {
            Component::ParentDir => drop(whole.pop()),
            _ => whole.push(name),
        }
    }
    Ok(whole)
}
