//! The sources that one path on the command line stands for, each with its problem.

use std::path::{Component, Path, PathBuf};

use anyhow::{Error, Result};
use judge::{Folder, Glance, Program};

use super::ignoring::{Exclusions, Gitignores};
use super::languages;
use super::placing::{Placement, place, place_further};
use crate::commands::folders::files_in;

pub(super) struct Found {
    pub(super) path: PathBuf,
    pub(super) placement: Option<Placement>,
    /// Whether it was named outright, and not found in a folder.
    pub(super) is_named: bool,
    /// What it does shows that, or else its name.
    pub(super) is_no_solution: bool,
    pub(super) never_reads: bool,
}

impl Found {
    /// `names` is the part of its path that may speak of a problem.
    fn new(path: PathBuf, names: &Path, is_named: bool) -> Self {
        let Glance { is_no_solution, never_reads, comments } = Glance::at(&path);
        let placement = place_further(names, place(names), &comments);
        let is_no_solution = is_no_solution || Folder::is_a_tool(&path);
        Self { path, placement, is_named, is_no_solution, never_reads }
    }
}

pub(super) struct Finder {
    pub(super) exclusions: Exclusions,
    /// Whether to leave out what is not the group's own: what git ignores, or a tool has installed.
    pub(super) is_choosy: bool,
    /// The folders that were left out as a tool's.
    pub(super) installed: Vec<PathBuf>,
    /// One for each folder that could not be read.
    pub(super) errors: Vec<Error>,
}

impl Finder {
    pub(super) fn sources(&mut self, given: &Path) -> Result<Vec<Found>> {
        let whole = absolute(given)?;
        if !given.is_dir() {
            let found = Found::new(given.into(), within_repository(&whole).unwrap_or(&whole), true);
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
            if [path, &inner(path)].iter().any(|it| self.exclusions.has(it, is_folder))
                || self.is_choosy && is_ignored(path, is_folder)
            {
                return true;
            }
            let is_a_tools = self.is_choosy && is_folder && is_installed(path);
            self.installed.extend(is_a_tools.then(|| path.into()));
            is_a_tools
        };
        let is_source =
            |path: &Path| Program::is_source(path) || languages::unsupported(path).is_some();
        let (files, errors) = files_in(given, is_source, is_skipped);
        self.errors.extend(errors);

        let outer = outer_names(&whole, files.iter().map(|file| inner(file)))?;
        let found = |path: PathBuf| {
            let from_root = whole.join(inner(&path));
            let names = match repository(&from_root).filter(|root| root.starts_with(&whole)) {
                Some(root) => from_root.strip_prefix(root).unwrap_or(&from_root).into(),
                None => outer.join(inner(&path)),
            };
            Found::new(path, &names, false)
        };
        Ok(files.into_iter().map(found).collect())
    }
}

/// Whether a package manager or a build has made `folder`.
fn is_installed(folder: &Path) -> bool {
    folder.ends_with("node_modules")
        || ["pyvenv.cfg", "CACHEDIR.TAG", "conda-meta"]
            .iter()
            .any(|mark| folder.join(mark).exists())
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
