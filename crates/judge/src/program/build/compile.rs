//! Finds a toolchain that works, and a recipe that builds the source with it.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::built::{Built, CompileError};
use super::manner::Manner;
use super::recipe::{Recipe, recipes};
use super::toolchain::{Toolchain, on_path};
use crate::program::install::Tool;
use crate::program::language::{Language, PYPY};
use crate::program::run::{Supervisor, find_first};
use crate::program::source::Source;
use crate::report::{Ending, Obstacle};
use crate::text::text;

/// A right program that takes C++17, in its language and in its library.
const CPP17: &str =
    "#include <numeric>\nint main() { int a[] = {4}; auto [n] = a; return std::gcd(n, 6); }\n";

type Attempt = Result<Built, CompileError>;

/// Builds a copy of `source`, so that nothing is written beside the original.
pub(crate) fn build(
    source: &Source,
    manner: &Manner,
    supervisor: &Supervisor,
    jobs: usize,
) -> io::Result<Attempt> {
    let (language, recipes) = (source.language, recipes(source, manner));
    let mut broken = Vec::new();
    let first: &[&str] = if manner.prefers_pypy { &[PYPY] } else { &[] };
    for tool in on_path(first).chain(on_path(language.tools())) {
        let toolchain = Toolchain { tool: &tool, supervisor, manner };
        let entry = match manner.cache.filter(|_| language.is_compiled()) {
            Some(cache) => Some((cache, toolchain.key(&recipes[0], source)?)),
            None => None,
        };
        if let Some(executable) = entry.as_ref().and_then(|(cache, key)| cache.read(key)) {
            if let Some(built) = toolchain.restore(source, &executable)? {
                return Ok(Ok(built));
            }
        }
        let Some(attempt) = build_with(&toolchain, &recipes, source, jobs)? else {
            broken.push(tool.display().to_string());
            continue;
        };
        if let (Ok(built), Some((cache, key))) = (&attempt, entry) {
            cache.write(&key, &std::fs::read(&built.executable)?);
        }
        return Ok(attempt);
    }
    Err(no_toolchain(language, &broken))
}

/// Builds `source` with just the tool and the recipe that have made `like`.
pub(crate) fn rebuild(
    source: &Source,
    like: &Built,
    manner: &Manner,
    supervisor: &Supervisor,
) -> io::Result<Attempt> {
    let (tool, recipe) = &like.maker;
    Toolchain { tool, supervisor, manner }.build(&recipes(source, manner)[*recipe], source)
}

/// `None` if the toolchain builds nothing at all, like the stubs that Windows and macOS ship.
fn build_with(
    toolchain: &Toolchain,
    recipes: &[Recipe],
    source: &Source,
    jobs: usize,
) -> io::Result<Option<Attempt>> {
    let language = source.language;
    let error = match with_checks(toolchain, &recipes[0], source)? {
        Ok(built) => return Ok(Some(Ok(built))),
        Err(_) if !builds(toolchain, language, language.trivial_program())? => return Ok(None),
        Err(error) => error,
    };
    let may_be_old = language == Language::Cpp && error.is_about_the_standard();
    let mut attempt = other_standards(toolchain, &recipes[1..], source, error, jobs)?;
    if let (Err(error), true) = (&mut attempt, may_be_old) {
        error.lacks_cpp17 = !builds(toolchain, language, CPP17)?;
    }
    Ok(Some(attempt))
}

/// `broken` are the tools that were found, and build nothing.
fn no_toolchain(language: Language, broken: &[String]) -> io::Error {
    let (name, tool) = (language.name(), language.tools()[0]);
    let what = match broken.first() {
        None => text!(
            "{name} needs {tool}, which is not on the PATH";
            "{name} 코드를 채점하려면 {tool} 명령이 필요한데 PATH에 없습니다"
        ),
        Some(found) => text!(
            "{name} needs a working {tool}, and even an empty program fails with {found}";
            "{name} 코드를 채점하려면 {tool} 명령이 필요한데 {found}로는 빈 프로그램도 빌드되지 않습니다"
        ),
    };
    Obstacle::missing_tool(what, Tool::of(language).install_command())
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

/// Whether the toolchain builds `text` under any standard.
fn builds(toolchain: &Toolchain, language: Language, text: &str) -> io::Result<bool> {
    let source = Source::of(language, text);
    for recipe in recipes(&source, toolchain.manner) {
        if toolchain.build(&recipe, &source)?.is_ok() {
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
        return Ok(result?.map(|built| Built {
            checked,
            refusal,
            maker: (toolchain.tool.into(), index + 1),
            ..built
        }));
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
