//! `testdata/`: the judge's cases, one file for each purpose, with the plain
//! solver's answers.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use puzzle_core::Puzzle;
use puzzle_core::erased::Rules;
use puzzle_dslr::Dslr;
use puzzle_escape::Escape;
use puzzle_hide_seek::{HideSeek, HideSeek2, HideSeek3, HideSeek4};

use crate::plain;

const LONGEST_ANSWER: usize = 2000;

/// Brings `folder` up to date or, with `check`, only says how it is not.
pub(crate) fn run(folder: &Path, check: bool) -> Result<()> {
    let mut wanted = files::<Escape>(folder, plain::escape);
    wanted.append(&mut files::<Dslr>(folder, plain::dslr));
    wanted.append(&mut files::<HideSeek>(folder, plain::hide_seek));
    wanted.append(&mut files::<HideSeek2>(folder, plain::hide_seek_2));
    wanted.append(&mut files::<HideSeek3>(folder, plain::hide_seek_3));
    wanted.append(&mut files::<HideSeek4>(folder, plain::hide_seek_4));

    let mut paths: BTreeSet<PathBuf> = wanted.keys().cloned().collect();
    list(folder, &mut paths)?;
    let mut faults = Vec::new();
    for path in paths {
        let content = wanted.get(&path);
        let fault = match (content, fs::read(&path)) {
            (Some(content), Ok(found)) if content.as_bytes() == found => continue,
            (Some(_), Ok(_)) => "stale",
            (Some(_), Err(_)) => "missing",
            (None, _) => "orphan",
        };
        // An orphan may be somebody's work, so it is theirs to delete.
        match content.zip(path.parent()).filter(|_| !check) {
            Some((content, parent)) => {
                fs::create_dir_all(parent).and_then(|()| fs::write(&path, content))?;
            }
            None => faults.push(format!("{fault}: {}", path.display())),
        }
    }
    if !faults.is_empty() {
        bail!("{}\nRun `cargo xtask fixtures`, and delete any orphans.", faults.join("\n"));
    }
    Ok(())
}

fn files<P: Puzzle>(folder: &Path, solve: fn(&[u32]) -> String) -> BTreeMap<PathBuf, String> {
    let mut by_purpose: BTreeMap<String, Vec<u32>> = BTreeMap::new();
    for case in judge::cases(&Rules::of::<P>(), 0) {
        // The longest answers would fill the repository. `verify` covers them.
        if P::answer(&case.queries[..P::FIELDS.len()]).len() > LONGEST_ANSWER {
            continue;
        }
        by_purpose.entry(case.slug()).or_default().extend(case.queries);
    }
    let mut files = BTreeMap::new();
    for (name, queries) in by_purpose {
        let path = folder.join(P::NAME).join(name);
        let answers = queries.chunks(P::FIELDS.len()).map(|query| solve(query) + "\n").collect();
        files.insert(path.with_extension("in"), judge::input_text(&Rules::of::<P>(), &queries));
        files.insert(path.with_extension("out"), answers);
    }
    files
}

fn list(folder: &Path, paths: &mut BTreeSet<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry?.path();
        if path.is_dir() {
            list(&path, paths)?;
        } else {
            paths.insert(path);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn testdata_is_up_to_date() {
        run(&crate::root().join("testdata"), true).unwrap();
    }

    #[test]
    fn check_lists_every_fault_and_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join("dslr").join(name);
        run(folder.path(), false).unwrap();
        fs::write(path("sample.out"), "stale").unwrap();
        fs::rename(path("random.in"), path("mine.in")).unwrap();
        let error = run(folder.path(), true).unwrap_err().to_string();
        let faults = [("orphan", "mine.in"), ("missing", "random.in"), ("stale", "sample.out")];
        assert!(
            error
                .lines()
                .take(3)
                .eq(faults.map(|(fault, name)| format!("{fault}: {}", path(name).display())))
        );
        assert_eq!(fs::read(path("sample.out")).unwrap(), b"stale");
        assert!(path("mine.in").exists() && !path("random.in").exists());
    }

    fn solves_its_fixtures<P: Puzzle, const N: usize>() {
        let mut paths = BTreeSet::new();
        list(&crate::root().join("testdata").join(P::NAME), &mut paths).unwrap();
        paths.retain(|path| path.extension().unwrap() == "in");
        assert!(paths.len() > 10);
        for path in paths {
            let queries = puzzle_core::parse::<P, N>(fs::File::open(&path).unwrap()).unwrap();
            let mut answers = Vec::new();
            P::write_answers(queries.as_flattened(), &mut answers).unwrap();
            assert_eq!(
                answers,
                fs::read(path.with_extension("out")).unwrap(),
                "{}",
                path.display()
            );
            assert!(queries.iter().all(|query| P::is_original(query)), "{}", path.display());
        }
        for (query, answer) in P::SAMPLES {
            assert_eq!(P::answer(query), *answer);
        }
    }

    #[test]
    fn the_real_code_solves_every_fixture_and_sample() {
        solves_its_fixtures::<Escape, 3>();
        solves_its_fixtures::<Dslr, 2>();
        solves_its_fixtures::<HideSeek, 2>();
        solves_its_fixtures::<HideSeek2, 2>();
        solves_its_fixtures::<HideSeek3, 2>();
        solves_its_fixtures::<HideSeek4, 2>();
    }
}
