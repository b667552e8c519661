//! The list of puzzles. No other file in this crate names one.

use std::io;
use std::path::Path;

use anyhow::Result;
use judge::{Case, Event, Options, Program, Report};
use puzzle_core::Puzzle;

use crate::cli::args::{AnswerArgs, CheckArgs, GenArgs};
use crate::cli::help;
use crate::commands::{answer, check, generate, own_tests};
use crate::status::Status;

pub(crate) const ALL: &[Entry] = &[
    Entry::of::<puzzle_escape::Escape>(),
    Entry { unique_title: Some("dslr"), ..Entry::of::<puzzle_dslr::Dslr>() },
    Entry::of::<puzzle_hide_seek::HideSeek>(),
    Entry::of::<puzzle_hide_seek::HideSeek2>(),
    Entry::of::<puzzle_hide_seek::HideSeek3>(),
    Entry::of::<puzzle_hide_seek::HideSeek4>(),
];

/// The puzzle that an example in a message uses.
pub(crate) const EXAMPLE: &str = puzzle_hide_seek::HideSeek::ALIAS;

type Judge = fn(&Program, &[Case], &Options, &(dyn Fn(Event) + Sync)) -> io::Result<Report>;

/// A puzzle, with its type erased.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) name: &'static str,
    /// Its number at the original judge.
    pub(crate) alias: &'static str,
    /// Its title there in lower case, if no other problem shares that.
    pub(crate) unique_title: Option<&'static str>,
    pub(crate) command: fn() -> clap::Command,
    pub(crate) answer: fn(&AnswerArgs) -> Result<Status>,
    pub(crate) check: fn(&CheckArgs) -> Result<Status>,
    pub(crate) generate: fn(&GenArgs) -> Result<Status>,
    pub(crate) cases: fn(u64) -> Vec<Case>,
    pub(crate) own_cases: fn(&Path) -> Result<Vec<Case>>,
    pub(crate) judge: Judge,
}

impl Entry {
    const fn of<P: Puzzle>() -> Self {
        Self {
            name: P::NAME,
            alias: P::ALIAS,
            unique_title: None,
            command: help::puzzle_command::<P>,
            answer: answer::run::<P>,
            check: check::run::<P>,
            generate: generate::run::<P>,
            cases: judge::cases::<P>,
            own_cases: own_tests::own_cases::<P>,
            judge: judge::judge_with_events::<P>,
        }
    }

    /// `1697 hide-seek`.
    pub(crate) fn label(&self) -> String {
        format!("{} {}", self.alias, self.name)
    }
}

pub(crate) fn find(name: &str) -> Option<Entry> {
    ALL.iter().copied().find(|entry| [entry.name, entry.alias].contains(&name))
}

/// Every label, with commas between.
pub(crate) fn labels() -> String {
    ALL.iter().map(Entry::label).collect::<Vec<_>>().join(", ")
}
