//! `solve problems`: finds a problem by its title, or shows what one asks.

use std::time::Duration;

use anyhow::Result;
use judge::{Bounded, Consulted, Folder, Outline, Pair, Purpose, Readiness};
use puzzle_core::erased::Rules;
use unicode_normalization::UnicodeNormalization;

use super::collection::{self, Collection, is_a_number};
use super::problem::Problem;
use crate::cli::args::ProblemsArgs;
use crate::output::{print_styled, tell};
use crate::registry;
use crate::render::outline::{self, Entry};
use crate::status::Status;
use crate::text::tr;

pub(crate) fn run(args: &ProblemsArgs) -> Result<Status> {
    let collection = Collection::new(args.shelf.problems.as_deref())?;
    match &args.words[..] {
        // A puzzle's title is a word to look for, like any other.
        [word]
            if is_a_number(word)
                || word.contains(std::path::is_separator)
                || collection.find(word).is_some() =>
        {
            show(&Problem::named(word, &collection)?, &collection, args)
        }
        _ => list(&collection, args),
    }
}

/// In any letter case or spacing, and whether or not macOS has split the letters.
fn folded(text: &str) -> String {
    text.nfkc().filter(|c| !c.is_whitespace()).flat_map(char::to_lowercase).collect()
}

fn list(collection: &Collection, args: &ProblemsArgs) -> Result<Status> {
    let words: Vec<_> = args.words.iter().map(|word| folded(word)).collect();
    let matches = |title: &str| words.iter().all(|word| folded(title).contains(word));
    let puzzles =
        registry::ALL.iter().filter(|it| matches(it.name) || matches(registry::title(it)));
    let mut entries: Vec<_> = puzzles.map(|rules| entry(&Problem::Puzzle(rules))).collect();
    let folders = collection.all();
    for (name, path) in folders.iter().filter(|(name, _)| registry::find(name).is_none()) {
        if matches(&Folder::title_in(path).unwrap_or(name.clone())) {
            entries.push(entry(&Problem::Folder(name.clone(), path.clone())));
        }
    }
    entries.sort_by(|a, b| (a.name.len(), &a.name).cmp(&(b.name.len(), &b.name)));
    print_styled(&if args.json {
        entries.iter().map(|it| outline::json(it, None)).collect()
    } else {
        outline::list(&entries)
    })?;
    if entries.is_empty() {
        tell(&tr!("No title has those words.", "제목에 그 낱말이 든 문제가 없습니다."));
    }
    if folders.is_empty() {
        collection.how_to_fetch().lines().for_each(tell);
    }
    Ok(if entries.is_empty() { Status::Rejected } else { Status::Done })
}

fn entry(problem: &Problem) -> Entry {
    match problem {
        Problem::Puzzle(rules) => Entry {
            name: rules.alias.into(),
            title: Some(registry::title(rules).into()),
            readiness: Readiness::Ready,
            limits: (Duration::from_secs(rules.seconds.into()), rules.mebibytes),
        },
        Problem::Folder(name, path) => {
            let folder = Folder::read(path, None).unwrap_or_default();
            let title = folder.title().map(String::from);
            Entry {
                name: name.clone(),
                title,
                readiness: folder.readiness(),
                limits: folder.limits(),
            }
        }
    }
}

fn show(problem: &Problem, collection: &Collection, args: &ProblemsArgs) -> Result<Status> {
    let (entry, is_a_puzzle) = (entry(problem), matches!(problem, Problem::Puzzle(_)));
    if !args.json {
        // The rest takes a folder some seconds, the first time.
        print_styled(&outline::head(&entry))?;
    }
    let outline = match problem {
        Problem::Puzzle(rules) => outline_of(rules),
        Problem::Folder(..) if entry.readiness == Readiness::Interactive => {
            Outline { ranges: Vec::new(), example: None }
        }
        Problem::Folder(_, path) => {
            let folder = &collection.open(path, args.shelf.against.as_deref())?;
            Consulted { folder, seed: 0, cache: collection::cache() }.outline()?
        }
    };
    let text = if args.json {
        outline::json(&entry, Some(&outline))
    } else {
        outline::rest(&entry, &outline, is_a_puzzle)
    };
    print_styled(&text).map(|_| Status::Done)
}

fn outline_of(rules: &Rules) -> Outline {
    let ranges = rules.fields.iter().map(|field| Bounded {
        name: field.name.into(),
        is_a_length: false,
        least: field.min.into(),
        most: field.max.into(),
    });
    let example = rules.samples.first().map(|(query, answer)| Pair {
        purpose: Purpose::Sample,
        input: judge::input_text(rules, query),
        output: Some((*answer).into()),
    });
    Outline { ranges: ranges.collect(), example }
}
