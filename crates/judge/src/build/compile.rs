//! Finds a toolchain that works, and a recipe that builds the source with it.

use std::io;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::built::{Built, CompileError};
use super::language::Language;
use super::recipe::{Recipe, recipes};
use super::source::Source;
use super::toolchain::{Toolchain, on_path};
use crate::obstacle::ObstacleKind;
use crate::run::{Ending, Supervisor, find_first};

type Attempt = Result<Built, CompileError>;

/// Builds a copy of `source`, so that nothing is written beside the original.
pub(crate) fn build(source: &Source, supervisor: &Supervisor, jobs: usize) -> io::Result<Attempt> {
    let language = source.language;
    let mut broken = Vec::new();
    for tool in on_path(language.tools()) {
        let toolchain = Toolchain { tool: &tool, supervisor };
        let recipes = recipes(source);
        match with_checks(&toolchain, &recipes[0], source)? {
            Ok(built) => return Ok(Ok(built)),
            Err(error) if works(&toolchain, language)? => {
                return other_standards(&toolchain, &recipes[1..], source, error, jobs);
            }
            Err(_) => broken.push(tool.display().to_string()),
        }
    }
    Err(ObstacleKind::NoToolchain { language, broken }.into())
}

/// The plain build and the checked one, side by side.
fn with_checks(toolchain: &Toolchain, recipe: &Recipe, source: &Source) -> io::Result<Attempt> {
    let has_failed = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let checked =
            scope.spawn(|| toolchain.build_checked(recipe, source, &|| has_failed.load(Relaxed)));
        let plain = toolchain.build(recipe, source);
        has_failed.store(!matches!(plain, Ok(Ok(_))), Relaxed);
        let checked = checked.join().expect("no build panics")?;
        Ok(plain?.map(|built| Built { checked, ..built }))
    })
}

/// Whether the toolchain builds anything, as the stubs that Windows and macOS ship do not.
fn works(toolchain: &Toolchain, language: Language) -> io::Result<bool> {
    let trivial =
        Source { path: PathBuf::new(), language, text: language.trivial_program().into() };
    for recipe in recipes(&trivial) {
        if toolchain.build(&recipe, &trivial)?.is_ok() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Tries the other `recipes`, after the usual one has given `refusal`.
fn other_standards(
    toolchain: &Toolchain,
    recipes: &[Recipe],
    source: &Source,
    refusal: CompileError,
    jobs: usize,
) -> io::Result<Attempt> {
    // Another standard would only run into the same limit.
    if !matches!(refusal.ending, Ending::Exited(_)) {
        return Ok(Err(refusal));
    }
    let errors = Mutex::new(Vec::new());
    let found = find_first(jobs, recipes.len(), |index, _| {
        match toolchain.build(&recipes[index], source) {
            Ok(Err(error)) => {
                errors.lock().expect("no build panics").push((index + 1, error));
                None
            }
            result => Some(result),
        }
    });
    if let Some((index, result)) = found {
        let recipe = &recipes[index];
        let checked = toolchain.build_checked(recipe, source, &|| false)?;
        let refusal = recipe.older_standard.map(|standard| (standard, refusal));
        return Ok(result?.map(|built| Built { checked, refusal, ..built }));
    }
    // The standard that was meant is likely the one that gets farthest, with the
    // fewest complaints. One that the tool does not know gets nowhere.
    let mut errors = errors.into_inner().expect("no build panics");
    errors.push((0, refusal));
    let best = errors.into_iter().min_by_key(|(index, error)| {
        (
            std::cmp::Reverse(error.first_line()),
            error.is_about_the_standard(),
            error.count(),
            *index,
        )
    });
    Ok(Err(best.expect("there is at least the refusal").1))
}
