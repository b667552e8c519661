//! `solve problems`: finds a problem by its title, or shows what one asks.

use std::path::Path;

use anyhow::Result;
use judge::{Folder, Outline, Readiness};
use unicode_normalization::UnicodeNormalization;

use super::collection::{Collection, is_a_number};
use super::problem::{self, Problem, Wishes};
use super::sources::ADDRESSES;
use crate::cli::args::ProblemsArgs;
use crate::output::{print_styled, tell};
use crate::render::outline::{self, Statement};
use crate::render::statement;
use crate::status::Status;
use crate::text::tr;

pub(crate) fn run(args: &ProblemsArgs) -> Result<Status> {
    let collection = Collection::new(args.shelf.problems.as_deref())?;
    let names: Option<Vec<_>> =
        args.words.iter().map(|word| problem_in(word, &collection)).collect();
    let Some(names) = names.filter(|it| !it.is_empty()) else { return list(&collection, args) };
    let problems =
        names.iter().map(|name| problem::named(name, &collection)).collect::<Result<Vec<_>>>()?;
    for (index, problem) in problems.iter().enumerate() {
        print_styled(if index > 0 && !args.json { "\n" } else { "" })?;
        show(problem, &collection, args)?;
    }
    Ok(Status::Done)
}

/// The number or the folder that `word` names. A puzzle's title is a word to look for, like any other.
fn problem_in<'a>(word: &'a str, collection: &Collection) -> Option<&'a str> {
    let after_an_address =
        ADDRESSES.iter().find_map(|it| word.split_once(it)?.1.split(['/', '?', '#']).next());
    let number = after_an_address.unwrap_or(word).trim_end_matches([',', '번']);
    let is_a_folder = word.contains(std::path::is_separator)
        || collection.find(word).is_some()
        || Folder::read(Path::new(word), None).is_ok_and(|it| it.readiness() != Readiness::NoCases);
    is_a_number(number).then_some(number).or(is_a_folder.then_some(word))
}

/// In any letter case, and whether or not macOS has split the letters.
fn folded(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).collect()
}

/// Titles are spaced in many ways, so `sought` may go on over a gap, if it begins where a word does.
fn has(title: &str, sought: &str) -> bool {
    let (title, sought) = (folded(title), folded(sought).replace(' ', ""));
    let words: Vec<_> = title.split_whitespace().collect();
    (0..words.len())
        .any(|at| words[at].contains(&sought) || words[at..].concat().starts_with(&sought))
}

fn list(collection: &Collection, args: &ProblemsArgs) -> Result<Status> {
    let matches = |title: &str| args.words.iter().all(|word| has(title, word));
    let mut entries: Vec<_> = problem::all_built_in().map(|it| it.entry()).collect();
    entries.retain(|it| it.title.as_deref().into_iter().chain(it.other_title).any(matches));
    let folders = collection.all();
    for (name, path) in folders.iter().filter(|(name, _)| problem::built_in(name).is_none()) {
        if matches(&Folder::title_in(path).unwrap_or(name.clone())) {
            entries.push(problem::folder(name, path.clone()).entry());
        }
    }
    entries.sort_by(|a, b| (a.name.len(), &a.name).cmp(&(b.name.len(), &b.name)));
    print_styled(&if args.json {
        entries.iter().map(|it| outline::json(it, None, args.idea)).collect()
    } else {
        outline::list(&entries)
    })?;
    if !entries.is_empty() {
        return Ok(Status::Done);
    }
    tell(&tr!("No title has those words.", "제목에 그 낱말이 든 문제가 없습니다."));
    if folders.is_empty() {
        collection.how_to_fetch().lines().for_each(tell);
    }
    Ok(Status::Rejected)
}

fn show(problem: &Problem, collection: &Collection, args: &ProblemsArgs) -> Result<()> {
    let (entry, statement, wishes) =
        (problem.entry(), problem.statement()?, Wishes::new(collection, &args.shelf));
    match (&statement, args.json) {
        (Statement::Course(statement), false) => {
            return print_styled(&statement::text(&entry.name, statement, args.idea)).map(drop);
        }
        // The rest takes a folder some seconds, the first time.
        (_, false) => _ = print_styled(&outline::head(&entry, &statement))?,
        (_, true) => {}
    }
    let outline = match entry.readiness {
        Readiness::Interactive => Outline::default(),
        _ => wishes.subject(problem.open(&wishes)??).outline()?,
    };
    let text = if args.json {
        outline::json(&entry, Some((&outline, &statement)), args.idea)
    } else {
        outline::rest(&outline, &statement, args.idea)
    };
    print_styled(&text).map(drop)
}

#[test]
fn a_word_goes_over_a_gap_only_from_the_start_of_a_word() {
    assert!(
        has("숨바꼭질 3", "숨바꼭질3")
            && has("미로 탐색", "미로탐")
            && has("Tree DP", "dp")
            && has("단지번호붙이기", "번호")
    );
    assert!(!has("Word Puzzle", "dp"));
}
